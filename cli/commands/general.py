"""The verbs that belong to no game."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.registry import GAMES, find_game
from ...engines.words import quote, suggest
from ...saves.advice import command
from ...saves.match import Match
from .. import output
from ..flags import Json
from ..verbs import SHELLS


def games(as_json: Json = False) -> None:
    """List the games.

    Examples:
      turnpipe games
      turnpipe games --json
    """
    kinds = [find_game(name) for name in GAMES]
    lines = []
    for kind in kinds:
        fewest, most = min(kind.player_counts), max(kind.player_counts)
        players = f"{fewest}-{most}" if fewest < most else str(most)
        lines += [f"{kind.name:<16}{kind.title}, for {players}", f"  {kind.summary}"]
    listing = [
        {"name": kind.name, "title": kind.title, "players": list(kind.player_counts), "summary": kind.summary}
        for kind in kinds
    ]
    output.answer(as_json, listing, "\n".join(lines))


def completion(
    shell: Annotated[str, typer.Argument(metavar="SHELL", help="bash, zsh or fish.")], as_json: Json = False
) -> None:
    """Print the script that makes Tab complete legal moves.

    Examples:
      source <(turnpipe completion bash)
      source <(turnpipe completion zsh)
      turnpipe completion fish | source
    """
    if shell.lower() not in SHELLS:
        raise UsageError("usage", f"There is no completion for {quote(shell)}. {suggest(shell, SHELLS)}")
    script = (Path(__file__).parent.parent / "completions" / SHELLS[shell.lower()]).read_text(encoding="utf-8")
    output.answer(as_json, {"shell": shell.lower(), "script": script}, script.rstrip())


def demo(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="By default, the shortest.")] = None,
    as_json: Json = False,
) -> None:
    """Watch bots play a short game.

    Examples:
      turnpipe demo
    """
    kind = find_game(game or next(iter(GAMES)))
    count = max(count for count in kind.player_counts if count <= 3)
    match = Match.new(kind.name, ["ann", "bob", "cy"][:count], seed="demo")
    pause = 0.3 if output.is_terminal(sys.stdout) and game is None else 0
    while match.game.to_act:
        match.auto()
        if not as_json:
            output.say(output.fitted("\n".join(event.text for event in match.view().events), sys.stdout))
            time.sleep(pause)
    match.events.clear()
    if as_json:
        output.say_json(match.view())
        return
    from ..screen import board_parts, print_parts, width

    invitation = f"Your turn: {command(kind.name, 'rules')}"
    print_parts(["", *board_parts(match.view(), None, width()), "", invitation])
