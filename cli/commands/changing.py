"""The verbs that change a game."""

import gc
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.words import whole_number
from ..shell.flags import BotKind, Draw, File, Json, Roll, Seat, text_option, together
from ..shell.source import Source
from ..ssh import guest


def move(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="A move, or several joined by commas.")],
    seat: Seat = None,
    at: Annotated[
        str | None,
        text_option("--at", metavar="REVISION", help="Refuse if the game has changed since. A count of moves will do."),
    ] = None,
    draw: Draw = None,
    roll: Roll = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Make a move; then bots reply.

    Examples:
      turnpipe GAME move MOVE
      turnpipe GAME move -f friday.json --as ann MOVE
    """
    text, cards, faces = " ".join(words), together(draw), together(roll)
    expected = int(at) if at and whole_number(at) is not None else at
    Source(ctx.obj, file).change(
        lambda session: session.move(text, at=expected, draw=cards, roll=faces), seat, as_json=as_json
    )


def auto(
    ctx: typer.Context,
    seat: Seat = None,
    bot: BotKind = "greedy",
    moves: Annotated[
        int | None,
        typer.Option("--moves", metavar="N", min=1, help="Make N moves, not counting bots' replies."),
    ] = None,
    to_end: Annotated[bool, typer.Option("--to-end", help="Go on for as long as there is a move to make.")] = False,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Let a bot make the next move.

    Examples:
      turnpipe GAME auto
      turnpipe GAME auto --bot random --to-end
    """
    if to_end and moves:
        raise UsageError("usage", "Give --moves or --to-end, not both.")
    limit = None if to_end else moves or 1
    gc.enable()
    Source(ctx.obj, file).change(
        lambda session: session.auto(bot, limit, seconds=guest.THINKING_SECONDS if guest.current else None),
        seat,
        as_json=as_json,
    )


def undo(
    ctx: typer.Context,
    seat: Seat = None,
    force: Annotated[bool, typer.Option("--force", help="Even another's move, or one that showed a secret.")] = False,
    moves: Annotated[int, typer.Option("--moves", metavar="N", min=1, help="Take back N, as for a shortcut.")] = 1,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Take back the last move made for a person.

    Examples:
      turnpipe GAME undo
      turnpipe GAME undo --force
      turnpipe GAME undo --moves 3
    """
    Source(ctx.obj, file).change(lambda session: session.undo(force=force, moves=moves), seat, as_json=as_json)
