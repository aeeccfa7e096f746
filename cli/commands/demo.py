import time
from typing import Annotated

import typer

from ..app.verbs import demo as verb
from ..quoting import command
from ..reports.printer import Printer


def demo(
    out: Printer, game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="By default, the shortest.")] = None
) -> None:
    """Watch bots play a short game.

    Examples:
      turnpipe demo
    """
    for view in verb.demo(game):
        if not out.as_json:
            out.say(out.fitted("\n".join(event.text for event in view.events)))
            time.sleep(0.3 if out.is_terminal and game is None else 0)
    view.events = []
    if out.as_json:
        out.json(view)
    else:
        out.board(view, None, spare=1)
        out.say(f"Your turn: {command(view.game, 'rules')}")
