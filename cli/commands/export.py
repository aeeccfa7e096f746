from typing import Annotated

import typer

from ..app.context import Context
from ..app.verbs import export as verb
from ..reports.printer import Printer


def export(
    context: Context,
    out: Printer,
    force: Annotated[bool, typer.Option("--force", help="Even if that shows a rival's secrets.")] = False,
) -> None:
    """Print the move log, which holds the seed and every secret.

    Examples:
      turnpipe GAME export > friday.log
      turnpipe replay friday.log
    """
    exported = verb.export(context, force=force)
    if out.as_json:
        out.json(exported)
    else:
        out.write(exported.log.encode())
    if not exported.over:
        out.remark("The game is not over, and this log holds its seed and every secret.")
