"""The one place where a game's own modules are found by name: its board, its picture and its commands."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ...engines.registry import GAMES, find_game


def game_module(game: str, name: str) -> ModuleType | None:
    """Ours are in `cli/games/GAME/`. Another package may bring a `board`, beside its game's class."""
    if game in GAMES:
        return import_module(_ours(game, name)) if has_module(game, name) else None
    from ...engines.plugins import loading

    package = find_game(game).__module__.rpartition(".")[0]
    if name != "board" or not package or not find_spec(f"{package}.{name}"):
        return None
    with loading(game):
        return import_module(f"{package}.{name}")


def has_module(game: str, name: str) -> bool:
    """Whether one of our games has it. Nothing is loaded."""
    return game in GAMES and find_spec(_ours(game, name)) is not None


def _ours(game: str, name: str) -> str:
    return f"{__package__}.{game.replace('-', '_')}.{name}"
