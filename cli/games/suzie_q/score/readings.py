"""All the ways in which a table can be read, and the refusal when they differ or there is none."""

from collections.abc import Callable, Collection, Iterator
from copy import copy

from .....engines.errors import UsageError
from .....engines.seats import fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import is_number
from .....saves.sheets.cells import DASH, MOST_COLUMNS, Row, turned
from . import labels
from .faults import first_fault
from .game import Game
from .table import NO_HEADING, Table, Unused

_MOST_HEADINGS = 4


def readings(rows: list[Row], options: SuzieQOptions, players_in: str | None, named: Collection[str]) -> list[Table]:
    """Every sound reading, the likeliest first. Names outweigh labels: `ann, bob` are players before `R1, R2` are."""
    tables = [] if players_in == "rows" else list(_players_in_columns(rows, options, named, across=False))
    faults = {table: first_fault(table, options) for table in tables}
    if players_in != "columns" and not any(_is_headed(table) and not faults[table] for table in tables):
        faults |= {table: first_fault(table, options) for table in _players_in_rows(rows, options, named)}
    tables = [table for table in faults if table.is_named] or list(faults)
    if sound := [table for table in tables if not faults[table]]:
        return sound
    tables = sorted((t for t in tables if t.rounds or t.heading.cells), key=lambda table: table.has_labels_for_names)
    fault = faults[tables[0]] if tables else None
    raise UsageError("bad-sheet", fault or "it holds no table. Give each player a column, and each round a row.")


def choose(tables: list[Table], score: Callable[[Table], Game], *, is_told: bool) -> Game:
    """The game on which the readings agree. `is_told` says that the user has said which way round the table is."""
    games = [score(table) for table in tables]
    if not is_told:  # where nothing is labelled a row is a round, unless only the other way round obeys the rules
        bare = [game for game in games if game.table.across and not (game.table.is_named or game.table.counters)]
        games = [game for game in games if game not in bare]
        games += [game for game in bare if games and games[0].breaks_rules and not (game.breaks_rules or game.slips)]
    if not games:
        raise UsageError("bad-sheet", "it can be read only with a row for each player. If so, add --players-in rows.")
    rivals = [game for game in games if (game.names, game.card) != (games[0].names, games[0].card)]
    if not rivals:
        return games[0]
    first, rival = games[0], min(rivals, key=lambda game: game.table.across != games[0].table.across)
    ways, remedy = _difference(first.table, rival.table)
    lines = [f"  {way}: {game.summary}" for way, game in zip(ways, (first, rival), strict=True)]
    raise UsageError("bad-sheet", "\n".join(["it can be read in two ways.", *lines, remedy]))


def _difference(one: Table, other: Table) -> tuple[list[str], str]:
    """A few words for each of two readings, and the edit or flag that settles it."""
    if one.across != other.across:
        return ["Players in columns", "Players in rows"], "Add --players-in columns, or --players-in rows."
    if one.heading != other.heading:
        ways = [f"Names in {t.row_name(t.heading)}" if t.heading.cells else "No names" for t in (one, other)]
        if other.rounds != one.rounds:
            row = other.rounds[0]
            return ways, f"If {one.row_name(row)} is a round, write 001 for 1. If not, put the names in its place."
        return ways, "Delete the one that does not hold the players' names."
    if one.players != other.players:
        where = one.address(one.body[0], one.counters[-1])
        return [f"{where} as round 1", f"{where} as 001"], "Write R1 there for the round, or 001 for the number."
    row = next(row for row in [*one.rounds, *other.rounds] if (row in one.rounds) != (row in other.rounds))
    where = one.row_name(row)
    remedy = f"If {where} is no round, delete it. If it is one, write three digits in each cell, as in 007."
    return [f"With {where} as a round" if row in t.rounds else f"Without {where}" for t in (one, other)], remedy


def _is_headed(table: Table) -> bool:
    """Whether a heading such as Round or Date says that the rows are no players."""
    says_rounds = any(len(head) > 3 and labels.heads_rounds(head) for head in map(table.heading.cell, table.counters))
    return table.is_named and bool(says_rounds or labels.heads_aside(table.heading.first))


def _headings(rows: list[Row]) -> list[Row]:
    """The rows above the first round that could head the table, the nearest first."""
    wide = [row for row in rows if len(row.cells) > 1]
    played = (r for r in wide if labels.entries(r) > 1 and labels.has_number(r) and not labels.heads_totals(r.first))
    begun = (r for r in rows if wide and r.at > wide[0].at and (labels.entries(r) or labels.round_of(r.first) == 1))
    first = next(played, None) or next(begun, None)
    above = [row for row in reversed(wide) if (not first or row.at < first.at) and _may_head(row)]
    return above[1:] if above[1:] and labels.is_subheading(above[0]) else above


