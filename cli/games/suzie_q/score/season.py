"""`score --season`: every game in some sheets, folders and workbooks, in one table."""

import csv
import gc
import io
import os
import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from .....engines.errors import FileError, UsageError
from .....engines.words import counted, listed, plain
from .....saves.disk.files import naming_file
from .....saves.disk.outputs import OutputKind
from .....saves.formats.recognition import recognise
from .....saves.formats.spreadsheet import as_text
from .....saves.sheets.delimited import read_rows
from .....saves.sheets.workbook import ENDINGS, is_workbook, read_worksheets
from ....reports.printer import Printer
from ....shell.destinations import destinations
from ...reading import read_bytes, read_text
from .files import described, holds_rounds, read_worksheet, worksheets_with_games
from .game import Game
from .sheet import Request, Sheet
from .standings import Standing, Standings

_COLUMNS = ("place", "name", "games", "wins", "total", "average", "best")
_TABLE = OutputKind("a season's table", re.compile(rf"(\xef\xbb\xbf)?{','.join(_COLUMNS)}\r?\n".encode()).match)
_SHEET_ENDINGS = (".csv", ".tsv", *ENDINGS)
_MOST_NAMED = 5


def show_season(paths: Sequence[str], request: Request, table_path: str | None, *, force: bool, out: Printer) -> None:
    gc.enable()
    with destinations({"--csv": table_path}, out, force=force) as places:
        table = places.at(table_path, _TABLE) if table_path else None
        season = _Season(request)
        for path in paths:
            season.add_path(path)
        if not season.standings.games:
            message = f"There is no game in {listed(map(plain, paths))}. Name sheets, or folders that hold them."
            raise UsageError("bad-sheet", "\n".join([*season.passed[:_MOST_NAMED], message]))
        ranked = season.standings.ranked()
        if table:
            table.write(_as_csv(ranked))
        if out.as_json:
            out.json({"games": season.standings.games, "standings": ranked})
        else:
            from .drawing import draw_season

            out.parts(draw_season(season.standings.games, ranked, out.width))
        for remark in season.remarks():
            out.remark(remark)


class _Season:
    def __init__(self, request: Request) -> None:
        self._request = request
        self.standings = Standings()
        self.passed: list[str] = []
        self._seen: set[str] = set()
        self._first_homes: dict[str, str] = {}  # of each game, by its names and numbers
        self._copies: list[str] = []
        self._unfinished: list[str] = []
        self._irregular: list[str] = []

    def add_path(self, path: str) -> None:
        if not os.path.isdir(path):
            self._add_file(path, is_named=True)
            return
        for folder, folders, files in os.walk(path, onerror=_unreadable):
            for name in sorted(folders):
                if name.startswith(".") or os.path.islink(os.path.join(folder, name)):
                    self.passed.append(
                        f"{plain(os.path.join(folder, name))}: passed over, as a hidden or linked folder."
                    )
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(files):
                self._add_file(os.path.join(folder, name), is_named=False)

    def remarks(self) -> Iterator[str]:
        yield from self.passed
        if self._unfinished:
            yield f"Unfinished, and counted with the points so far and no win: {_some(self._unfinished)}."
        if self._irregular:
            yield f"A number with a crossed-out digit scored nothing (rule Q2.5) in {_some(self._irregular)}."
        if self._copies:
            yield f"The same game is counted again in {_some(self._copies)}."
        for one, other in self.standings.look_alikes():
            yield f"{one} and {other} never share a game. If they are one player, use --rename on the sheets at fault."

    def _add_file(self, path: str, *, is_named: bool) -> None:
        if (real := os.path.realpath(path)) in self._seen:  # a sheet that is named, and in a folder too, counts once
            return
        self._seen.add(real)
        with naming_file(path):
            games = list(self._games(path, is_named))
            if is_named and not games:
                self.passed.append(f"{plain(path)}: passed over, since it holds no round.")
            elif not games:
                self.passed.append(f"{plain(path)}: passed over, since it is no score sheet, or has no round yet.")
        for home, game in games:
            self.standings.add(game)
            first = self._first_homes.setdefault(repr((game.names, game.card.rounds)), home)
            if first != home:
                self._copies.append(f"{home} (as in {first})")
            if not game.over:
                self._unfinished.append(home)
            if game.breaks_rules:
                self._irregular.append(home)

    def _games(self, path: str, is_named: bool) -> Iterator[tuple[str, Game]]:
        """Each game in a file, and where it is. A file that was named, or is called like a sheet, must be readable."""
        name = os.path.basename(path).lower()
        if not is_named and (name.startswith((".", "~$")) or not os.path.isfile(path)):
            return
        try:
            data = read_bytes(path)
            worksheets = read_worksheets(data) if is_workbook(data) else None
            text = "" if worksheets is not None else read_text(data, "bad-sheet", self._request.encoding)[0].text
            rows, separator = read_rows(text)
        except FileError:
            if is_named or name.endswith(_SHEET_ENDINGS):
                raise
            return
        if worksheets is not None:
            chosen = worksheets_with_games(worksheets, self._request)
            for each in worksheets:
                if each in chosen:
                    yield f"{plain(path)}, {described(each)}", read_worksheet(each, self._request).game
                elif chosen:
                    self.passed.append(f"{plain(path)}: passed over {described(each)}.")
        elif not _TABLE.owns(data):
            try:
                game = Sheet(rows, self._request, has_gaps=separator != " ").check()
            except (UsageError, FileError):
                is_ours = not name.endswith(_SHEET_ENDINGS) and recognise(text, called_json=False) != "other"
                if is_named or (holds_rounds(rows, self._request) and not is_ours):
                    raise
                return
            if game.card.rounds:
                yield plain(path), game


def _unreadable(error: OSError) -> None:
    with naming_file(error.filename):
        raise error


def _some(homes: Sequence[str]) -> str:
    more = len(homes) - _MOST_NAMED
    return listed([*homes[:_MOST_NAMED], counted(more, "other game")] if more > 0 else homes)


def _as_csv(ranked: Sequence[Standing]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for each in ranked:
        writer.writerow(structs.asdict(each) | {"name": as_text(each.name), "average": f"{each.average:.2f}"})
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")  # as Excel needs it
