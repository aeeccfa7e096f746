"""The games there are. Each is imported only when asked for, since start-up is most of a move's cost."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import FileError, UsageError
from .words import quote, suggest

if TYPE_CHECKING:
    from .game import AnyGame

# Our own games: each one's name, and where its class is.
GAMES = {
    "suzie-q": ".suzie_q.game:SuzieQ",
    "shahrazad": ".shahrazad.game:Shahrazad",
    "oz": ".oz.game:Oz",
    "elephant-rally": ".elephant_rally.game:ElephantRally",
    "zhanguo": ".zhanguo.game:Zhanguo",
    "king-charles": ".king_charles.game:KingCharles",
}
ALIASES = {"suzieq": "suzie-q", "the-number": "suzie-q"}  # for people to type; never stored


def game_names() -> list[str]:
    """The name of every game, as commands and saves spell it: ours, and then those that other packages bring."""
    from .plugins import installed

    return [*GAMES, *(name for name in installed() if name not in GAMES)]


def is_game(name: str) -> bool:
    return name in GAMES or name in game_names()


def find_game(name: str) -> "type[AnyGame]":
    """Raises `UsageError` for an unknown name, and `FileError` for another package's game that cannot be loaded."""
    if place := GAMES.get(name.lower()):
        module, _, attribute = place.partition(":")
        game_type: type[AnyGame] = getattr(import_module(module, __package__), attribute)
        return game_type
    if not is_game(name.lower()):
        if name.lower() in ALIASES:
            return find_game(ALIASES[name.lower()])
        raise UsageError("unknown-game", f"There is no game called {quote(name)}. {suggest(name, game_names())}")
    from .plugins import load_game

    return load_game(name.lower())


def every_game() -> "tuple[list[type[AnyGame]], list[FileError]]":
    """Those that load, and why each of the others does not."""
    found, broken = [], []
    for name in game_names():
        try:
            found.append(find_game(name))
        except FileError as error:
            broken.append(error)
    return found, broken
