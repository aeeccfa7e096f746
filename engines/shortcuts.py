"""One line for one intention: what a game supplies so that it can stand for several ordinary moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from .referee import fits
from .steps import Reason

G = TypeVar("G")


class Shortcut(ABC, Generic[G]):
    """One use of a game's shortcut. Every `game` that it is given is a copy with the seat's unknowns dealt afresh."""

    form: ClassVar[str]  # as a decision's forms are written
    meaning: ClassVar[str]  # for help, to follow the form

    def __init__(self, seat: int, text: str) -> None:
        self.seat, self.words = seat, text.split()

    @classmethod
    def reads(cls, text: str) -> bool:
        """Asked only of text that is no legal move."""
        return fits(text, cls.form)

    @classmethod
    def help(cls) -> str:
        return f"Shortcut: `{cls.form}` {cls.meaning}."

    @classmethod
    def candidates(cls, game: G, seat: int, typed: list[str]) -> Iterable[str]:
        """For Tab: whole shortcuts that might go on from these words. Those that `plan` refuses are dropped."""
        return ()

    @abstractmethod
    def plan(self, game: G) -> list[str] | Reason:
        """The moves that it stands for, of which the first is legal now; or why it cannot be done."""

    def revise(self, game: G, left: list[str]) -> list[str]:
        """What is left to do after a move, if the plan can change on the way."""
        return left

    def upset(self, game: G) -> str | None:
        """Why it should not go on, though its next move may be legal."""
        return None
