import os
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

import typer

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...saves.header import Header
from ...saves.match import Match
from ..app.context import Context
from ..app.verbs import new as verb
from ..games.modules import game_module
from ..reports.change import print_change
from ..reports.printer import Printer
from ..shell.flags import takes_game_options, text_option
from ..shell.new_game import header_from_flags


@takes_game_options(and_flags_of=header_from_flags, and_own="start")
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
    make_header, own = partial(header_from_flags, game_type), game_module(game_type.name, "start")
    start = own.start(make_header, out, **set_up) if own else make_header(**set_up)
    header = start.header if isinstance(start, Match) else start
    shown = verb.new(context.seated(_usual_seat(header) if seat is None else seat), start, force=force)
    print_change(out, shown, is_kept=bool(context.store.path))


def _usual_seat(header: Header) -> int | None:
    """TURNPIPE_AS, if it fits: a name kept for another game should not stop this one from starting."""
    with suppress(UsageError):
        return header.find_seat(os.environ.get("TURNPIPE_AS", ""))
    return None
