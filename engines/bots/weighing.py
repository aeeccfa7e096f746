"""Given moves, valued on equal terms: each is tried in the same imagined deals, so that luck cancels out."""

from collections.abc import Sequence
from math import sqrt

from ..arithmetic import added
from ..game import AnyGame
from ..strategy import Contest, Strategy
from . import regret
from .bot import Perspective

_FEWEST_DEALS = 4
_FEWEST_ITERATIONS = 60


def mean(values: Sequence[float]) -> float:
    return added(values) / len(values)


def lead(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """By how much one move beat another in the same deals, and the standard error of that."""
    gaps = [one - other for one, other in zip(better, worse, strict=True)]
    gap = mean(gaps)
    return gap, sqrt(added((each - gap) ** 2 for each in gaps) / (len(gaps) - 1) / len(gaps))


def try_in_a_deal(perspective: Perspective, strategy: Strategy[AnyGame], moves: Sequence[str]) -> list[float]:
    world, values = perspective.imagine(), []
    for move in moves:
        line = world.copy()
        line.apply(perspective.seat, move)
        values.append(strategy.look_ahead(line, perspective.seat))
    return values


def weigh(perspective: Perspective, moves: Sequence[str], iterations: int) -> dict[str, Sequence[float]]:
    """Each move's value in each of several deals, for about as much work as a search of so many iterations."""
    world = perspective.imagine()
    strategy = world.strategy()
    if contest := strategy.contest(world):
        rows = [_learn(perspective, contest, moves, iterations // _FEWEST_DEALS) for _ in range(_FEWEST_DEALS)]
    else:
        rows = [
            try_in_a_deal(perspective, strategy, moves) for _ in range(max(_FEWEST_DEALS, iterations // len(moves)))
        ]
    return dict(zip(moves, zip(*rows, strict=True), strict=True))


def _learn(perspective: Perspective, contest: Contest, moves: Sequence[str], iterations: int) -> list[float]:
    own = perspective.seat - 1
    usual, wider = contest.moves[own], list(contest.moves)
    wider[own] = list(dict.fromkeys([*moves, *usual]))
    iterations = max(_FEWEST_ITERATIONS, iterations * len(usual) // len(wider[own]))
    _, values = regret.learn(Contest(wider, contest.obvious, contest.payoff), own, iterations, perspective.chance)
    return values[: len(moves)]


def prospects(perspective: Perspective, deals: int) -> list[float]:
    """What the position is worth to each seat, as far as this one can tell."""
    rows = []
    for _ in range(deals):
        world = perspective.imagine()
        strategy, seats = world.strategy(), range(1, len(world.names) + 1)
        if len(world.to_act) > 1:  # bots that chose at once would all play alike
            rows.append(strategy.estimate(world))
        elif not world.competitive:
            rows.append([strategy.look_ahead(world, perspective.seat)] * len(seats))
        elif len(seats) == 2:
            own = strategy.look_ahead(world, perspective.seat)
            rows.append([own if seat == perspective.seat else 1 - own for seat in seats])
        else:
            values = [strategy.look_ahead(world.copy(), seat) for seat in seats]
            rows.append([value / (added(values) or 1) for value in values])
    return [mean(column) for column in zip(*rows, strict=True)]
