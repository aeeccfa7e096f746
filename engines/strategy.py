"""How bots judge a game. A game that brings no strategy of its own is judged by random playouts."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from msgspec import Struct

from .arithmetic import added

if TYPE_CHECKING:
    from .game import AnyGame

G = TypeVar("G", bound="AnyGame")


def weighed(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    """Each feature times the weight of its name. `make fit` fits such weights."""
    return added(weights[name] * value for name, value in features.items())


class SearchPlan(Struct, frozen=True):
    """How @search spends its budget on a game."""

    iterations: int = 100  # calls of `look_ahead` a decision: about a third of a second's worth
    width: int = 8  # how many of the best-rated moves it tries
    depth: int = 10  # moves that the default `look_ahead` plays before it estimates
    trust: float = 0.0  # total value by which another move must beat the best-rated one


class Contest(Struct):
    """A choice that several seats make at once. It is built from public facts alone, with an entry a seat."""

    moves: list[Sequence[str]]  # those worth considering
    obvious: list[Sequence[str]]  # those of them that a player who does not think ahead would pick from
    payoff: Callable[[list[str], int], float]  # what a move a seat is worth to the seat at this index, from 0 to 1


class Term(Struct, frozen=True):
    """Something that a seat has, which a reason for a move can count."""

    one: str
    many: str
    amount: float
    is_good: bool = True  # else fewer are better


class Strategy(Generic[G]):
    """One is made for each decision of a bot, so it may keep things. Every game that it is given is imagined."""

    greedy_margin: ClassVar[float] = 0.0  # @greedy picks at random among moves rated this near the best
    measure: ClassVar[str] = "chance of winning"  # what its values are
    plan = SearchPlan()

    def __init__(self, game: G) -> None:
        """`game` is the position in which the bot must decide."""

    def estimate(self, game: G) -> list[float]:
        """A quick guess at `values` for a game that is not over."""
        scores = game.scores()
        leads = [1 + score - min(scores) for score in scores]
        return [lead / sum(leads) for lead in leads]

    def values(self, game: G) -> list[float]:
        """What the finished game is worth to each seat, from 0 to 1."""
        winners = game.outcome().winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(1, len(game.names) + 1)]

    def rate(self, game: G, seat: int) -> Sequence[float]:
        """The heuristic: a figure for each legal move, higher for better."""
        ratings = []
        for move in game.moves(seat):
            after = game.copy()
            after.apply(seat, move)
            ratings.append(self.worth(after, seat))
        return ratings

    def look_ahead(self, game: G, seat: int) -> float:
        """Play the game on a little, sensibly and in place, and say what it is worth to the seat."""
        for _ in range(self.plan.depth):
            if not game.to_act:
                break
            self.play_best(game)
        return self.worth(game, seat)

    def contest(self, game: G) -> Contest | None:
        """If seats choose at once and in secret, that choice; @search then mixes its moves instead of looking ahead."""
        return None

    def terms(self, game: G, seat: int) -> Sequence[Term]:
        """What the bot values, in a player's words and the weightiest first. Every position has the same terms."""
        return [Term("point", "points", game.scores()[seat - 1])]

    def why(self, game: G, seat: int, move: str, other: str) -> str | None:
        """What a move achieves that the other does not, where comparing `terms` would not show it."""
        return None

    def best_rated(self, game: G, seat: int) -> str:
        moves = game.moves(seat)
        if len(moves) == 1:
            return moves[0]
        ratings = self.rate(game, seat)
        return moves[ratings.index(max(ratings))]

    def play_best(self, game: G) -> None:
        """Make the best-rated move of the first seat that must act."""
        seat = game.to_act[0]
        game.apply(seat, self.best_rated(game, seat))

    def worth(self, game: G, seat: int) -> float:
        return (self.estimate(game) if game.to_act else self.values(game))[seat - 1]


class PlayoutStrategy(Strategy[G]):
    """Rates a move by where random play leads from it, which improves on random play in any game.

    The scores straight after a move would not do: they show nothing of a stake that is built up and banked later.
    """

    plan = SearchPlan(iterations=300, depth=20)
    playouts: ClassVar[int] = 48  # for one decision, shared among its moves

    def rate(self, game: G, seat: int) -> Sequence[float]:
        moves = game.moves(seat)
        deals = max(1, self.playouts // len(moves))
        ratings = [0.0] * len(moves)
        for _ in range(deals):
            world = game.redeal(seat, game.chance)  # the same for every move, so that luck cancels out
            for index, move in enumerate(moves):
                line = world.copy()
                line.apply(seat, move)
                ratings[index] += self.look_ahead(line, seat) / deals
        return ratings

    def play_best(self, game: G) -> None:
        seat = game.to_act[0]
        game.apply(seat, game.chance.pick(game.moves(seat)))
