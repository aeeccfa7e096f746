"""Suzie-Q as the core sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from ..errors import ensure
from ..game import Game, Outcome
from ..sealing import Commitment
from ..seats import check_count
from ..words import who_wins
from .digits import ALL_DIGITS, digits_of, left, numbers_without, spelt
from .options import ROUNDS_IN_SET, SuzieOptions
from .results import Round, judge_all
from .scoring import NOTHING, Scorecard
from .sealed import Commit, Reveal
from .writing import Write, begin_round

if TYPE_CHECKING:
    from .strategy import SuzieQStrategy
    from .words.describe import SuzieQGlossary


class State(Struct):
    card: Scorecard
    pending: list[str]  # this round's secret numbers; in a sealed game, those revealed so far
    commitments: list[list[str]]  # of a sealed game, by round and seat


class Board(Struct):
    edition: str
    mode: str
    link: str | None
    bonus: list[int]
    last_round: int
    rounds: list[Round]
    digits_left: list[str]
    submitted: list[int]
    number: str | None  # the viewer's own pending number (Q6.3)
    sealed: bool
    revealed: list[str | None]  # by seat, in a sealed round


class SuzieQ(Game[State, SuzieOptions, None]):
    name = "suzie-q"
    title = "Suzie-Q / The Number"
    summary = "Write a high number in secret, but share no digit with a lower one."
    example_move = "882"
    notation_rule = "Q2.4"
    player_counts = range(2, 6)
    state_type = State
    step_types = (
        Write,
        Commit, Reveal,
    )  # fmt: skip
    options_type = SuzieOptions

    @classmethod
    def allowed_counts(cls, options: SuzieOptions) -> Sequence[int]:
        return options.player_counts

    @classmethod
    def check_options(cls, options: SuzieOptions, player_count: int, pack: None) -> None:
        options.check()
        check_count(player_count, options.player_counts, options.title)

    def set_up(self) -> None:
        self.state = State(Scorecard.blank(self.player_count), [NOTHING] * self.player_count, [])
        begin_round(self)

    def writing_step(self, writers: list[int]) -> Write:
        return Commit(writers) if self.options.sealed else Write(writers)

    @classmethod
    def is_sealed(cls, options: SuzieOptions) -> bool:
        return options.sealed

    @property
    def round(self) -> int:
        return len(self.state.card.rounds) + 1

    def commitments(self) -> list[Commitment]:
        rounds = enumerate(self.state.commitments, 1)
        return [Commitment(number, seat, made) for number, row in rounds for seat, made in enumerate(row, 1) if made]

    def board(self, seat: int | None) -> Board:
        options, card, pending = self.options, self.state.card, self.state.pending
        sealed = [each.seat for each in self.commitments() if each.round == self.round]
        return Board(
            edition=options.edition,
            mode=options.mode,
            link=options.link or ("scored" if options.mode == "same" else None),
            bonus=list(options.bonus),
            last_round=options.rounds,
            rounds=judge_all(card.rounds, self.names, options),
            digits_left=[left(crossed) for crossed in card.crossed],
            submitted=sealed or [writer for writer, number in enumerate(pending, 1) if number],
            number=(pending[seat - 1] or None) if seat and not options.sealed else None,
            sealed=options.sealed,
            revealed=[number if number and options.sealed else None for number in pending],
        )

    def scores(self) -> list[int]:
        return self.state.card.totals[:]

    def outcome(self) -> Outcome:
        card = self.state.card
        winners = card.leaders()
        result = f"{who_wins(self.names, winners)} with {max(card.totals)} after the last round."
        return Outcome(winners, "last-round", result)

    def deal_unseen(self, seat: int) -> None:
        pending = self.state.pending
        for index, crossed in enumerate(self.state.card.crossed):
            if pending[index] and index != seat - 1 and not self.options.sealed:
                pending[index] = self.chance.pick(numbers_without(crossed))

    def fingerprint(self) -> object:
        return [len(self.state.card.rounds), [spelt(crossed) for crossed in self.state.card.crossed]]

    def check_invariants(self) -> None:
        card, options = self.state.card, self.options
        rounds = judge_all(card.rounds, self.names, options)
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
        ensure(all(card.crossed[seat - 1] != ALL_DIGITS for seat in self.to_act), "Q2.8", "no digits to write")

    def strategy(self) -> "SuzieQStrategy":
        from .strategy import SuzieQStrategy

        return SuzieQStrategy(self)

    @classmethod
    def glossary(cls, pack: None) -> "SuzieQGlossary":
        from .words.describe import SuzieQGlossary

        return SuzieQGlossary(pack)
