"""Monte Carlo search over imagined deals.

The heuristic proposes a few moves. Each is tried in the same imagined deals, so that luck cancels out, and the
worse half is dropped until one is left (sequential halving). A third of a second buys a few hundred lines, which
is enough to compare moves on equal terms but not to grow a tree.
"""

from collections.abc import Sequence
from math import ceil, log2

from ..arithmetic import added
from ..errors import UsageError
from ..game import AnyGame
from ..strategy import Contest, Strategy
from ..words import quote, whole_number
from . import regret
from .bot import Bot, Perspective
from .weighing import mean, try_in_a_deal, weigh

_MOST_ITERATIONS = 1_000_000
_MOST_EFFORT = 4  # budgets, spent on valuing many moves


class SearchBot(Bot):
    def __init__(self, name: str) -> None:
        _, colon, budget = name.partition(":")
        self.name = name
        self.iterations = whole_number(budget)
        if colon and not 1 <= (self.iterations or 0) <= _MOST_ITERATIONS:
            raise UsageError(
                "unknown-bot", f"In search:N, N is 1 to {_MOST_ITERATIONS:,} iterations, not {quote(budget)}."
            )

    def choose(self, perspective: Perspective) -> str:
        moves = perspective.moves()
        if len(moves) == 1:
            return moves[0]
        world = perspective.imagine()
        strategy = world.strategy()
        if contest := _contest(perspective, strategy, world):
            mixture, _ = self._learn(perspective, strategy, contest)
            return contest.moves[perspective.seat - 1][regret.draw(mixture, perspective.chance)]
        return self._halve(perspective, strategy, world)[0][0]

    def rank(self, perspective: Perspective) -> list[tuple[str, float]]:
        world = perspective.imagine()
        strategy = world.strategy()
        if contest := _contest(perspective, strategy, world):
            _, values = self._learn(perspective, strategy, contest)
            return sorted(zip(contest.moves[perspective.seat - 1], values, strict=True), key=lambda pair: -pair[1])
        return self._halve(perspective, strategy, world)

    def value(self, perspective: Perspective, moves: Sequence[str]) -> list[tuple[str, float]]:
        plan = perspective.imagine().strategy().plan
        tried = weigh(perspective, moves, self.budget(plan) * min(_MOST_EFFORT, ceil(len(moves) / plan.width)))
        return sorted(((move, mean(values)) for move, values in tried.items()), key=lambda pair: -pair[1])

    def measure(self, game: AnyGame) -> str:
        return game.strategy().measure

    def _learn(
        self, perspective: Perspective, strategy: Strategy[AnyGame], contest: Contest
    ) -> tuple[list[float], list[float]]:
        budget = self.budget(strategy.plan)
        return regret.learn(contest, perspective.seat - 1, budget, perspective.chance)

    def _halve(self, perspective: Perspective, strategy: Strategy[AnyGame], world: AnyGame) -> list[tuple[str, float]]:
        seat = perspective.seat
        plan = strategy.plan
        budget = self.budget(plan)
        ratings = perspective.of_moves(strategy.rate(world, seat))
        rated = sorted(zip(perspective.moves(), ratings, strict=True), key=lambda pair: -pair[1])
        alive = [move for move, _ in rated[: min(plan.width, budget)]]
        favourite = alive[0]
        results: dict[str, list[float]] = {move: [] for move in alive}
        dropped: list[str] = []
        for rounds_left in range(max(1, ceil(log2(len(alive)))), 0, -1):
            deals = max(1, budget // rounds_left // len(alive)) if len(rated) > 1 else 1
            budget -= deals * len(alive)
            for _ in range(deals):
                for move, value in zip(alive, try_in_a_deal(perspective, strategy, alive), strict=True):
                    results[move].append(value)
            alive.sort(key=lambda move: -added(results[move]) - plan.trust * (move == favourite))
            kept = ceil(len(alive) / 2)
            alive, dropped = alive[:kept], alive[kept:] + dropped
        return _values(alive + dropped, results)


def _contest(perspective: Perspective, strategy: Strategy[AnyGame], world: AnyGame) -> Contest | None:
    """The choice that seats make at once, if there is one, with only the moves that this seat may make."""
    contest, own = strategy.contest(world), perspective.seat - 1
    if contest is None:
        return None
    allowed, moves = set(perspective.moves()), list(contest.moves)
    moves[own] = [move for move in moves[own] if move in allowed] or perspective.moves()
    return Contest(moves, contest.obvious, contest.payoff)


def _values(order: list[str], results: dict[str, list[float]]) -> list[tuple[str, float]]:
    """Each move's value, measured against the best move in the deals that both were tried in."""
    best = results[order[0]]
    ceiling = top = mean(best)
    ranked = []
    for move in order:
        tried = results[move]
        ceiling = max(0.0, min(ceiling, top + (added(tried) - added(best[: len(tried)])) / len(tried)))
        ranked.append((move, ceiling))
    return ranked
