"""The flags that verbs share, and a game's options as real flags."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

import typer

from ...engines.game import AnyGame
from ...engines.options import Option, option_text, options_of
from ..app.table import VERBS
from ..games.modules import game_module

F = TypeVar("F", bound=Callable[..., Any])


def text_option(*names: str, metavar: str, help: str, envvar: str | None = None) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, envvar=envvar, show_default=False)


# The flags that a verb's row in the table gives it.
_SEAT = Annotated[
    str | None, text_option("--as", metavar="SEAT", help="A seat's number, name or role.", envvar="TURNPIPE_AS")
]
_FILE = Annotated[str | None, text_option("-f", "--file", metavar="FILE", help="The save. - is stdin and stdout.")]
_JSON = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
_GUEST_SEAT = Annotated[str, text_option("--as", metavar="SEAT", help="The guest's seat: a number, name or role.")]
_GUEST_FILE = Annotated[str, text_option("-f", "--file", metavar="FILE", help="The save.")]
SUPPLIED = ("game_type", "context", "out", "seat", "file", "as_json")  # a function gets these only if it names them

NoSave = Annotated[bool, typer.Option("--no-save", help="Read no save, and leave stdin alone.")]
Seed = Annotated[
    str | None,
    text_option("--seed", metavar="TEXT", help="The same seed gives the same luck. Default: random."),
]
PackFile = Annotated[str | None, text_option("--pack", metavar="FILE", help="Your own content pack, or default@N.")]
ForceOutput = Annotated[bool, typer.Option("--force", help="Let an output replace a file of any kind.")]
RulesVersion = Annotated[
    int | None, typer.Option("--rules-version", metavar="N", min=1, help="Play by older rules. Default: the newest.")
]
Draw = Annotated[
    list[str] | None, text_option("--draw", metavar="CARDS", help="Stage the next cards drawn: 'lion axe'.")
]
Roll = Annotated[list[str] | None, text_option("--roll", metavar="FACES", help="Stage the next dice: '2 2 1 1'.")]
To = Annotated[int | None, typer.Option("--to", metavar="N", min=0, help="Look at the game as it stood after move N.")]
BotKind = Annotated[str, typer.Option("--bot", metavar="KIND", help="The bot to ask.")]


def together(repeats: list[str] | None) -> str | None:
    """Join a repeated flag's values: `--draw lion --draw axe` is `--draw 'lion axe'`."""
    return " ".join(repeats) if repeats else None


def takes_game_options(
    *, but: str = "", and_flags_of: Callable[..., Any] | None = None, and_own: str = ""
) -> Callable[[F], F]:
    """Mark a command whose `**options` are the game's own, but for one that means nothing to it.

    With `and_flags_of`, they also hold that function's keyword-only parameters, which several commands can so share.
    `and_own` names a function that adds its own in the same way, if the game's folder has it in a module of that name.
    """

    def mark(function: F) -> F:
        vars(function).update(without_option=but, shared=and_flags_of, own=and_own)
        return function

    return mark


def flags_of(function: Callable[..., Any], game_type: type[AnyGame] | None, verb: str) -> list[Parameter]:
    """The function's own, those of its row in the table, and those of the game's options if it takes them."""
    row, own = VERBS[verb], list(signature(function).parameters.values())
    if shared := getattr(function, "shared", None):
        own[:0] = (each for each in signature(shared).parameters.values() if each.kind is each.KEYWORD_ONLY)
    if game_type and (name := getattr(function, "own", "")) and (module := game_module(game_type.name, name)):
        own += (each for each in signature(getattr(module, name)).parameters.values() if each.kind is each.KEYWORD_ONLY)
    flags = [_flag("seat", _SEAT, None)] if row.seated else []
    flags += [
        each.replace(kind=each.KEYWORD_ONLY)
        for each in own
        if each.name not in SUPPLIED[:3] and each.kind is not each.VAR_KEYWORD
    ]
    if row.save == "hosts":
        flags += [_flag("file", _GUEST_FILE, Parameter.empty), _flag("seat", _GUEST_SEAT, Parameter.empty)]
    elif row.save:
        flags.append(_flag("file", _FILE, None))
    if verb != "serve":  # whose guest chooses
        flags.append(_flag("as_json", _JSON, False))
    if game_type and (but := getattr(function, "without_option", None)) is not None:
        flags = [each for each in flags if game_type.pack_type or each.name not in ("pack", "against")]
        flags += [_option_flag(option) for option in options_of(game_type.options_type).values() if option.name != but]
    return flags


def _flag(name: str, annotation: object, default: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _option_flag(option: Option) -> Parameter:
    if option.kind is bool:
        return _flag(option.field, Annotated[bool | None, typer.Option(f"--{option.name}", help=option.help)], None)
    metavar = "|".join(option.choices) or {int: "N", tuple: "N,N,..."}.get(option.kind, "TEXT")
    default = "" if option.default is None else f"  [default: {option_text(option.default)}]"
    details = text_option(f"--{option.name}", metavar=metavar, help=option.help + default)
    return _flag(option.field, Annotated[str | None, details], None)
