"""How the bots play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...strategy import SearchPlan, Strategy, Term
from ..pack import GREEN, RallyPack
from ..rules.movement import Pieces
from ..rules.turn import Main
from .estimate import chances
from .heuristic import rate
from .road import road

if TYPE_CHECKING:
    from ..game import ElephantRally


class ElephantRallyStrategy(Strategy["ElephantRally"]):
    def __init__(self, game: "ElephantRally") -> None:
        self.plan = search_plan(game.pack, game.player_count)

    def estimate(self, game: "ElephantRally") -> list[float]:
        return chances(game)

    def terms(self, game: "ElephantRally", seat: int) -> Sequence[Term]:
        state, columns = game.state, game.scores()
        clear = [road(game.course, state.pieces, space).gained if space else 0 for space in state.pieces.elephants]
        own, own_clear = columns.pop(seat - 1), clear.pop(seat - 1)
        rivals = [each for each in range(game.player_count) if each != seat - 1]
        cobras, held = sum(state.chips[each] is not None for each in rivals), state.hands[seat - 1]
        return [
            Term("column covered", "columns covered", own),
            Term("column for your best rival", "columns for your best rival", max(columns), is_good=False),
            Term("cobra on a rival", "cobras on rivals", cobras),
            Term("column of open road", "columns of open road", own_clear),
            Term("column of open road for rivals", "columns of open road for rivals", sum(clear), is_good=False),
            Term("point in hand", "points in hand", sum(game.pack.cards[name].points for name in held)),
        ]

    def why(self, game: "ElephantRally", seat: int, move: str, other: str) -> str | None:
        """A green and a yellow card often make the same turn, whichever is first."""
        if not (isinstance(game.decision, Main) and move.startswith("play ") and other.startswith("play ")):
            return None
        cards = {move.removeprefix("play "), other.removeprefix("play ")}
        ends = [self._turn(game, seat, first) for first in (move, other)]
        is_same = ends[0] == ends[1] and ends[0][0] == cards
        return "It can be followed by the other card, and either order comes to the same." if is_same else None

    def _turn(self, game: "ElephantRally", seat: int, first: str) -> tuple[set[str], Pieces]:
        """The cards of the best turn that begins so, and where it leaves the pieces."""
        line, moves = game.copy(), [first]
        line.apply(seat, first)
        while line.to_act and line.state.turns == game.state.turns:
            moves.append(self.best_rated(line, seat))
            line.apply(seat, moves[-1])
        return {each.removeprefix("play ") for each in moves if each.startswith("play ")}, line.state.pieces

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
