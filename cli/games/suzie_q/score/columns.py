"""Which columns under a heading are players, which count the rounds, and which are passed over."""

from collections.abc import Collection
from itertools import pairwise

from .....engines.seats import fold
from .....engines.suzie_q.rules.digits import is_number
from .....saves.sheets.cells import DASH, Row, is_date
from . import labels


class Columns:
    """`rows` are those that may be rounds. `named` are known to be players."""

    def __init__(self, heading: Row, subheading: Row, rows: list[Row], named: Collection[str]) -> None:
        self._heading, self._subheading, self._rows = heading, subheading, rows
        self.players: list[int] = []
        self.counters: list[int] = []
        self.asides: list[int] = []
        self.cells: dict[int, list[str]] = {column: [] for column in heading.cells}
        for row in rows:
            for column, cell in row.cells.items():
                self.cells.setdefault(column, []).append(cell)
        order = sorted(self.cells)
        merged = [c for before, c in pairwise(order) if self.head(before) and not (self.head(c) or self._plays(c))]
        for column in order:
            head, cells = self.head(column), self.cells[column]
            if fold(head) in named and not labels.says_round(head):
                self.players.append(column)
            elif self._counts(column, head, cells):
                self.counters.append(column)
            elif (
                (column in merged and merged[1:]) or self._is_sums(column, head) or self._is_notes(column, head, cells)
            ):
                self.asides.append(column)
            elif cells or head:
                self.players.append(column)

    def name_column(self, column: int) -> int:
        """Where a player's name is. A merged name may stand over the points, with the numbers beside them."""
        return column - 1 if not self._heading.cell(column) and self._subheading.cell(column) else column

    def head(self, column: int) -> str:
        """What heads a column. Programs fill the second half of a merged name with a copy, or with `Unnamed: 2`."""
        below, head = self._subheading.cell(column), self._heading.cell(column)
        if labels.heads_aside(below) or labels.says_round(below):
            return below
        is_filler = head.startswith("Unnamed: ") or (head == self._heading.cell(column - 1) and not below)
        return "" if is_filler else self._heading.cell(self.name_column(column))

    def _plays(self, column: int) -> bool:
        """Whether at least half of what a column holds is three-digit numbers."""
        cells = [cell for cell in self.cells[column] if cell != DASH]
        return 2 * sum(map(is_number, cells)) >= len(cells) > 0

    def _counts(self, column: int, head: str, cells: list[str]) -> bool:
        """Whether a column counts the rounds, if wrongly. Nobody writes 001 and then 002, whose 0 is crossed out."""
        if labels.says_round(head) or labels.heads_aside(head) or self._plays(column):
            return bool(labels.says_round(head))
        if not self.players and (labels.heads_rounds(head) or (head.lower() in ("name", "player") and not cells)):
            return True
        if not self.players and any(labels.round_of(c) == 1 and not (c.isdigit() or is_date(c)) for c in cells[1:]):
            return True
        if not cells or labels.round_of(cells[0]) is None or (head and cells == ["0"]):
            return False
        if self.players or any(self._rows[0].cell(counter) != "0" for counter in self.counters):
            return bool(head and cells[1:]) and labels.miscount(cells) is None
        is_label = not cells[0].isalpha() and not labels.is_entry(cells[0])  # such as R2
        return is_label or bool(self._heading.cells and not head) or labels.miscount(cells[:2]) is None

    def _is_sums(self, column: int, head: str) -> bool:
        """Whether a column is headed as the scorekeeper's own, and holds no three-digit numbers of its own."""
        if head.lower() in ("max", "min") and self._rows[1:]:  # which are names too
            return all(self._is_worked_out(row, column) for row in self._rows)
        return bool(labels.heads_aside(head)) and (
            not self._plays(column) or all(self._is_worked_out(row, column) for row in self._rows)
        )

    def _is_worked_out(self, row: Row, column: int) -> bool:
        """Whether a cell is only the sum or the mean of the numbers before it, or a copy of one."""
        numbers = [int(cell) for cell in map(row.cell, self.players) if labels.is_figure(cell) and cell != DASH]
        figures = [*numbers, sum(numbers), round(sum(numbers) / len(numbers))] if numbers[1:] else []
        return not row.cell(column) or row.cell(column).zfill(3) in [f"{figure:03}" for figure in figures]

    def _is_notes(self, column: int, head: str, cells: list[str]) -> bool:
        """Whether a column holds dates or words, or is only a remark set apart from the names."""
        if not cells:
            return bool(head and self._rows and self.players) and column - 1 not in self._heading.cells
        if any(map(is_date, cells)):  # numbers in the format 6-Mar stray over the year, as one game's dates do not
            months = {cell[-3:] for cell in cells if cell[-4:-3] == "-" and cell[-3:].isalpha()}
            strays = len(months) > (0 if self.players and not self._rows[1:] else 1)
            return not strays and all(is_date(c) or c.isalpha() or (len(c) < 3 and c != DASH) for c in cells)
        is_words = not any(labels.is_entry(cell) or labels.numbers_in(cell) for cell in cells)
        return is_words and bool(self._rows[1:] or not head or labels.heads_numbers(cells[0]))  # one word may be a slip
