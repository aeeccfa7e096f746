"""A scored round in words: why each number passed or failed."""

from collections.abc import Sequence

from msgspec import Struct, structs

from ...words import listed
from ..options import ROUNDS_IN_SET, SuzieQOptions
from .digits import digits_of, spelt
from .scoring import Scorecard, face_value, passing


class Result(Struct):
    name: str
    number: str | None  # None if the player wrote nothing
    passed: bool
    points: int  # the bonus included
    bonus: int
    crossed: str
    why: str
    rule: str


class Round(Struct):
    round: int  # counting on through both sets
    results: list[Result]


def judge(card: Scorecard, numbers: Sequence[str], names: Sequence[str], options: SuzieQOptions) -> Round:
    """How these numbers would fare as the card's next round."""
    index = card.round_index
    counting = card.counting(numbers)
    passed = passing(counting, options)
    results = []
    for name, number, counts, crossed in zip(names, numbers, counting, card.crossed, strict=True):
        result = Result(name, number or None, False, 0, 0, "", "no number", "Q2.7")
        if counts:
            result.passed = number in passed
            lower = sorted({other for other in counting if other and other < number})
            result.why, result.rule = _why(number, lower, passed, options)
        elif number:
            result.why = f"{number} uses the crossed-out {listed(spelt(digits_of(number) & crossed))}"
            result.rule = "Q2.5"
        if result.passed:
            result.bonus = options.bonus[index] if number == passed[-1] else 0
            result.points = face_value(number, index) + result.bonus
            result.crossed = spelt(digits_of(number))
        results.append(result)
    return Round(len(card.rounds) + 1, results)


def judge_all(rounds: Sequence[list[str]], names: Sequence[str], options: SuzieQOptions) -> list[Round]:
    card = Scorecard.blank(len(names))
    judged = []
    for numbers in rounds:
        judged.append(judge(card, numbers, names, options))
        card.score_round(numbers, options)
    return judged


def crossed_in_set(rounds: Sequence[Round], seat: int) -> int:
    """How many digits a seat crossed out in the set that the last of these rounds belongs to."""
    first = (len(rounds) - 1) // ROUNDS_IN_SET * ROUNDS_IN_SET
    return sum(len(each.results[seat - 1].crossed) for each in rounds[first:])


def _why(number: str, lower: list[str], passed: list[str], options: SuzieQOptions) -> tuple[str, str]:
    if not lower:
        return f"{number} is the lowest", "Q3.2" if options.mode == "different" else "Q4.1"
    if options.mode == "different":
        if shared := _shared(number, lower):
            return f"{number} falls to {shared}", "Q3.2"
        return f"{number} shares no digit with a lower number", "Q3.2"
    references = {"any": lower, "smallest": lower[:1]}.get(
        options.link or "", [other for other in lower if other in passed]
    )
    reading = f" (--link {options.link or 'scored'})" if _is_disputed(number, lower, options) else ""
    if shared := _shared(number, references):
        return f"{number} links to {shared}{reading}", "Q4.3"
    return f"{number} shares no digit with {listed(references, 'or')}{reading}", "Q4.3"


def _is_disputed(number: str, lower: list[str], options: SuzieQOptions) -> bool:
    """Whether the readings of Q4.3 disagree, as the narrowest and the widest then do (Q7.3)."""
    narrow, wide = (passing([*lower, number], structs.replace(options, link=link)) for link in ("smallest", "any"))
    return (number in narrow) != (number in wide)


def _shared(number: str, others: list[str]) -> str | None:
    """`the 5 in 541`, for the nearest of the others that shares a digit."""
    for other in reversed(others):
        if common := digits_of(number) & digits_of(other):
            return f"the {listed(spelt(common))} in {other}"
    return None
