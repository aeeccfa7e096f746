"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy, Term
from ..options import TILES, TOP_SCORE
from ..rules.rounds import Keep
from ..rules.tableau import tableau
from ..rules.turns import Turn
from .heuristic import current_plan, play_round_out, rate_keep, rate_turn

if TYPE_CHECKING:
    from ..game import Shahrazad

_USUAL_SHARE = 0.8  # of a round's tiles, that careful play turns into points


class ShahrazadStrategy(Strategy["Shahrazad"]):
    measure = "share of the top score"
    plan = SearchPlan(iterations=200, width=8, trust=0.03)

    def values(self, game: "Shahrazad") -> list[float]:
        return [score / TOP_SCORE for score in game.scores()]

    def estimate(self, game: "Shahrazad") -> list[float]:
        state = game.state
        to_come = (2 - len(state.scores)) * (TILES - len(state.removed)) * _USUAL_SHARE
        return [(sum(state.scores) + to_come) / TOP_SCORE] * game.player_count

    def terms(self, game: "Shahrazad", seat: int) -> Sequence[Term]:
        table = game.state.layout.table()
        now = tableau(table, game.colours, game.options.rules).score if table else None
        return [
            Term("tile out of order", "tiles out of order", len(now.out_of_order) if now else 0, is_good=False),
            Term("point", "points", sum(game.state.scores) + (now.score if now else 0)),
        ]

    def rate(self, game: "Shahrazad", seat: int) -> Sequence[float]:
        step = game.decision
        if isinstance(step, Turn):
            return rate_turn(game, step, current_plan(game))
        assert isinstance(step, Keep)
        return rate_keep(game, step)

    def look_ahead(self, game: "Shahrazad", seat: int) -> float:
        state = game.state
        just_dealt = game.options.rules == "basic" and len(state.layout.cells) == 1 and state.scores and not state.known
        if not just_dealt:  # else the move ended round 1, and what it scored is known
            play_round_out(game)
        return self.worth(game, seat)
