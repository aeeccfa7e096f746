"""Keeping score: adding a round, mending one and taking one back, and people who come and go."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from .....engines.errors import FileError, UsageError
from .....engines.seats import check_names, fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.scoring import NOTHING
from .....engines.words import counted, listed, nearest, plain, quote
from .....saves.disk.files import LockedFile, naming_file
from .....saves.formats.text import Document, decode
from .....saves.sheets.cells import DASH
from .....saves.sheets.option_lines import OptionLines, in_force
from .....saves.sheets.workbook import ENDINGS, is_workbook
from ....quoting import arguments
from ....reports.printer import Printer
from ...reading import passed_over, read_text
from . import labels
from .changes import TextSheet, would_be_misread
from .game import Game
from .numbers import Given, seat_names
from .sheet import Request


class Change(Struct, rename={"old": "from", "new": "to"}):
    round: int
    name: str
    old: str | None
    new: str | None


def change_file(
    path: str, request: Request, given: Given, change: Callable[["Keeper"], object], out: Printer
) -> "Keeper":
    """Makes a change to a sheet, whole or not at all. `given` names the players of a sheet that is new."""
    with LockedFile(path, out.waiting) as file:
        with naming_file(path):
            old = file.read() if file.exists or not given else b""
            keeper = Keeper(old, path, request, given)
            change(keeper)
            new = keeper.written = keeper.finish()
        if new != old:
            with out.saving():
                file.replace(new)
    return keeper


def next_file(path: str) -> str:
    """`friday-2.csv` after `friday.csv`: the first such name that is free."""
    stem, extension = os.path.splitext(path)
    stem, number = re.sub(r"(?<![0-9])-[0-9]$", "", stem), 2
    extension = extension if extension.lower() == ".tsv" else ".csv"
    while os.path.lexists(name := f"{stem}-{number}{extension}"):
        number += 1
    return arguments(plain(name))


def check_is_text(data: bytes, path: str) -> None:
    if is_workbook(data) or path.lower().endswith(ENDINGS):
        remedy = "Make the change in your spreadsheet, or save the sheet as CSV and name that file."
        raise UsageError("bad-sheet", f"a workbook is only ever read. {remedy}")


def has_no_table(text: str, remembered: OptionLines[SuzieQOptions]) -> bool:
    """Whether a text holds nothing but option lines, which `remembered` then has."""
    lines = enumerate(text.strip().split("\n", 20), 1)
    return all(not line.strip() or remembered.take(line, number) for number, line in lines)


class Keeper:
    """Changes to a sheet. Nothing is final until `finish` has read the result back."""

    def __init__(self, data: bytes, path: str, request: Request, given: Given = ()) -> None:
        check_is_text(data, path)
        self.data, self._path, self._request = data, path, request
        document, self._remarks = read_text(data, "bad-sheet", request.encoding)
        remembered = OptionLines(SuzieQOptions, but="sealed")
        if given and has_no_table(document.text, remembered):
            names = [*map(checked_name, seat_names(given, remembered.with_flags(request.options)))]
            self._sheet = TextSheet.blank(document, request, names, "\t" if path.lower().endswith(".tsv") else ",")
        else:
            self._sheet = TextSheet(document, request, [name for name, _ in given if name])
        self._before = self._sheet
        self._cells = _cells(self._sheet)  # what the sheet is meant to hold
        self.changes: list[Change] | None = None  # of cells that were there
        self.story: list[str] = []
        self.written = data  # until the change is saved

    @property
    def game(self) -> Game:
        """The game as it stands. Raises `UsageError` if the sheet has a slip."""
        return self._sheet.check(can_change=True)

    @property
    def remarks(self) -> list[str]:
        return self._remarks + passed_over(self._sheet.passed)

    @property
    def played(self) -> int:
        return len(self._sheet.table.rounds)

    def enter(self, given: Given, round_number: int | None = None, *, force: bool = False) -> None:
        """Adds the next round, or mends one that is there."""
        played = self.played
        if round_number is not None and round_number <= played:
            self._mend(given, round_number, force)
            return
        self._check_not_over()
        if round_number not in (None, played + 1):
            raise UsageError("bad-option", f"its next round is {played + 1}, not {round_number}.")
        game = self._sheet.game
        numbers = self._by_seat(given, game.away, everybody=True)
        back = [game.names[seat] for seat in sorted(game.away) if numbers[seat]]
        self.story += [f"{name} is back." for name in back]
        self._check_repeat(game, [numbers[seat] for seat in sorted(numbers)], force)
        self._write(played, numbers)

    def undo(self) -> None:
        """Takes back the last round, with any coming and going that came with it or after it."""
        played = self.played
        if not played:
            raise UsageError("bad-sheet", "it has no round to undo.")
        gone = {name: cells.pop() for name, cells in self._cells.items()}
        self.changes = [Change(played, name, _or_none(cell), None) for name, cell in gone.items()]
        self.story.append(f"Removed round {played}: {arguments(*(f'{n}={cell or DASH}' for n, cell in gone.items()))}")
        if since := {name: row for (name, after), row in self._sheet.leavings.items() if after >= played}:
            self._sheet = self._sheet.without_lines(since.values())
            self.story += [f"{name} left after it, and is at the table again." for name in gone if fold(name) in since]
        self._sheet = self._sheet.without_last_round()
        for name in reversed(gone):
            self._read_back()
            is_latecomer = self._cells[name] and not any(map(_or_none, self._cells[name])) and _or_none(gone[name])
            if not is_latecomer or len(self._cells) <= self._sheet.game.options.player_counts[0]:
                break
            self._sheet = self._sheet.without_last_player()
            del self._cells[name]
            self.story.append(f"{name} joined in that round, and is off the sheet again.")

    def rename(self, pairs: Sequence[str]) -> None:
        """Each pair is `OLD=NEW`. All change at once, so two players can swap names."""
        old = list(self._cells)
        new = list(old)
        for pair in pairs:
            was, _, name = (part.strip() for part in pair.partition("="))
            if not was or not name:
                raise UsageError("usage", f"A new name is given as OLD=NEW, not {quote(pair)}.")
            seat = self._seat(was)
            new[seat] = checked_name(name)
            self.story.append(f"{old[seat]} is now {name}.")
        check_names(new)
        spelt = dict(zip(map(fold, old), new, strict=True))
        leavings = {(name, after): row for (name, after), row in self._sheet.leavings.items() if name in spelt}
        self._sheet = self._sheet.without_lines(leavings.values()).with_names(new)
        self._sheet = self._sheet.with_lines(_leaving(spelt[name], after) for name, after in leavings)
        self._cells = dict(zip(new, self._cells.values(), strict=True))

    def leave(self, who: str) -> None:
        self._check_not_over()
        game, seat = self._sheet.game, self._seat(who)
        name = game.names[seat]
        if seat in game.away:
            raise UsageError("bad-players", f"{name} has already left.")
        if len(game.away) + 1 == len(game.names):
            raise UsageError("bad-players", f"{name} is the last at the table. The sheet is scored as it stands.")
        self._sheet = self._sheet.with_lines([_leaving(name, self.played)])
        self.story.append(f"{name} has left, and needs no more numbers. Giving one by name brings them back.")

    def restore(self, data: bytes) -> None:
        """Makes the sheet what it was when it held these bytes."""
        self._sheet = TextSheet(read_text(data, "bad-sheet", self._request.encoding)[0], self._request)
        self._cells = _cells(self._sheet)
        self.story.append("The last change is taken back.")

    def finish(self) -> bytes:
        """The file's new bytes."""
        if self.played:  # the next command may name no players, so the rounds must have one reading without them
            self._sheet = TextSheet(self._sheet.document, self._request._replace(renamed=()))
        known = self._sheet.remembered.values
        if lines := [line for line in in_force(self._sheet.game.options) if line.partition(":")[0] not in known]:
            self._sheet = self._sheet.with_lines(f"# {line}" for line in lines)
            if self._before.table.rounds:
                self.story.append(f"The sheet now remembers {listed(lines)}, for its earlier rounds too.")
        self._read_back()
        try:
            game = self.game
        except UsageError:
            self._before.check(can_change=True)  # nothing is saved, so the remedy must be for the file as it is
            raise
        if self.changes and not self._before.game.slips:
            self.story += _consequences(self._before.game, game)
        return _encoded(self._sheet.document, self._request.encoding)

    def _mend(self, given: Given, round_number: int, force: bool) -> None:
        is_positional = any(name is None for name, _ in given)
        if is_positional and not force:  # scripts give --round so that a round is never entered twice
            raise UsageError(
                "bad-option",
                f"round {round_number} is already there. To correct it, say whose number each is, as in "
                f"{self._sheet.table.names[-1]}={given[-1][1] or DASH}; or add --force to replace the whole round.",
            )
        away = self._sheet.game.away_in[round_number - 1 : round_number] or [set()]
        numbers = self._by_seat(given, away[0], everybody=is_positional)
        self.changes = []
        slipped = {slip.seat for slip in self._sheet.game.slips if slip.round == round_number}
        for seat, (name, cells) in enumerate(self._cells.items()):
            old = cells[round_number - 1]
            if seat in numbers and old == (numbers[seat] or DASH) and seat not in slipped:
                del numbers[seat]
            elif seat in numbers:
                self.changes.append(Change(round_number, name, _or_none(old), numbers[seat] or None))
                self.story.append(f"Round {round_number}: {name}'s {old or 'blank'} is now {numbers[seat] or DASH}.")
        if numbers:
            self._write(round_number - 1, numbers)
        else:
            self.story.append(f"Round {round_number} already says so, and no number was changed.")

    def _check_not_over(self) -> None:
        if self._sheet.game.over:
            advice = f"{self._sheet.second_set_advice}For a new game, name a new file, such as --sheet"
            ended = f"the game ended with round {self.game.options.rounds}."
            raise UsageError("bad-sheet", f"{ended} {advice} {next_file(self._path)}")

    def _seat(self, name: str) -> int:
        seats = [fold(each) for each in self._cells]
        if fold(name) not in seats:
            raise UsageError("bad-players", f"{quote(name)} is not on the sheet. Name {listed(self._cells, 'or')}.")
        return seats.index(fold(name))

    def _read_back(self) -> None:
        if list(_cells(self._sheet).items()) != list(self._cells.items()):
            raise would_be_misread()

    def _write(self, index: int, numbers: Mapping[int, str]) -> None:
        written = {seat: number or DASH for seat, number in numbers.items()}
        self._sheet = self._sheet.with_numbers(index, written)
        for seat, cells in enumerate(self._cells.values()):
            if seat in written:
                cells[index : index + 1] = [written[seat]]

    def _check_repeat(self, game: Game, numbers: list[str], force: bool) -> None:
        """Catches a command run twice. A true repeat needs a crossed-out digit, unless a new set has just begun."""
        played = len(game.card.rounds)
        if game.card.rounds[-1:] != [numbers] or force:
            return
        if game.card.counting(numbers) != numbers:
            raise UsageError(
                "bad-numbers",
                f"these are round {played}'s numbers again, and use crossed-out digits (rule Q2.5). "
                "Nothing was added. If they really were written twice, add --force.",
                "Q2.5",
            )
        self.story.append(f"Round {played + 1} repeats round {played}. If that was a slip, --undo removes it.")

    def _by_seat(self, given: Given, away: set[int], *, everybody: bool) -> dict[int, str]:
        """Named numbers go to their owners, and the rest fill the other chairs from the left. New names join."""
        names = list(self._cells)
        owned = {fold(name): number for name, number in given if name}
        named = [name for name, _ in given if name]
        if len(owned) < len(named):
            twice = next(name for name in named if [*map(fold, named)].count(fold(name)) > 1)
            raise UsageError("bad-numbers", f"{quote(twice)} is given twice. Its players are {listed(names)}.")
        new = [name for name in named if fold(name) not in map(fold, names)]
        rest = [number for name, number in given if not name]
        unnamed = [seat for seat, name in enumerate(names) if fold(name) not in owned]
        if len(rest) == len(unnamed) and not any(rest[unnamed.index(seat)] for seat in away if seat in unnamed):
            rest = [number for seat, number in zip(unnamed, rest, strict=True) if seat not in away]  # needless dashes
        here = [name for seat, name in enumerate(names) if seat not in away or fold(name) in owned]
        if len(owned) + len(rest) != len(here) + len(new) and (new or everybody):
            raise UsageError("bad-numbers", _miscount(here, given, new) + self._heading_advice())
        back = [names[seat] for seat in away if owned.get(fold(names[seat]))]
        if new or back:
            self._check_chairs(len(names) - len(away) + len(back) + len(new))
        for name in new:
            self._join(name)
        numbers = dict.fromkeys(away if everybody else [], NOTHING)
        for seat, name in enumerate(self._cells):
            if fold(name) in owned or (rest and name in here):
                numbers[seat] = owned[fold(name)] if fold(name) in owned else rest.pop(0)
        return numbers

    def _check_chairs(self, seated: int) -> None:
        options = self._sheet.game.options
        if seated > options.player_counts[-1]:
            raise UsageError(
                "bad-players",
                f"{options.title} is for at most {options.player_counts[-1]} players, not {seated}. "
                "If somebody has gone, drop their number and add --leave NAME.",
            )

    def _heading_advice(self) -> str:
        """Until there is a round under them, only the word round tells names from other headings."""
        table = self._sheet.table
        if table.rounds or table.says_round:
            return ""
        where = table.row_name(table.heading)
        return f"\nIf the words in {where} are not all players, head the rounds with the word round."

    def _join(self, name: str) -> None:
        check_names([*self._cells, checked_name(name)])
        played = self.played
        self._sheet = self._sheet.with_player(name)
        self._cells[name] = [DASH] * played
        self._read_back()
        self.story.append(f"{name} joins, with no number in the rounds missed." if played else f"{name} joins.")


