"""How @search judges a line: play the turn out, then estimate who will win."""

from math import tanh
from typing import TYPE_CHECKING

from .appraisal import keeping
from .state import GOAL, GOLD_DICE
from .storyline import primes, totals

if TYPE_CHECKING:
    from .game import Oz

# Seat 1's log-odds of winning for each of `features`, by logistic regression on the turns of @greedy's games.
_SOLO = (1.63, 0.213, 0.209, 0.228, 0.063, 0.0, 0.0, -0.101, -0.303, 0.33, 0.062, 0.0)
_DUEL = (-0.023, 0.23, 0.206, 0.195, -0.408, 0.07, -0.842, 0.093, -0.175, 0.057, 0.119, 0.149)


def features(game: "Oz") -> tuple[float, ...]:
    state, sums = game.state, totals(game)
    lead = max(-12, min(12, sums[0] - sums[1]))
    dice, hands, has_prime, progress = [], [], [], []
    for seat in (1, 2):
        count = sum(each.side == seat for each in state.characters) if seat <= game.player_count else 0
        dice.append(min(GOLD_DICE, count))
        hands.append(sum(min(1.3, keeping(game, seat, card)) for card in state.hands[seat - 1]))
        steps = [7 - abs(GOAL[seat] - prime.at) for prime in primes(game, seat)]
        has_prime.append(bool(steps))
        progress.append(max(steps, default=0))
    ahead, behind = max(lead, 0), min(lead, 0)
    return (
        1,
        lead,
        dice[0] - dice[1],
        hands[0] - hands[1],
        has_prime[0],
        has_prime[1],
        state.active - 1,
        *progress,
        ahead * progress[0] / 7,
        behind * progress[1] / 7,
        lead * bool(state.finished),
    )


def first_seats_chance(game: "Oz") -> float:
    odds = sum(weight * each for weight, each in zip(_SOLO if game.solo else _DUEL, features(game), strict=True))
    return (1 + tanh(odds / 2)) / 2


def look_ahead(game: "Oz", seat: int) -> float:
    """Play on until the next turn begins, so that no line is judged with its SP half spent."""
    state = game.state
    while game.to_act:
        mover = game.to_act[0]
        if (state.round, state.active) != state.imagined_in and state.spending and not state.finished:
            break
        game.apply(mover, game.best_rated(mover))
    return game.worth(seat)
