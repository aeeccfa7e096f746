"""Which verbs there are, and where each one's function lives."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from ..engines.errors import UsageError
from ..engines.game import AnyGame
from ..engines.registry import game_names, is_game
from ..engines.words import quote, suggest

Command = Callable[..., int | None]

# Each verb, and the module in commands/ that has a function of its name.
GAME_VERBS = {
    "new": "changing",
    "move": "changing",
    "play": "play",
    "show": "looking",
    "moves": "looking",
    "hint": "learning",
    "review": "learning",
    "auto": "changing",
    "undo": "changing",
    "log": "looking",
    "export": "looking",
    "rules": "reference",
    "describe": "reference",
    "pack": "reference",
    "simulate": "simulate",
    "verify": "verify",
    "wait": "keeping_up",
    "invite": "hosting",
    "serve": "hosting",
}
GENERAL_VERBS = {
    "games": "general",
    "demo": "general",
    "replay": "replay",
    "status": "keeping_up",
    "merge": "keeping_up",
    "completion": "general",
}
SHELLS = {"bash": "turnpipe.bash", "zsh": "_turnpipe", "fish": "turnpipe.fish"}  # and their scripts


def names_game(word: str) -> bool:
    """Other packages are not searched for a word that is ours."""
    return word.lower() not in (*GENERAL_VERBS, "help") and not word.startswith("-") and is_game(word.lower())


def summary(game_type: type[AnyGame] | None, verb: str) -> str:
    return (find_function(game_type, verb).__doc__ or "").splitlines()[0]


def _scorer(game_type: type[AnyGame]) -> str:
    return f"{__package__}.scorers.{game_type.name.replace('-', '_')}"


def verbs_of(game_type: type[AnyGame] | None) -> list[str]:
    if game_type is None:
        return list(GENERAL_VERBS)
    verbs = [verb for verb in GAME_VERBS if verb != "pack" or game_type.pack_type]
    return [*verbs, "score"] if find_spec(_scorer(game_type)) else verbs


def find_function(game_type: type[AnyGame] | None, verb: str) -> Command:
    if (game_type is None or verb not in GAME_VERBS or verb == "pack") and verb not in verbs_of(game_type):
        raise _unknown(game_type, verb)
    if game_type and verb == "score":
        module = _scorer(game_type)
    else:
        module = f"{__package__}.commands.{(GAME_VERBS | GENERAL_VERBS)[verb]}"
    function: Command = getattr(import_module(module), verb)
    return function


def _unknown(game_type: type[AnyGame] | None, word: str) -> UsageError:
    if word.startswith("-"):
        start = f"turnpipe {game_type.name if game_type else '[GAME]'}"
        return UsageError("usage", f"Flags such as {quote(word)} go after the command: {start} COMMAND [OPTIONS]")
    if game_type:
        advice = suggest(word, verbs_of(game_type))
        return UsageError("usage", f"{game_type.name} has no command {quote(word)}. {advice}")
    if word in (*GAME_VERBS, "score"):
        return UsageError("usage", f"Name one of `turnpipe games` first: turnpipe GAME {word}")
    advice = suggest(word, [*game_names(), *GENERAL_VERBS])
    return UsageError("usage", f"There is no game or command called {quote(word)}. {advice}")
