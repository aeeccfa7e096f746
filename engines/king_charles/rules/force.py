"""How large a force may be, and how far it may go (K7.3, K7.5)."""

from typing import TYPE_CHECKING

from ..state import Force
from .terms import capacity

if TYPE_CHECKING:
    from ..game import KingCharles


def limit(game: "KingCharles", generals: list[str], value: int) -> int:
    """K7.3."""
    most, cap = capacity(game, generals), game.pack.numbers.card_caps[value - 1]
    return most if cap is None or most < cap else cap


def points_left(game: "KingCharles", force: Force) -> int:
    """K7.5: what the force could pay now, at its present size."""
    return max(0, game.pack.allowance(max(force.largest, len(force.party.brigades))) - force.spent)


def leaves_king(game: "KingCharles", size: int) -> str:
    force = game.force
    stack, king = game.stacks(force.seat)[force.area], game.pack.king
    alone = king in stack.generals and king not in force.party.generals and size == len(stack.brigades)
    return "; marching off leaves the King with no brigade" * alone
