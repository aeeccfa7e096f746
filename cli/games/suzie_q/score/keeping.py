"""Keeping score: adding a round, mending one and taking one back."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct

from .....engines.errors import FileError, UsageError
from .....engines.seats import check_count, check_names, fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.words import counted, listed, nearest, quote
from .....saves.advice import arguments
from .....saves.formats.text import Document, decode
from .....saves.sheets.grid import DASH
from .....saves.sheets.option_lines import OptionLines, in_force
from .....saves.sheets.workbook import is_workbook
from ...reading import read_text
from . import labels
from .game import Game, heading_advice, score_sheet, two_sets_advice
from .numbers import Given, seat_names
from .sheet import TextSheet, would_be_misread


class Change(Struct, rename={"old": "from", "new": "to"}):
    round: int
    name: str
    old: str | None
    new: str | None


def open_sheet(data: bytes, given: Given, flags: Mapping[str, object], encoding: str | None, path: str) -> TextSheet:
    """The sheet to be changed. One with no table yet gets the names given."""
    if is_workbook(data) or path.lower().endswith((".xlsx", ".xls", ".ods")):
        raise UsageError(
            "bad-sheet",
            "a workbook is only ever read. Make the change in your spreadsheet, "
            "or save the sheet as CSV and name that file.",
        )
    document, remarks = read_text(data, "bad-sheet", encoding)
    remembered = OptionLines(SuzieQOptions, but="sealed")
    lines = enumerate(document.text.strip().split("\n", 20), 1)
    if given and all(not line.strip() or remembered.take(line, number) for number, line in lines):
        separator = "\t" if path.lower().endswith(".tsv") else ","
        return TextSheet.blank(document, seat_names(given, remembered.with_flags(flags)), separator)
    return TextSheet(document, remarks, [name for name, _ in given if name])


class Keeper:
    """One change to a sheet. Nothing is final until `finish` has read the result back."""

    def __init__(self, sheet: TextSheet, flags: Mapping[str, object], *, force: bool = False) -> None:
        self._sheet, self._flags, self._force = sheet, flags, force
        self._options = sheet.remembered.with_flags(flags)
        self._cells = _cells(sheet)  # what the sheet is meant to hold
        self._before: Game | None = None
        with suppress(UsageError):  # the change may be what mends it
            self._before = score_sheet(sheet, flags)
        self.changes: list[Change] | None = None  # of cells that were there
        self.story: list[str] = []

    def enter(self, given: Given, round_number: int | None, next_file: str) -> None:
        played = len(self._sheet.table.rounds)
        if round_number is not None and round_number <= played:
            self._mend(given, round_number)
            return
        game = score_sheet(self._sheet, self._flags)
        if game.over:
            advice = two_sets_advice(self._sheet, game.options)
            advice += f"For a new game, name a new file, such as --sheet {next_file}"
            raise UsageError("bad-sheet", f"the game ended with round {played}. {advice}")
        if round_number not in (None, played + 1):
            raise UsageError("bad-option", f"its next round is {played + 1}, not {round_number}.")
        numbers = self._by_seat(given, everybody=True)
        self._check_repeat(game, [numbers[seat] for seat in sorted(numbers)])
        self._write(played, numbers)

    def _mend(self, given: Given, round_number: int) -> None:
        names = self._sheet.table.names
        positional = any(name is None for name, _ in given)
        if positional and not self._force:  # scripts give --round so that a round is never entered twice
            raise UsageError(
                "bad-option",
                f"round {round_number} is already there. To correct it, say whose number each is, "
                f"as in {names[-1]}={given[-1][1] or DASH}; or add --force to replace the whole round.",
            )
        numbers = self._by_seat(given, everybody=positional)
        self.changes = []
        for seat, (name, cells) in enumerate(self._cells.items()):
            old = cells[round_number - 1]
            if seat in numbers and old == (numbers[seat] or DASH):
                del numbers[seat]
            elif seat in numbers:
                self.changes.append(Change(round_number, name, _or_none(old), numbers[seat] or None))
                self.story.append(f"Round {round_number}: {name}'s {old or 'blank'} is now {numbers[seat] or DASH}.")
        if numbers:
            self._write(round_number - 1, numbers)
        else:
            self.story.append(f"Round {round_number} already says so, and no number was changed.")

    def undo(self) -> None:
        played = len(self._sheet.table.rounds)
        if not played:
            raise UsageError("bad-sheet", "it has no round to undo.")
        gone = {name: cells.pop() for name, cells in self._cells.items()}
        self.changes = [Change(played, name, _or_none(cell), None) for name, cell in gone.items()]
        self.story.append(f"Removed round {played}: {arguments(*(f'{name}={cell}' for name, cell in gone.items()))}")
        self._sheet = self._sheet.without_last_round()
        for name in reversed(gone):
            self._read_back()
            latecomer = set(self._cells[name]) == {DASH} and gone[name] != DASH
            if not latecomer or len(self._cells) - 1 not in self._options.player_counts:
                break
            self._sheet = self._sheet.without_last_player()
            del self._cells[name]
            self.story.append(f"{name} joined in that round, and is off the sheet again.")

    def finish(self, encoding: str | None = None) -> tuple[bytes, Game]:
        """The file's new bytes, and the game that they hold."""
        self._remember_options()
        self._read_back()
        game = score_sheet(self._sheet, self._flags)
        if self.changes and self._before:
            self.story += _consequences(self._before, game)
        return _encoded(self._sheet.document, encoding), game

    def _read_back(self) -> None:
        table = self._sheet.table
        if table.names != list(self._cells) or _cells(self._sheet) != self._cells:
            raise would_be_misread()

    def _remember_options(self) -> None:
        known = self._sheet.remembered.values
        if lines := [line for line in in_force(self._options) if line.partition(":")[0] not in known]:
            self._sheet = self._sheet.with_lines([f"# {line}" for line in lines])
            if self._before and self._before.rounds:
                self.story.append(f"The sheet now remembers {listed(lines)}, for its earlier rounds too.")

    def _write(self, index: int, numbers: Mapping[int, str]) -> None:
        written = {seat: number or DASH for seat, number in numbers.items()}
        self._sheet = self._sheet.with_numbers(index, written)
        for seat, cells in enumerate(self._cells.values()):
            if seat in written:
                cells[index : index + 1] = [written[seat]]

    def _check_repeat(self, game: Game, numbers: list[str]) -> None:
        """Up and Enter. A true repeat needs a crossed-out digit, unless a new set has just begun."""
        played = len(game.rounds)
        if game.card.rounds[-1:] != [numbers] or self._force:
            return
        if game.card.counting(numbers) != numbers:
            raise UsageError(
                "bad-numbers",
                f"these are round {played}'s numbers again, and use crossed-out digits (rule Q2.5). "
                "Nothing was added. If they really were written twice, add --force.",
                "Q2.5",
            )
        self.story.append(f"Round {played + 1} repeats round {played}. If that was a slip, --undo removes it.")

    def _by_seat(self, given: Given, *, everybody: bool) -> dict[int, str]:
        """Named numbers go to their owners, and the rest fill the other seats from the left. New names join."""
        names = list(self._cells)
        seats = [fold(name) for name in names]
        named = [name for name, _ in given if name]
        if twice := [name for index, name in enumerate(named[:20]) if fold(name) in map(fold, named[:index])]:
            raise UsageError("bad-numbers", f"{quote(twice[0])} is given twice. Its players are {listed(names)}.")
        new = [name for name in named if fold(name) not in seats]
        if len(given) != len(names) + len(new) and (new or everybody):
            raise UsageError("bad-numbers", _miscount(names, given, new) + heading_advice(self._sheet.table))
        check_count(len(names) + len(new), self._options.player_counts, self._options.title)
        check_names(names + new)
        for name in new:
            self._join(name)
        owned = {fold(name): number for name, number in given if name}
        rest = [number for name, number in given if not name]
        seats = [fold(name) for name in self._cells]
        return {
            seat: owned[name] if name in owned else rest.pop(0)
            for seat, name in enumerate(seats)
            if name in owned or rest
        }

    def _join(self, name: str) -> None:
        if labels.says_round(name) or labels.heads_aside(name):
            raise UsageError("bad-players", f"{quote(name)} would be taken for a heading. Choose another name.")
        played = len(self._sheet.table.rounds)
        self._sheet = self._sheet.with_player(name)
        self._cells[name] = [DASH] * played
        self._read_back()
        self.story.append(f"{name} joins" + ", with no number in the rounds missed" * bool(played) + ".")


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
    """Each player's cells, with the zeros that a spreadsheet dropped."""
    table = sheet.table
    check_names(table.names)
    columns = ([row.cell(column) for row in table.rounds] for column in table.players)
    padded = ([cell.zfill(3) if cell.isdigit() else cell for cell in cells] for cells in columns)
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
