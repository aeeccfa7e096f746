"""`new`."""

import gc
import os
from contextlib import suppress
from typing import Annotated, Any

import typer

from ...engines.errors import UsageError
from ...saves.header import Header
from ...saves.match import Match
from ...saves.session import named_seat
from ..shell.flags import File, Json, takes_game_options
from ..shell.new_game import header_from_flags
from ..shell.source import Source


@takes_game_options(and_flags_of=header_from_flags)
def new(
    ctx: typer.Context,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is already there.")] = False,
    file: File = None,
    seat: Annotated[str | None, typer.Option("--as", metavar="SEAT", help="Whom to draw the board for.")] = None,
    as_json: Json = False,
    **set_up: Any,
) -> None:
    """Start a game.

    Examples:
      turnpipe GAME new
      turnpipe GAME new -f friday.json --seed 7
      turnpipe GAME new | turnpipe GAME auto --to-end > done.json
    """
    source = Source(ctx.obj, file, new=True)
    source.check_writable(as_json)
    header = header_from_flags(ctx.obj, **set_up)
    viewer = named_seat(header, seat) if seat is not None else _usual_seat(header)
    source.check_free(force)
    gc.enable()
    source.create(Match.begin(header), viewer, force=force, as_json=as_json)


def _usual_seat(header: Header) -> int | None:
    """TURNPIPE_AS, if it fits: a name kept for another game should not stop this one from starting."""
    with suppress(UsageError):
        return header.find_seat(os.environ.get("TURNPIPE_AS", ""))
    return None
