"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy
from ..rules.campaign import Play
from .estimate import chances
from .heuristic import rate

if TYPE_CHECKING:
    from ..game import KingCharles


class KingCharlesStrategy(Strategy["KingCharles"]):
    greedy_margin = 0.01
    plan = SearchPlan(iterations=120, width=8, depth=60, trust=0.05)

    def estimate(self, game: "KingCharles") -> list[float]:
        return chances(game)

    def rate(self, game: "KingCharles", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "KingCharles", seat: int) -> float:
        """Finish the card in play."""
        for _ in range(self.plan.depth):
            if not game.to_act or isinstance(game.decision, Play):
                break
            self.play_best(game)
        return self.worth(game, seat)
