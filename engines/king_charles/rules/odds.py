"""The chances of the dice, for `moves --explain` and the bots."""

from functools import cache

FACES = range(1, 7)


@cache
def battle_odds(margins: tuple[int, int, int], lead: int) -> tuple[tuple[int, float], ...]:
    """For a side that leads by this much before the dice: each grade (negative for a defeat) with its chance."""
    rolls = [lead + ours - theirs for ours in FACES for theirs in FACES]
    grades = [sum(abs(margin) >= least for least in margins) * (1 if margin > 0 else -1) for margin in rolls]
    return tuple((grade, grades.count(grade) / len(grades)) for grade in sorted(set(grades)))


def chance_of(needed: int) -> float:
    """That one die shows this or more."""
    return max(0, min(6, 7 - needed)) / 6
