"""Sharing a simulation's games among workers."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from ....engines.errors import RefusalError
from .played import Batch, Order
from .programs import ProgramError

_BATCH_SECONDS = 0.1  # long enough to hide the cost of sending it, short enough for Ctrl-C and the progress bar
_LARGEST_BATCH = 2000


class Pending(Protocol):
    """A batch that somebody is playing: a future, from this machine or from Dask."""

    def done(self) -> bool: ...

    def result(self) -> Batch: ...


class Workers(NamedTuple):
    submit: Callable[[Order], Pending]
    capacity: int  # batches to keep in flight
    finish: Callable[[], None] = lambda: None  # after the last batch; raises `ProgramError`


class Simulation:
    """The batches of one simulation, in order. Only a few exist at a time, so memory stays flat."""

    def __init__(self, order: Order, workers: Workers) -> None:
        self._rest = order
        self._workers = workers
        self._pending: deque[Pending] = deque()

    def __iter__(self) -> Iterator[Batch]:
        size, capacity = 1, self._workers.capacity
        while self._rest.numbers or self._pending:
            while (numbers := self._rest.numbers) and len(self._pending) < capacity:
                share = max(1, min(size, len(numbers) // capacity))  # so that workers finish together
                self._pending.append(self._workers.submit(self._rest._replace(numbers=numbers[:share])))
                self._rest = self._rest._replace(numbers=numbers[share:])
            batch = self._pending[0].result()
            self._pending.popleft()
            yield batch
            size = min(_LARGEST_BATCH, int(_BATCH_SECONDS * len(batch.games) / max(batch.seconds, 1e-6)))
        try:
            self._workers.finish()
        except ProgramError as error:
            raise RefusalError("program-failed", f"After the last game, {error}") from None

    def finished_early(self) -> list[Batch]:
        """The batches that were waiting behind a slower one when the run was interrupted."""
        return [pending.result() for pending in self._pending if pending.done()]