def checked_name(name: str) -> str:
    if labels.says_round(name) or labels.heads_aside(name):
        raise UsageError("bad-players", f"{quote(name)} would be taken for a heading. Choose another name.")
    return name


def _leaving(name: str, after: int) -> str:
    return f"# left: {name} after round {after}"


def _encoded(document: Document, encoding: str | None) -> bytes:
    """Bytes that the next command, given the same `--encoding` or none, will read as this text."""
    try:
        data = document.encode(document.text)
    except UnicodeEncodeError as error:
        letter = quote(error.object[error.start])
        raise UsageError("bad-sheet", f"its encoding has no {letter}. Save it as UTF-8 first.") from None
    with suppress(FileError):
        if decode(data, "bad-sheet", encoding).text == document.text:
            return data
    raise UsageError("bad-sheet", "its encoding could not be told after the change. Save it as UTF-8 first.")


def _cells(sheet: TextSheet) -> dict[str, list[str]]:
    """Each player's cells, with the zeros that a spreadsheet dropped. A bare 0 stays, since it may be no number."""
    table = sheet.table
    columns = ([row.cell(column) for row in table.rounds] for column in table.players)
    padded = ([cell.zfill(3) if cell.strip("0").isdigit() else cell for cell in cells] for cells in columns)
    return dict(zip(table.names, padded, strict=True))


