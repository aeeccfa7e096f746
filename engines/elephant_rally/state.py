"""The position, and the option that chooses a course."""

from typing import Annotated

from msgspec import Meta, Struct

from ..options import Options
from .movement import Pieces

EVERYBODY = 0


class RallyOptions(Options, frozen=True):
    course: Annotated[
        str | None,
        Meta(description="The course: village (usual for 2 to 4), highlands (for 5 or 6), or one from your pack."),
    ] = None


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