def _may_head(row: Row) -> bool:
    is_words = labels.entries(row) < min(2, len(row.cells) / 2) and not labels.has_number(row)
    return is_words or labels.counts_across(row) or (row.first == "round" and not labels.has_number(row))


def _players_in_columns(
    rows: list[Row], options: SuzieQOptions, named: Collection[str], *, across: bool
) -> Iterator[Table]:
    headings = _headings(rows)[:_MOST_HEADINGS]
    could_be_round = headings and all(map(labels.is_figure, headings[0].cells.values()))  # as 1, 2, 3 could
    for choice in [headings, headings[1:]] if could_be_round else [headings]:
        nearest, *higher = choice or [NO_HEADING]
        start = nearest.at or next((row.at for row in rows if labels.entries(row)), 0)
        table = Table(rows, nearest, start, across, named)
        tables = [table]
        if (head := _head_of_lone_1(table)) is not None:
            tables.append(Table(rows, nearest, start, across, [fold(head)]))
        if higher and not all(first_fault(each, options) for each in _with_or_without_totals(table, options)):
            rivals = (Table(rows, heading, start + 1, across, named) for heading in higher)
            tables += [rival for rival in rivals if _could_hold_names(rival, table)]
        for each in tables:
            yield from _with_or_without_totals(each, options)


def _head_of_lone_1(table: Table) -> str | None:
    """The heading over a single 1, if that could be a player's 001 as well as the round."""
    if not table.counters or [row.cell(table.counters[-1]) for row in table.body] != ["1"]:
        return None
    head = table.heading.cell(table.counters[-1])
    return (
        None if labels.heads_rounds(head) or labels.heads_players(head) or (table.heading.cells and not head) else head
    )


def _could_hold_names(higher: Table, nearest: Table) -> bool:
    """Whether a higher row of words fits the same players. A title runs on over the word round as well."""
    corners = filter(None, map(higher.heading.cell, nearest.counters if nearest.says_round else []))
    is_title = not all(labels.heads_players(corner) or labels.heads_rounds(corner) for corner in corners)
    return not is_title and (higher.players == nearest.players or not (nearest.body or nearest.says_round))


def _with_or_without_totals(table: Table, options: SuzieQOptions) -> Iterator[Table]:
    """Small numbers with no label are totals if rounds have labels or the game is over. First or last, they may be."""
    rounds, counters = table.rounds, table.labelling
    small = {}
    for row in rounds[1:] if counters else rounds[:1] + rounds[-1:]:
        cells = [cell for cell in table.numbers(row) if cell not in ("", DASH)]
        is_labelled = any(labels.round_of(row.cell(column)) for column in counters)
        if cells and all(len(cell) < 3 and cell.isdecimal() for cell in cells) and not is_labelled:
            small[row.at] = row
    if small:
        shorter = copy(table)
        shorter.body = [row for row in table.body if row.at not in small]
        shorter.unused = table.unused + [Unused("totals", table.row_name(row), row) for row in small.values()]
        yield shorter
    if not small or rounds[0].at in small or not (counters or len(rounds) > options.rounds):
        yield table


def _players_in_rows(rows: list[Row], options: SuzieQOptions, named: Collection[str]) -> Iterator[Table]:
    """The table is cut out from its titles and notes, and turned."""
    top = max(_headings(rows), key=labels.counts_across, default=NO_HEADING)
    below = [row for row in rows if row.at > top.at]
    played = [row for row in below if labels.holds_numbers(row) and (top.cells or labels.entries(row))]
    if not (played or (below and labels.counts_across(top))):
        return
    columns = {column for row in played for column, cell in row.cells.items() if is_number(cell)}
    is_labels = top.cells and (labels.entries(top) or labels.counts_across(top) or columns <= top.cells.keys())
    first, last = top.at if is_labels else played[0].at, (played or below)[-1].at
    inside = [row for row in rows if first <= row.at <= last]
    outside = [
        Unused("title" if r.at < first else "note", f"line {r.at}", r) for r in rows if not first <= r.at <= last
    ]
    for table in (
        _players_in_columns(turned(inside), options, named, across=True) if len(inside) <= MOST_COLUMNS else []
    ):
        table.unused = table.unused + outside
        if table.rounds or table.counters or any(each.kind == "totals" for each in table.unused):
            yield table
