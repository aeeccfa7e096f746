"""One way of reading a table: who the players are, which rows are rounds, and what is passed over.

A table with a row for each player is turned on its side first, so here a player is always a column.
"""

from collections.abc import Collection
from typing import NamedTuple

from .....engines.seats import numbered
from .....engines.words import quote
from .....saves.sheets.cells import Row, is_date, letters
from . import labels
from .columns import Columns

NO_HEADING = Row(0, {})


class Unused(NamedTuple):
    kind: str  # such as title, note or totals
    where: str
    row: Row

    def __str__(self) -> str:
        return f"the {self.kind} in {self.where} ({quote(' '.join(self.row.text.split()), 24)})"


class Table:
    """The rows, read with `heading` as the names and the rounds from line `start` on."""

    def __init__(self, rows: list[Row], heading: Row, start: int, across: bool, named: Collection[str]) -> None:
        self.heading, self.across, self.named = heading, across, named
        self.subheading = next((r for r in rows if r.at > heading.at > 0 and labels.is_subheading(r)), NO_HEADING)
        kinds = [(self._kind(row, start), row) for row in rows if row is not heading and row is not self.subheading]
        self.unused = [Unused(kind, self.row_name(row), row) for kind, row in kinds if kind]
        body = [row for kind, row in kinds if not kind]
        numeric = [row for row in body if labels.holds_numbers(row) or labels.round_of(row.first)]
        self.columns = Columns(heading, self.subheading, numeric, named)
        self.players, self.counters = self.columns.players, self.columns.counters
        self.body = self._without_notes(body)
        self.heads = [heading.cell(self.columns.name_column(column)).removesuffix(":") for column in self.players]
        is_numbered = not heading.cells or (all(map(str.isdigit, self.heads)) and labels.miscount(self.heads) is None)
        self.names = numbered(len(self.players)) if is_numbered else self.heads
        self.says_round = any(labels.says_round(heading.cell(column)) for column in self.counters)
        is_labels = all(is_date(head) or labels.round_of(head) is not None for head in self.heads)
        self.has_labels_for_names = is_labels or labels.counts_across(heading)
        has_names = sum(map(bool, self.heads)) > 1 and not self.has_labels_for_names
        self.is_named = not is_numbered and (has_names or self.says_round)

    @property
    def rounds(self) -> list[Row]:
        """The rows that have been played. The rest of the body was numbered in advance."""
        return self.body[: max((count for count, row in enumerate(self.body, 1) if any(self.numbers(row))), default=0)]

    @property
    def labelling(self) -> list[int]:
        """The columns that say which round a row is. An index from 0 only says where the row stands."""
        return [column for column in self.counters if self.body and self.body[0].cell(column) != "0"]

    @property
    def how_to_sort(self) -> str:
        return f"Sort the {'columns' if self.across else 'rows'}, so that the first round comes first."

    @property
    def passed(self) -> list[str]:
        """What is passed over, with what holds numbers first, so that a long list never hides it."""
        rows = sorted(self.unused, key=lambda each: not labels.holds_numbers(each.row))
        heads = {column: self.columns.head(column) for column in self.counters + self.columns.asides}
        columns = [c for c, head in heads.items() if c not in self.counters or (head and not labels.heads_rounds(head))]
        samples = {c: heads[c] or self.columns.cells[c][0] for c in columns if not labels.heads_players(heads[c])}
        return [*map(str, rows), *(f"{self.column_name(c)} ({quote(sample, 24)})" for c, sample in samples.items())]

    def numbers(self, row: Row) -> list[str]:
        return [row.cell(column) for column in self.players]

    def address(self, row: Row, column: int) -> str:
        return f"{letters(row.at)}{column}" if self.across else f"{letters(column)}{row.at}"

    def row_name(self, row: Row) -> str:
        return f"column {letters(row.at)}" if self.across else f"line {row.at}"

    def column_name(self, column: int) -> str:
        return f"line {column}" if self.across else f"column {letters(column)}"

    def _kind(self, row: Row, start: int) -> str:
        """What a row is, if its label or its place shows that it is no round."""
        column, label = next(iter(row.cells.items()))
        is_figures = labels.heads_aside(label) and labels.entries(row) and not labels.numbers_in(row.text)
        is_note = labels.heads_aside(self.heading.cell(column)) and len(label.split()) > 2  # "score was close"
        if len(row.cells) > 1 and (labels.heads_totals(label) or is_figures) and not is_note:
            return "totals"
        if len(row.cells) > 1 and list(row.cells.items())[1:] == list(self.heading.cells.items())[1:]:
            return "repeated heading"
        return "title" if row.at < start else ""

    def _without_notes(self, body: list[Row]) -> list[Row]:
        """Words under the players' names are a note below the last round, and a slip above it."""
        lines = [row.at for row in body if labels.holds_numbers(row)] or [0]
        kept = []
        for row in body:
            is_slip = row.at < lines[-1] and len(row.cells) > 1
            is_counted = any(labels.round_of(row.cell(column)) for column in self.counters)
            if row.cells.keys() & {*self.players, *self.counters} and (
                labels.holds_numbers(row) or is_counted or is_slip
            ):
                kept.append(row)
            else:
                self.unused.append(Unused("cells" if labels.holds_numbers(row) else "note", self.row_name(row), row))
        return kept
