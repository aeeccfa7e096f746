"""Each seat's chance of winning, from its prospects."""

from math import exp, sqrt
from typing import TYPE_CHECKING

from ...arithmetic import added
from .prospects import appraiser, turns_left

if TYPE_CHECKING:
    from ..game import Zhanguo


def chances(game: "Zhanguo") -> list[float]:
    return shares(all_prospects(game), turns_left(game, game.to_act[0]))


def all_prospects(game: "Zhanguo") -> list[float]:
    if not game.to_act:
        return [*map(float, game.scores())]
    judge = appraiser(game)
    return [judge.prospects(game, seat) for seat in range(1, len(game.names) + 1)]


def shares(prospects: list[float], turns: int) -> list[float]:
    """Chances of winning. The more turns are left, the less a lead means."""
    spread = 3 + 4 * sqrt(turns)
    weights = [exp((each - max(prospects)) / spread) for each in prospects]
    return [weight / added(weights) for weight in weights]
