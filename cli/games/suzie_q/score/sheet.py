"""A score sheet: the lines by which it remembers its rules and its leavers, and the game in its table."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from .....engines.errors import UsageError
from .....engines.seats import fold
from .....engines.suzie_q.options import ROUNDS_IN_SET, SuzieQOptions
from .....engines.words import quote
from .....saves.sheets.cells import MOST_COLUMNS, Row, too_large
from .....saves.sheets.delimited import is_ruling
from .....saves.sheets.option_lines import OptionLines
from ....quoting import arguments
from . import labels
from .game import Game, Leaving
from .order import doubts_of_order
from .readings import choose, readings
from .table import Unused

_LEFT = re.compile(r"""["|\s]*+# *+left: *+(.{1,80}?)[ ,;]++after round (\d\d?)[",;|\s]*+""", re.IGNORECASE)


class Request(NamedTuple):
    """What the command line says about how sheets are to be read."""

    options: Mapping[str, object] = {}
    encoding: str | None = None
    players_in: str | None = None
    worksheet: str | None = None
    several: bool = False  # so that `players_in` settles the sheets in doubt, and no others
    renamed: Collection[str] = ()  # players for certain, even if they are called like a heading


class Sheet:
    """Raises `UsageError` unless the table has one reading. Its game may still have slips, which `check` refuses."""

    def __init__(self, rows: list[Row], request: Request, named: Collection[str] = (), has_gaps: bool = True) -> None:
        if len({column for row in rows for column in row.cells}) > MOST_COLUMNS:
            raise too_large()
        self.remembered = OptionLines(SuzieQOptions, but="sealed")
        self.leavings: dict[Leaving, Row] = {}
        self._comments: list[Unused] = []
        rest: list[Row] = []
        has_begun = False
        for row in rows:
            if left := _LEFT.fullmatch(row.source):
                self.leavings[fold(left[1]), int(left[2])] = row
            elif self.remembered.take(row.source, row.at, has_begun) or is_ruling(row, rest[-1] if rest else None):
                continue
            elif labels.is_comment(row):
                self._comments.append(Unused("comment", f"line {row.at}", row))
            elif row.spans and any(
                labels.numbers_in(" ".join(cell.splitlines()[1:]))[1:] for cell in row.cells.values()
            ):
                raise UsageError("bad-sheet", f"line {row.at}: a quotation mark swallows the next round. Close it.")
            else:
                rest.append(row)
                has_begun = has_begun or labels.has_number(row)
        options = self.remembered.with_flags(request.options)
        known = [fold(name) for name in [*named, *request.renamed]]
        tables = readings(rest, options, None if request.several else request.players_in, known)
        told = [table for table in tables if request.players_in == ("rows" if table.across else "columns")]
        tables = told or tables
        tables = [table for table in tables if set(named) <= set(table.names)] or tables
        self.game = choose(tables, lambda table: Game(table, options, self.leavings, has_gaps), is_told=bool(told))
        self.table = self.game.table
        self.passed = [*map(str, self._comments), *self.table.passed]

    def check(self, *, can_change: bool = False) -> Game:
        """The game, if nothing is wrong with it. `can_change` lets a refusal offer the flags that change a sheet."""
        game, table = self.game, self.table
        if doubt := next(doubts_of_order(table, self._comments), None):
            raise UsageError("bad-sheet", doubt)
        if game.slips:
            slip = game.slips[0]
            message = f"{slip.cause} {slip.remedy}"
            if game.slips[1:]:
                message += f"\nAlso {game.slips[1].cause}"
            names = [table.names[s.seat] for s in game.slips if s.seat is not None and s.round == slip.round]
            if can_change and len(names) == len(game.slips) and len(table.rounds) <= game.options.rounds:
                message += f"\nOr add: --round {slip.round} {arguments(*(f'{name}=NUMBER' for name in names))}"
            raise UsageError("bad-numbers" if slip.seat is not None else "bad-sheet", message, slip.rule)
        if extra := table.rounds[game.options.rounds :]:
            remedy = "To remove it, use --undo." if can_change and not extra[1:] else "Give each game its own sheet."
            cause = f"{table.row_name(extra[0])}: the game ended with round {game.options.rounds}."
            raise UsageError("bad-sheet", f"{cause} {self.second_set_advice}{remedy}")
        for (name, _), row in self.leavings.items():
            if name not in map(fold, table.names):
                message = f"line {row.at}: no player is called {quote(name)}. Correct the name, or delete the line."
                raise UsageError("bad-sheet", message)
        return game

    @property
    def second_set_advice(self) -> str:
        """A sentence about a game that is over, if it could go on."""
        is_one_set = self.game.options.rounds == ROUNDS_IN_SET and "edition" not in self.remembered.values
        has_enough = len(self.table.players) >= SuzieQOptions(edition="the-number").player_counts[0]
        fits = len(self.table.rounds) <= 2 * ROUNDS_IN_SET
        return "For a second set, add --edition the-number. " if is_one_set and has_enough and fits else ""
