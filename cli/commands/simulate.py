"""`GAME simulate`."""

import gc
import time
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from ...engines.errors import UsageError
from ...engines.seats import is_bot, labels
from ...engines.words import counted, quote, whole_number
from ...saves.files import make_folder
from ...saves.header import make_header
from ...saves.pack_file import load_pack
from ...saves.simulation import play_game
from ...saves.statistics import Tally
from .. import output
from ..flags import Json, PackFile, Seed, takes_game_options, text_option


@takes_game_options
def simulate(
    ctx: typer.Context,
    players: Annotated[
        str | None,
        text_option("--players", metavar="LIST", help="Bots (@greedy,@random), or a count of @greedy."),
    ] = None,
    games: Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games.")] = 100,
    seed: Seed = None,
    logs: Annotated[str | None, text_option("--logs", metavar="DIR", help="Write each game's move log.")] = None,
    pack: PackFile = None,
    as_json: Json = False,
    **options: object,
) -> None:
    """Play many games between bots, and give the statistics.

    The line-up rotates through the seats.

    Examples:
      turnpipe GAME simulate --players BOTS --games 200
    """
    header = make_header(ctx.obj, players, seed, False, options, None if pack is None else load_pack(ctx.obj, pack))
    if players is None or whole_number(players.strip()):
        header = header._replace(players=["@greedy"] * len(header.players))
    for player in header.players:
        if not is_bot(player):
            raise UsageError("bad-players", f"simulate is for bots, and {quote(player)} is none. Try @greedy.")
    if logs is not None:
        make_folder(logs)
    gc.enable()
    tally, began = Tally(header), time.perf_counter()
    for number in range(1, games + 1):
        tally.add(play_game(header, number, logs))
    summary = tally.summary(time.perf_counter() - began)
    if as_json:
        output.say_json(summary)
    else:
        from ..screen import print_parts

        print_parts(_report(summary))


def _report(summary: dict[str, Any]) -> Iterator[Any]:
    from ..boards import columns

    yield f"{counted(summary['games'], 'game')}, {summary['moves']:,} moves, {summary['seconds']:.1f} s"
    names = labels([player["name"] for player in summary["players"]])
    names += [f"seat {seat['seat']}" for seat in summary["seats"]]
    rows = [["", "Wins", "95% interval", "Mean score"]]
    for name, row in zip(names, summary["players"] + summary["seats"], strict=True):
        rate, interval = row["win_rate"], row["win_rate_ci"]
        wins = ["-", "-"] if rate is None else [f"{rate:.1%}", f"{interval[0]:.1%} to {interval[1]:.1%}"]
        rows.append([name, *wins, f"{row['mean_score']:.1f}"])
    yield from columns(rows, "<>>>")
    yield "Endings: " + ", ".join(f"{reason} {times}" for reason, times in summary["endings"].items())