def _or_none(cell: str) -> str | None:
    return None if cell in ("", DASH) else cell


def _miscount(names: list[str], given: Given, new: list[str]) -> str:
    if not new:
        message = f"it needs a number each for {listed(names)}, not {counted(len(given), 'number')}."
        if len(given) > len(names):
            return f"{message} A latecomer needs a name, as in NAME={given[-1][1] or DASH}."
        return f"{message} Write - for one who has none."
    spelt = {fold(name): name for name in names}
    hint = "".join(
        f" Did you mean {spelt[near]}? If the sheet has it wrong, correct the name there."
        for near in nearest(new[0], spelt, 1)
    )
    return f"{quote(new[0])} is not on the sheet.{hint} A latecomer joins with a number each for {listed(names)} too."


def _consequences(before: Game, after: Game) -> list[str]:
    """What a change did to the scores."""
    was = dict(zip(before.names, before.card.totals, strict=True))
    totals = zip(after.names, after.card.totals, strict=True)
    moved = [f"{name} {was.get(name, 0)} → {total}" for name, total in totals if was.get(name, 0) != total]
    lines = []
    for old, new in zip(before.rounds, after.rounds, strict=False):
        pairs = [pair for pair in zip(old.results, new.results, strict=False) if pair[0].points != pair[1].points]
        if pairs:
            lines.append(f"round {new.round}: {', '.join(f'{a.name} {a.points} → {b.points}' for a, b in pairs)}")
    points = [f"Points in {'; '.join(lines)}."] if lines else []
    return [*points, f"Totals: {', '.join(moved)}." if moved else "No total has changed."]
