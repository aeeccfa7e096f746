"""The verbs that belong to no game."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.registry import GAMES, every_game, find_game
from ...engines.words import quote, suggest
from ...saves.advice import command
from ...saves.match import Match
from ..shell import output
from ..shell.flags import Json
from ..shell.lookup import SHELLS


def games(as_json: Json = False) -> None:
    """List the games.

    Examples:
      turnpipe games
      turnpipe games --json
    """
    game_types, broken = every_game()
    for error in broken:
        output.remark(error.message)
    lines = []
    for game_type in game_types:
        fewest, most = min(game_type.player_counts), max(game_type.player_counts)
        players = f"{fewest}-{most}" if fewest < most else str(most)
        lines += [f"{game_type.name:<15} {game_type.title}, for {players}", f"  {game_type.summary}"]
    listing = [
        {
            "name": game_type.name,
            "title": game_type.title,
            "players": list(game_type.player_counts),
            "summary": game_type.summary,
        }
        for game_type in game_types
    ]
    output.answer(as_json, listing, "\n".join(lines))


def completion(
    shell: Annotated[str, typer.Argument(metavar="SHELL", help="bash, zsh or fish.")], as_json: Json = False
) -> None:
    """Print the script that makes Tab complete legal moves.

    Examples:
      eval "$(turnpipe completion bash)"
      eval "$(turnpipe completion zsh)"
      turnpipe completion fish | source
    """
    if shell.lower() not in SHELLS:
        raise UsageError("usage", f"There is no completion for {quote(shell)}. {suggest(shell, SHELLS)}")
    script = (Path(__file__).parents[2] / "completions" / SHELLS[shell.lower()]).read_text(encoding="utf-8")
    output.answer(as_json, {"shell": shell.lower(), "script": script}, script.rstrip())


def demo(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="By default, the shortest.")] = None,
    as_json: Json = False,
) -> None:
    """Watch bots play a short game.

    Examples:
      turnpipe demo
    """
    game_type = find_game(game or next(iter(GAMES)))
    count = max(count for count in game_type.player_counts if count <= 3)
    match = Match.new(game_type.name, ["ann", "bob", "cy"][:count], seed="demo")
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
    from ..boards.screen import print_board

    print_board(match.view(), None, spare=1)
    output.say(f"Your turn: {command(game_type.name, 'rules')}")
