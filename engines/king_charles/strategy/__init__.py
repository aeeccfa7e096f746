"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...strategy import SearchPlan, Strategy, Term
from ..rules.campaign import Play
from ..rules.terms import is_besieging
from .estimate import chances
from .heuristic import rate

if TYPE_CHECKING:
    from ..game import KingCharles


class KingCharlesStrategy(Strategy["KingCharles"]):
    greedy_margin = 0.01
    plan = SearchPlan(iterations=120, width=8, depth=60, trust=0.05)

    def estimate(self, game: "KingCharles") -> list[float]:
        return chances(game)

    def terms(self, game: "KingCharles", seat: int) -> Sequence[Term]:
        rival, points, held = RIVAL[seat], game.scores(), list(game.state.control.values())
        troops = {each: sum(len(stack.brigades) for stack in game.stacks(each).values()) for each in (seat, rival)}
        sieges = [area for area in game.stacks(seat) if is_besieging(game, seat, area)]
        return [
            Term("point", "points", points[seat - 1]),
            Term("enemy point", "enemy points", points[rival - 1], is_good=False),
            Term("enemy brigade", "enemy brigades", troops[rival], is_good=False),
            Term("siege under way", "sieges under way", len(sieges)),
            Term("siege point", "siege points", sum(game.state.siege_points.get(area, 0) for area in sieges)),
            Term("area", "areas", held.count(seat)),
            Term("brigade", "brigades", troops[seat]),
            Term("card point", "card points", sum(game.pack.card[seat][id].value or 1 for id in game.side(seat).hand)),
        ]

    def rate(self, game: "KingCharles", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "KingCharles", seat: int) -> float:
        """Finish the card in play."""
        for _ in range(self.plan.depth):
            if not game.to_act or isinstance(game.decision, Play):
                break
            self.play_best(game)
        return self.worth(game, seat)
