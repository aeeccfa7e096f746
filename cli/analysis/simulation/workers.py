"""Playing a simulation's batches on this machine: in this process, or in several."""

import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ....engines.errors import FileError
from .batches import Workers
from .games import play_batch
from .played import Batch, Order
from .programs import Programs


class _Here:
    def __init__(self, order: Order, programs: Programs) -> None:
        self._order, self._programs = order, programs

    def done(self) -> bool:
        return False

    def result(self) -> Batch:
        return play_batch(self._order, self._programs)


@contextmanager
def pool(jobs: int) -> Iterator[Workers]:
    """No worker, and no program, outlives the block."""
    with _this_process() if jobs == 1 else _processes(jobs) as workers:
        yield workers


@contextmanager
def _this_process() -> Iterator[Workers]:
    programs = Programs()
    previous = _catch_endings(programs)
    try:
        yield Workers(lambda order: _Here(order, programs), 1, programs.dismiss)
    finally:
        programs.stop()
        for number, handler in previous.items():
            signal.signal(number, handler)


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    """Each worker has a pipe of its own. Those of a `ProcessPoolExecutor` share locks, so none may end in mid-task."""
    from multiprocessing import Pipe, Process

    stop_heard, stop = Pipe(duplex=False)
    idle, processes, threads = SimpleQueue[Any](), list[Process](), ThreadPoolExecutor(jobs)

    def ask(order: Order | None) -> Any:
        pipe = idle.get()
        try:
            pipe.send(order)
            answer = pipe.recv()
        except (EOFError, OSError):
            raise FileError("workers-failed", "A worker process was killed. Try again with fewer --jobs.") from None
        finally:
            idle.put(pipe)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def finish() -> None:
        for _ in processes:  # all are idle, and the queue offers each in turn
            ask(None)

    try:
        for _ in range(jobs):
            ours, theirs = Pipe()
            with theirs:
                (process := Process(target=_work, args=(theirs, stop_heard))).start()
            processes.append(process)
            idle.put(ours)
        yield Workers(lambda order: threads.submit(ask, order), 4 * jobs, finish)
    finally:
        stop.send(None)  # nobody reads it, so every worker finds it waiting
        for process in processes:
            process.join()
        threads.shutdown(cancel_futures=True)


def _work(pipe: Any, stop: Any) -> None:
    """A worker plays each order that it is sent, and takes None to mean that its programs are done with."""
    from multiprocessing import connection, parent_process

    def watch() -> None:
        parent = parent_process()
        assert parent
        connection.wait([stop, parent.sentinel])
        programs.exit_process(0)

    programs = Programs()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    _catch_endings(programs)
    Thread(target=watch, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            order = pipe.recv()
            answer: Batch | Exception | None = None
            try:
                if order:
                    answer = play_batch(order, programs)
                else:
                    programs.dismiss()
            except Exception as error:
                answer = error
            pipe.send(answer)
    programs.exit_process(0)


def _catch_endings(programs: Programs) -> dict[int, Any]:
    """Programs have sessions of their own, which no signal to us reaches. Returns the handlers that were replaced."""

    def leave(number: int, frame: object) -> None:
        programs.exit_process(128 + number)

    from_terminal = [getattr(signal, name) for name in ("SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    heeded = [number for number in from_terminal if signal.getsignal(number) != signal.SIG_IGN]  # nohup ignores one
    return {number: signal.signal(number, leave) for number in (signal.SIGTERM, *heeded)}
