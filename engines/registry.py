"""The games there are. Each is imported only when asked for, since start-up is most of a move's cost."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import UsageError
from .words import quote, suggest

if TYPE_CHECKING:
    from .game import AnyGame

# A game's name, and where its class is.
GAMES = {
    "suzie-q": ".suzie_q.game:SuzieQ",
    "shahrazad": ".shahrazad.game:Shahrazad",
    "oz": ".oz.game:Oz",
    "elephant-rally": ".elephant_rally.game:ElephantRally",
    "zhanguo": ".zhanguo.game:Zhanguo",
    "king-charles": ".king_charles.game:KingCharles",
}


def game_names() -> list[str]:
    """The name of every game, as commands and saves spell it."""
    return list(GAMES)


def find_game(name: str) -> "type[AnyGame]":
    place = GAMES.get(name.lower())
    if place is None:
        raise UsageError("unknown-game", f"There is no game called {quote(name)}. {suggest(name, GAMES)}")
    module, _, attribute = place.partition(":")
    kind: type[AnyGame] = getattr(import_module(module, __package__), attribute)
    return kind
