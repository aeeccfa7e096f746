"""Unfinished business as data: the steps on a game's stack, saved with it and resumed by the next process.

A step is taken off the stack before it acts, so one that wants to go on pushes itself again.
"""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Generic, TypeVar, Union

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

    all_forms: ClassVar[Sequence[str]]  # such as `place TILE CELL`: NAME is any word, and NAME... any number
    rule: ClassVar[str] = ""  # cited for a move that begins as no form does; by default, the game's `notation_rule`
    secret: ClassVar[bool] = False  # the move itself must not be seen as it is typed
    open_ended: ClassVar[bool] = False  # it `accepts` free text, so a refusal offers none of the listed moves
    about_commas: ClassVar[str] = ""  # said when a chain is refused, if the comma may have been meant as text

    @abstractmethod
    def seats(self, game: G) -> Sequence[int]:
        """Who must decide, lowest first; never nobody."""

    @abstractmethod
    def prompt(self, game: G) -> str:
        """What is to be decided. Everybody reads it, so it holds no secret."""

    def forms(self, game: G) -> Sequence[str]:
        """Those of `all_forms` that are worth showing now. Public, like the prompt."""
        return self.all_forms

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
    def refusal(self, game: G, seat: int, move: str) -> Reason | None:
        """The first condition that the move breaks, or None if it is legal. It fits one of `all_forms`.

        `moves` is built on the same conditions. Where it takes a short cut, conformance checks that the two agree.
        """

    def word_refusal(self, game: G, seat: int, slot: str, word: str) -> Reason | None:
        """Why a word cannot stand for a form's NAME at all. It is asked first, so `refusal` may trust the words."""
        return None

    def misfit(self, game: G, seat: int, move: str) -> Reason | None:
        """For text that fits no form: a better answer than the list of forms, if it is a slip that players make."""
        return None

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


def stack_type(step_types: Sequence[type[Step[Any]]], only: Collection[str] = ()) -> Any:
    """What a stack of these steps is decoded as.

    A decoder takes time to build for each step, so one that is used once names the `only` ones it will meet.
    """
    wanted = [each for each in step_types if each.__name__ in only] or step_types
    return list[Union[tuple(wanted)]]  # type: ignore[misc]  # noqa: UP007
