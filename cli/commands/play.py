import os
import sys
from functools import partial
from typing import Annotated, Any

import typer

from ...engines import words
from ...engines.errors import Command, FileError, UsageError
from ...engines.game import AnyGame
from ...saves.header import Header, check_new_names
from ..app.context import Context
from ..app.permit import Permit
from ..app.verbs.new import new
from ..play.interpreter import Interpreter
from ..play.verbs import Verbs
from ..quoting import spelt
from ..reports.printer import Printer
from ..shell.company import ask_who_plays
from ..shell.completion import complete_in_play
from ..shell.flags import takes_game_options
from ..shell.lookup import verbs_of
from ..shell.new_game import header_from_flags
from ..shell.parser import parse
from ..shell.source import SaveInFile
from ..terminal import is_dumb, is_terminal

Plain = Annotated[bool, typer.Option("--plain", help="A prompt below each board, not the whole screen.")]
NoSteps = Annotated[bool, typer.Option("--no-steps", help="Do not step through what has happened.")]


@takes_game_options(and_flags_of=header_from_flags)
def play(
    game_type: type[AnyGame],
    context: Context,
    out: Printer,
    plain: Plain = False,
    no_steps: NoSteps = False,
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
    if not isinstance(store, SaveInFile) or not (store.is_given or _has_person(out)):
        raise UsageError("usage", "play reads its lines from stdin, so name the save: -f FILE")
    if not os.path.exists(store.path) and context.permit.allows("new"):
        if not (header := _header(game_type, out, set_up)):
            return
        try:
            new(context, header)
        except FileError as error:
            if error.code != "file-exists":  # else another terminal has just started it
                raise
    elif given := {name: value for name, value in set_up.items() if value is not None and value is not False}:
        flags = {name: " ".join(value) if isinstance(value, list) else value for name, value in given.items()}
        afresh = spelt(Command(program="new", force=True, **flags))
        remark = f"Going on with {words.plain(store.path)}, and ignoring your set-up. To replace it: {afresh}"
    sit_down(game_type, context, out, plain=plain, steps=not no_steps, remark=remark)


def _has_person(out: Printer) -> bool:
    return is_terminal(sys.stdin) and out.is_terminal and not out.as_json


def _header(game_type: type[AnyGame], out: Printer, set_up: dict[str, Any]) -> Header | None:
    """A person who has not said who is playing is asked, if there is any choice, and may leave instead."""
    header = header_from_flags(game_type, **set_up)
    counts = header.game_type.allowed_counts(header.options)
    if set_up.get("players") is not None or not _has_person(out) or max(counts) == 1:
        return header

    def seat(players: str) -> Header:
        set_up["players"] = players
        check_new_names(chosen := header_from_flags(game_type, **set_up))
        return chosen

    return ask_who_plays(header.game_type, min(counts), out, seat)


def sit_down(
    game_type: type[AnyGame], context: Context, out: Printer, *, plain: bool, steps: bool, remark: str = ""
) -> Interpreter:
    """Take lines until the user leaves: from a program, at a prompt, or on the whole screen."""
    interpreter = Interpreter(context, out, verbs_for(game_type, context.permit, in_lesson=bool(context.course)))
    if not _has_person(out):
        if remark:
            out.remark(remark)
        interpreter.serve(sys.stdin.buffer if sys.stdin else None)
        interpreter.wants_game = False
    elif plain or is_dumb():
        from ..play.prompt import Prompt

        Prompt(interpreter).run(remark)
    else:
        from ..play.fullscreen.loop import Loop

        Loop(interpreter, steps=steps).run(remark)
    return interpreter


def verbs_for(game_type: type[AnyGame], permit: Permit, *, in_lesson: bool = False) -> Verbs:
    """`play` has no parser of its own, so it borrows the command line's."""
    parser, completer = partial(parse, game_type, permit=permit), partial(complete_in_play, permit=permit)
    verbs = [*filter(permit.allows, verbs_of(game_type)), *(["next"] if in_lesson else [])]
    return Verbs(game_type, verbs, parser, completer)
