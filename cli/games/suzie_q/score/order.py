"""Signs that rounds with no labels are not one game, in the order played."""

from collections.abc import Iterator
from itertools import pairwise

from .....engines.suzie_q.options import ROUNDS_IN_SET
from .....engines.words import quote
from .....saves.sheets.times import runs_back
from . import labels
from .table import Table, Unused


def doubts_of_order(table: Table, comments: list[Unused]) -> Iterator[str]:
    """Each with its remedy. They rule out no reading, lest a worse one be scored in its place."""
    rounds = [] if table.labelling else table.rounds
    for count, (above, below) in enumerate(pairwise(rounds), 1):
        for kind, where, row in comments + table.unused:
            is_between = above.at < row.at < below.at and where == table.row_name(row)
            is_title = kind != "totals" and (labels.says_game(row.text) or labels.round_of(row.first))
            if is_between and (is_title or (kind == "repeated heading" and count != ROUNDS_IN_SET)):
                remedy = f"Give each game its own sheet. If {where} is no new game, delete it."
                yield f"{where}: {quote(row.text)} could begin another game. {remedy}"
        for column in table.columns.asides:
            if runs_back(above.cell(column), below.cell(column)):
                cause = f"{quote(below.cell(column))} is earlier than the round before it."
                remedy = f"{table.how_to_sort} If they are in order, delete {table.column_name(column)}."
                yield f"{table.address(below, column)}: {cause} {remedy}"
