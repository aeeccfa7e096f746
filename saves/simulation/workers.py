"""Where a simulation's batches are played: in this process, in a pool, or on a Dask cluster."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...engines.errors import FileError, UsageError
from ...engines.words import plain, quote
from .batches import Workers
from .games import Batch, Order, play_batch
from .programs import kill_programs, stop_programs

_CONNECT_SECONDS = 4
_DESERTED_SECONDS = 30  # how long a cluster may go without any worker in mid-run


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
        previous = signal.signal(signal.SIGTERM, _leave)
        try:
            yield Workers(_Here, 1)
        finally:
            stop_programs()
            signal.signal(signal.SIGTERM, previous)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    executor = ProcessPoolExecutor(jobs, initializer=_serve_parent)
    try:
        yield Workers(lambda order: executor.submit(play_batch, order), 4 * jobs)
    except BrokenExecutor:
        raise FileError("workers-failed", "A worker process was killed. Try again with fewer --jobs.") from None
    finally:
        for child in active_children():  # a game between search bots can take minutes
            child.terminate()
        executor.shutdown()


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
    signal.signal(signal.SIGTERM, _leave)
    Thread(target=watch, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise UsageError(
            "missing-extra", '--cluster needs Dask. In the source folder: pip install ".[cluster]"'
        ) from None
    import logging

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("usage", "--cluster needs the scheduler's address, such as tcp://127.0.0.1:8786.")
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception:
        raise FileError(
            "workers-failed", f"No Dask scheduler answers at {quote(address)}. Start one with `dask scheduler`."
        ) from None
    try:
        _wait_for_workers(client, _CONNECT_SECONDS)
        version = _version()
        yield Workers(lambda order: _Remote(client, order, version), 4 * sum(client.nthreads().values()) + 4)
    finally:
        client.close(timeout=_CONNECT_SECONDS)


def _wait_for_workers(client: Any, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not client.nthreads():
        if time.monotonic() > deadline:
            raise FileError("workers-failed", "The cluster has no workers. Start some with `dask worker ADDRESS`.")
        time.sleep(0.2)


def _version() -> str:
    from importlib.metadata import version

    return version("turnpipe")


def _play_remotely(order: Order, version: str) -> Batch:
    if _version() != version:  # its bots might play otherwise, and the figures would be a mixture
        raise RuntimeError(f"it has turnpipe {_version()}, not {version}")
    return play_batch(order)


class _Remote:
    """A batch on the cluster. If its worker dies, Dask gives it to another."""

    def __init__(self, client: Any, order: Order, version: str) -> None:
        self._client = client
        with _cluster_faults():
            self._future = client.submit(_play_remotely, order, version, pure=False)

    def done(self) -> bool:
        return bool(self._future.status == "finished")

    def result(self) -> Batch:
        with _cluster_faults():
            while True:
                try:
                    batch: Batch = self._future.result(timeout=2)
                    return batch
                except TimeoutError:
                    _wait_for_workers(self._client, _DESERTED_SECONDS)


@contextmanager
def _cluster_faults() -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except Exception as error:
        raise FileError(
            "workers-failed",
            f"The cluster failed: {plain(repr(error)[:200])}\n"
            "The scheduler and every worker must be up, with this version of turnpipe installed.",
        ) from None
