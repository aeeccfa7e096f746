import os
from contextlib import suppress
from typing import Annotated, Any

import typer

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...saves.header import Header
from ..app.context import Context
from ..app.verbs import new as verb
from ..reports.change import print_change
from ..reports.printer import Printer
from ..shell.flags import takes_game_options, text_option
from ..shell.new_game import header_from_flags


@takes_game_options(and_flags_of=header_from_flags)
def new(
    game_type: type[AnyGame],
    context: Context,
    out: Printer,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is already there.")] = False,
    seat: Annotated[str | None, text_option("--as", metavar="SEAT", help="Whom to draw the board for.")] = None,
    **set_up: Any,
) -> None:
    """Start a game.

    Examples:
      turnpipe GAME new
      turnpipe GAME new -f friday.json --seed 7
      turnpipe GAME new | turnpipe GAME auto --to-end > done.json
    """
    header = header_from_flags(game_type, **set_up)
    shown = verb.new(context.seated(_usual_seat(header) if seat is None else seat), header, force=force)
    print_change(out, shown, is_kept=bool(context.store.path))


def _usual_seat(header: Header) -> int | None:
    """TURNPIPE_AS, if it fits: a name kept for another game should not stop this one from starting."""
    with suppress(UsageError):
        return header.find_seat(os.environ.get("TURNPIPE_AS", ""))
    return None
