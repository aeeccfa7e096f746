"""How a game stands between rounds, and a round laid out for @search."""

from collections.abc import Sequence
from functools import cache
from math import sqrt

from ...arithmetic import added
from ...chance import Chance
from ...strategy import Contest, weighed
from ..options import ROUNDS_IN_SET, SuzieQOptions
from ..rules.digits import ALL_DIGITS, digits_of, left, numbers_without
from ..rules.scoring import NOTHING, Scorecard, face_value, passing
from .heuristic import expected_points
from .weights import DIGITS

_SAMPLES = 12  # of rivals' numbers, shared among the seats
_BEST, _OTHERS = 10, 16  # numbers that a seat considers, besides its triples


def standing(crossed: int) -> tuple[float, dict[str, float]]:
    """What running short of digits costs, and as features, the digits that are left."""
    free = left(crossed)
    return -1.5 * max(0, 4 - len(free)) ** 2, dict.fromkeys(free, 1)


@cache
def _prospects(crossed: int, rounds_left: int) -> float:
    """How far ahead a seat's digits will put it by the end of the set, the point for each crossed one included."""
    if not rounds_left:
        return crossed.bit_count()
    points, features = standing(crossed)
    return points + weighed(DIGITS[min(rounds_left, len(DIGITS))], features)


def _share(points: Sequence[float], index: int, rounds_left: int) -> float:
    """A seat's chance of winning, from everybody's likely points. Plain arithmetic, so that it is the same anywhere."""
    spread = 0.2 + 5.0 * sqrt(rounds_left)
    best = max(points)
    weights = [1 / (1 + (best - each) / spread / 4) for each in points]
    weights = [weight * weight * weight * weight for weight in weights]
    return weights[index] / added(weights)


def chances(card: Scorecard, options: SuzieQOptions) -> list[float]:
    in_set = ROUNDS_IN_SET - card.round_index
    points = [total + _prospects(crossed, in_set) for total, crossed in zip(card.totals, card.crossed, strict=True)]
    return [_share(points, index, options.rounds - len(card.rounds)) for index in range(len(points))]


def ratings(card: Scorecard, index: int, options: SuzieQOptions) -> Sequence[float]:
    rivals = tuple(sorted(card.crossed[:index] + card.crossed[index + 1 :]))
    return expected_points(card.crossed[index], rivals, card.round_index, options)


def next_round(card: Scorecard, options: SuzieQOptions, margin: float, chance: Chance) -> Contest:
    index = card.round_index
    in_set, in_game = ROUNDS_IN_SET - 1 - index, options.rounds - 1 - len(card.rounds)
    seats = list(zip(card.totals, card.crossed, strict=True))
    bonus = options.bonus[index]

    def payoff(numbers: list[str], seat: int) -> float:
        passed = passing(numbers, options)
        points = [
            total
            + face_value(number, index)
            + bonus * (number == passed[-1])
            + _prospects(crossed | digits_of(number), in_set)
            if number in passed
            else total + _prospects(crossed, in_set)
            for number, (total, crossed) in zip(numbers, seats, strict=True)
        ]
        return _share(points, seat, in_game)

    contest = Contest([], [], payoff)
    for seat, crossed in enumerate(card.crossed):
        if crossed == ALL_DIGITS:
            contest.moves.append([NOTHING])
            contest.obvious.append([NOTHING])
            continue
        rated = sorted(zip(ratings(card, seat, options), numbers_without(crossed), strict=True), reverse=True)
        contest.obvious.append([number for rating, number in rated if rating >= rated[0][0] - margin])
        contest.moves.append([number for _, number in rated])
    contest.moves = [_shortlist(contest, seat, chance) for seat in range(len(seats))]
    return contest


def _shortlist(contest: Contest, seat: int, chance: Chance) -> list[str]:
    """The best-rated numbers, the triples, and the best answers to what rivals are likely to write."""
    numbers = contest.moves[seat]
    chosen = [*numbers[:_BEST], *(number for number in numbers if len(set(number)) == 1)]
    answers = dict.fromkeys(numbers, 0.0)
    for _ in range(_SAMPLES // len(contest.moves)):
        profile = [chance.pick(obvious) for obvious in contest.obvious]
        for profile[seat] in numbers:
            answers[profile[seat]] += contest.payoff(profile, seat)
    by_digits: dict[tuple[str, int], str] = {}
    for number in sorted(numbers, key=lambda each: -answers[each]):
        by_digits.setdefault((number[:1], digits_of(number) if number else 0), number)
    return sorted({*chosen, *list(by_digits.values())[:_OTHERS]})
