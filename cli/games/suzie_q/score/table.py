"""One way of reading a table: which columns are players, and which rows are rounds.

A table with a row for each player is turned on its side first, so here a player is always a column.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from .....engines.seats import fold, numbered
from .....engines.suzie_q.rules.digits import is_number
from .....engines.words import quote
from .....saves.sheets.cells import DASH, Row, is_date, letters
from . import labels

NO_HEADING = Row(0, {})


class Table:
    """The rows, read with `heading` as the names. `named` are known to be players.

    Every row and column is used, or is in `passed`, or is the cause of one of the `faults`.
    """

    def __init__(self, rows: list[Row], heading: Row, start: int, across: bool, named: Collection[str]) -> None:
        self.heading, self.across = heading, across
        self.players: list[int] = []
        self.counters: list[int] = []
        self.sums: list[Row] = []
        self.passed: list[str] = []
        self.faults: list[str] = []
        self.subheading = next(
            (row for row in rows if row.at > heading.at > 0 and labels.is_subheading(row)), NO_HEADING
        )
        body = []
        for row in rows:
            if row is heading or row is self.subheading:
                continue
            if self._is_sums(row):
                self.sums.append(row)
                self.pass_row(row, "totals")
            elif list(row.cells.items())[1:] == list(heading.cells.items())[1:] != []:
                self.pass_row(row, "repeated heading")
            elif row.at < start:
                self.pass_words(row, "title")
            else:
                body.append(row)
        self._sort_columns([row for row in body if labels.holds_numbers(row) or labels.round_of(row.first)], named)
        self.body = self._without_notes(body)
        self.labels = [heading.cell(self.name_column(column)).removesuffix(":") for column in self.players]
        self.is_counted = all(is_date(label) or labels.round_of(label) is not None for label in self.labels)
        self.says_round = any(labels.says_round(heading.cell(column)) for column in self.counters)
        is_numbered = not heading.cells or (labels.miscount(self.labels) is None and all(map(str.isdigit, self.labels)))
        self.is_named = not is_numbered and (
            self.says_round or (sum(map(bool, self.labels)) > 1 and not self.is_counted)
        )
        self.names = numbered(len(self.players)) if is_numbered else self.labels

    @property
    def rounds(self) -> list[Row]:
        """The rows that have been played. The rest of the body was numbered in advance."""
        return self.body[: max((count for count, row in enumerate(self.body, 1) if any(self.numbers(row))), default=0)]

    def numbers(self, row: Row) -> list[str]:
        return [row.cell(column) for column in self.players]

    def name_column(self, column: int) -> int:
        """Where a player's name is. A merged name may stand over the points, with the numbers beside them."""
        return column - 1 if not self.heading.cell(column) and self.subheading.cell(column) else column

    def place(self, row: Row, column: int) -> tuple[int, int]:
        """A cell's line and column in the file."""
        return (column, row.at) if self.across else (row.at, column)

    def address(self, row: Row, column: int) -> str:
        line, column = self.place(row, column)
        return f"{letters(column)}{line}"

    def row_name(self, row: Row) -> str:
        return f"column {letters(row.at)}" if self.across else f"line {row.at}"

    def column_name(self, column: int) -> str:
        return f"line {column}" if self.across else f"column {letters(column)}"

    def pass_row(self, row: Row, kind: str, where: str = "") -> None:
        self.passed.append(f"the {kind} in {where or self.row_name(row)} ({quote(' '.join(row.text.split()), 24)})")

    def pass_words(self, row: Row, kind: str, where: str = "") -> None:
        """Passes over a row outside the table, unless it could be a round."""
        is_round = len(labels.numbers_in(row.text)) > 1 or labels.entries(row) > max(1, len(row.cells) // 2)
        if is_round and not labels.counts_across(row) and not labels.heads_totals(row.first):
            where = where or self.row_name(row)
            self.faults.append(f"{where} holds numbers, outside the table. Move them into it, or delete them.")
        self.pass_row(row, kind, where)

    def _is_sums(self, row: Row) -> bool:
        """Whether a row is labelled as the scorekeeper's own. A round's note may begin with the word score too."""
        column, label = next(iter(row.cells.items()))
        is_note = labels.heads_aside(self.heading.cell(column)) and len(label.split()) > 2
        is_aside = labels.heads_aside(label) and labels.entries(row) and not labels.numbers_in(row.text)
        return len(row.cells) > 1 and bool(labels.heads_totals(label) or is_aside) and not is_note

    def _head(self, column: int) -> str:
        below, head = self.subheading.cell(column), self.heading.cell(column)
        if labels.heads_aside(below) or labels.says_round(below):
            return below
        is_blank = head.startswith("Unnamed: ") or (head == self.heading.cell(column - 1) and not below)
        return "" if is_blank else self.heading.cell(self.name_column(column))

    def _sort_columns(self, body: list[Row], named: Collection[str]) -> None:
        """Sorts the columns into players, those that count the rounds, and those that are passed over."""
        columns: dict[int, list[str]] = {column: [] for column in self.heading.cells}
        for row in body:
            for column, cell in row.cells.items():
                columns.setdefault(column, []).append(cell)
        plays = {c: 2 * sum(map(is_number, cells)) >= len(cells) - cells.count(DASH) for c, cells in columns.items()}
        beside = [c for b, c in pairwise(sorted(columns)) if self._head(b) and not (self._head(c) or plays[c])]
        for column, cells in sorted(columns.items()):
            head = self._head(column)
            if fold(head) in named and not labels.says_round(head):
                self.players.append(column)
            elif self._counts(head, cells, body):
                self.counters.append(column)
                if head and not labels.heads_rounds(head) and not labels.heads_players(head):
                    self.passed.append(f"{self.column_name(column)} ({quote(head, 24)}, which counts the rounds)")
            elif (column in beside and len(beside) > 1) or self._is_aside(column, cells, plays[column], body):
                self.passed.append(f"{self.column_name(column)} ({quote([head, *cells][not head], 24)})")
            elif cells or head:
                self.players.append(column)

    def _counts(self, head: str, cells: list[str], body: list[Row]) -> bool:
        """Whether a column counts the rounds, if wrongly. Nobody writes 001 and then 002, whose 0 is crossed out."""
        if labels.says_round(head):
            return True
        if labels.heads_aside(head) or 2 * sum(map(is_number, cells)) >= max(1, len(cells)):
            return False
        if not self.players and (labels.heads_rounds(head) or (not cells and head.lower() in ("name", "player"))):
            return True
        if not cells or labels.round_of(cells[0]) is None or (head and cells == ["0"]):
            return False
        if self.players or any(body[0].cell(column) != "0" for column in self.counters):
            return bool(head and cells[1:]) and labels.miscount(cells) is None
        is_label = not cells[0].isdigit() and not cells[0].isalpha() and not labels.is_entry(cells[0])
        return is_label or bool(self.heading.cells and not head) or labels.miscount(cells[:2]) is None

    def _is_aside(self, column: int, cells: list[str], plays: bool, body: list[Row]) -> bool:
        """Whether a column holds notes, dates or sums. Three-digit numbers make a player under any heading."""
        head = self._head(column)
        is_figured = labels.heads_aside(head) or (head.lower() in ("max", "min") and body[1:])
        if is_figured and all(self._is_worked_out(row, column) for row in body):
            return True
        if labels.heads_aside(head):
            if not plays or not any(map(is_number, cells)):
                return True
            if self.heading.first != "round":  # as in the sheets that turnpipe starts, which may have any names
                self.faults.append(
                    f"{self.address(self.heading, column)}: {quote(head)} could be a player or the scorekeeper's own "
                    f"figures. Give a player another name there, or delete {self.column_name(column)}."
                )
            return False
        if not cells:
            return bool(head and body and self.players) and column - 1 not in self.heading.cells
        if any(map(is_date, cells)):  # unless they stray over the year, as numbers in the format 6-Mar do
            months = {cell[-3:] for cell in cells if cell[-4:-3] == "-" and cell[-3:].isalpha()}
            is_strewn = len(months) > (0 if self.players and len(body) == 1 else 1)
            return not is_strewn and all(is_date(c) or (len(c) < 3 and c != DASH) or c.isalpha() for c in cells)
        is_words = not any(labels.is_entry(cell) or labels.numbers_in(cell) for cell in cells)
        return is_words and bool(body[1:] or not head or labels.heads_numbers(cells[0]))

    def _is_worked_out(self, row: Row, column: int) -> bool:
        """Whether a cell is only the sum or the mean of the numbers before it, or a copy of one."""
        numbers = [int(cell) for cell in self.numbers(row) if labels.is_figure(cell) and cell != DASH]
        figures = [*numbers, sum(numbers), round(sum(numbers) / len(numbers))] if len(numbers) > 1 else []
        return not row.cell(column) or row.cell(column).zfill(3) in [f"{figure:03}" for figure in figures]

    def _without_notes(self, body: Sequence[Row]) -> list[Row]:
        """Words under the players' names are a note below the last round, and a slip above it."""
        places = [row.at for row in body if labels.holds_numbers(row)] or [0]
        kept = []
        for row in body:
            is_slip = row.at < places[-1] and (
                len(row.cells) > 1 or (row.at > places[0] and labels.round_of(row.first))
            )
            is_counted = any(labels.round_of(row.cell(column)) for column in self.counters)
            is_used = not row.cells.keys().isdisjoint(self.players + self.counters)
            if is_used and (row.at in places or is_counted or is_slip):
                kept.append(row)
            else:
                self.pass_words(row, "cells" if labels.holds_numbers(row) else "note")
        return kept
