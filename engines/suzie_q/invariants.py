"""What holds after every move."""

from typing import TYPE_CHECKING

from ..errors import ensure
from .options import ROUNDS_IN_SET
from .rules.digits import ALL_DIGITS, digits_of, spelt
from .rules.results import judge_all

if TYPE_CHECKING:
    from .game import SuzieQ


def check_invariants(game: "SuzieQ") -> None:
    card, options = game.state.card, game.options
    rounds = judge_all(card.rounds, game.names, options)
    for each in rounds:
        written = [result for result in each.results if result.number and result.rule != "Q2.5"]
        passed = {result.number or "" for result in written if result.passed}
        ensure(not written or min(r.number or "" for r in written) in passed, "Q7.1", "the lowest failed")
        ensure(len({r.number for r in written if r.bonus}) <= 1, "Q7.1", "two numbers took the bonus")
        if options.mode == "different":
            digits = "".join(spelt(digits_of(number)) for number in passed)
            ensure(len(digits) == len(set(digits)), "Q7.3", "passing numbers share a digit")
    for seat, total in enumerate(card.totals):
        recount = 0
        for first in range(0, len(rounds), ROUNDS_IN_SET):
            results = [each.results[seat] for each in rounds[first : first + ROUNDS_IN_SET]]
            crossed = "".join(result.crossed for result in results)
            ensure(len(crossed) == len(set(crossed)), "Q7.4", "a digit was crossed out twice")
            score = sum(r.points for r in results) + len(crossed) * (len(results) == ROUNDS_IN_SET)
            ensure(0 <= score <= 54 + sum(options.bonus), "Q7.5", "a set score is out of range")
            recount += score
        ensure(total == recount, "Q5.6", "a total is not the sum of its rounds")
    ensure(all(card.crossed[seat - 1] != ALL_DIGITS for seat in game.to_act), "Q2.8", "no digits to write")
