"""`GAME simulate`."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from ...engines.errors import CrashError, UsageError
from ...engines.seats import is_bot
from ...engines.words import plain, quote, whole_number
from ...saves import workers
from ...saves.files import make_folder, write_file
from ...saves.game_table import GameTable, game_table
from ...saves.header import Header, make_header
from ...saves.pack_file import load_pack
from ...saves.simulation import Batch, Run
from ...saves.statistics import Tally
from .. import output
from ..flags import Json, PackFile, Seed, takes_game_options, text_option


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
    pack: PackFile = None,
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
    header = make_header(ctx.obj, players, seed, False, options, None if pack is None else load_pack(ctx.obj, pack))
    header.check_bots_allowed()
    if players is None or whole_number(players.strip()):
        header = header.but(players=["@greedy"] * len(header.players))
    for player in header.players:
        if not is_bot(player):
            raise UsageError("bad-players", f"simulate is for bots, and {quote(player)} is none. Try @greedy.")
    if cluster is not None and jobs > 1:
        raise UsageError("usage", "A cluster's own workers set the pace. Drop --jobs.")
    for flag, name, what in (("--csv", csv, "file"), ("--logs", logs, "folder")):
        if name in ("", "-"):
            raise UsageError("usage", f"{flag} needs the name of a {what}.")
    gc.enable()
    with ExitStack() as stack:
        team = stack.enter_context(workers.pool(min(jobs, games)) if cluster is None else workers.cluster(cluster))
        results = _Results(header, logs, None if csv is None else stack.enter_context(game_table(csv, header)))
        if output.is_terminal(sys.stderr):
            from ..simulation_report import progress_bar

            results.on_progress = stack.enter_context(progress_bar(games))
        run, began = Run(header, games, team, logs=logs is not None), time.perf_counter()
        try:
            for batch in run:
                results.add(batch)
        except KeyboardInterrupt:
            for batch in run.finished_early():
                results.add(batch)
        seconds = time.perf_counter() - began
    finished = results.tally.games
    if finished and as_json:
        output.say_json(results.tally.summary(seconds))
    elif finished:
        from ..screen import print_parts, width
        from ..simulation_report import report

        print_parts(report(header.kind.name, results.tally.summary(seconds), width()))
    if finished < games:
        output.remark(f"Interrupted after {finished} of {games} games.")
    return 130 if finished < games else 0


class _Results:
    def __init__(self, header: Header, logs: str | None, table: GameTable | None) -> None:
        self.tally = Tally(header)
        self.on_progress: Callable[[int], None] = lambda done: None
        self._name, self._logs, self._table = header.kind.name, logs, table
        if logs is not None:
            make_folder(logs)

    def add(self, batch: Batch) -> None:
        with output.uninterrupted():  # so that the figures, the rows and the logs cover the same games
            for played in batch.games:
                self.tally.add(played)
                if self._table:
                    self._table.add(played)
                if played.log:
                    self._write(f"{self._name}-{played.number:06}.log", played.log)
        self.on_progress(self.tally.games)
        if crash := batch.crash:
            path = self._write(f"{self._name}-crash-{crash.number}.log", crash.log)
            raise CrashError(
                "game-crashed",
                f"Game {crash.number} crashed: {plain(crash.fault[:200])}\n"
                f"This is a bug in turnpipe. Please report it with the game's move log, {plain(path)}",
            )

    def _write(self, name: str, log: str) -> str:
        path = os.path.join(self._logs or "", name)
        write_file(path, log.encode())
        return path
