"""Gathering a simulation's games into its figures, its table and its logs."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import reduce
from operator import or_
from typing import Any

from ....engines.errors import CrashError, RefusalError
from ....engines.words import plain
from ....saves.advice import unused_name
from ....saves.disk.outputs import Output, is_stream
from ...shell import output
from ...shell.causes import whose_bug
from ...shell.destinations import Destinations
from .batches import Simulation
from .design import CardTally, Comparison
from .game_logs import LOG, AddLog, log_folder
from .game_table import GameTable
from .games import Batch, Order
from .statistics import Tally


class Results:
    def __init__(self, order: Order) -> None:
        header = order.base
        self.tally = Tally(header, order.line_up)
        self._extras: list[CardTally | Comparison] = [CardTally(header)] if order.by_card else []
        self._extras += [Comparison(order.against, order.line_up)] if order.against else []
        self.table: GameTable | None = None
        self.on_progress: Callable[[int], None] = lambda done: None
        self._add_log: AddLog = lambda number, log: None
        self._name, self._folder = header.game_type.name, ""

    def summary(self, seconds: float) -> dict[str, Any]:
        return reduce(or_, (each.summary() for each in self._extras), self.tally.summary(seconds))

    def keep_logs(self, path: str, places: Destinations, stack: ExitStack, numbers: range, force: bool) -> None:
        if path == "-" or is_stream(path):
            write = stack.enter_context(places.at(path, LOG).open())
            self._add_log = lambda number, log: write(f"{log}\n".encode())
        else:
            self._add_log, self._folder = log_folder(path, self._name, numbers, force=force), path

    def gather(self, simulation: Simulation, games: int) -> float:
        """Returns the seconds taken. After Ctrl-C, the games that are finished still count."""
        began = time.perf_counter()
        try:
            for batch in simulation:
                self._add(batch)
        except output.StuckError:
            raise
        except KeyboardInterrupt:
            for batch in simulation.finished_early():
                self._add(batch)
            if not self.tally.games:  # so that no older table gives way to an empty one
                output.remark(f"Interrupted after 0 of {games} games.")
                raise
        return time.perf_counter() - began

    def _add(self, batch: Batch) -> None:
        with output.uninterrupted(lambda: self.tally.games):  # so that figures, rows and logs cover the same games
            for played in batch.games:
                self.tally.add(played)
                for each in self._extras:
                    each.add(played)
                if self.table:
                    self.table.add(played)
                if played.log:
                    self._add_log(played.number, played.log)
            if self.table:
                self.table.flush()
        self.on_progress(self.tally.games)
        if isinstance(crash := batch.crash, RefusalError):
            raise crash
        if crash:
            path = unused_name(os.path.join(self._folder, f"{self._name}-crash-{crash.number}.log"), ".log")
            Output(path, LOG, force=False).write(crash.log.encode())
            if crash.by_program:
                fault = "\n".join(plain(line[:400]) for line in f"In game {crash.number}, {crash.fault}".split("\n"))
                raise RefusalError("program-failed", f"{fault}\nThe game's move log is {plain(path)}")
            raise CrashError(
                "game-crashed",
                f"Game {crash.number} crashed: {plain(crash.fault[:200])}\n"
                f"{whose_bug(self._name)}\nThe game's move log is {plain(path)}",
            )
