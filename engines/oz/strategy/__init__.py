"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy
from .estimate import first_seats_chance
from .heuristic import rate

if TYPE_CHECKING:
    from ..game import Oz


class OzStrategy(Strategy["Oz"]):
    plan = SearchPlan(iterations=500, width=8, trust=0.03)

    def __init__(self, game: "Oz") -> None:
        self._turn = (game.state.round, game.state.active)  # the one in which the bot must decide

    def estimate(self, game: "Oz") -> list[float]:
        chance = first_seats_chance(game)
        return [chance, 1 - chance]

    def rate(self, game: "Oz", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "Oz", seat: int) -> float:
        """Play on until the next turn begins, so that no line is judged with its SP half spent."""
        state = game.state
        while game.to_act and ((state.round, state.active) == self._turn or not state.spending or state.finished):
            self.play_best(game)
        return self.worth(game, seat)
