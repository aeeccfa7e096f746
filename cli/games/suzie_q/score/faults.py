"""What rules out a reading of a table. A slip in one player's cell does not: it is the same slip in every reading."""

from collections.abc import Iterator

from .....engines.errors import UsageError
from .....engines.seats import check_count, check_names, fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.words import counted, listed, quote
from .....saves.sheets.cells import DASH, is_date
from . import labels
from .table import Table


def first_fault(table: Table, options: SuzieQOptions) -> str | None:
    """The cause and a remedy, if the reading leaves a number unaccounted for, or has no proper players."""
    checks = (_stray_numbers(table), _bad_names(table, options), _bad_count(table, options), _miscounted_rounds(table))
    return next((fault for faults in checks for fault in faults), None)


def _stray_numbers(table: Table) -> Iterator[str]:
    for kind, where, row in table.unused:
        is_figures = kind != "cells" and labels.entries(row) > max(1, len(row.cells) // 2)
        if kind == "totals" or labels.heads_totals(row.first):
            if labels.has_number(row) and not table.rounds:
                yield f"it holds totals, but no round. If {where} is a round, write R1 for {quote(row.first)}."
        elif (is_figures or labels.numbers_in(row.text)[1:]) and not labels.counts_across(row):
            yield f"{where} holds numbers, outside the table. Move them into it, or delete them."


def _bad_names(table: Table, options: SuzieQOptions) -> Iterator[str]:
    is_ours = table.heading.cell(1) == "round" and not table.across  # where a player may be called May 3
    needs_all = is_ours and sum(not labels.heads_aside(name) for name in table.names) < options.player_counts[0]
    for seat, (column, name) in enumerate(zip(table.players, table.names, strict=True)):
        where, whole = table.address(table.heading, column), table.column_name(column)
        if not name:
            yield f"{whole} has numbers but no name. Write the player's name in {where}, or the word points."
        if is_date(name) and not is_ours:
            yield f"{where}: {quote(name)} is a date. Put the players' names over their numbers."
        if labels.heads_aside(name) and table.rounds and not (needs_all or fold(name) in table.named):
            remedy = f"Change the name there, or delete {whole} if it is no player."
            yield f"{where}: {quote(name)} could be a player or a heading. {remedy}"
        if fold(name) in map(fold, table.names[:seat]):
            remedy = "If a new game begins there, give it its own sheet. If not, change one name."
            yield f"{where}: the name {quote(name)} is given twice. {remedy}"
        try:
            check_names([name])
        except UsageError as error:
            yield f"{where}: {error.message}"
    for column in [] if table.is_named or table.across else table.columns.asides:
        words = {cell for cell in table.columns.cells[column] if not any(map(str.isdigit, cell))}
        if len(words) == len(table.rounds) > 1 and not labels.heads_aside(table.heading.cell(column)):
            remedy = "Move names to the first column, or put the players' names over their numbers."
            yield f"{table.column_name(column)} could hold names or notes. {remedy}"


def _bad_count(table: Table, options: SuzieQOptions) -> Iterator[str]:
    """Over a game, more people may come and go than there are chairs."""
    seated = max((sum(cell not in ("", DASH) for cell in table.numbers(row)) for row in table.body), default=0)
    count = min(len(table.players), max(seated, options.player_counts[-1])) if seated else len(table.players)
    try:
        check_count(count, options.player_counts, options.title)
    except UsageError as error:
        names = f": {listed(name[:20] for name in table.names[:9])}" if table.names else ""
        remedy = "Give each a column, and each round a row."
        yield f"it has {counted(len(table.players), 'player')}{names}. {error.message} {remedy}"


def _miscounted_rounds(table: Table) -> Iterator[str]:
    for column in table.counters:
        cells = [row.cell(column) for row in table.body[:99]]  # a label has two digits at most
        if (index := labels.miscount(cells)) is not None:
            row, wanted = table.body[index], index if cells[0] == "0" else index + 1
            found = quote(cells[index]) if cells[index] else "a blank"
            remedy = f"Write {wanted} there, or delete {table.row_name(row)} if it is no round."
            in_order = sorted(filter(None, cells), key=lambda cell: labels.round_of(cell) or 0)
            if all(cells) and None in (labels.miscount(in_order), labels.miscount(cells[::-1])):
                remedy = table.how_to_sort
            elif labels.round_of(cells[index]) == 1:
                remedy = f"If a new game begins there, give it its own sheet. If not, write {wanted} there."
            yield f"{table.address(row, column)}: expected round {wanted}, not {found}. {remedy}"
