from typing import Annotated

import typer

from ..app.context import Context
from ..app.verbs import undo as verb
from ..reports.change import print_change
from ..reports.printer import Printer


def undo(
    context: Context,
    out: Printer,
    force: Annotated[bool, typer.Option("--force", help="Even another's move, or one that showed a secret.")] = False,
    moves: Annotated[int, typer.Option("--moves", metavar="N", min=1, help="Take back N, as for a shortcut.")] = 1,
) -> None:
    """Take back the last move made for a person.

    Examples:
      turnpipe GAME undo
      turnpipe GAME undo --force
      turnpipe GAME undo --moves 3
    """
    print_change(out, verb.undo(context, force=force, moves=moves), is_kept=bool(context.store.path))
