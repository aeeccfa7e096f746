"""Unfinished business as data: the steps on a game's stack, saved with it and resumed by the next process.

A step is taken off the stack before it acts, so one that wants to go on pushes itself again.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

G = TypeVar("G")


class Reason(Struct, frozen=True):
    """Why a move is refused. It may use only what the mover knows."""

    cause: str  # a clause with no full stop: "883 uses 8, which ann crossed out in round 1"
    rule: str
    remedy: str = ""


class Step(Struct, Generic[G], tag_field="step", tag=True):
    """Subclass `Automatic`, `Choice` or `Decision`. The class name is the tag in saves."""


class Automatic(Step[G]):
    """A step that runs by itself."""

    @abstractmethod
    def run(self, game: G) -> None: ...


class Decision(Step[G]):
    """A step that waits for one or more seats."""

    secret: ClassVar[bool] = False  # the move itself must not be seen as it is typed

    @abstractmethod
    def seats(self, game: G) -> Sequence[int]:
        """Who must decide, lowest first; never nobody."""

    @abstractmethod
    def prompt(self, game: G) -> str:
        """What is to be decided. Everybody reads it, so it holds no secret."""

    @abstractmethod
    def forms(self, game: G) -> Sequence[str]:
        """The shapes a move can take here, such as `place TILE CELL`. Public, like the prompt."""

    @abstractmethod
    def moves(self, game: G, seat: int) -> Sequence[str]:
        """The legal moves in their one spelling, in the order that the rules give."""

    @abstractmethod
    def apply(self, game: G, seat: int, move: str) -> None:
        """Make a move that is known to be legal."""

    @abstractmethod
    def explain(self, game: G, seat: int, move: str) -> str:
        """What a legal move would do, on one line, from what the seat knows."""

    @abstractmethod
    def refusal(self, game: G, seat: int, move: str) -> Reason:
        """Why a move is not legal. `move` is any text at all, in lower case and never empty."""

    def accepts(self, game: G, seat: int, move: str) -> bool:
        return move in self.moves(game, seat)

    def skipped(self, game: G, moves: Sequence[str]) -> bool:
        """Whether the rules settle this without asking. If so the first move is made, if there is one."""
        return False


class Choice(Decision[G]):
    """A decision for one seat."""

    seat: int

    def seats(self, game: G) -> Sequence[int]:
        return (self.seat,)
