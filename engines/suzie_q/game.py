"""Suzie-Q as the core sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..game import Game, Outcome
from ..sealing import Commitment
from ..seats import check_count
from ..words import standing, who_wins
from .options import SuzieQOptions
from .rules.digits import spelt
from .rules.scoring import NOTHING, Scorecard
from .rules.sealed import Commit, Reveal
from .rules.writing import Write, begin_round
from .state import State
from .view import Board, build_board
from .words.warnings import warnings

if TYPE_CHECKING:
    from .strategy import SuzieQStrategy
    from .words.describe import SuzieQGlossary


class SuzieQ(Game[State, SuzieQOptions, None]):
    name = "suzie-q"
    title = "Suzie-Q / The Number"
    summary = "Write a high number in secret, but share no digit with a lower one."
    example_move = "882"
    notation_rule = "Q2.4"
    player_counts = range(2, 6)
    id_facts = ("n", "number")
    headlines = ("set-scored", "revealed", "passed", "failed")
    scene_events = ("revealed",)
    state_type = State
    step_types = (
        Write,
        Commit, Reveal,
    )  # fmt: skip
    options_type = SuzieQOptions

    @classmethod
    def allowed_counts(cls, options: SuzieQOptions) -> Sequence[int]:
        return options.player_counts

    @classmethod
    def check_options(cls, options: SuzieQOptions, player_count: int, pack: None) -> None:
        options.check()
        check_count(player_count, options.player_counts, options.title)

    def set_up(self) -> None:
        self.state = State(Scorecard.blank(self.player_count), [NOTHING] * self.player_count, [])
        self.cite("Q1.7")
        begin_round(self)

    def writing_step(self, writers: list[int]) -> Write:
        return Commit(writers) if self.options.sealed else Write(writers)

    @property
    def round(self) -> int:
        return len(self.state.card.rounds) + 1

    def commitments(self) -> list[Commitment]:
        rounds = enumerate(self.state.commitments, 1)
        return [Commitment(number, seat, made) for number, row in rounds for seat, made in enumerate(row, 1) if made]

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def goal(self, seat: int | None) -> str:
        return f"Most points after {self.options.rounds} rounds wins. {standing(self.names, self.scores(), seat)}"

    def warnings(self, seat: int | None) -> list[str]:
        return warnings(self, seat)

    def round_name(self) -> str:
        return f"round {self.round} of {self.options.rounds}"

    def is_listed(self, seat: int, move: str) -> bool:
        """Quicker than looking through a thousand numbers."""
        return self.decision.accepts(self, seat, move)

    def scores(self) -> list[int]:
        return self.state.card.totals[:]

    def outcome(self) -> Outcome:
        card = self.state.card
        winners = card.leaders()
        result = f"{who_wins(self.names, winners)} with {max(card.totals)} after the last round."
        return Outcome(winners, "last-round", result)

    def deal_unseen(self, seat: int) -> None:
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        return [len(self.state.card.rounds), [spelt(crossed) for crossed in self.state.card.crossed]]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "SuzieQStrategy":
        from .strategy import SuzieQStrategy

        return SuzieQStrategy(self)

    @classmethod
    def glossary(cls, pack: None) -> "SuzieQGlossary":
        from .words.describe import SuzieQGlossary

        return SuzieQGlossary(pack)
