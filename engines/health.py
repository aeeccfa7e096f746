"""What a game tells `simulate` about how well it plays. A game that brings nothing gets the general measures alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from .events import Event

if TYPE_CHECKING:
    from .game import AnyGame

G = TypeVar("G", bound="AnyGame")


class Count(NamedTuple):
    """One game's part in a measure. The measure is the sum of all totals over the sum of all `out_of`."""

    total: int
    out_of: int = 1


class Measure(NamedTuple):
    title: str
    is_share: bool = False  # it lies from 0 to 1, and is drawn as a percentage
    pick: Callable[..., Any] = max  # for counts by name: whether the greatest share is reported, or the least


Counts = Mapping[str, Count | Mapping[str, int]]  # by the measure's key


class Health(Generic[G]):
    """One is made for each game that is measured. It sees the true position, and `game.events` holds every event."""

    measures: ClassVar[Mapping[str, Measure]] = {}  # the game's own, by their keys in the report
    kind_slots: ClassVar[Sequence[str]] = ()  # the NAMES in forms whose word tells one kind of move from another
    item_slots: ClassVar[Sequence[str]] = ("CARD", "TILE")  # those whose word is a card or a tile
    item_kinds: ClassVar[Sequence[str]] = ("*",)  # patterns for the kinds of move that are also counted by item

    def __init__(self, game: G) -> None:
        """`game` has just been set up."""
        self.moves = 0
        self._opener = game.to_act[0] if len(game.to_act) == 1 else None

    def watch(self, game: G) -> None:
        """Called after each move."""

    def progress(self, game: G) -> float:
        """How far the game has come, in any unit. By default it is the number of moves."""
        return self.moves

    def halfway(self, game: G) -> float:
        """The `progress` at which the finished game was half over."""
        return self.progress(game) / 2

    def first_mover(self, game: G) -> int | None:
        """The seat that took the first turn of the finished game, or None if all began at once."""
        return self._opener

    def counts(self, game: G) -> Counts:
        """The finished game's part in each of `measures`."""
        return {}


def events_of(game: "AnyGame", *types: str) -> Iterator[Event]:
    """The events of these types so far."""
    return (event for event in game.events or () if event.type in types)


def share_of(cases: Sequence[bool]) -> Count:
    """How many of the cases hold."""
    return Count(sum(cases), len(cases))
