"""The question of your total, which decides whether a Prime of his finishes, and who wins (O14.6)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...words import quote, whole_number
from ..rules import clauses
from ..state import FRANK, YOU
from .question import Question
from .reading import MisreadError, Reading
from .state import Piece

if TYPE_CHECKING:
    from .game import RealOz

_LARGEST_TOTAL = 999


class YourTotal(Question):
    """O8.27, or for the final score."""

    final: bool = False

    def _finishers(self, game: "RealOz") -> list[Piece]:
        return [prime for prime in game.state.of_kind("prime") if clauses.could_finish(game, prime)]

    def is_open(self, game: "RealOz") -> bool:
        return self.final or (game.state.total is None and bool(self._finishers(game)))

    def prompt(self, game: "RealOz") -> str:
        if self.final:
            why = f"The game ends, with {game.scores()[FRANK - 1]} Vitality on Frank's side (2.1)."
        else:
            ends = [
                f"{game.called(each)} could end the game with {game.total_on_finishing(each)}"
                for each in self._finishers(game)
            ]
            why = f"{', or '.join(ends)} Vitality on his side (3.4)."
        return f"{why} If that is wrong, correct his Vitalities first. What is your total?"

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["N"]

    def answers(self, game: "RealOz") -> list[str]:
        return [str(total) for total in range(40)]

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        if not move[0].isdigit():
            return None
        if (total := whole_number(move)) is None or total > _LARGEST_TOTAL:
            raise MisreadError(f"Your total is one number from 0 to {_LARGEST_TOTAL}, not {quote(move)}")

        def note() -> None:
            game.state.total = total
            game.say("totalled", YOU, "O14.6", "{who}'s total is {total}", total=total)
            if self.final:
                game.finish_on_totals()

        return Reading(f"your Characters have {total} Vitality in all", note)
