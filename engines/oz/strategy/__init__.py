"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...strategy import SearchPlan, Strategy, Term
from ..rules.turn import Act
from .appraisal import Appraisal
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

    def terms(self, game: "Oz", seat: int) -> Sequence[Term]:
        """With the card that is being played placed, aimed and picked up, since only then does it count."""
        while game.to_act == (seat,) and self._is_midway(game, seat):
            game = game.copy()
            self.play_best(game)
        state, judge = game.state, Appraisal(game, seat)
        return [
            Term("point of lead", "points of lead", judge.lead),
            Term("Character", "Characters", sum(each.side == seat for each in state.characters)),
            Term("step to go", "steps to go", judge.to_go(seat), is_good=False),
            Term("step for their Prime to go", "steps for their Prime to go", judge.to_go(RIVAL[seat])),
            Term("card in hand", "cards in hand", len(state.hands[seat - 1])),
            Term("SP", "SP", state.sp * (state.active == seat)),
        ]

    def _is_midway(self, game: "Oz", seat: int) -> bool:
        if not isinstance(game.decision, Act):
            return True
        has_loose = any(item.side == seat and not item.working for item in game.state.objects)
        return has_loose and self.best_rated(game, seat).startswith("equip ")

    def look_ahead(self, game: "Oz", seat: int) -> float:
        """Play on until the next turn begins, so that no line is judged with its SP half spent."""
        state = game.state
        while game.to_act and ((state.round, state.active) == self._turn or not state.spending or state.finished):
            self.play_best(game)
        return self.worth(game, seat)
