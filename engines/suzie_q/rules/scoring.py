"""Who scores, and how much (sections 3 to 5). Games and real tables are both scored here."""

from collections.abc import Sequence

from msgspec import Struct

from ..options import ROUNDS_IN_SET, SuzieQOptions
from .digits import digits_of

NOTHING = ""  # in place of a number, for a seat that wrote none


def passing(numbers: Sequence[str], options: SuzieQOptions) -> list[str]:
    """The distinct numbers that pass, ascending. Twins are judged once, and so together (Q3.4, Q4.4)."""
    passed: list[str] = []
    lower = 0  # the digits that a higher number must avoid, or share
    for number in sorted(set(numbers)):
        if not number:
            continue
        digits = digits_of(number)
        if options.mode == "different":
            if not digits & lower:  # Q3.2
                passed.append(number)
            lower |= digits  # Q3.3
        elif not passed:  # Q4.1
            passed.append(number)
            lower = digits
        else:  # Q4.3
            linked = digits & lower
            if linked:
                passed.append(number)
            if options.link == "any" or (linked and options.link != "smallest"):
                lower |= digits
    return passed


def face_value(number: str, round_index: int) -> int:
    """What a passing number earns before any bonus (Q5.1, Q5.4). Rounds are indexed from 0 within a set."""
    return int(number[0]) * (2 if round_index == ROUNDS_IN_SET - 1 else 1)


class Scorecard(Struct):
    """The public record of a game."""

    totals: list[int]  # crossed-out digits join these when a set ends (Q5.8)
    crossed: list[int]
    rounds: list[list[str]]

    @staticmethod
    def blank(seats: int) -> "Scorecard":
        return Scorecard([0] * seats, [0] * seats, [])

    @property
    def round_index(self) -> int:
        """Of the round to be played, from 0 within its set."""
        return len(self.rounds) % ROUNDS_IN_SET

    def counting(self, numbers: Sequence[str]) -> list[str]:
        """Without those that use a crossed-out digit, which score nothing and block nobody (Q2.5)."""
        pairs = zip(numbers, self.crossed, strict=True)
        return [number if number and not digits_of(number) & crossed else NOTHING for number, crossed in pairs]

    def score_round(self, numbers: list[str], options: SuzieQOptions) -> None:
        index = self.round_index
        counting = self.counting(numbers)
        passed = passing(counting, options)
        for seat, number in enumerate(counting):
            if number in passed:
                bonus = options.bonus[index] if number == passed[-1] else 0  # Q5.2, Q5.3
                self.totals[seat] += face_value(number, index) + bonus
                self.crossed[seat] |= digits_of(number)
        self.rounds.append(numbers)
        if index == ROUNDS_IN_SET - 1:
            for seat, crossed in enumerate(self.crossed):
                self.totals[seat] += crossed.bit_count()  # Q5.6
            if len(self.rounds) < options.rounds:
                self.crossed = [0] * len(numbers)  # Q1.2

    def leaders(self) -> list[int]:
        """Q5.7, Q5.8."""
        best = max(self.totals)
        return [seat for seat, total in enumerate(self.totals, 1) if total == best]
