"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy, Term
from ..rules.scoring import subtotals
from .estimate import chances
from .heuristic import look_ahead, rate

if TYPE_CHECKING:
    from ..game import Zhanguo


class ZhanguoStrategy(Strategy["Zhanguo"]):
    plan = SearchPlan(iterations=40, width=5, trust=0.02)

    def estimate(self, game: "Zhanguo") -> list[float]:
        return chances(game)

    def terms(self, game: "Zhanguo", seat: int) -> Sequence[Term]:
        player = game.state.players[seat - 1]
        return [
            Term("VP", "VP", sum(subtotals(game, seat))),
            Term("unified card", "unified cards", sum(map(len, player.cards))),
            Term("worker", "workers", sum(player.workers)),
            Term("official", "officials", sum(map(sum, player.officials))),
            Term("token", "tokens", sum(player.tokens)),
            Term("space sailed", "spaces sailed", player.ship),
            Term("point of unrest", "points of unrest", sum(player.unrest), is_good=False),
        ]

    def rate(self, game: "Zhanguo", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "Zhanguo", seat: int) -> float:
        return look_ahead(game, seat)
