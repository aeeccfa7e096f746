"""`GAME simulate`."""

import gc
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated, Any

import typer

from ...engines.errors import CrashError
from ...engines.words import listed, quote
from ..analysis.simulation.batches import Simulation
from ..analysis.simulation.health import measures_of
from ..analysis.simulation.played import Batch, Order
from ..analysis.simulation.request import MOVE_TIME, Request
from ..analysis.simulation.results import Results
from ..shell import output
from ..shell.causes import whose_bug
from ..shell.destinations import destinations
from ..shell.flags import ForceOutput, Json, PackFile, RulesVersion, Seed, takes_game_options, text_option


@takes_game_options()
def simulate(
    ctx: typer.Context,
    players: Annotated[
        str | None, text_option("--players", metavar="LIST", help="Bots (@search,@greedy), or a count of @greedy.")
    ] = None,
    games: Annotated[int, typer.Option("--games", metavar="N", min=1, max=10**9, help="How many games.")] = 100,
    seed: Seed = None,
    jobs: Annotated[int, typer.Option("--jobs", metavar="J", min=1, max=256, help="Processes to play in.")] = 1,
    cluster: Annotated[
        str | None, text_option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    logs: Annotated[str | None, text_option("--logs", metavar="DIR", help="Write each game's move log.")] = None,
    csv: Annotated[str | None, text_option("--csv", metavar="FILE", help="Write a row for each game.")] = None,
    force: ForceOutput = False,
    pack: PackFile = None,
    rules_version: RulesVersion = None,
    against: Annotated[
        str | None, text_option("--against", metavar="FILE", help="Compare with this pack, or with default.")
    ] = None,
    by_card: Annotated[bool, typer.Option("--by-card", help="Give each card's win rate.")] = False,
    health: Annotated[bool, typer.Option("--health", help="Measure how well the game plays.")] = False,
    without: Annotated[
        list[str] | None, text_option("--without", metavar="PATTERN", help="Forbid the first bot such moves.")
    ] = None,
    program: Annotated[
        list[str] | None, text_option("--program", metavar="NAME=COMMAND", help="Your own bot, to be seated as @NAME.")
    ] = None,
    move_time: Annotated[
        float, typer.Option("--move-time", metavar="S", min=0.01, help="Seconds that a program may take.")
    ] = MOVE_TIME,
    only: Annotated[
        int | None, typer.Option("--only", metavar="N", min=1, help="Play just game N of the seed.")
    ] = None,
    as_json: Json = False,
    **options: Any,
) -> int:
    """Play many games between bots, and give the statistics.

    The line-up rotates through the seats. A seed gives the same figures with any --jobs, and on a cluster.
    Ctrl-C reports the games finished so far.

    Examples:
      turnpipe GAME simulate --players BOTS --games 200
      turnpipe GAME simulate --games 2000 --jobs 4 --csv games.csv
      turnpipe GAME simulate --health
      turnpipe GAME simulate --program 'mine=node bot.js'
    """
    request = Request(
        ctx.obj, players, games, only, seed, pack, against, rules_version, options, program or (), move_time,
        without or (), logs is not None, by_card, health, jobs, cluster,
    )  # fmt: skip
    order = request.order()
    games = len(order.numbers)
    gc.enable()
    with destinations({"--csv": csv, "--logs": logs}, force=force) as places:
        with ExitStack() as stack:
            results = Results(order, stack, places.at)
            results.keep(csv, logs, force=force)
            simulation, on_progress = Simulation(order, stack.enter_context(request.workers())), None
            if output.is_terminal(sys.stderr) and "-" not in (csv, logs):
                from ..shell.progress import progress_bar

                on_progress = stack.enter_context(progress_bar("Playing", games))
            seconds = _gather(order, simulation, results, on_progress)
        _print(order, results.figures.summary(seconds) | {"again": request.again(order)}, as_json)
    if (finished := results.figures.games) < games:
        output.remark(f"Interrupted after {finished} of {games} games.")
    return 130 if finished < games else 0


def _gather(order: Order, simulation: Simulation, results: Results, on_progress: Callable[[int], None] | None) -> float:
    """Returns the seconds taken. After Ctrl-C, the games that are finished still count."""

    def add(batch: Batch) -> None:
        with output.uninterrupted(lambda: results.figures.games):  # so that figures, rows and logs cover the same games
            results.add(batch)
        if on_progress:
            on_progress(results.figures.games)

    began = time.perf_counter()
    try:
        for batch in simulation:
            add(batch)
    except CrashError as crash:
        crash.message += f"\n{whose_bug(order.base.game_type.name)}"
        raise
    except output.StuckError:
        raise
    except KeyboardInterrupt:
        for batch in simulation.finished_early():
            add(batch)
        if not results.figures.games:  # so that no older table gives way to an empty one
            output.remark(f"Interrupted after 0 of {len(order.numbers)} games.")
            raise
    return time.perf_counter() - began


def _print(order: Order, summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        output.say_json(summary)
    else:
        from ..boards.screen import print_parts, width
        from ..reports.simulation import report

        measures = measures_of(order.base) if order.health else {}
        print_parts(report(order.base.game_type.name, summary, measures, width()))
    if idle := [quote(each["pattern"]) for each in summary.get("without", ()) if not each["decisions"]]:
        output.remark(f"No move was ever ruled out by {listed(idle, 'or')}. A pattern must cover the whole move.")
