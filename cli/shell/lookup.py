"""Which verbs a game has, and the function in commands/ that carries each out."""

from collections.abc import Callable
from importlib import import_module

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.registry import ALIASES, GAMES, game_names, is_game
from ...engines.words import listed, quote, suggest
from ..app.table import VERBS, is_general, uses_old_save
from ..games.modules import game_module, has_module

Function = Callable[..., int | None]  # it may return an exit code

SHELLS = {"bash": "turnpipe.bash", "zsh": "_turnpipe", "fish": "turnpipe.fish"}  # and their scripts for Tab


def names_game(word: str) -> bool:
    """Other packages are not searched for a word that is ours."""
    word = word.lower()
    return not (is_general(word) or word == "help" or word.startswith("-")) and (word in ALIASES or is_game(word))


def verbs_of(game_type: type[AnyGame] | None) -> list[str]:
    return [verb for verb in VERBS if _has_verb(game_type, verb)]


def summary(game_type: type[AnyGame] | None, verb: str) -> str:
    return (find_function(game_type, verb).__doc__ or "").partition("\n")[0]


def find_function(game_type: type[AnyGame] | None, verb: str) -> Function:
    if not _has_verb(game_type, verb):
        raise UsageError("usage", _why_unknown(game_type, verb))
    own = game_module(game_type.name, verb) if game_type and VERBS[verb].own else None
    function: Function = getattr(own or import_module(f"..commands.{verb}", __package__), verb)
    return function


def _has_verb(game_type: type[AnyGame] | None, verb: str) -> bool:
    if game_type is None or verb not in VERBS or is_general(verb):
        return game_type is None and is_general(verb)
    return has_module(game_type.name, verb) if VERBS[verb].own else verb != "pack" or bool(game_type.pack_type)


def _why_unknown(game_type: type[AnyGame] | None, word: str) -> str:
    if word.startswith("-"):
        start = f"turnpipe {game_type.name if game_type else '[GAME]'}"
        return f"Flags such as {quote(word)} go after the command: {start} COMMAND [OPTIONS]"
    if word not in VERBS and game_type:
        return f"{game_type.name} has no command {quote(word)}. {suggest(word, verbs_of(game_type))}"
    if word not in VERBS:
        return f"There is no game or command called {quote(word)}. {suggest(word, [*game_names(), *verbs_of(None)])}"
    if is_general(word):
        return f"No game's name goes before {word}. See: turnpipe {word} --help"
    if VERBS[word].own:
        owners = [name for name in GAMES if has_module(name, word)]
        return f"{word} is a command of {listed(owners)}. See: turnpipe {owners[0]} {word} --help"
    if game_type:
        return f"{game_type.name} has no packs."
    save = "Give a save with -f FILE, or name" if uses_old_save(word) else "Name"
    return f"{save} one of `turnpipe games` first: turnpipe GAME {word}"
