"""The rules that decided a round, for `replay --coverage`. Scoring cannot cite them, since it needs no game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..options import ROUNDS_IN_SET, SuzieQOptions
from .digits import ALL_DIGITS, digits_of
from .scoring import passing

if TYPE_CHECKING:
    from ..game import SuzieQ


def round_rules(game: "SuzieQ") -> Iterator[str]:
    """Asked before the round is scored."""
    card, options = game.state.card, game.options
    numbers = [number for number in card.counting(game.state.pending) if number]
    passed = passing(numbers, options)
    yield from ("Q2.6", "Q6.2")
    if ALL_DIGITS in card.crossed:
        yield "Q2.8"
    if any(number[0] == "0" for number in numbers):
        yield from ("Q2.2", "Q2.3")
    if passed:
        yield from _passing_rules(numbers, passed, options)
        yield from _points_rules(numbers.count(passed[-1]), card.round_index, options)
    if card.round_index == ROUNDS_IN_SET - 1:
        yield from ("Q1.1" if options.rounds == ROUNDS_IN_SET else "Q1.2", "Q1.3")


def _passing_rules(numbers: list[str], passed: list[str], options: SuzieQOptions) -> Iterator[str]:
    has_twins = len(set(numbers)) < len(numbers)
    if options.mode == "same":
        yield from ("Q1.4", "Q4.1")
        applied = {"Q4.3": len(set(numbers)) > 1, "Q4.4": has_twins, "Q4.5": len(passed) > 1}
    else:
        yield from ("Q3.1", "Q3.2")
        clear_of_passed = (
            not any(digits_of(number) & digits_of(lower) for lower in passed if lower < number)
            for number in numbers
            if number not in passed
        )
        applied = {"Q3.3": any(clear_of_passed), "Q3.4": has_twins}
    yield from (rule for rule, has_applied in applied.items() if has_applied)


def _points_rules(highest: int, round_index: int, options: SuzieQOptions) -> Iterator[str]:
    is_suzie_q = options.edition == "suzie-q"
    yield from ("Q5.2", "Q1.6" if is_suzie_q or options.bonus != SuzieQOptions().bonus else "Q1.5")
    if highest > 1:
        yield "Q5.3"
    if round_index == ROUNDS_IN_SET - 1:
        yield from ("Q5.4", "Q5.5") if is_suzie_q and options.bonus[-1] else ("Q5.4",)
