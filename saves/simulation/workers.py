"""Playing a simulation's batches on this machine: in this process, or in a pool."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...engines.errors import FileError
from .batches import Workers
from .games import Batch, Order, play_batch
from .programs import kill_programs, stop_programs


class _Here:
    def __init__(self, order: Order) -> None:
        self._order = order

    def done(self) -> bool:
        return False

    def result(self) -> Batch:
        return play_batch(self._order)


@contextmanager
def pool(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        previous = _catch_endings()
        try:
            yield Workers(_Here, 1)
        finally:
            stop_programs()
            for number, handler in previous.items():
                signal.signal(number, handler)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    if sys.platform == "win32":
        jobs = min(jobs, 61)  # the most that a pool can wait on there
    executor = ProcessPoolExecutor(jobs, initializer=_serve_parent)
    try:
        yield Workers(lambda order: executor.submit(play_batch, order), 4 * jobs)
    except BrokenExecutor:
        raise FileError("workers-failed", "A worker process was killed. Try again with fewer --jobs.") from None
    finally:
        for child in active_children():  # a game between search bots can take minutes
            child.terminate()
        executor.shutdown()


def _catch_endings() -> dict[int, Any]:
    """Programs have sessions of their own, which no signal to us reaches. Returns the handlers that were replaced."""
    from_terminal = [getattr(signal, name) for name in ("SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    heeded = [number for number in from_terminal if signal.getsignal(number) != signal.SIG_IGN]  # nohup ignores one
    return {number: signal.signal(number, _leave) for number in (signal.SIGTERM, *heeded)}


def _leave(number: int, frame: object) -> None:
    kill_programs()
    os._exit(128 + number)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            _leave(signal.SIGTERM, None)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _catch_endings()
    Thread(target=watch, daemon=True).start()
