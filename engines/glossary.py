"""What `describe` knows: a game's components and words, in plain English."""

from collections.abc import Sequence
from typing import Generic, TypeVar

G = TypeVar("G")  # the game
P = TypeVar("P")  # its content pack


class Glossary(Generic[G, P]):
    """Every `name` is in lower case, and the answer is None if there is no such thing."""

    def __init__(self, pack: P) -> None:
        self.pack = pack

    def ids(self) -> Sequence[str]:
        """What can be described. They are public, whatever the position."""
        return ()

    def describe(self, name: str) -> str | None:
        """With no game at hand."""
        return None

    def describe_now(self, game: G, name: str, seat: int | None) -> str | None:
        """What the position adds, as the seat may know it."""
        return None

    def describe_in_play(self, game: G, name: str, seat: int | None) -> str | None:
        """Both together. Override it if an option changes the components."""
        return "\n".join(filter(None, [self.describe(name), self.describe_now(game, name, seat)])) or None
