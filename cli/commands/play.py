import os
import sys
from functools import partial
from typing import Annotated, Any

import typer

from ...engines import words
from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ..app.context import Context
from ..app.permit import Permit
from ..app.verbs.new import new
from ..play.interpreter import Interpreter
from ..play.verbs import Verbs
from ..reports.printer import Printer
from ..shell.completion import complete_in_play
from ..shell.flags import takes_game_options
from ..shell.lookup import verbs_of
from ..shell.new_game import header_from_flags
from ..shell.parser import parse
from ..shell.source import SaveInFile
from ..terminal import is_dumb, is_terminal


@takes_game_options(and_flags_of=header_from_flags)
def play(
    game_type: type[AnyGame],
    context: Context,
    out: Printer,
    plain: Annotated[bool, typer.Option("--plain", help="A prompt below each board, not the whole screen.")] = False,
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
    store, remark = context.store, ""
    at_terminal = is_terminal(sys.stdin) and out.is_terminal and not out.as_json
    if not isinstance(store, SaveInFile) or not (store.is_given or at_terminal):
        raise UsageError("usage", "play reads its lines from stdin, so name the save: -f FILE")
    if not os.path.exists(store.path) and context.permit.allows("new"):
        try:
            new(context, header_from_flags(game_type, **set_up))
        except FileError as error:
            if error.code != "file-exists":  # else another terminal has just started it
                raise
    elif any(value is not None and value is not False for value in set_up.values()):
        remark = f"Going on with {words.plain(store.path)} as it was set up. To start afresh: new --force"
    interpreter = Interpreter(context, out, verbs_for(game_type, context.permit))
    if not at_terminal:
        if remark:
            out.remark(remark)
        interpreter.serve(sys.stdin.buffer if sys.stdin else None)
    elif plain or is_dumb():
        from ..play.prompt import Prompt

        Prompt(interpreter).run(remark)
    else:
        from ..play.fullscreen.loop import Loop

        Loop(interpreter).run(remark)


def verbs_for(game_type: type[AnyGame], permit: Permit) -> Verbs:
    """`play` has no parser of its own, so it borrows the command line's."""
    parser, completer = partial(parse, game_type, permit=permit), partial(complete_in_play, permit=permit)
    return Verbs(game_type, filter(permit.allows, verbs_of(game_type)), parser, completer)
