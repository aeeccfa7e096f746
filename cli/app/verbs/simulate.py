import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from ....engines.errors import CrashError
from ...analysis.simulation.batches import Simulation
from ...analysis.simulation.interrupts import StuckError, uninterrupted
from ...analysis.simulation.played import Batch, Order
from ...analysis.simulation.request import Request
from ...analysis.simulation.results import FindOutput, Results
from ..failures import whose_bug

Progress = AbstractContextManager[Callable[[int], object]]  # it follows the count of games


class NothingPlayedError(KeyboardInterrupt):
    """Ctrl-C came before any game was finished, so no older table gives way to an empty one."""


def simulate(
    request: Request,
    order: Order,
    find_output: FindOutput,
    progress: Progress,
    *,
    csv: str | None,
    logs: str | None,
    force: bool,
) -> dict[str, Any]:
    """Play the order's games, write their table and logs, and return the figures of all that were finished."""
    with ExitStack() as stack:
        results = Results(order, stack, find_output)
        results.keep(csv, logs, force=force)
        simulation = Simulation(order, stack.enter_context(request.workers()))
        began = time.perf_counter()
        try:
            _gather(simulation, results, stack.enter_context(progress))
        except CrashError as crash:
            crash.remedy = whose_bug(order.base.game_type.name)
            raise
        seconds = time.perf_counter() - began
    return results.figures.summary(seconds) | {"again": request.again(order)}


def _gather(simulation: Simulation, results: Results, on_progress: Callable[[int], object]) -> None:
    def add(batch: Batch) -> None:
        with uninterrupted(lambda: results.figures.games):  # so that figures, rows and logs cover the same games
            results.add(batch)
        on_progress(results.figures.games)

    try:
        for batch in simulation:
            add(batch)
    except StuckError:
        raise
    except KeyboardInterrupt:
        for batch in simulation.finished_early():
            add(batch)
        if not results.figures.games:
            raise NothingPlayedError from None
