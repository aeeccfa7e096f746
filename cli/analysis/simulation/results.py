"""Gathering a simulation's games into its figures, its table and its logs."""

import os
from collections.abc import Callable
from contextlib import ExitStack

from ....engines.errors import CrashError, RefusalError
from ....engines.words import plain
from ....saves.disk.names import unused_name
from ....saves.disk.outputs import Output, OutputKind, is_stream
from .figures import Figures
from .game_logs import LOG, AddLog, log_folder
from .game_table import TABLE, GameTable
from .played import Batch, Crash, Order

FindOutput = Callable[[str, OutputKind], Output]  # for a path as the user gave it


class Results:
    """The files that it opens are finished when `stack` is closed, and only if nothing has gone wrong."""

    def __init__(self, order: Order, stack: ExitStack, find_output: FindOutput) -> None:
        self.figures = Figures(order)
        self._order, self._stack, self._find_output = order, stack, find_output
        self._table: GameTable | None = None
        self._add_log: AddLog = lambda number, log: None
        self._name, self._folder = order.base.game_type.name, ""

    def keep(self, csv: str | None, logs: str | None, *, force: bool) -> None:
        """Also writes a table, or each game's log, or both. Any refusal comes before the first file is made."""
        table = None if csv is None else self._find_output(csv, TABLE)
        if logs is not None and (logs == "-" or is_stream(logs)):
            write = self._stack.enter_context(self._find_output(logs, LOG).open())
            self._add_log = lambda number, log: write(f"{log}\n".encode())
        elif logs is not None:
            self._add_log, self._folder = log_folder(logs, self._name, self._order.numbers, force=force), logs
        if table:
            self._table = GameTable(self._stack.enter_context(table.open()), self._order.base, self._order.line_up)

    def add(self, batch: Batch) -> None:
        """Raises the error that ended the batch early, if one did, once its finished games are counted."""
        for played in batch.games:
            self.figures.add(played)
            if self._table:
                self._table.add(played)
            if played.log:
                self._add_log(played.number, played.log)
        if self._table:
            self._table.flush()
        if batch.crash:
            raise batch.crash if isinstance(batch.crash, RefusalError) else self._failure(batch.crash)

    def _failure(self, crash: Crash) -> Exception:
        path = unused_name(os.path.join(self._folder, f"{self._name}-crash-{crash.number}.log"), ".log")
        Output(path, LOG, force=False).write(crash.log.encode())
        where = f"The game's move log is {plain(path)}"
        if crash.by_program:
            return RefusalError("program-failed", f"In game {crash.number}, {crash.fault}\n{where}")
        return CrashError("game-crashed", f"Game {crash.number} crashed: {plain(crash.fault[:200])}\n{where}")
