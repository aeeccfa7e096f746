"""Which verbs there are, and where each one's function lives."""

from collections.abc import Callable
from importlib import import_module

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.registry import ALIASES, GAMES, find_game, game_names, is_game
from ...engines.words import listed, quote, suggest
from ..games.modules import game_module, has_module

Command = Callable[..., int | None]

# Each verb, and the module in commands/ that has a function of its name.
GAME_VERBS = {
    "new": "starting",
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
# Those that a game has only if there is a module for it.
_OWN_VERBS = ("score", "route")
# Those that need no game's name before them when they are given a save.
SAVE_VERBS = {*GAME_VERBS, "route"} - {"new", "rules", "pack", "simulate", "verify"}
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
    word = word.lower()
    return word not in (*GENERAL_VERBS, "help") and not word.startswith("-") and (word in ALIASES or is_game(word))


def summary(game_type: type[AnyGame] | None, verb: str) -> str:
    return (find_function(game_type, verb).__doc__ or "").splitlines()[0]


def verbs_of(game_type: type[AnyGame] | None) -> list[str]:
    if game_type is None:
        return list(GENERAL_VERBS)
    verbs = [verb for verb in GAME_VERBS if verb != "pack" or game_type.pack_type]
    return verbs + [verb for verb in _OWN_VERBS if has_module(game_type.name, verb)]


def find_function(game_type: type[AnyGame] | None, verb: str) -> Command:
    if (game_type is None or verb not in GAME_VERBS or verb == "pack") and verb not in verbs_of(game_type):
        raise _unknown(game_type, verb)
    own = game_module(game_type.name, verb) if game_type and verb in _OWN_VERBS else None
    function: Command = getattr(
        own or import_module(f"..commands.{(GAME_VERBS | GENERAL_VERBS)[verb]}", __package__), verb
    )
    return function


def _unknown(game_type: type[AnyGame] | None, word: str) -> UsageError:
    if word.startswith("-"):
        start = f"turnpipe {game_type.name if game_type else '[GAME]'}"
        return UsageError("usage", f"Flags such as {quote(word)} go after the command: {start} COMMAND [OPTIONS]")
    if game_type and word in GENERAL_VERBS:
        return UsageError("usage", f"No game's name goes before {word}. See: turnpipe {word} --help")
    if word in _OWN_VERBS:
        owners = [name for name in GAMES if word in verbs_of(find_game(name))]
        return UsageError("usage", f"{word} is a command of {listed(owners)}. See: turnpipe {owners[0]} {word} --help")
    if game_type and word == "pack":
        return UsageError("usage", f"{game_type.name} has no packs.")
    if game_type:
        advice = suggest(word, verbs_of(game_type))
        return UsageError("usage", f"{game_type.name} has no command {quote(word)}. {advice}")
    if word in GAME_VERBS:
        save = "Give a save with -f FILE, or name" if word in SAVE_VERBS else "Name"
        return UsageError("usage", f"{save} one of `turnpipe games` first: turnpipe GAME {word}")
    advice = suggest(word, [*game_names(), *GENERAL_VERBS])
    return UsageError("usage", f"There is no game or command called {quote(word)}. {advice}")
