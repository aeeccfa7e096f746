"""Which verbs there are, and where each one's function lives."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from ..engines.errors import UsageError
from ..engines.game import AnyGame
from ..engines.registry import GAMES
from ..engines.words import quote, suggest

Command = Callable[..., int | None]

# Each verb, and the module in commands/ that has a function of its name.
GAME_VERBS = {
    "new": "playing",
    "move": "playing",
    "play": "play",
    "show": "looking",
    "moves": "looking",
    "hint": "looking",
    "auto": "playing",
    "undo": "playing",
    "log": "looking",
    "export": "looking",
    "rules": "reference",
    "describe": "reference",
    "pack": "reference",
    "simulate": "simulate",
}
GENERAL_VERBS = {"games": "general", "demo": "general", "replay": "replay", "completion": "general"}
SHELLS = {"bash": "turnpipe.bash", "zsh": "_turnpipe", "fish": "turnpipe.fish"}  # and their scripts


def summary(kind: type[AnyGame] | None, verb: str) -> str:
    return (find_function(kind, verb).__doc__ or "").splitlines()[0]


def _scorer(kind: type[AnyGame]) -> str:
    return f"{__package__}.scorers.{kind.name.replace('-', '_')}"


def verbs_of(kind: type[AnyGame] | None) -> list[str]:
    if kind is None:
        return list(GENERAL_VERBS)
    verbs = [verb for verb in GAME_VERBS if verb != "pack" or kind.pack_type]
    return [*verbs, "score"] if find_spec(_scorer(kind)) else verbs


def find_function(kind: type[AnyGame] | None, verb: str) -> Command:
    if (kind is None or verb not in GAME_VERBS or verb == "pack") and verb not in verbs_of(kind):
        raise _unknown(kind, verb)
    if kind and verb == "score":
        module = _scorer(kind)
    else:
        module = f"{__package__}.commands.{(GAME_VERBS | GENERAL_VERBS)[verb]}"
    function: Command = getattr(import_module(module), verb)
    return function


def _unknown(kind: type[AnyGame] | None, word: str) -> UsageError:
    if word.startswith("-"):
        start = f"turnpipe {kind.name if kind else '[GAME]'}"
        return UsageError("usage", f"Flags such as {quote(word)} go after the command: {start} COMMAND [OPTIONS]")
    if kind:
        advice = suggest(word, verbs_of(kind))
        return UsageError("usage", f"{kind.name} has no command {quote(word)}. {advice}")
    if word in (*GAME_VERBS, "score"):
        return UsageError("usage", f"Name one of `turnpipe games` first: turnpipe GAME {word}")
    advice = suggest(word, [*GAMES, *GENERAL_VERBS])
    return UsageError("usage", f"There is no game or command called {quote(word)}. {advice}")
