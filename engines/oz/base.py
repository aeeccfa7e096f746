"""What the game is, whether its cards are the referee's (`game.py`) or real (`real_cards/`)."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from ..errors import UsageError
from ..game import Game, Outcome, P, S
from ..words import listed, who_wins
from .options import OzOptions

HOW_TO_WIN = "Most Vitality wins when a Prime reaches the far Title."


def franks_last_step(prime: str) -> str:
    return f"{prime} is a step from finishing, and will unless he is behind."


class Placed(Protocol):
    at: int


C = TypeVar("C", bound=Placed)  # a card in the Storyline


class OzBase(Game[S, OzOptions, P], Generic[S, P, C]):
    name = "oz"
    title = "The Card Game of Oz"
    summary = "Build up Vitality, then race along the Storyline, in a duel or against Frank."
    example_move = "draw"
    player_counts: ClassVar[Sequence[int]] = (1, 2)
    rules_version = 2
    options_type = OzOptions
    has_secrets: ClassVar[bool] = True  # with real cards, nothing is shown that the person did not tell
    headlines: ClassVar[Sequence[str]] = ("finished", "frank-hunted", "archived", "returned", "frank-drew", "played")

    @classmethod
    def automata(cls, player_count: int) -> Sequence[str]:
        return ("Frank",) if player_count == 1 else ()

    @classmethod
    def check_options(cls, options: OzOptions, player_count: int, pack: P) -> None:
        if player_count > 1 and options.real_cards:
            raise UsageError("bad-option", "real-cards runs Frank for one player. Drop it, or play alone.", "O14.1")
        if player_count > 1 and options.level not in (None, "normal"):
            text = f"level {options.level} is for a game against Frank. Drop it, or play alone."
            raise UsageError("bad-option", text, "O15.1")

    def say(
        self,
        kind: str,
        seat: int | None,
        rule: str,
        public: str,
        private: str | None = None,
        reveals: bool = False,
        **facts: object,
    ) -> None:
        if self.events is not None:
            self.put_into_words(facts)
            self.tell(
                kind, seat, rule, public, private=private, insiders=(), reveals=reveals and self.has_secrets, **facts
            )

    @abstractmethod
    def put_into_words(self, facts: dict[str, object]) -> None:
        """An event's `card`, `cards`, `piece` and `at`."""

    def finish_on_totals(self) -> None:
        """End a game in which a Prime has finished."""
        self.cite("O6.1", "O6.4", *["O8.4"] * (self.player_count == 1))
        self.finish()

    def scored(self, finished: Sequence[int], last_round: int) -> Outcome:
        """O6.4."""
        sums = self.scores()
        winners = [seat for seat in (1, 2) if sums[seat - 1] == max(sums)]
        verdict = f"{who_wins(self.names, winners)} with {max(sums)} Vitality to {min(sums)}"
        if len(winners) > 1:
            verdict = f"{listed(self.names)} draw with {max(sums)} Vitality each"
        cause = f"round {last_round} is complete"
        if finished:
            cause = f"{listed(self.names[seat - 1] for seat in finished)} finished in round {last_round}"
        return Outcome(winners, "finish" if finished else "limit", f"{verdict}: {cause}.")

    # What Frank's clauses ask about one of his Characters

    @abstractmethod
    def name_of(self, character: C) -> str: ...

    @abstractmethod
    def colour_of(self, character: C) -> str | None: ...

    @abstractmethod
    def vitality_of(self, character: C) -> int: ...

    @abstractmethod
    def homes(self, character: C) -> list[int]:
        """The face-up Locations of its colour, from left to right."""

    @abstractmethod
    def obstacle(self, character: C, to: int) -> str | None:
        """What stops this step, if anything does."""

    @abstractmethod
    def totals_on_finishing(self, prime: C) -> list[int]:
        """Yours and his, as they would be with this Prime on your Title (O8.27)."""
