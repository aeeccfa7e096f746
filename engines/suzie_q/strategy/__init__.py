"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import Contest, SearchPlan, Strategy
from ...words import counted, listed
from ..rules.scoring import face_value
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

    def why(self, game: "SuzieQ", seat: int, move: str, other: str) -> str | None:
        """A number counts only when the round is shown, so two are compared by what they stake and what they risk."""
        index, risk = game.state.card.round_index, "block" if game.options.mode == "different" else None
        more = face_value(move, index) - face_value(other, index)
        fewer = len(set(other)) - len(set(move))
        gains = [f"earns {counted(more, 'more point')} if it passes"] if more > 0 else []
        if fewer > 0 and risk:
            gains.append(f"has {counted(fewer, 'digit')} fewer for a lower number to {risk}")
        elif fewer < 0:
            gains.append(f"crosses out {counted(-fewer, 'more digit')}, at a point each")
        if not gains:
            gains = ["has fewer numbers below it" if move < other else "is higher, and so nearer the bonus"]
        return f"Beside {other}, it {listed(gains)}."
