from typing import Annotated

import typer

from ...engines.words import whole_number
from ..app.context import Context
from ..app.verbs import move as verb
from ..reports.change import print_change
from ..reports.printer import Printer
from ..shell.flags import Draw, Roll, text_option, together


def move(
    context: Context,
    out: Printer,
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="A move, or several joined by commas.")],
    at: Annotated[
        str | None,
        text_option("--at", metavar="REVISION", help="Refuse if the game has changed since. A count of moves will do."),
    ] = None,
    draw: Draw = None,
    roll: Roll = None,
) -> None:
    """Make a move; then bots reply.

    Examples:
      turnpipe GAME move MOVE
      turnpipe GAME move -f friday.json --as ann MOVE
    """
    expected = int(at) if at and whole_number(at) is not None else at
    shown = verb.move(context, " ".join(words), at=expected, draw=together(draw), roll=together(roll))
    print_change(out, shown, is_kept=bool(context.store.path))
