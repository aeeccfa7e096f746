"""Where a game's board is. Ours are in `boards/`; another package's is `board.py`, beside its game."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ..engines.registry import GAMES, find_game


def board_module(game: str) -> ModuleType:
    if game in GAMES:
        return import_module(f"{__package__}.boards.{game.replace('-', '_')}")
    from ..engines.plugins import loading

    package = find_game(game).__module__.rpartition(".")[0]
    if not package or not find_spec(f"{package}.board"):
        return import_module(f"{__package__}.boards.fields")
    with loading(game):
        return import_module(f"{package}.board")
