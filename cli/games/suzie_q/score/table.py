"""Which of a sheet's rows are rounds, and which of its columns are players.

One rule: a row or a column is used, or is recognised and reported as passed over, or the sheet is refused.
A sheet with a row for each player is turned on its side first, so here a player is always a column.
"""

import re
from collections.abc import Collection

from .....engines.errors import UsageError
from .....engines.seats import fold, numbered
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.words import quote
from .....saves.sheets.grid import MOST_CHARACTERS, Row, too_large
from . import labels
from .finding import find_heading, players_as_rows, turned


class Table:
    """`named` are known to be players, which matters until a round shows who is one."""

    def __init__(self, rows: list[Row], named: Collection[str] = ()) -> None:
        self.passed: list[tuple[bool, str]] = []  # whether it holds numbers, and what it is
        self.across = False
        self.block: list[Row] = rows  # the sheet's own rows that the table spans
        if len(rows) * max((len(row.cells) for row in rows), default=0) > MOST_CHARACTERS:
            raise too_large()
        if block := players_as_rows(rows):
            for row in rows:
                if not block[0].line <= row.line <= block[-1].line or labels.is_comment(row):
                    self._pass_loose_row(row, "title" if row.line < block[0].line else "note")
            self.across, self.block = True, block
            rows = turned(block)
        self.heading = rows[0] if self.across else find_heading(rows)
        body = self._below_heading(rows)
        if not self.heading.cells and not any(labels.figures(row) >= 2 for row in body):
            raise _no_table()
        self._sort_columns(body, {fold(name) for name in named})
        body = self._without_notes(body)
        if not self.players or not (self.heading.cells or body):
            raise _no_table()
        self._check_count(body)
        self._check_names(body)
        played = max((index for index, row in enumerate(body, 1) if any(self.numbers(row))), default=0)
        self.rounds, self.waiting = body[:played], body[played:]  # those were numbered in advance
        if not self.across:
            used = {self.heading.line, *(row.line for row in body)} - {0}
            top = min(used)
            self.block = [row for row in rows if row.line in used or (row.line > top and len(row.filled) > 1)]

    @property
    def names_are_a_guess(self) -> bool:
        """Until there is a round under them, only the word round tells names from a title or from other headings."""
        return not self.rounds and not any(map(labels.says_round, self.heading.cells))

    @property
    def names(self) -> list[str]:
        return self.numbers(self.heading) if self.heading.cells else numbered(len(self.players))

    def numbers(self, row: Row) -> list[str]:
        return [row.cell(column) for column in self.players]

    def row_name(self, row: Row) -> str:
        return f"column {row.line}" if self.across else f"line {row.line}"

    def cell_name(self, row: Row, column: int) -> str:
        return f"{self._column_name(column)}, {self.row_name(row)}" if self.across else self.row_name(row)

    def _column_name(self, column: int) -> str:
        return f"line {self.block[column].line}" if self.across else f"column {column + 1}"

    def _pass_row(self, row: Row, kind: str) -> None:
        self.passed.append((labels.holds_numbers(row), _described(row, kind, self.row_name(row))))

    def _pass_loose_row(self, row: Row, kind: str) -> None:
        if labels.is_comment(row):
            kind = "comment"
        elif labels.figures(row) > 1 or labels.count_numbers(" ".join(row.cells)) > 1:
            message = f"{self.row_name(row)} holds numbers, outside the table. Move them into it, or put # before them."
            if not labels.heads_totals(row.filled[0]) and not row.filled[0].startswith("#"):
                raise UsageError("bad-sheet", message)
        self._pass_row(row, kind)

    def _below_heading(self, rows: list[Row]) -> list[Row]:
        body = []
        for row in rows:
            if row is self.heading:
                continue
            if labels.is_comment(row) or row.line < self.heading.line:
                self._pass_loose_row(row, "title")
            elif self._is_totals(row):
                self._pass_row(row, "totals")
            elif row.filled[1:] and row.filled[1:] == self.heading.filled[1:] and not labels.holds_numbers(row):
                self._pass_row(row, "repeated heading")
            elif labels.holds_numbers(row) or (self.heading.cells and (len(row.filled) > 1 or labels.is_waiting(row))):
                body.append(row)
            else:
                self._pass_row(row, "note" if body or self.heading.cells else "title")
        return body

    def _is_totals(self, row: Row) -> bool:
        """By its label. A round's note may begin with the word score too."""
        label = row.filled[0]
        is_note = labels.heads_aside(self.heading.cell(row.cells.index(label))) and len(label.split()) > 2
        return labels.heads_totals(label) and not is_note

    def _sort_columns(self, body: list[Row], named: set[str]) -> None:
        """Into players, those that count the rounds, and asides. Three digits make a player under any heading."""
        body = [row for row in body if any(re.search(r"\d|^-$", cell) for cell in row.cells)]
        width = max(len(row.cells) for row in [self.heading, *body])
        columns = {c: [row.cell(c) for row in body] for c in range(width)}
        columns = {c: cells for c, cells in columns.items() if self.heading.cell(c) or any(cells)}
        self.players: list[int] = []
        self.counters: list[int] = []
        for index, (column, cells) in enumerate(columns.items()):
            head = self.heading.cell(column)
            filled = list(filter(None, cells))
            plays = 2 * sum(map(labels.is_three_digits, filled)) >= len(filled) > 0
            plays = plays or (fold(head) in named and not filled)
            may_count = labels.heads_rounds(head) and (index == 0 or len(head) > 4 or filled[:1] == ["1"])
            is_corner = self.across and index == 0 and labels.heads_players(head) and head[-1].isalpha()
            if labels.says_round(head) or ((may_count or is_corner) and not plays):
                self.counters.append(column)
            elif self._is_aside(head, filled, plays) or self._adds_up(head, cells, body):
                self._pass_column(column, filled)
            elif not (self.counters or self.players or fold(head) in named) and self._counts(cells, first=index == 0):
                self.counters.append(column)
                if head:
                    self._pass_column(column, filled, ", which counts the rounds")
            else:
                self.players.append(column)

    def _is_aside(self, head: str, filled: list[str], plays: bool) -> bool:
        if head:
            return labels.heads_aside(head) and not plays
        return not any(re.match(r"\d|-", cell) for cell in filled) and not all(map(labels.round_of, filled))

    def _adds_up(self, head: str, cells: list[str], body: list[Row]) -> bool:
        """Whether a column of totals has three digits only because it is the sum of the numbers."""
        if not (labels.heads_totals(head) and 1 < len(self.players) <= max(SuzieQOptions().player_counts)):
            return False
        sums = [str(sum(int(cell) for cell in self.numbers(row) if cell.isdecimal() and len(cell) < 4)) for row in body]
        return cells == sums

    def _counts(self, cells: list[str], *, first: bool) -> bool:
        """Whether a column goes 1, 2, 3, if wrongly: nobody writes 001 and then 003, whose 0 is crossed out."""
        small = sum(len(cell) == 1 and cell.isdecimal() and int(cell) <= len(cells) + 2 for cell in cells)
        small += sum(not cell.isdecimal() and labels.round_of(cell) is not None for cell in cells)
        if small > 1 and not any(map(labels.is_three_digits, cells)):
            return True
        in_order = all(labels.is_round(cell, index) for index, cell in enumerate(cells))
        return bool(cells) and in_order and (first or cells != ["1"])

    def _pass_column(self, column: int, filled: list[str], why: str = "") -> None:
        sample = quote(self.heading.cell(column) or filled[0], 24)
        self.passed.append((any(map(labels.is_figure, filled)), f"{self._column_name(column)} ({sample}{why})"))

    def _without_notes(self, body: list[Row]) -> list[Row]:
        """Words under the players' names are a note below the last round, and a slip above it."""
        used = [[row.cell(column) for column in self.players + self.counters] for row in body]
        last = max(
            (index for index, cells in enumerate(used) if re.search(r"\d|(^|,)-(,|$)", ",".join(cells))), default=-1
        )
        kept = []
        for index, (row, cells) in enumerate(zip(body, used, strict=True)):
            if any(cells) and index <= last:
                kept.append(row)
            else:
                self._pass_row(row, "note")
        return kept

    def _check_count(self, body: list[Row]) -> None:
        for column in self.counters:
            for index, row in enumerate(body):
                if not labels.is_round(row.cell(column), index):
                    advice = "Mend it."
                    if not labels.heads_rounds(self.heading.cell(column)):
                        advice = "Mend it or, if these are a player's numbers, write 007 for 7."
                    where, found = self.cell_name(row, column), quote(row.cell(column))
                    raise UsageError("bad-sheet", f"{where}: expected round {index + 1}, not {found}. {advice}")

    def _check_names(self, body: list[Row]) -> None:
        if not self.heading.cells:
            figures = [cell for cell in body[0].cells if labels.is_figure(cell)]
            if len(figures) > 1 and figures == [str(seat) for seat in range(1, len(figures) + 1)]:
                message = "could be a heading or a round. Name the players there, or write 001 for 1."
                raise UsageError("bad-sheet", f"{self.row_name(body[0])} {message}")
        elif nameless := [column for column in self.players if not self.heading.cell(column)]:
            where = self._column_name(nameless[0])
            raise UsageError("bad-sheet", f"{where} has numbers but no name. Add one.")


def _no_table() -> UsageError:
    return UsageError("bad-sheet", "it holds no table. Give each player a column, and each round a row.")


def _described(row: Row, kind: str, where: str) -> str:
    return f"the {kind} in {where} ({quote(' '.join(' '.join(row.filled).split()), 24)})"
