"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy
from ..pack import GREEN, RallyPack
from .estimate import chances
from .heuristic import rate

if TYPE_CHECKING:
    from ..game import ElephantRally


class ElephantRallyStrategy(Strategy["ElephantRally"]):
    def __init__(self, game: "ElephantRally") -> None:
        self.plan = search_plan(game.pack, game.player_count)

    def estimate(self, game: "ElephantRally") -> list[float]:
        return chances(game)

    def rate(self, game: "ElephantRally", seat: int) -> Sequence[float]:
        return rate(game, seat)

    def look_ahead(self, game: "ElephantRally", seat: int) -> float:
        """All play by the heuristic up to the seat's next turn, which is only rated: its draws would be noise."""
        state = game.state
        next_turn = state.turns + ((seat - game.active_seat()) % game.player_count or game.player_count)
        while game.to_act and state.turns < next_turn:
            self.play_best(game)
        return (chances(game, seat) if game.to_act else self.values(game))[seat - 1]


def search_plan(pack: RallyPack, players: int) -> SearchPlan:
    """More players, longer diagonals or wider herding make each line dearer, so fewer are tried."""
    cards = pack.cards.values()
    green = max((card.points for card in cards if card.colour == GREEN), default=0)
    steering = [((card.points + green) / 5) ** 3 for card in cards if card.effect == "diagonal"]
    herding = [card.cows * card.range**2 / 8 for card in cards if card.effect == "cow"]
    return SearchPlan(iterations=max(4, int(1280 / players / max([1, *steering, *herding]))), width=8, trust=0.02)
