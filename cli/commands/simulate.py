"""`GAME simulate`."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from ...engines.errors import CrashError, RefusalError, UsageError
from ...engines.seats import is_bot
from ...engines.words import plain, quote, whole_number
from ...saves.advice import unused_name
from ...saves.disk.outputs import Output, is_stream
from ...saves.header import Header
from ...saves.simulation import workers
from ...saves.simulation.game_logs import LOG, AddLog, log_folder
from ...saves.simulation.game_table import TABLE, GameTable
from ...saves.simulation.games import Batch, Simulation
from ...saves.simulation.statistics import Tally
from .. import output
from ..causes import whose_bug
from ..destinations import Destinations, destinations
from ..flags import ForceOutput, Json, PackFile, RulesVersion, Seed, takes_game_options, text_option
from ..new_game import header_from_flags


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
    as_json: Json = False,
    **options: object,
) -> int:
    """Play many games between bots, and give the statistics.

    The line-up rotates through the seats. A seed gives the same figures with any --jobs, and on a cluster.
    Ctrl-C reports the games finished so far.

    Examples:
      turnpipe GAME simulate --players BOTS --games 200
      turnpipe GAME simulate --games 2000 --jobs 4 --csv games.csv
    """
    header = header_from_flags(ctx.obj, options, players=players, seed=seed, pack=pack, rules_version=rules_version)
    header.custody.check_bots()
    if players is None or whole_number(players.strip()):
        header = header.replace(players=["@greedy"] * len(header.players))
    for player in header.players:
        if not is_bot(player):
            raise UsageError("bad-players", f"simulate is for bots, and {quote(player)} is none. Try @greedy.")
    if cluster is not None and jobs > 1:
        raise UsageError("usage", "A cluster's own workers set the pace. Drop --jobs.")
    gc.enable()
    with destinations({"--csv": csv, "--logs": logs}, force=force) as places:
        with ExitStack() as stack:
            table = None if csv is None else places.at(csv, TABLE)
            results = _Results(header)
            if logs is not None:
                results.keep_logs(logs, places, stack, games, force)
            if table:
                results.table = GameTable(stack.enter_context(table.open()), header)
            team = stack.enter_context(workers.pool(min(jobs, games)) if cluster is None else workers.cluster(cluster))
            if output.is_terminal(sys.stderr) and "-" not in (csv, logs):
                from ..progress import progress_bar

                results.on_progress = stack.enter_context(progress_bar("Playing", games))
            seconds = results.gather(Simulation(header, games, team, logs=logs is not None), games)
        _print(header, results.tally, seconds, as_json)
    if (finished := results.tally.games) < games:
        output.remark(f"Interrupted after {finished} of {games} games.")
    return 130 if finished < games else 0


def _print(header: Header, tally: Tally, seconds: float, as_json: bool) -> None:
    if as_json:
        output.say_json(tally.summary(seconds))
        return
    from ..screen import print_parts, width
    from ..simulation_report import report

    print_parts(report(header.game_type.name, tally.summary(seconds), width()))


class _Results:
    def __init__(self, header: Header) -> None:
        self.tally = Tally(header)
        self.table: GameTable | None = None
        self.on_progress: Callable[[int], None] = lambda done: None
        self._add_log: AddLog = lambda number, log: None
        self._name, self._folder = header.game_type.name, ""

    def keep_logs(self, path: str, places: Destinations, stack: ExitStack, games: int, force: bool) -> None:
        if path == "-" or is_stream(path):
            write = stack.enter_context(places.at(path, LOG).open())
            self._add_log = lambda number, log: write(f"{log}\n".encode())
        else:
            self._add_log, self._folder = log_folder(path, self._name, games, force=force), path

    def gather(self, simulation: Simulation, games: int) -> float:
        """Returns the seconds taken. After Ctrl-C, the games that are finished still count."""
        began = time.perf_counter()
        try:
            for batch in simulation:
                self._add(batch)
        except output.StuckError:
            raise
        except KeyboardInterrupt:
            for batch in simulation.finished_early():
                self._add(batch)
            if not self.tally.games:  # so that no older table gives way to an empty one
                output.remark(f"Interrupted after 0 of {games} games.")
                raise
        return time.perf_counter() - began

    def _add(self, batch: Batch) -> None:
        with output.uninterrupted(lambda: self.tally.games):  # so that figures, rows and logs cover the same games
            for played in batch.games:
                self.tally.add(played)
                if self.table:
                    self.table.add(played)
                if played.log:
                    self._add_log(played.number, played.log)
            if self.table:
                self.table.flush()
        self.on_progress(self.tally.games)
        if isinstance(crash := batch.crash, RefusalError):
            raise crash
        if crash:
            path = unused_name(os.path.join(self._folder, f"{self._name}-crash-{crash.number}.log"), ".log")
            Output(path, LOG, force=False).write(crash.log.encode())
            raise CrashError(
                "game-crashed",
                f"Game {crash.number} crashed: {plain(crash.fault[:200])}\n"
                f"{whose_bug(self._name)} The game's move log is {plain(path)}",
            )
