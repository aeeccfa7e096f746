"""What a party counts for in battle (K9.5)."""

from typing import TYPE_CHECKING

from ..state import Stack
from .terms import capacity

if TYPE_CHECKING:
    from ..game import KingCharles


def leadership(game: "KingCharles", generals: list[str]) -> tuple[int, int]:
    """K9.5: the commander's battle rating, and 1 if he has an abler second."""
    if not generals:
        return 0, 0
    ratings = [game.pack.general[general].battle for general in generals]
    return ratings[0], int(max(ratings) > ratings[0])


def counted_strength(game: "KingCharles", seat: int, party: Stack) -> int:
    types = game.pack.brigade[seat]
    return sum(sorted([types[kind].strength for kind in party.brigades])[-capacity(game, party.generals) :])
