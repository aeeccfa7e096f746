"""Regret matching, for choices made at once: a move that rivals can predict is always answered.

Every seat learns a mixture of its moves by self-play. Rivals are taken to make an obvious move part of the time, so
the mixture punishes plain play while still guarding against cunning (a restricted Nash response).
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from ..arithmetic import added
from ..chance import Chance
from ..strategy import Contest

_OBVIOUS_IN_TEN = 5
_GRAIN = 1 << 30


def draw(weights: Sequence[float], chance: Chance) -> int:
    """An index, in proportion to its weight; any, if all are 0."""
    running = list(accumulate(weights))
    if not running[-1]:
        return chance.below(len(weights))
    return bisect(running, running[-1] * chance.below(_GRAIN) / _GRAIN)


def learn(contest: Contest, own: int, iterations: int, chance: Chance) -> tuple[list[float], list[float]]:
    """For the moves of the seat at index `own`: how often to make each, and what each is worth."""
    regrets = [[0.0] * len(moves) for moves in contest.moves]
    mixture, values = [0.0] * len(regrets[own]), [0.0] * len(regrets[own])
    weight_sum = 0
    for iteration in range(iterations):
        learner = (own + iteration) % len(regrets)
        profile = [moves[draw(each, chance)] for moves, each in zip(contest.moves, regrets, strict=True)]
        for rival, obvious in enumerate(contest.obvious):
            if rival != own and chance.below(10) < _OBVIOUS_IN_TEN:
                profile[rival] = chance.pick(obvious)
        payoffs = []
        for move in contest.moves[learner]:
            profile[learner] = move
            payoffs.append(contest.payoff(profile, learner))
        weights = regrets[learner] if any(regrets[learner]) else [1.0] * len(payoffs)
        expected = added(weight * payoff for weight, payoff in zip(weights, payoffs, strict=True)) / added(weights)
        regrets[learner] = [max(0.0, old + new - expected) for old, new in zip(regrets[learner], payoffs, strict=True)]
        if learner == own:
            weight, total = iteration + 1, added(regrets[own]) or 1.0  # later iterations know more
            weight_sum += weight
            mixture = [old + weight * regret / total for old, regret in zip(mixture, regrets[own], strict=True)]
            values = [old + weight * payoff for old, payoff in zip(values, payoffs, strict=True)]
    return mixture, [value / weight_sum for value in values]
