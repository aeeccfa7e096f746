"""Where Frank waits for the person to carry out card text, and to tell what it changed (O14.5)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic
from ...words import listed
from ..state import FRANK
from .question import Question
from .reading import Reading
from .total import YourTotal
from .words import shown

if TYPE_CHECKING:
    from .game import RealOz

_THEN = "Report what that changes for Frank or the Locations, and then say done."


class Wait(Question):
    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["done"]

    def answers(self, game: "RealOz") -> list[str]:
        return ["done"]

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        return Reading("let Frank go on", lambda: game.cite("O14.5")) if move == "done" else None


class PlayText(Wait):
    """Clause 3.2.1."""

    name: str

    def prompt(self, game: "RealOz") -> str:
        return f"Play {shown(self.name)} as your own: all its text is compulsory (3.2.1). {_THEN}"


class OfferObjects(Automatic["RealOz"]):
    """Clause 3.3. Only the cards say who can carry an Object, and what it does."""

    def run(self, game: "RealOz") -> None:
        state, wait = game.state, False
        for item in state.of_kind("object"):
            his = listed((shown(state.id_of(each)) for each in state.characters if each.at == item.at), "or")
            wording = "Equip {piece} to {his}a Character of yours on {number}, and activate it, if you can (3.3)"
            if item.host:
                wording = "Activate {piece}, if you can (3.3)"
            game.say(
                "frank-offered", FRANK, "O8.21", wording, piece=item, his=his and f"{his}, or else to ", number=item.at
            )
            wait = wait or bool(his)  # one that lies far from them will seldom change where they step
        if state.of_kind("object"):
            game.push(UseObjects() if wait else Pause())


class UseObjects(Wait):
    """Where your total would be asked for next, it does for `done`."""

    def prompt(self, game: "RealOz") -> str:
        first = "See to Frank's Objects (3.3): report who takes one (give CARD to WHOM) and what else changes"
        total = YourTotal()
        return f"{first}. {total.prompt(game)}" if total.is_open(game) else f"{first}, and then say done."

    def _asking(self, game: "RealOz") -> Question:
        return total if (total := YourTotal()).is_open(game) else Pause()

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return self._asking(game).answer_forms(game)

    def answers(self, game: "RealOz") -> list[str]:
        return self._asking(game).answers(game)

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        return super().read_answer(game, move) or self._asking(game).read_answer(game, move)


class Pause(Wait):
    def is_open(self, game: "RealOz") -> bool:
        return game.state.pausing

    def prompt(self, game: "RealOz") -> str:
        return f"Carry out any card text that this sets off. {_THEN}"
