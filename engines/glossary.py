"""What `describe` knows: a game's components and words, in plain English."""

from collections.abc import Mapping, Sequence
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

    def card(self, name: str) -> tuple[str, str]:
        """A card's or a tile's title, and what it does in one line. If that is empty, a list shows its uses."""
        return name, " ".join((self.describe(name) or "").split())

    def titles(self) -> Mapping[str, str]:
        """The printed name of each component that `describe` does not know by it, by its id."""
        return {}

    def terms(self) -> Mapping[str, str]:
        """Words of the board that are no component's id, and their meanings. Commas part words that share one."""
        return {}

    def names(self) -> list[str]:
        """The ids and the terms."""
        return list(dict.fromkeys([*self.ids(), *(word for words in self.terms() for word in words.split(", "))]))

    def define(self, name: str) -> str | None:
        """For a name that is no id: a term, or the plural of either."""
        meanings = {word: text for words, text in self.terms().items() for word in words.split(", ")}
        single = name.removesuffix("s")
        return meanings.get(name) or meanings.get(single) or (self.describe(single) if single in self.ids() else None)

    def describe_now(self, game: G, name: str, seat: int | None) -> str | None:
        """What the position adds, as the seat may know it."""
        return None

    def describe_in_play(self, game: G, name: str, seat: int | None) -> str | None:
        """Both together. Override it if an option changes the components."""
        return "\n".join(filter(None, [self.describe(name), self.describe_now(game, name, seat)])) or None
