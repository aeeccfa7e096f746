from typing import Annotated

import typer

from ...engines.errors import UsageError
from ..app.context import Context
from ..app.verbs import auto as verb
from ..reports.change import print_change
from ..reports.printer import Printer
from ..shell.flags import BotKind


def auto(
    context: Context,
    out: Printer,
    bot: BotKind = "greedy",
    moves: Annotated[
        int | None, typer.Option("--moves", metavar="N", min=1, help="Make N moves, not counting bots' replies.")
    ] = None,
    to_end: Annotated[bool, typer.Option("--to-end", help="Go on for as long as there is a move to make.")] = False,
) -> None:
    """Let a bot make the next move.

    Examples:
      turnpipe GAME auto
      turnpipe GAME auto --bot random --to-end
    """
    if to_end and moves:
        raise UsageError("usage", "Give --moves or --to-end, not both.")
    print_change(out, verb.auto(context, bot, None if to_end else moves or 1), is_kept=bool(context.store.path))
