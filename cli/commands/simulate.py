from contextlib import nullcontext
from typing import Annotated, Any

import typer

from ...engines.game import AnyGame
from ...engines.words import listed, quote
from ..analysis.simulation.health import measures_of
from ..analysis.simulation.request import MOVE_TIME, Request
from ..app.verbs import simulate as verb
from ..reports.printer import Printer
from ..shell.destinations import destinations
from ..shell.flags import ForceOutput, PackFile, RulesVersion, Seed, takes_game_options, text_option


@takes_game_options()
def simulate(
    game_type: type[AnyGame],
    out: Printer,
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
        game_type, players, games, only, seed, pack, against, rules_version, options, program or (), move_time,
        without or (), logs is not None, by_card, health, jobs, cluster,
    )  # fmt: skip
    order, streamed = request.order(), "-" in (csv, logs)
    games = len(order.numbers)
    with destinations({"--csv": csv, "--logs": logs}, out, force=force) as places:
        progress = nullcontext(lambda done: None) if streamed else out.progress("Playing", games)
        try:
            summary = verb.simulate(request, order, places.at, progress, csv=csv, logs=logs, force=force)
        except verb.NothingPlayedError:
            out.remark(f"Interrupted after 0 of {games} games.")
            raise
        if out.as_json:
            out.json(summary)
        else:
            from ..reports.simulation import report

            out.parts(report(game_type.name, summary, measures_of(order.base) if health else {}, out.width))
    if idle := [quote(each["pattern"]) for each in summary.get("without", ()) if not each["decisions"]]:
        out.remark(f"No move was ever ruled out by {listed(idle, 'or')}. A pattern must cover the whole move.")
    if summary["games"] < games:
        out.remark(f"Interrupted after {summary['games']} of {games} games.")
    return 130 if summary["games"] < games else 0
