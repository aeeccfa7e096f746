"""`GAME play`."""

import gc
import os
import sys
from typing import Annotated, Any

import typer

from ...engines import words
from ...engines.errors import FileError, UsageError
from ...saves.disk.stores import FileStore
from ...saves.match import Match
from ...saves.session import named_seat
from ..play.interpreter import Interpreter
from ..shell import output
from ..shell.flags import File, Json, Seat, takes_game_options
from ..shell.new_game import header_from_flags
from ..shell.source import Source, current_play, usual_file
from ..ssh import guest


@takes_game_options(and_flags_of=header_from_flags)
def play(
    ctx: typer.Context,
    plain: Annotated[bool, typer.Option("--plain", help="A prompt below each board, not the whole screen.")] = False,
    file: File = None,
    seat: Seat = None,
    as_json: Json = False,
    **set_up: Any,
) -> None:
    """Play on the whole screen, with the legal moves to choose from.

    Starts a game if there is none, and saves after every move. With -f FILE --json it answers each line of stdin
    with one line of JSON, for programs.

    Examples:
      turnpipe GAME play
      turnpipe GAME play -f friday.json --as ann
      turnpipe GAME play --plain
    """
    at_terminal = output.is_terminal(sys.stdin) and output.is_terminal(sys.stdout)
    if file == "-" or (file is None and (as_json or not at_terminal)):
        raise UsageError("usage", "play reads its lines from stdin, so name the save: -f FILE")
    source = Source(ctx.obj, usual_file(ctx.obj) if file is None else file)
    assert source.path
    gc.enable()
    remark = ""
    if not os.path.exists(source.path) and not guest.current:
        header = header_from_flags(ctx.obj, **set_up)
        named_seat(header, seat)
        try:
            FileStore(source.path).create(Match.begin(header), force=False)
        except FileError as error:
            if error.code != "file-exists":  # else another terminal has just started it
                raise
    elif any(value is not None and value is not False for value in set_up.values()):
        remark = f"Going on with {words.plain(source.path)} as it was set up. To start afresh: new --force"
    match = source.session().match
    if named_seat(match.header, seat) is None:
        seat = None
    current_play.all_seats = seat is None and not match.header.private
    interpreter = Interpreter(source, as_json=as_json)
    if at_terminal and not (as_json or plain or output.is_dumb()):
        from ..play.fullscreen.loop import Loop

        Loop(interpreter, seat).run(remark)
    elif at_terminal and not as_json:
        from ..play.prompt import Prompt

        Prompt(interpreter, seat).run(remark)
    else:
        if remark:
            output.remark(remark)
        interpreter.serve(seat)
