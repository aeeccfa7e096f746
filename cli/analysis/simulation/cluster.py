"""Playing a simulation's batches on a Dask cluster, and saying plainly why one fails."""

import asyncio
import logging
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Any

from .... import engines, saves
from ....engines.errors import FileError, UsageError
from ....engines.words import plain, quote
from .batches import Workers
from .games import play_batch
from .played import Batch, Order

_CONNECT_SECONDS = 4
PATIENCE_SECONDS = 30  # how long, in mid-run, the scheduler may be silent or without any worker
_MUST_MATCH = ("python", "distributed")
_NO_DASK = """--cluster needs Dask. Add it the way you installed turnpipe, in the source folder:
  pip install ".[cluster]"
  pipx inject --include-apps turnpipe "dask[distributed]"
  uv tool install --reinstall ".[cluster]" --with-executables-from dask"""


class OtherBuildError(Exception):
    """Raised on a worker whose bots might play otherwise, which would make the figures a mixture."""


@contextmanager
def connect(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise UsageError("missing-extra", _NO_DASK) from None
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("usage", "--cluster needs the scheduler's address, such as tcp://127.0.0.1:8786.")
    # Dask's threads log tracebacks and warn until the process ends. What matters of that is said here.
    logging.disable()
    warnings.filterwarnings("ignore", module="distributed|dask|tornado|asyncio")
    cluster = _Cluster(distributed, address)
    try:
        yield Workers(lambda order: _Remote(cluster, order), 4 * cluster.threads(_CONNECT_SECONDS) + 4)
    finally:
        with suppress(Exception):  # a scheduler that is gone takes no leave
            cluster.client.close(timeout=_CONNECT_SECONDS)


class _Cluster:
    def __init__(self, distributed: Any, address: str) -> None:
        try:
            self._mismatches = asyncio.run(asyncio.wait_for(_mismatches(distributed, address), _CONNECT_SECONDS))
        except Exception:
            raise _failed(f"No Dask scheduler answers at {quote(address)}. Start one with `dask scheduler`.") from None
        with self.faults():
            self.client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)

    def threads(self, seconds: float) -> int:
        """How many batches the workers can play at once. Waits that long for a first worker."""
        deadline = time.monotonic() + seconds
        with self.faults():
            while not (threads := self.client.sync(self.client.scheduler.ncores, callback_timeout=seconds)):
                if time.monotonic() > deadline:
                    raise _failed("The cluster has no workers. Start some with `dask worker ADDRESS`.")
                time.sleep(0.2)
        return int(sum(threads.values()))

    @contextmanager
    def faults(self) -> Iterator[None]:
        try:
            yield
        except FileError:
            raise
        except Exception as error:
            raise _failed(self._explain(error)) from None

    def _explain(self, error: Exception) -> str:
        if isinstance(error, OtherBuildError):
            return "A worker has another build of turnpipe, or of this game. Install the same files on every machine."
        if isinstance(error, TimeoutError):
            cause = "The scheduler has stopped answering. Restart it, and run this again."
        elif isinstance(error, OSError) or (hasattr(self, "client") and self.client.status != "running"):
            cause = "The connection to the scheduler was lost. Restart it, and run this again."
        elif self._mismatches:
            cause = "The cluster's versions differ from this machine's."
        else:
            return (
                f"The cluster failed: {plain(repr(error)[:200])}\n"
                "The scheduler and every worker need this build of turnpipe installed."
            )
        remedy = ["Install the same versions on every machine."] if self._mismatches else []
        return "\n".join([cause, *self._mismatches, *remedy])


def _failed(message: str) -> FileError:
    return FileError("workers-failed", message)


async def _mismatches(distributed: Any, address: str) -> list[str]:
    """How the cluster's versions differ from ours. No client is used, since one cannot connect to some others."""
    async with distributed.rpc(address) as scheduler:
        theirs = [("The scheduler", await scheduler.versions())]
        with suppress(Exception):  # a worker that is dying is Dask's to deal with
            answers = await asyncio.wait_for(scheduler.broadcast(msg={"op": "versions"}), _CONNECT_SECONDS / 2)
            theirs += [("A worker", versions) for versions in answers.values()]
    ours = distributed.versions.get_versions()
    found = [(who, name, _release(them, name), _release(ours, name)) for who, them in theirs for name in _MUST_MATCH]
    lines = [f"{who} has {name} {there}, and this machine {here}." for who, name, there, here in found if there != here]
    return list(dict.fromkeys(map(plain, lines)))


def _release(versions: Any, name: str) -> str:
    return ".".join(str(versions["packages"].get(name)).split(".")[: 2 if name == "python" else None])


@cache
def _build(game_type: type) -> str:
    """A digest of all that decides a game, since two commits can carry one version number."""
    digest, home = sha256(), Path(getfile(game_type))
    folders = [Path(file).parent for file in (getfile(engines), getfile(saves), __file__)]
    places = [sorted(folder.rglob("*"), key=Path.as_posix) for folder in folders]
    places.append(sorted(home.parent.rglob("*"), key=Path.as_posix) if "." in game_type.__module__ else [home])
    for path in (path for paths in places for path in paths if path.suffix in (".py", ".json")):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _play_remotely(order: Order, build: str) -> Batch:
    if _build(order.base.game_type) != build:
        raise OtherBuildError
    return play_batch(order)


class _Remote:
    """A batch on the cluster. If its worker dies, Dask gives it to another."""

    def __init__(self, cluster: _Cluster, order: Order) -> None:
        self._cluster = cluster
        with cluster.faults():
            self._future = cluster.client.submit(_play_remotely, order, _build(order.base.game_type), pure=False)

    def done(self) -> bool:
        return bool(self._future.status == "finished")

    def result(self) -> Batch:
        with self._cluster.faults():
            while True:
                try:
                    batch: Batch = self._future.result(timeout=2)
                    return batch
                except TimeoutError:
                    self._cluster.threads(PATIENCE_SECONDS)
