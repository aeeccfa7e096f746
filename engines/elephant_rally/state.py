"""The position."""

from msgspec import Struct

from .rules.movement import Pieces

EVERYBODY = 0


class Sighting(Struct, array_like=True, gc=False):
    """A card known to be in a hand, since a bazaar or a monkey put it there (E10.1)."""

    card: str
    holder: int
    witness: int  # a seat, or EVERYBODY


class State(Struct, gc=False):
    pieces: Pieces
    first: int  # the seat that began
    hands: list[list[str]]  # each sorted
    chips: list[int | None]  # by seat: how many cards a cobra will let it keep
    draw_pile: list[str] = []  # top last
    discards: list[str] = []
    table: list[str] = []
    sightings: list[Sighting] = []
    turns: int = 0  # that have ended
    had_bonus: bool = False  # this turn (E8.4)
