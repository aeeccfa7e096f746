"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy
from .estimate import chances
from .heuristic import look_ahead, rate

if TYPE_CHECKING:
    from ..game import Zhanguo


class ZhanguoStrategy(Strategy["Zhanguo"]):
    plan = SearchPlan(iterations=40, width=5, trust=0.02)

    def estimate(self, game: "Zhanguo") -> list[float]:
        return chances(game)

    def rate(self, game: "Zhanguo", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "Zhanguo", seat: int) -> float:
        return look_ahead(game, seat)
