"""What a number would earn, and what could block it."""

from bisect import bisect
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...words import counted, listed
from ..rules.digits import digits_of, is_number, numbers_without, spelt

if TYPE_CHECKING:
    from ..game import SuzieQ

_TERMS = {
    "win": "The highest total after the last round wins. Points come from the first digits of numbers that pass, from "
    "bonuses, and from crossed-out digits (Q5.1, Q5.2, Q5.6).",
    "mode, different, same": "In mode different, a number fails if it shares a digit with a lower one (Q3.2). In mode "
    "same, it must share one to pass (Q4.3). The lowest always passes.",
    "pass, passes, passing, fail, fall": "A number that passes earns its first digit, and its digits are crossed out. "
    "One that fails, or falls, earns nothing (Q5.1).",
    "crossed, digit, digits left": "You cannot write a crossed-out digit again in this set, so your numbers are made "
    "of the digits left. Each crossed-out digit is a point when the set ends (Q5.6).",
    "bonus, bonuses": "The highest number that passes also earns the round's bonus (Q5.2).",
    "set": "A set is five rounds. In the fifth, first digits count twice (Q5.4).",
    "point, total, score": "Points come from the first digits of your numbers that pass, and from bonuses. Your total "
    "adds a point for each crossed-out digit when a set ends (Q5.6).",
    "round, number, write": "In a round everybody writes a number of three digits in secret, such as 882 or 007, and "
    "all are shown together (Q2.1).",
    "lowest, lower, highest": "Numbers are compared whole. The lowest always passes, and the highest that passes earns "
    "the bonus (Q5.2).",
    "commit, sealed": "In a sealed game, writing a number stores only `commit` and a hash of it, until everybody has "
    "written (Q9.1).",
    "reveal": "In a sealed game, `reveal` shows the number that you sealed, once everybody has sealed one (Q9.2).",
    "forfeit": "In a sealed game, a player who cannot reveal plays `forfeit`, scores nothing and blocks nobody (Q9.4).",
}


class SuzieQGlossary(Glossary["SuzieQ", None]):
    def ids(self) -> Sequence[str]:
        return numbers_without(0)

    def terms(self) -> dict[str, str]:
        return _TERMS

    def describe(self, name: str) -> str | None:
        if not is_number(name):
            return None
        digits = spelt(digits_of(name))
        blockers = int(name) - bisect(numbers_without(digits_of(name)), name)
        return (
            f"If {name} passes it earns {counted(int(name[0]), 'point')} (doubled in round 5) and crosses out "
            f"{listed(digits)}, for {counted(len(digits), 'point')} when the set ends. "
            f"Of the {counted(int(name), 'lower number')}, {blockers} share{'s' * (blockers == 1)} a digit with it."
        )

    def describe_now(self, game: "SuzieQ", name: str, seat: int | None) -> str | None:
        if not is_number(name) or not game.to_act:
            return None
        pairs = zip(game.names, game.state.card.crossed, strict=True)
        able = [who for who, crossed in pairs if not digits_of(name) & crossed]
        return f"It can still be written by {listed(able) or 'nobody'}."
