"""What a bot is, and all that it is given."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from ..chance import Chance
from ..game import AnyGame

if TYPE_CHECKING:
    from ..strategy import SearchPlan


class Perspective:
    """One seat's window on a game, with a generator of its own."""

    __slots__ = ("_game", "chance", "seat")

    def __init__(self, game: AnyGame, seat: int, chance: Chance) -> None:
        self._game = game
        self.seat = seat
        self.chance = chance

    def moves(self) -> Sequence[str]:
        return self._game.moves(self.seat)

    def of_moves(self, ratings: Sequence[float]) -> Sequence[float]:
        """Of a figure for each legal move, those for `moves`. A restricted seat has fewer."""
        return ratings

    def board(self) -> Struct:
        return self._game.board(self.seat)

    def imagine(self) -> AnyGame:
        """A whole position that fits what the seat knows, different each time."""
        return self._game.redeal(self.seat, self.chance)


class Bot(ABC):
    name: str  # as a log's `by` spells it
    iterations: int | None = None  # if its name sets a budget

    @abstractmethod
    def choose(self, perspective: Perspective) -> str: ...

    @abstractmethod
    def rank(self, perspective: Perspective) -> list[tuple[str, float]]:
        """Legal moves with their estimated values, best first."""

    def value(self, perspective: Perspective, moves: Sequence[str]) -> list[tuple[str, float]]:
        """The same for just these legal moves, however poor."""
        return [(move, value) for move, value in self.rank(perspective) if move in moves]

    @abstractmethod
    def measure(self, game: AnyGame) -> str:
        """What its values are."""

    def budget(self, plan: "SearchPlan") -> int:
        return self.iterations or plan.iterations
