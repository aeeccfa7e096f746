"""A round at a real table: the order of Frank's phase, his steps (V3.4, V3.5), and the end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic
from ...words import quote, whole_number
from ..rules import clauses
from ..state import FRANK, GOAL, YOU
from .drawing import Draw
from .facts import turn_up
from .question import Question
from .reading import COLOURS, MisreadError, Reading, read_colour
from .state import Piece
from .waiting import OfferObjects, Pause

if TYPE_CHECKING:
    from .game import RealOz

_LARGEST_TOTAL = 999


class Round(Automatic["RealOz"]):
    def run(self, game: "RealOz") -> None:
        game.push(Draw(), OfferObjects(), YourTotal(), MovePrime(), MoveOthers(), EndOfRound())


class EndOfRound(Automatic["RealOz"]):
    """O8.28. There is no last round (O14.6)."""

    def run(self, game: "RealOz") -> None:
        state = game.state
        state.pausing, state.total = False, None
        if state.finished:
            game.push(YourTotal(final=True))
        else:
            state.round += 1
            game.push(Round())


class MovePrime(Automatic["RealOz"]):
    def run(self, game: "RealOz") -> None:
        state = game.state
        prime, others = clauses.stepping_prime(game, state.of_kind("prime"))
        state.passed_over = [other.serial for other in others]
        if prime:
            _step(game, prime, prime.at - 1)
            if prime.at == GOAL[FRANK]:
                state.finished.append(FRANK)
                game.finish()


class MoveOthers(Automatic["RealOz"]):
    def run(self, game: "RealOz") -> None:
        state = game.state
        others = [each for each in state.characters if each.card.kind == "minor" or each.serial in state.passed_over]
        state.passed_over = []
        game.push(*[Walk(each.serial) for each in others])


class Walk(Automatic["RealOz"]):
    serial: int

    def run(self, game: "RealOz") -> None:
        if (character := game.state.find(self.serial)) and (at := clauses.walk(game, character)):
            _step(game, character, at)


def _step(game: "RealOz", character: Piece, at: int) -> None:
    game.state.place(character, at)
    game.push(TurnUp(), Pause())


class TurnUp(Question):
    """O4.2, for a Location that one of his cards has come to."""

    def _position(self, game: "RealOz") -> int:
        return min(filter(game.state.is_face_down, (piece.at for piece in game.state.pieces)), default=0)

    def is_open(self, game: "RealOz") -> bool:
        return bool(self._position(game))

    def prompt(self, game: "RealOz") -> str:
        return f"Turn up Location {self._position(game)}. What is its colour?"

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["COLOUR", "none"]

    def answers(self, game: "RealOz") -> list[str]:
        return list(COLOURS)

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        return None if " " in move else turn_up(game, self._position(game), read_colour(move))


class YourTotal(Question):
    """O8.27, or for the final score."""

    final: bool = False

    def _finishers(self, game: "RealOz") -> list[Piece]:
        return [prime for prime in game.state.of_kind("prime") if clauses.could_finish(game, prime)]

    def is_open(self, game: "RealOz") -> bool:
        return self.final or bool(self._finishers(game))

    def prompt(self, game: "RealOz") -> str:
        if self.final:
            why = f"The game ends, with {game.scores()[FRANK - 1]} Vitality on Frank's side (2.1)."
        else:
            ends = [f"{game.called(each)} with {game.total_on_finishing(each)}" for each in self._finishers(game)]
            why = f"{', or '.join(ends)} Vitality on his side could end the game (3.4)."
        return f"{why} If that is wrong, tell his Vitalities first. What is your total?"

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
                game.finish()

        return Reading(f"your Characters have {total} Vitality in all", note)
