"""What every question shares: it is asked only while a clause needs it, and a fact may be told instead."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ...steps import Decision, Reason
from ...words import nearest, quote
from ..state import YOU
from .facts import FACTS, FORMS, read_fact, usual_facts
from .reading import MisreadError, Reading, pieces_called

if TYPE_CHECKING:
    from .game import RealOz


_SYNONYMS = {"held": "hold", "equip": "give"}


def _fact_meant(word: str) -> str | None:
    """The fact that a word is a slip for. A slip keeps the first letter."""
    return _SYNONYMS.get(word) or next((each for each in nearest(word, FORMS, 1) if each[0] == word[0]), None)


class Question(Decision["RealOz"]):
    rule = "O14.2"
    open_ended = True
    about_commas = "A comma joins two answers, so leave it out of a card's name or a list of Locations."
    all_forms: ClassVar[Sequence[str]] = ()  # a name has any number of words, so `misfit` reads every move

    def is_open(self, game: "RealOz") -> bool:
        return True

    @abstractmethod
    def answer_forms(self, game: "RealOz") -> Sequence[str]: ...

    @abstractmethod
    def answers(self, game: "RealOz") -> list[str]:
        """Those worth listing and completing."""

    @abstractmethod
    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        """None if the move does not look like an answer at all."""

    def example(self, game: "RealOz") -> str:
        return self.answers(game)[0]

    def seats(self, game: "RealOz") -> Sequence[int]:
        return (YOU,)

    def forms(self, game: "RealOz") -> Sequence[str]:
        return [*self.answer_forms(game), *(form for form in FACTS if game.state.pieces or "CARD" not in form)]

    def moves(self, game: "RealOz", seat: int) -> Sequence[str]:
        return self.answers(game) + usual_facts(game) if self.is_open(game) else []

    def skipped(self, game: "RealOz", moves: Sequence[str]) -> bool:
        return not moves

    def accepts(self, game: "RealOz", seat: int, move: str) -> bool:
        return self.refusal(game, seat, move) is None

    def refusal(self, game: "RealOz", seat: int, move: str) -> Reason | None:
        try:
            self._read(game, move)
        except MisreadError as error:
            return error.reason
        return None

    def misfit(self, game: "RealOz", seat: int, move: str) -> Reason | None:
        return self.refusal(game, seat, move)

    def explain(self, game: "RealOz", seat: int, move: str) -> str:
        return self._read(game, move).explanation

    def apply(self, game: "RealOz", seat: int, move: str) -> None:
        reading = self._read(game, move)
        if move.split()[0] in FORMS:
            game.push(self)
        reading.perform()
        game.settle()

    def _read(self, game: "RealOz", move: str) -> Reading:
        verb, *words = move.split()
        if verb in FORMS:
            return read_fact(game, verb, words)
        if reading := self.read_answer(game, move):
            return reading
        raise MisreadError(f"{quote(move)} is neither an answer here nor a fact", self._remedy(game, move))

    def _remedy(self, game: "RealOz", move: str) -> str:
        verb, *words = move.split()
        if words and words[-1] in (*"01234567", "left", "right") and pieces_called(game.state, move.rpartition(" ")[0]):
            return f"Did you mean move {move}? On the command line that word comes twice."
        if meant := _fact_meant(verb) or (words and _fact_meant(words[-1])):  # `archived toto`, or `toto archived`
            return f"Did you mean {FORMS[meant]}?"
        return f"{self.prompt(game)} Answer with {' or '.join(self.answer_forms(game))}."
