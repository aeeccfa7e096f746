"""`GAME simulate`."""

import gc
import sys
from contextlib import AbstractContextManager, ExitStack
from typing import Annotated, Any

import typer

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.options import changed_settings, option_text, read_options
from ...saves.advice import command
from ...saves.header import Header, check_new_names
from ..analysis.simulation import workers
from ..analysis.simulation.batches import Simulation, Workers
from ..analysis.simulation.game_table import TABLE, GameTable
from ..analysis.simulation.games import Order
from ..analysis.simulation.line_up import bots_of, read_programs, seat_names
from ..analysis.simulation.results import Results
from ..shell import output
from ..shell.destinations import destinations
from ..shell.flags import ForceOutput, Json, PackFile, RulesVersion, Seed, takes_game_options, text_option
from ..shell.new_game import header_from_flags

_MOVE_TIME = 10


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
    program: Annotated[
        list[str] | None, text_option("--program", metavar="NAME=COMMAND", help="Your own bot, to be seated as @NAME.")
    ] = None,
    move_time: Annotated[
        float, typer.Option("--move-time", metavar="S", min=0.01, help="Seconds that a program may take.")
    ] = _MOVE_TIME,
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
      turnpipe GAME simulate --program 'mine=node bot.js'
    """
    game_type: type[AnyGame] = ctx.obj
    programs = read_programs(program or [])
    if programs and cluster is not None:
        raise UsageError("usage", "A program runs only on this machine. Drop --cluster; --jobs uses more cores.")
    if cluster is not None and jobs > 1:
        raise UsageError("usage", "A cluster's own workers set the pace. Drop --jobs.")
    if only and seed is None:
        raise UsageError("usage", "--only needs the --seed of the run that the game came from.")
    line_up = bots_of(players, min(game_type.allowed_counts(read_options(game_type.options_type, options))), programs)
    names = ",".join(seat_names(line_up, programs))
    header = header_from_flags(game_type, players=names, seed=seed, pack=pack, rules_version=rules_version, **options)
    header.custody.check_bots()
    check_new_names(header)
    if by_card and not header.blank_game().cards():
        raise UsageError("usage", f"{game_type.name} has no cards to compare. Drop --by-card.")
    old = None
    if against is not None:
        old = header_from_flags(
            game_type, players=names, seed=header.seed, pack=against, rules_version=rules_version, **options
        )
    numbers = range(only, only + 1) if only else range(1, games + 1)
    order, games = Order(header, line_up, numbers, logs is not None, by_card, old, programs, move_time), len(numbers)
    again = _again(order, pack, program or [])
    gc.enable()
    with destinations({"--csv": csv, "--logs": logs}, force=force) as places:
        with ExitStack() as stack:
            table = None if csv is None else places.at(csv, TABLE)
            results = Results(order)
            if logs is not None:
                results.keep_logs(logs, places, stack, numbers, force)
            if table:
                results.table = GameTable(stack.enter_context(table.open()), header, line_up)
            team = stack.enter_context(_workers(min(jobs, games), cluster))
            if output.is_terminal(sys.stderr) and "-" not in (csv, logs):
                from ..shell.progress import progress_bar

                results.on_progress = stack.enter_context(progress_bar("Playing", games))
            seconds = results.gather(Simulation(order, team), games)
        _print(header, results.summary(seconds) | {"again": again}, as_json)
    if (finished := results.tally.games) < games:
        output.remark(f"Interrupted after {finished} of {games} games.")
    return 130 if finished < games else 0


def _workers(jobs: int, cluster: str | None) -> AbstractContextManager[Workers]:
    if cluster is None:
        return workers.pool(jobs)
    from ..analysis.simulation.cluster import connect

    return connect(cluster)


def _again(order: Order, pack: str | None, programs: list[str]) -> str:
    """The command that prints the move log of this run's first game."""
    header = order.base
    words = ["--players", ",".join(order.line_up), f"--seed={header.seed}"]
    words += [f"--rules-version={header.rules}"] * (header.game_type.rules_version > 1)
    words += [] if pack is None else [f"--pack={pack}"]
    words += [f"--program={program}" for program in programs]
    words += [f"--move-time={order.move_time:g}"] * (order.move_time != _MOVE_TIME)
    options = changed_settings(header.options).items()
    words += [f"--{name}" if value is True else f"--{name}={option_text(value)}" for name, value in options]
    return command(header.game_type.name, "simulate", *words, "--only", order.numbers[0], "--logs", "-")


def _print(header: Header, summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        output.say_json(summary)
        return
    from ..boards.screen import print_parts, width
    from ..reports.simulation import report

    print_parts(report(header.game_type.name, summary, width()))
