"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import Contest, SearchPlan, Strategy
from .estimate import chances, next_round, ratings

if TYPE_CHECKING:
    from ..game import SuzieQ


class SuzieQStrategy(Strategy["SuzieQ"]):
    greedy_margin = 1.0  # a number that rivals can predict is always blocked
    plan = SearchPlan(iterations=1500)

    def estimate(self, game: "SuzieQ") -> list[float]:
        return chances(game.state.card, game.options)

    def rate(self, game: "SuzieQ", seat: int) -> Sequence[float]:
        return ratings(game.state.card, seat - 1, game.options)

    def contest(self, game: "SuzieQ") -> Contest:
        return next_round(game.state.card, game.options, self.greedy_margin, game.chance)
