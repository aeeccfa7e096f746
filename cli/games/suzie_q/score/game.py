"""One reading of a sheet, scored, with the cells that keep it from being a game."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from .....engines.seats import fold
from .....engines.suzie_q.options import ROUNDS_IN_SET, SuzieQOptions
from .....engines.suzie_q.rules.digits import ALL_DIGITS, digits_of, is_number
from .....engines.suzie_q.rules.results import Round, judge_all
from .....engines.suzie_q.rules.scoring import NOTHING, Scorecard
from .....engines.words import counted, quote
from .....saves.sheets.cells import DASH, Row, has_no_value
from . import labels
from .table import Table

Leaving = tuple[str, int]  # who left, and after which round


class Slip(NamedTuple):
    round: int
    seat: int | None  # None if no one number would mend it
    cause: str
    remedy: str
    rule: str | None = None


class Game:
    """A cell that is no number counts as none. `has_gaps` is whether the file's cells keep their places when empty."""

    def __init__(self, table: Table, options: SuzieQOptions, leavings: Collection[Leaving], has_gaps: bool) -> None:
        self.table, self.names, self.options, self._has_gaps = table, table.names, options, has_gaps
        self.card = Scorecard.blank(len(self.names))
        self.slips: list[Slip] = []
        self.breaks_rules = False  # by a number with a crossed-out digit
        self.away: set[int] = set()  # the seats, from 0, that have left and not come back
        self.away_in: list[set[int]] = []
        self._rows = table.rounds
        before = list(self.card.totals)
        for index, row in enumerate(self._rows[: options.rounds]):
            self.away |= {seat for seat, name in enumerate(self.names) if (fold(name), index) in leavings}
            numbers = [self._number(row, seat) for seat in range(len(self.names))]
            self._check_not_sums(row, before)
            self.away -= {seat for seat, number in enumerate(numbers) if number}
            self.away_in.append(set(self.away))
            self.breaks_rules |= self.card.counting(numbers) != numbers
            before = list(self.card.totals)
            self.card.score_round(numbers, options)
        lately = {name for name, after in leavings if after >= len(self._rows)}
        self.away |= {seat for seat, name in enumerate(self.names) if fold(name) in lately}

    @cached_property
    def rounds(self) -> list[Round]:
        return judge_all(self.card.rounds, self.names, self.options)

    @property
    def over(self) -> bool:
        return len(self.card.rounds) == self.options.rounds

    @property
    def winners(self) -> list[int]:
        return self.card.leaders() if self.over else []

    @property
    def result(self) -> list[tuple[str, int]]:
        return list(zip(self.names, self.card.totals, strict=True))

    @property
    def summary(self) -> str:
        totals = ", ".join(f"{name} {total}" for name, total in self.result)
        return f"{totals}, after {counted(len(self.card.rounds), 'round')}"

    def warnings(self, *, latecomers: bool = True, first: int = 1) -> list[str]:
        """What the rules do not allow, from round `first`. `latecomers` includes the rounds before one's first."""
        warnings = []
        for each, away in list(zip(self.rounds, self.away_in, strict=True))[first - 1 :]:
            earlier = self.rounds[(each.round - 1) // ROUNDS_IN_SET * ROUNDS_IN_SET : each.round - 1]
            for seat, result in enumerate(each.results):
                lead = f"round {each.round}: {result.name}"
                is_here = seat not in away and (latecomers or any(n[seat] for n in self.card.rounds[: each.round]))
                if result.rule == "Q2.5":
                    warnings.append(f"{lead}'s {result.why}, so it scores nothing and blocks nobody (rule Q2.5)")
                elif is_here and not result.number and sum(len(past.results[seat].crossed) for past in earlier) < 10:
                    warnings.append(f"{lead} wrote nothing, though not out of digits (rule Q2.7)")
        return warnings

    def _number(self, row: Row, seat: int) -> str:
        column, name, crossed = self.table.players[seat], self.names[seat], self.card.crossed[seat]
        cell, rule, number = row.cell(column), None, NOTHING
        if is_number(cell):
            return cell
        if cell == DASH or (not cell.strip("0") and (crossed == ALL_DIGITS or seat in self.away)):
            return NOTHING
        cells = [each.cell(column) for each in self._rows]
        remedy = "Write three digits there, or - for no number."
        if not cell:
            is_late = (any(cells) or self.card.rounds) and not any(numbers[seat] for numbers in self.card.rounds)
            if is_late and self._has_gaps and sum(map(bool, self.table.numbers(row))) > 1:
                return NOTHING
            cause = f"{name} has no number"
        elif has_no_value(cell):
            cause = f"{name}'s number is the error {quote(cell)}"
            if cell.startswith("="):
                cause = f"{name}'s number is a formula with no stored value"
                remedy = "Open the file in a spreadsheet and save it again, or write the number there."
        elif not labels.is_figure(cell):
            cause, rule = f"{name}'s {quote(cell)} is not three digits (rule Q2.4)", "Q2.4"
        elif not int(cell):
            if crossed & 1:  # 000 would score nothing and block nobody, like no number (Q2.5)
                return NOTHING
            cause, remedy = f"{name}'s {cell} could be 000 or no number", "Write 000 or - there."
        elif digits_of(cell.zfill(3)) & crossed and not (
            any(map(is_number, cells)) and (self.table.counters or labels.has_number(row))
        ):
            cause = f"{name}'s {cell} looks like points, since {cell.zfill(3)} would use a crossed-out digit"
        elif any(map(is_number, cells)) or not (self.table.is_named and self.names[2:]):
            return cell.zfill(3)  # spreadsheets drop leading zeros
        else:
            number = cell.zfill(3)
            cause, remedy = f"{name}'s {cell} could be {number}, or no player's number", f"Write {number} there."
        if not any(map(is_number, cells)):
            remedy += f" If {self.table.column_name(column)} is no player, head it notes."
        elif (cell.startswith("#") or not labels.has_number(row)) and not has_no_value(cell):
            remedy += f" If {self.table.row_name(row)} is no round, delete it."
        self.slips.append(
            Slip(len(self.card.rounds) + 1, seat, f"{self.table.address(row, column)}: {cause}.", remedy, rule)
        )
        return number

    def _check_not_sums(self, row: Row, before: list[int]) -> None:
        """A row with no label that holds just the points, or the sums of the numbers, was hardly played."""
        if self.table.counters or not self.card.rounds:
            return
        sums = [self.card.totals, [now - then for now, then in zip(self.card.totals, before, strict=True)]]
        if self.card.rounds[1:]:
            sums.append([sum(int(number or 0) for number in each) for each in zip(*self.card.rounds, strict=True)])
        if any(any(each) and self.table.numbers(row) == [*map(str, each)] for each in sums):
            cause = f"{self.table.row_name(row)} could be totals or a round."
            remedy = "Delete it; or if it is a round, write three digits in each cell, and number the rounds."
            self.slips.append(Slip(len(self.card.rounds) + 1, None, cause, remedy))
