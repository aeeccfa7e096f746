from typing import Annotated

import typer

from ..app.context import Context
from ..app.verbs import wait as verb
from ..reports.printer import Printer


def wait(
    context: Context,
    out: Printer,
    timeout: Annotated[
        float | None, typer.Option("--timeout", metavar="S", min=0, help="Give up after S seconds, with exit 1.")
    ] = None,
) -> None:
    """Wait until a seat must act or the game ends, and print the board.

    Examples:
      turnpipe GAME wait --as ann && printf '\\a'
      turnpipe GAME wait -f friday.json --as ann --timeout 600
    """
    if shown := verb.wait(context, timeout):
        out.shown(shown)
