"""The help pages above the verbs: `turnpipe --help` and `turnpipe GAME --help`."""

from ..engines.game import AnyGame
from ..engines.registry import GAMES, find_game
from ..saves.advice import command
from .verbs import summary, verbs_of


def overview(kind: type[AnyGame] | None) -> str:
    sample = kind or find_game(next(iter(GAMES)))
    game = command(sample.name)
    line_up = ",".join(["ann", *["@greedy"] * (min(sample.player_counts) - 1)])
    verbs = [["rules"], ["new", "--players", line_up], ["move", *sample.example_move.split()]]
    examples = [command(sample.name, *words) for words in verbs]
    lines = ["Examples:", *(f"  {example}" for example in examples)]
    if kind:
        lines += [
            f"  {command(sample.name, 'hint')}",
            "",
            f"Usage: {game} COMMAND [OPTIONS]",
            "",
            f"  {kind.title}",
            f"  {kind.summary}",
        ]
    else:
        lines += ["  turnpipe replay saves/examples", "", "Usage: turnpipe GAME COMMAND [OPTIONS]"]
        lines += ["       turnpipe COMMAND [OPTIONS]", "       turnpipe --version", ""]
        lines += ["  A referee for tabletop games. Each command loads a save, applies one move,"]
        lines += ["  saves and prints the board.", "", "Games:"]
        lines += [f"  {name:<16}{find_game(name).title}" for name in GAMES]
    lines += [
        "",
        "Commands:",
        *(f"  {verb:<{10 if kind else 16}}{summary(kind, verb)}" for verb in verbs_of(kind)),
    ]
    return "\n".join([*lines, "", "Add --help after a game or a command for more."])
