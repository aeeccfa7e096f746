"""Finding the one command asked for. Building only that one keeps a move as quick as a bare Typer app."""

import os
import sys
from functools import cache
from inspect import cleandoc
from typing import Any

import typer
from typer.core import TyperCommand

from ...engines.errors import TurnpipeError, UsageError
from ...engines.game import AnyGame
from ...engines.registry import find_game
from ...engines.words import plain, quote
from ...saves import advice
from .. import __version__
from ..ssh import guest
from . import output
from .lookup import SAVE_VERBS, find_function, names_game

_HELP = ("--help", "-h", "help")


class _ExamplesFirst(TyperCommand):
    """Help that opens with the examples that close the command's docstring."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.help, _, examples = cleandoc(self.callback.__doc__ or "").partition("Examples:")
        if game_type := ctx.obj:
            examples = examples.replace("GAME", game_type.name).replace("MOVE", game_type.example_move)
            examples = examples.replace("BOTS", ",".join(["@greedy"] * min(game_type.player_counts)))
            if self.name == "move" and (shortcut := game_type.shortcut()):
                self.help += shortcut.help()
        lines = [f"  {line.strip()}\n" for line in examples.strip().splitlines()]
        formatter.write(f"Examples:\n{''.join(lines)}\n")
        super().format_help(ctx, formatter)


@cache  # for `play`, which runs a verb many times
def build_command(game_type: type[AnyGame] | None, verb: str) -> Any:
    function = find_function(game_type, verb)
    if game_type and hasattr(function, "without_option"):
        from .flags import with_game_options

        function = with_game_options(function, game_type)
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(verb, cls=_ExamplesFirst, context_settings={"help_option_names": ["-h", "--help"]})(function)
    return typer.main.get_command(app)


def _shield_dashes(verb: str, arguments: list[str]) -> list[str]:
    """A space before what would pass for a flag: scores such as `-,882,650`, or a move's third word such as `-1`."""
    shielded, plain_words = [], 0
    for word in arguments:
        scores = verb == "score" and word.startswith(("-,", "-;", "- "))
        amount = verb == "move" and plain_words >= 2 and word.startswith("-") and word[1:2].isdecimal()
        shielded.append(f" {word}" if scores or amount else word)
        plain_words = 0 if word.startswith("-") else plain_words + 1
    return shielded


def seat_flag(name: str) -> list[str]:
    return [f"--as={name}"] if name.startswith("-") else ["--as", name]


def dispatch(arguments: list[str]) -> int:
    if "--version" in arguments[:2] and set(arguments) <= {"--version", "--json"}:
        output.answer("--json" in arguments, {"version": __version__}, f"turnpipe {__version__}")
        return 0
    game_type = find_game(arguments.pop(0)) if arguments and names_game(arguments[0]) else None
    if len(arguments) > 1 and arguments[0] == "help":
        rest = [*arguments[1:], "--help"]
        return dispatch([game_type.name, *rest] if game_type else rest)
    if not arguments or arguments[0] in _HELP:
        from .overview import overview

        output.say(overview(game_type))
        return 0
    verb = arguments.pop(0).lower()
    if game_type is None and verb in SAVE_VERBS:
        from .named_save import game_of_save

        game_type = game_of_save(arguments)
    words = [game_type.name, verb] if game_type else [verb]
    if guest.current:
        guest.current.check_verb(verb)
    command = build_command(game_type, verb)
    typed, arguments = arguments, _shield_dashes(verb, arguments)
    try:
        with command.make_context(advice.command(*words), arguments, obj=game_type) as context:
            if guest.current:
                guest.current.admit(verb, context)
            try:
                return command.invoke(context) or 0
            except TurnpipeError as error:
                if error.seat:
                    usual = os.environ.get("TURNPIPE_FILE") if context.params.get("file") is None else None
                    again = [*words, *(["-f", advice.operand(usual)] if usual else []), *seat_flag(error.seat), *typed]
                    error.message += f"\nIf you are {error.seat}: {advice.command(*again)}"
                raise
    except typer.Exit as finished:
        return finished.exit_code
    except typer.TyperException as error:
        fault = plain(error.format_message()[:300])
        fault = fault.replace("a valid int range", "a whole number").replace("a valid float range", "a number")
        if guest.current and type(error).__name__ == "NoSuchOption":
            raise guest.not_allowed(f"A guest cannot use {quote(getattr(error, 'option_name', ''))}.") from None
        raise UsageError("usage", f"{fault}\nSee: {advice.command(*words, '--help')}") from None
    except BrokenPipeError:  # Typer prints help itself
        output.discard(sys.stdout)
        return 0
