"""A round at a real table: the order of Frank's phase, his steps (V3.4, V3.5), and the end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic
from ..rules import clauses
from ..state import FRANK, GOAL
from .drawing import Draw
from .facts import turn_up
from .question import Question
from .reading import COLOURS, Reading, read_colour
from .state import Piece
from .total import YourTotal
from .waiting import OfferObjects, Pause

if TYPE_CHECKING:
    from .game import RealOz


class Round(Automatic["RealOz"]):
    def run(self, game: "RealOz") -> None:
        game.push(Draw(), OfferObjects(), YourTotal(), MovePrime(), MoveOthers(), EndOfRound())


class EndOfRound(Automatic["RealOz"]):
    """There is no last round (O14.6)."""

    def run(self, game: "RealOz") -> None:
        state = game.state
        state.pausing, state.total = False, None
        if state.finished:
            game.cite("O8.28", "O8.29")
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
                game.finish_on_totals()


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
        return None if " " in move or move == "done" else turn_up(game, self._position(game), read_colour(move))
