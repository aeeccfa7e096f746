"""Players that need no person. They know no game by name, and never see the true state."""

from ..errors import UsageError
from ..words import quote, suggest
from .bot import Bot, Perspective
from .simple import GentleBot, GreedyBot, RandomBot

__all__ = ["KINDS", "Bot", "Perspective", "make_bot"]

KINDS = {
    "random": "picks any legal move",
    "gentle": "plays as greedy does, but makes one move in three at random",
    "greedy": "takes what looks best now",
    "search": "looks ahead; search:N sets how many lines it tries",
}


def make_bot(kind: str) -> Bot:
    """The bot meant by `greedy` or `@greedy`."""
    name = kind.strip().lower().removeprefix("@")
    if name == "random":
        return RandomBot()
    if name == "gentle":
        return GentleBot()
    if name == "greedy":
        return GreedyBot()
    if name.partition(":")[0] == "search":
        from .search import SearchBot

        return SearchBot(name)
    raise UsageError("unknown-bot", f"There is no bot called {quote(kind)}. {suggest(name, KINDS)}")
