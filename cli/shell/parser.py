"""A verb's words as the arguments of its function. Typer parses them and prints help, and runs nothing."""

import gc
import inspect
import sys
from functools import cache
from typing import Any

import typer
from typer.core import TyperCommand

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.words import listed, plain, quote
from ..app.context import Context
from ..app.permit import Permit
from ..app.table import VERBS
from ..quoting import command
from ..reports.printer import Printer
from .flags import SUPPLIED, flags_of
from .lookup import find_function
from .streams import discard
from .unparsed import Unparsed


class Request:
    """A verb with its arguments. `given` has those that the user wrote, with their spellings."""

    def __init__(self, game_type: type[AnyGame] | None, verb: str, values: dict[str, Any], given: dict[str, str]):
        self.game_type, self.verb, self.values, self.given = game_type, verb, values, given

    def run(self, context: Context | None, out: Printer) -> int:
        """Call the verb's function with whichever of its flags, the game, the context and the printer it takes."""
        function = find_function(self.game_type, self.verb)
        takes = inspect.signature(function).parameters
        supplied = {"game_type": self.game_type, "context": context, "out": out}
        values = {
            name: value for name, value in (self.values | supplied).items() if name in takes or name not in SUPPLIED
        }
        if VERBS[self.verb].thinks:
            gc.enable()
        return function(**values) or 0


def parse(game_type: type[AnyGame] | None, verb: str, words: list[str], permit: Permit) -> Request | None:
    """Read a verb's words, and hold them to the permit. Returns None if they only asked for help, which is printed."""
    permit.check_verb(verb)
    parser, name = build_parser(game_type, verb), command(*([game_type.name] if game_type else []), verb)
    try:
        with parser.make_context(name, _shield_dashes(verb, words), obj=game_type) as parsed:
            values = parser.invoke(parsed)
    except typer.Exit:
        return None
    except BrokenPipeError:
        discard(sys.stdout)
        return None
    except typer.TyperException as error:
        if not permit.is_host and type(error).__name__ == "NoSuchOption":
            raise UsageError("not-allowed", f"A guest cannot use {quote(getattr(error, 'option_name', ''))}.") from None
        fault = plain(error.format_message()[:300])
        fault = fault.replace("a valid int range", "a whole number").replace("a valid float range", "a number")
        raise UsageError("usage", fault, remedy=f"See: {name} --help") from None
    written = (each for each in parser.params if parsed.get_parameter_source(each.name).name == "COMMANDLINE")
    given = {each.name: listed(each.opts, "or") for each in written}
    permit.check_arguments(verb, values, given)
    return Request(game_type, verb, values, given)


def asks_for_json(game_type: type[AnyGame] | None, verb: str, words: list[str]) -> bool:
    """Whether `--json` is there as a flag, and not as another's value, even in words that cannot be parsed."""
    if "--json" not in words:
        return False
    try:
        options = options_of(game_type, verb)
    except UsageError:
        options = {}
    return "--json" in Unparsed(words, lambda flag: flag in options and not options[flag].is_flag).flags


def options_of(game_type: type[AnyGame] | None, verb: str) -> dict[str, Any]:
    """Typer's parameters, by each of their flags."""
    return {flag: each for each in build_parser(game_type, verb).params for flag in each.opts if flag.startswith("-")}


@cache  # for `play`, which reads a verb many times
def build_parser(game_type: type[AnyGame] | None, verb: str) -> Any:
    """Building only the one verb asked for keeps a move as quick as a bare Typer app."""
    function = find_function(game_type, verb)
    parameters = flags_of(function, game_type, verb)

    def collect(**values: Any) -> dict[str, Any]:
        return values

    collect.__doc__ = function.__doc__
    collect.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    collect.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(verb, cls=_ExamplesFirst, context_settings={"help_option_names": ["-h", "--help"]})(collect)
    return typer.main.get_command(app)


class _ExamplesFirst(TyperCommand):
    """Help that opens with the examples that close the command's docstring."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.help, _, examples = inspect.cleandoc(self.callback.__doc__ or "").partition("Examples:")
        if game_type := ctx.obj:
            examples = examples.replace("GAME", game_type.name).replace("MOVE", game_type.example_move)
            examples = examples.replace("BOTS", ",".join(["@greedy"] * min(game_type.player_counts)))
            if self.name == "move" and (shortcut := game_type.shortcut()):
                self.help += shortcut.help()
        lines = [f"  {line.strip()}\n" for line in examples.strip().splitlines()]
        formatter.write(f"Examples:\n{''.join(lines)}\n")
        super().format_help(ctx, formatter)


def _shield_dashes(verb: str, arguments: list[str]) -> list[str]:
    """Put a space before what would pass for a flag: scores such as `-,882,650`, or a move's `-1`."""
    shielded, plain_words = [], 0
    for word in arguments:
        scores = verb == "score" and word.startswith(("-,", "-;", "- "))
        amount = verb == "move" and plain_words >= 2 and word.startswith("-") and word[1:2].isdecimal()
        shielded.append(f" {word}" if scores or amount else word)
        plain_words = 0 if word.startswith("-") else plain_words + 1
    return shielded
