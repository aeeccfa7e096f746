"""The verbs that change a game."""

import gc
import os
from contextlib import suppress
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...saves.header import Header
from ...saves.match import Match
from ..flags import (
    BotKind,
    Draw,
    File,
    Json,
    PackFile,
    Players,
    Private,
    Roll,
    RulesVersion,
    Seat,
    Seed,
    Staged,
    takes_game_options,
)
from ..new_game import header_from_flags
from ..source import Source


@takes_game_options()
def new(
    ctx: typer.Context,
    players: Players = None,
    seed: Seed = None,
    private: Private = False,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is already there.")] = False,
    pack: PackFile = None,
    rules_version: RulesVersion = None,
    draw: Draw = None,
    roll: Roll = None,
    staged: Staged = False,
    file: File = None,
    seat: Annotated[str | None, typer.Option("--as", metavar="SEAT", help="Whom to draw the board for.")] = None,
    as_json: Json = False,
    **options: object,
) -> None:
    """Start a game.

    Examples:
      turnpipe GAME new
      turnpipe GAME new -f friday.json --seed 7
      turnpipe GAME new | turnpipe GAME auto --to-end > done.json
    """
    source = Source(ctx.obj, file, new=True)
    source.check_writable(as_json)
    header = header_from_flags(
        ctx.obj,
        options,
        players=players,
        seed=seed,
        pack=pack,
        rules_version=rules_version,
        private=private,
        draw=draw,
        roll=roll,
        staged=staged,
    )
    viewer = header.find_seat(seat) if seat is not None else _usual_seat(header)
    source.check_free(force)
    gc.enable()
    source.create(Match.begin(header), viewer, force=force, as_json=as_json)


def _usual_seat(header: Header) -> int | None:
    """TURNPIPE_AS, if it fits: a name kept for another game should not stop this one from starting."""
    with suppress(UsageError):
        return header.find_seat(os.environ.get("TURNPIPE_AS", ""))
    return None


def move(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="A move, or several joined by commas.")],
    seat: Seat = None,
    at: Annotated[
        int | None,
        typer.Option("--at", metavar="N", min=0, help="Refuse unless exactly N moves have been made."),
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
    Source(ctx.obj, file).change(
        lambda session: session.move(" ".join(words), at=at, draw=draw, roll=roll), seat, as_json=as_json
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
    Source(ctx.obj, file).change(lambda session: session.auto(bot, limit), seat, as_json=as_json)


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
