"""From the words of a command line to the one verb that they ask for."""

import os
import sys

from ...engines.errors import TurnpipeError
from ...engines.registry import find_game
from ...saves.disk.names import operand
from .. import __version__
from ..app.table import VERBS, uses_old_save
from ..quoting import command
from ..reports.printer import Printer
from ..terminal import is_terminal
from .lookup import names_game
from .parser import Request, asks_for_json, parse
from .source import open_context
from .unparsed import game_of_save

HELP = ("--help", "-h", "help")


def dispatch(words: list[str], out: Printer) -> int:
    out.as_json = "--json" in words  # until the verb is known, which tells a flag from a value
    if "--version" in words[:2] and set(words) <= {"--version", "--json"}:
        out.answer({"version": __version__}, f"turnpipe {__version__}")
        return 0
    game_type = find_game(words.pop(0)) if words and names_game(words[0]) else None
    if len(words) > 1 and words[0] == "help":
        return dispatch([*([game_type.name] if game_type else []), *words[1:], "--help"], out)
    if not words or words[0] in HELP:
        from .overview import overview

        out.say(overview(game_type))
        return 0
    verb = words.pop(0).lower()
    if game_type is None and uses_old_save(verb):
        game_type = game_of_save(words)
    if game_type is None and (verb, words) == ("play", []) and is_terminal(sys.stdin) and out.is_terminal:
        from .front_door import front_door

        return dispatch(chosen, out) if (chosen := front_door(out)) else 0
    out.as_json = asks_for_json(game_type, verb, words)
    if not (request := parse(game_type, verb, words, out.permit)):
        return 0
    if game_type is None or not VERBS[verb].save:
        return request.run(None, out)
    context = open_context(game_type.name, verb, request.values["file"], request.values.get("seat"), out)
    try:
        return request.run(context, out)
    except TurnpipeError as error:
        if error.code in ("illegal-move", "not-your-turn", "game-over"):
            error.cause = out.voice(context.match, context.viewer())(error.cause)
        _add_advice(error, request, words)
        raise


def _add_advice(error: TurnpipeError, request: Request, words: list[str]) -> None:
    """Give a remedy that only the command line can word."""
    if error.code == "bad-seat" and request.values.get("seat") and "seat" not in request.given:
        error.remedy = "That name comes from TURNPIPE_AS. Change it, or add --as."
    if error.seat and request.game_type:
        from ..reports.errors import error_text

        usual = None if "file" in request.given else os.environ.get("TURNPIPE_FILE")
        flags = ["-f", operand(usual)] if usual else []
        flags += [f"--as={error.seat}"] if error.seat.startswith("-") else ["--as", error.seat]
        again = command(request.game_type.name, request.verb, *flags, *words)
        error.cause, error.remedy = error_text(error).replace("\n", " "), f"If you are {error.seat}: {again}"
