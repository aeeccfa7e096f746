"""The games in a file: one in a text, and in a workbook one on each tab that holds rounds."""

import re
from contextlib import suppress
from typing import NamedTuple

from .....engines.errors import FileError, UsageError
from .....engines.seats import fold
from .....engines.words import listed, quote
from .....saves.disk.files import naming_file
from .....saves.sheets.cells import Row, has_no_value, too_large
from .....saves.sheets.delimited import read_rows
from .....saves.sheets.workbook import Worksheet, is_workbook, read_worksheets
from ....quoting import arguments
from ...reading import passed_over, read_text
from . import labels
from .game import Game
from .sheet import Request, Sheet

_SUMMARY = re.compile(r"(?i)(season |league )?(summary|totals?|standings|overview|ranking|leaderboard|table)")


class Found(NamedTuple):
    game: Game
    remarks: list[str]  # on how it was read


def read_game(data: bytes, request: Request, *, can_change: bool = False) -> Found:
    """The one game in a file."""
    if not is_workbook(data):
        if request.worksheet is not None and not request.several:
            raise UsageError("usage", "it is text, and has no worksheets. Drop --worksheet.")
        document, remarks = read_text(data, "bad-sheet", request.encoding)
        rows, separator = read_rows(document.text)
        sheet = Sheet(rows, request, has_gaps=separator != " ")
        return Found(sheet.check(can_change=can_change), remarks + passed_over(sheet.passed))
    worksheets = read_worksheets(data)
    chosen = worksheets_with_games(worksheets, request)
    if not chosen and (
        hidden := [each for each in worksheets if each.hidden and holds_rounds(each.rows or [], request)]
    ):
        raise UsageError("bad-sheet", f"its only games are on hidden worksheets. To score one, add {_flag(hidden[0])}")
    chosen = chosen or [each for each in worksheets if not each.hidden][:1]
    if chosen[1:]:
        summaries = {each.name: _summary(each, request) for each in chosen}
        if len(set(summaries.values())) > 1:
            lines = [f"  {_flag(each)}: {summaries[each.name]}" for each in chosen[:5]]
            remedy = "Add one such flag. Or add them all up with score --season."
            raise UsageError("bad-sheet", "\n".join([f"{len(chosen)} worksheets hold games.", *lines, remedy]))
    worksheet = chosen[0] if chosen else Worksheet("", False, [])
    sheet = read_worksheet(worksheet, request)
    others = [described(each) for each in worksheets if each is not worksheet and request.worksheet is None]
    return Found(sheet.game, passed_over(sheet.passed + others))


def worksheets_with_games(worksheets: list[Worksheet], request: Request) -> list[Worksheet]:
    """The one that was named; or those that are visible and hold rounds, with or without a fault."""
    if request.worksheet is not None:
        if named := [each for each in worksheets if fold(each.name) == fold(request.worksheet)]:
            return named[:1]
        names = listed((quote(each.name) for each in worksheets[:12]), "or")
        raise UsageError("bad-option", f"no worksheet called {quote(request.worksheet)} holds anything. Name {names}.")
    played = [each for each in worksheets if not each.hidden and holds_rounds(each.rows or [], request)]
    return [each for each in played if not _SUMMARY.fullmatch(each.name)] or played


def holds_rounds(rows: list[Row], request: Request) -> bool:
    """Whether these rows are a game, or a faulty one, as opposed to notes, standings or a blank form."""
    with suppress(UsageError, FileError):
        game = Sheet(rows, request).game
        is_game = not game.slips or game.table.says_round or any(map(_has_play, game.table.rounds))
        return bool(game.card.rounds) and is_game
    asides = {c for row in rows if not labels.entries(row) for c, cell in row.cells.items() if labels.heads_aside(cell)}
    rows = [row._replace(cells={c: cell for c, cell in row.cells.items() if c not in asides}) for row in rows]
    table = [row for row in rows if 2 * _attempts(row) >= len(row.cells) > 0 and not labels.heads_totals(row.first)]
    return sum(map(_attempts, table)) > 1 and any(map(_has_play, table))


def _attempts(row: Row) -> int:
    return sum(bool(labels.is_entry(cell) or labels.is_marked_number(cell)) for cell in row.cells.values())


def _has_play(row: Row) -> bool:
    cells = row.cells.values()
    return any(has_no_value(c) or labels.is_marked_number(c) or (len(c) == 3 and labels.is_entry(c)) for c in cells)


def read_worksheet(worksheet: Worksheet, request: Request) -> Sheet:
    with naming_file(described(worksheet)):
        if worksheet.rows is None:
            raise too_large()
        sheet = Sheet(worksheet.rows, request)
        sheet.check()
        return sheet


def described(worksheet: Worksheet) -> str:
    return f"{'hidden ' if worksheet.hidden else ''}worksheet {quote(worksheet.name)}"


def _flag(worksheet: Worksheet) -> str:
    return f"--worksheet {arguments(worksheet.name)}"


def _summary(worksheet: Worksheet, request: Request) -> str:
    try:
        return Sheet(worksheet.rows or [], request).check().summary
    except (UsageError, FileError):
        return f"a fault keeps {quote(worksheet.name)} from being scored"
