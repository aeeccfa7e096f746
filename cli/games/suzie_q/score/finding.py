"""Where on a sheet the players' names stand: along the top, or down the side."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .....saves.sheets.grid import Row
from . import labels

_NO_HEADING = Row(0, [])


def find_heading(rows: list[Row]) -> Row:
    """The nearest row of words that stands over the first numbers; with no numbers yet, the widest."""
    rows = [row for row in rows if not (labels.heads_totals(row.filled[0]) and labels.figures(row))]
    slips = (i for i, row in enumerate(rows) if i and row.filled[1:] and any(map(labels.is_three_digits, row.cells)))
    first = next((index for index, row in enumerate(rows) if labels.figures(row) >= 2), next(slips, len(rows)))
    end = first if first < len(rows) else _numbered_from(rows)
    above = [row for row in reversed(rows[:end]) if len(row.filled) >= 2 and not labels.figures(row)]
    above = [row for row in above if sum(bool(re.match(r"\d\d", cell)) for cell in row.cells) < 2]
    if first < len(rows):
        columns = [column for column, cell in enumerate(rows[first].cells) if labels.is_figure(cell)]
        columns = columns[bool(columns) and rows[first].cell(columns[0]) == "1" :]
        above = [row for row in above if all(map(row.cell, columns))][:1] or above
    return max(above, key=lambda row: len(row.filled), default=_NO_HEADING)


def _numbered_from(rows: list[Row]) -> int:
    """Where rounds that were numbered in advance begin; or the end."""
    counts = pairwise(labels.round_of(row.filled[0]) for row in rows)
    return next((index for index, pair in enumerate(counts) if index and pair == (1, 2)), len(rows))


def players_as_rows(rows: list[Row]) -> list[Row]:
    """The table's rows, if names stand down its side and none along its top."""
    rows = [row for row in rows if not labels.is_comment(row)]
    played = [row for row in rows if len(row.filled) > 1 and any(map(labels.is_three_digits, row.cells))]
    played = [row for row in played if not labels.heads_totals(row.filled[0])]
    above = [row for row in rows if not played or row.line < played[0].line]
    top = next((row for row in reversed(above) if _counts_across(row) and (played or len(row.filled) > 1)), None)
    players = played or [row for row in rows if top and row.line > top.line]
    if not players:
        return []
    side = players[0].cells.index(players[0].filled[0])
    if not all(labels.could_be_name(row.cell(side)) for row in players):
        return []
    if top is None or labels.round_of(top.cell(side)) or labels.heads_aside(top.cell(side)):
        top = _first_player(above, played[0], side) if played else None
    if top is None:
        return []
    block = [row for row in rows if row.line >= top.line]
    while played and not labels.holds_numbers(block[-1]):
        block.pop()
    return block


def _first_player(above: list[Row], first: Row, side: int) -> Row | None:
    """Where such a table begins if nothing counts its rounds; None if names stand over the numbers after all."""
    columns = [column for column, cell in enumerate(first.cells) if labels.is_three_digits(cell)]
    for row in above:
        if labels.heads_players(row.cell(side)) and len(row.filled) > 1:
            return row
        if all(labels.is_figure(row.cell(column)) for column in columns) and not labels.heads_aside(row.cell(side)):
            return row  # whose zeros were dropped
        if all(row.cell(column) and not re.match(r"[\d/.-]+$", row.cell(column)) for column in columns):
            return None
    return first


def _counts_across(row: Row) -> bool:
    """`name, 1, 2, total` or `R1, R2`, where `1, 2` alone could be a round."""
    cells = [cell for cell in row.cells[1:] if cell and not labels.heads_aside(cell)]
    if cells and labels.round_of(cells[0]) is None:
        cells = cells[1:]  # the corner of a table with a margin
    if labels.round_of(row.filled[0]) and row.cells[0]:
        return False
    return bool(cells) and labels.is_round(cells[0], 0) and all(labels.round_of(cell) for cell in cells)


def turned(rows: Sequence[Row]) -> list[Row]:
    width = max(len(row.cells) for row in rows)
    turned = [Row(column + 1, [row.cell(column) for row in rows]) for column in range(width)]
    return [row for row in turned if row.filled]
