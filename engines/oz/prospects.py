"""How @search judges a line: play the turn out, then estimate who will win."""

from math import tanh
from typing import TYPE_CHECKING

from .appraisal import SAFE_LEAD, keeping
from .state import GOAL, GOLD_DICE
from .storyline import primes, totals

if TYPE_CHECKING:
    from .game import Oz

# Seat 1's log-odds of winning for each of `features`, by logistic regression on the turns of @greedy's games.
# In the duels some early turns were spent running or drawing at random, so that running is not credited with a lead.
_SOLO = (1.611, 0.0, 0.202, 0.207, 0.241, -0.008, -0.093, -0.284, 0.376, 0.068, -0.261, -0.099)
_DUEL = (-0.129, -0.798, 0.251, 0.149, 0.252, 0.034, 0.028, -0.13, 0.01, -0.006, 0.049, -0.225)
_WITHIN_REACH = 3  # steps taken, from which an ordinary roll can finish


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
    return (
        1,
        state.active - 1,
        lead,
        dice[0] - dice[1],
        hands[0] - hands[1],
        has_prime[0] - has_prime[1],
        *progress,
        max(lead, 0) * progress[0] / 7,
        min(lead, 0) * progress[1] / 7,
        lead >= SAFE_LEAD and progress[0] >= _WITHIN_REACH,
        lead < 0 and progress[1] >= _WITHIN_REACH,
    )


def first_seats_chance(game: "Oz") -> float:
    odds = sum(weight * each for weight, each in zip(_SOLO if game.solo else _DUEL, features(game), strict=True))
    return (1 + tanh(odds / 2)) / 2


def look_ahead(game: "Oz", seat: int) -> float:
    """Play on until the next turn begins, so that no line is judged with its SP half spent."""
    state = game.state
    while game.to_act:
        if (state.round, state.active) != state.imagined_in and state.spending and not state.finished:
            break
        mover = game.to_act[0]
        game.apply(mover, game.best_rated(mover))
    return game.worth(seat)
