"""All the ways in which a table can be read, and the refusal when they differ or there is none."""

import re
from collections.abc import Callable, Collection, Iterator
from copy import copy

from .....engines.errors import UsageError
from .....engines.seats import check_count, check_names, fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import is_number
from .....engines.words import counted, listed, quote
from .....saves.sheets.cells import DASH, Row, is_date, turned
from . import labels
from .game import Game
from .table import NO_HEADING, Table

_MOST_HEADINGS = 4
_MOST_COLUMNS = 200


def readings(rows: list[Row], options: SuzieQOptions, players_in: str | None, named: Collection[str]) -> list[Table]:
    """Every sound reading, the likeliest first. Names outweigh numbers: `ann, bob` are players, and `R1, R2` not."""
    tables = [] if players_in == "rows" else list(_with_players_in_columns(rows, options, False, named))
    is_settled = any(t.is_named and not t.faults and _is_headed(t) for t in tables)
    if players_in != "columns" and not is_settled:
        tables += _with_players_in_rows(rows, options, named)
    tables = [table for table in tables if table.is_named] or tables
    if sound := [table for table in tables if not table.faults]:
        return sound
    if found := [table for table in tables if table.rounds or table.heading.cells]:
        raise UsageError("bad-sheet", min(found, key=lambda table: table.is_counted).faults[0])
    raise UsageError("bad-sheet", "it holds no table. Give each player a column, and each round a row.")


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
    """Whether the heading itself says that the rows are no players."""
    heads = [table.heading.cell(column) for column in table.counters]
    return bool(labels.heads_aside(table.heading.first)) or any(len(h) > 3 and labels.heads_rounds(h) for h in heads)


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


def _with_players_in_columns(
    rows: list[Row], options: SuzieQOptions, across: bool, named: Collection[str]
) -> Iterator[Table]:
    headings = _headings(rows)[:_MOST_HEADINGS]
    # A heading such as 1, 2, 3 may be a round instead.
    is_figures = headings and all(map(labels.is_figure, headings[0].cells.values()))
    for nearest, *higher in [each or [NO_HEADING] for each in ([headings, headings[1:]] if is_figures else [headings])]:
        start = nearest.at or next((row.at for row in rows if labels.entries(row)), 0)
        table = Table(rows, nearest, start, across, named)
        yield from _checked(table, options)
        if table.counters and [row.cell(table.counters[-1]) for row in table.body] == ["1"]:
            head = nearest.cell(table.counters[-1])
            if not (labels.heads_rounds(head) or labels.heads_players(head)) and (head or not nearest.cells):
                yield from _checked(Table(rows, nearest, start, across, [fold(head)]), options)
        for heading in [] if table.faults else higher:
            rival = Table(rows, heading, start + 1, across, named)
            corner = next((heading.cell(column) for column in table.counters if table.says_round), "")
            is_title = corner and not labels.heads_players(corner) and not labels.heads_rounds(corner)
            if not is_title and (rival.players == table.players or not (table.body or table.says_round)):
                yield from _checked(rival, options)


def _with_players_in_rows(rows: list[Row], options: SuzieQOptions, named: Collection[str]) -> Iterator[Table]:
    """The table is cut out from its titles and notes, and turned."""
    top = max(_headings(rows), key=labels.counts_across, default=NO_HEADING)
    below = [row for row in rows if row.at > top.at]
    played = [row for row in below if labels.holds_numbers(row) and (top.cells or labels.entries(row))]
    columns = {column for row in played for column, cell in row.cells.items() if is_number(cell)}
    is_label = top.cells and (labels.entries(top) or labels.counts_across(top) or columns <= top.cells.keys())
    if not (played or (below and labels.counts_across(top))):
        return
    first, last = top.at if is_label else played[0].at, (played or below)[-1].at
    if len(inside := [row for row in rows if first <= row.at <= last]) > _MOST_COLUMNS:
        return
    for table in _with_players_in_columns(turned(inside), options, True, named):
        for row in (row for row in rows if not first <= row.at <= last):
            table.pass_words(row, "title" if row.at < first else "note", f"line {row.at}")
        if table.rounds or table.counters or table.sums:
            yield table


def _checked(table: Table, options: SuzieQOptions) -> Iterator[Table]:
    """The table with its faults noted; and twice over, if its last row could be totals or a round."""
    _check_players(table, options)
    rounds = table.rounds
    counters = [column for column in table.counters if rounds and rounds[0].cell(column) != "0"]
    small = [
        row
        for row in (rounds[1:] if counters else rounds[-1:])
        if re.fullmatch(r"[ -]*(\d\d?( [ -]*|$))+", " ".join(table.numbers(row)))
        and not any(labels.round_of(row.cell(column)) for column in counters)
    ]
    if small:
        shorter = copy(table)
        shorter.body = [row for row in table.body if row not in small]
        shorter.passed, shorter.faults = list(table.passed), list(table.faults)
        for row in small:
            shorter.pass_row(row, "totals")
        yield _check_rounds(shorter)
    if not small or not (counters or len(rounds) > options.rounds):
        yield _check_rounds(table)


def _check_rounds(table: Table) -> Table:
    if not table.rounds and (sums := next(filter(labels.has_number, table.sums), None)):
        where = table.row_name(sums)
        table.faults.append(f"it holds totals, but no round. If {where} is a round, write R1 for {quote(sums.first)}.")
    for column in table.counters:
        if (index := labels.miscount([row.cell(column) for row in table.body])) is not None:
            row = table.body[index]
            cell, wanted = row.cell(column), index + (table.body[0].cell(column) != "0")
            table.faults.append(
                f"{table.address(row, column)}: expected round {wanted}, not {quote(cell) if cell else 'a blank'}. "
                f"Write {wanted} there, or delete {table.row_name(row)} if it is no round."
            )
    return table


def _check_players(table: Table, options: SuzieQOptions) -> None:
    for index, (column, name) in enumerate(zip(table.players, table.names, strict=True)):
        where = table.address(table.heading, column)
        if not name:
            remedy = f"Write the player's name in {where}, or the word points."
            table.faults.append(f"{table.column_name(column)} has numbers but no name. {remedy}")
        elif is_date(name) and not table.says_round:
            table.faults.append(f"{where}: {quote(name)} is a date. Put the players' names over their numbers.")
        elif index < _MOST_COLUMNS:
            try:
                check_names([*(other for other in table.names[:index] if fold(other) == fold(name)), name])
            except UsageError as error:
                table.faults.append(f"{where}: {error.message}")
    for column in [] if table.is_named or table.across or not table.rounds[1:] else table.rounds[0].cells:
        words = {row.cell(column) for row in table.rounds if re.fullmatch(r"\D\D+", row.cell(column))}
        if (
            len(words) == len(table.rounds)
            and column not in table.counters
            and not labels.heads_aside(table.heading.cell(column))
        ):
            remedy = "Move names to the first column, or put the players' names over their numbers."
            table.faults.append(f"{table.column_name(column)} could hold names or notes. {remedy}")
    # Over a game, more people than there are chairs may come and go.
    seated = max((sum(cell not in ("", DASH) for cell in table.numbers(row)) for row in table.body), default=0)
    count = min(len(table.players), max(seated, options.player_counts[-1])) if seated else len(table.players)
    try:
        check_count(count, options.player_counts, options.title)
    except UsageError as error:
        names = listed(name[:20] for name in table.names[:9])
        found = f"it has {counted(len(table.players), 'player')}: {names}." if names else "it has no players."
        table.faults.append(f"{found} {error.message} Give each a column, and each round a row.")
