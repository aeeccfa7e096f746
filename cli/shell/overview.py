"""The help pages above the verbs: `turnpipe --help` and `turnpipe GAME --help`."""

import textwrap
from itertools import groupby

from ...engines.game import AnyGame
from ...engines.registry import GAMES, every_game, find_game
from ..app.table import VERBS
from ..quoting import command
from .lookup import summary, verbs_of


def overview(game_type: type[AnyGame] | None) -> str:
    sample = game_type or find_game(next(iter(GAMES)))
    game = command(sample.name)
    line_up = ",".join(["ann", *["@greedy"] * (min(sample.player_counts) - 1)])
    verbs = [["rules"], ["new", "--players", line_up], ["move", *sample.example_move.split()]]
    examples = [command(sample.name, *words) for words in verbs]
    start = f"Start here: {game} learn" if game_type else "Start here: turnpipe play"
    lines = ["Examples:", *(f"  {example}" for example in examples)]
    if game_type:
        lines += [
            f"  {command(sample.name, 'hint')}",
            "",
            f"Usage: {game} COMMAND [OPTIONS]",
            "",
            f"  {game_type.title}",
            f"  {game_type.summary}",
        ]
        if shortcut := game_type.shortcut():
            lines += textwrap.wrap(shortcut.help(), 78, initial_indent="  ", subsequent_indent="  ")
    else:
        lines += [f"  turnpipe replay {sample.name}.json", "", "Usage: turnpipe GAME COMMAND [OPTIONS]"]
        lines += ["       turnpipe COMMAND [OPTIONS]", "       turnpipe --version", ""]
        lines += ["  A referee for tabletop games. Each command loads a save, applies one move,"]
        lines += ["  saves and prints the board.", "", "Games:"]
        lines += [f"  {each.name:<15} {each.title}" for each in every_game()[0]]
    for title, group in groupby(verbs_of(game_type), lambda verb: VERBS[verb].group):
        lines += [
            "",
            f"{title}:",
            *(f"  {verb:<{10 if game_type else 16}}{summary(game_type, verb)}" for verb in group),
        ]
    return "\n".join([*lines, "", "Add --help after a game or a command for more.", start])
