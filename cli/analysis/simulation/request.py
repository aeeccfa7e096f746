"""A user's request for a simulation, checked and turned into an order for workers."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.options import changed_settings, option_text, read_options
from ....saves.formats.pack_file import load_pack
from ....saves.header import Header, check_new_names, check_rules_version, make_header
from ...quoting import command
from .batches import Workers
from .line_up import bots_of, read_programs, seat_names
from .played import Order
from .restriction import read_patterns
from .workers import pool

MOVE_TIME = 10


class Request(NamedTuple):
    """The fields are `simulate`'s flags, and `options` are the game's own."""

    game_type: type[AnyGame]
    players: str | None = None
    games: int = 100
    only: int | None = None
    seed: str | None = None
    pack: str | None = None
    against: str | None = None
    rules_version: int | None = None
    options: Mapping[str, object] = {}
    programs: Sequence[str] = ()
    move_time: float = MOVE_TIME
    without: Sequence[str] = ()
    logs: bool = False
    by_card: bool = False
    health: bool = False
    jobs: int = 1
    cluster: str | None = None

    def order(self) -> Order:
        """Raises `UsageError` or `FileError` if the request cannot be met."""
        game_type, programs = self.game_type, read_programs(self.programs)
        if programs and self.cluster is not None:
            raise UsageError("usage", "A program runs only on this machine. Drop --cluster; --jobs uses more cores.")
        if self.cluster is not None and self.jobs > 1:
            raise UsageError("usage", "A cluster's own workers set the pace. Drop --jobs.")
        if self.only and self.seed is None:
            raise UsageError("usage", "--only needs the --seed of the run that the game came from.")
        check_rules_version(game_type, self.rules_version)
        usual_count = min(game_type.allowed_counts(read_options(game_type.options_type, self.options)))
        line_up = bots_of(self.players, usual_count, programs)
        header = self._header(seat_names(line_up, programs), self.seed, self.pack)
        header.custody.check_bots()
        check_new_names(header)
        if self.by_card and not header.blank_game().cards():
            raise UsageError("usage", f"{game_type.name} has no cards to compare. Drop --by-card.")
        other = None if self.against is None else self._header(header.players, header.seed, self.against)
        numbers = range(self.only, self.only + 1) if self.only else range(1, self.games + 1)
        without = read_patterns(self.without, header.game_type)
        return Order(
            header, line_up, numbers, self.logs, self.by_card, other, programs, self.move_time, self.health, without
        )

    def workers(self) -> AbstractContextManager[Workers]:
        if self.cluster is None:
            return pool(1 if self.only else min(self.jobs, self.games))
        from .cluster import connect

        return connect(self.cluster)

    def again(self, order: Order) -> str:
        """The command that prints the move log of the order's first game."""
        header = order.base
        words = ["--players", ",".join(order.line_up), f"--seed={header.seed}"]
        if header.game_type.rules_version > 1:
            words.append(f"--rules-version={header.rules}")
        if self.pack is not None:
            words.append(f"--pack={self.pack}")
        words += [f"--program={program}" for program in self.programs]
        if self.move_time != MOVE_TIME:
            words.append(f"--move-time={self.move_time:g}")
        words += [f"--without={pattern}" for pattern in order.without]
        options = changed_settings(header.options).items()
        words += [f"--{name}" if value is True else f"--{name}={option_text(value)}" for name, value in options]
        return command(header.game_type.name, "simulate", *words, "--only", order.numbers[0], "--logs", "-")

    def _header(self, players: list[str], seed: str | None, pack: str | None) -> Header:
        content = None if pack is None else load_pack(self.game_type, pack)
        return make_header(self.game_type, players, seed, False, self.options, content, self.rules_version)
