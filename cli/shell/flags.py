"""The flags that verbs share, and a game's options as real flags."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from ...engines.game import AnyGame
from ...engines.options import option_text, options_of

F = TypeVar("F", bound=Callable[..., Any])


def text_option(*names: str, metavar: str, help: str, envvar: str | None = None) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, envvar=envvar, show_default=False)


File = Annotated[str | None, text_option("-f", "--file", metavar="FILE", help="The save. - is stdin and stdout.")]
Seat = Annotated[
    str | None,
    text_option("--as", metavar="SEAT", help="A seat's number, name or role.", envvar="TURNPIPE_AS"),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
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
    """`--draw lion --draw axe` is `--draw 'lion axe'`."""
    return " ".join(repeats) if repeats else None


def takes_game_options(*, but: str = "", and_flags_of: Callable[..., Any] | None = None) -> Callable[[F], F]:
    """Mark a command whose `**options` are the game's own, but for one that means nothing to it.

    With `and_flags_of`, they also hold that function's keyword-only parameters, which several commands can so share.
    """

    def mark(function: F) -> F:
        function.without_option, function.shared = but, and_flags_of  # type: ignore[attr-defined]
        return function

    return mark


def with_game_options(function: Callable[..., Any], game_type: type[AnyGame]) -> Callable[..., Any]:
    """The command with one flag for each of the game's options, and `--pack` only if it has packs."""
    signature = inspect.signature(function)
    context, *own = signature.parameters.values()
    shared = inspect.signature(function.shared).parameters.values() if function.shared else ()  # type: ignore[attr-defined]
    parameters = [
        parameter.replace(kind=parameter.KEYWORD_ONLY)
        for parameter in (context, *(each for each in shared if each.kind is each.KEYWORD_ONLY), *own)
        if parameter.kind is not parameter.VAR_KEYWORD
        and (parameter.name not in ("pack", "against") or game_type.pack_type)
    ]
    for option in options_of(game_type.options_type).values():
        if option.name == function.without_option:  # type: ignore[attr-defined]
            continue
        flag, annotation = f"--{option.name}", Any
        if option.kind is bool:
            annotation = Annotated[bool | None, typer.Option(flag, help=option.help)]  # type: ignore[assignment]
        else:
            metavar = "|".join(option.choices) or {int: "N", tuple: "N,N,..."}.get(option.kind, "TEXT")
            default = "" if option.default is None else f"  [default: {option_text(option.default)}]"
            details = text_option(flag, metavar=metavar, help=option.help + default)
            annotation = Annotated[str | None, details]  # type: ignore[assignment]
        parameters.append(
            inspect.Parameter(option.field, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        )

    def command(**arguments: Any) -> Any:
        return function(**arguments)

    command.__doc__ = function.__doc__
    command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command
