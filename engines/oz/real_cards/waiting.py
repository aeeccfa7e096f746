"""Where Frank waits for the person to carry out card text, and to tell what it changed (O14.5)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic
from ...words import listed
from ..state import FRANK
from .question import Question
from .reading import Reading
from .words import shown

if TYPE_CHECKING:
    from .game import RealOz

_THEN = "Tell what that changes for him or the Locations, and then say done."


class Wait(Question):
    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["done"]

    def answers(self, game: "RealOz") -> list[str]:
        return ["done"]

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        return Reading("let Frank go on", lambda: None) if move == "done" else None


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
            wording = "{piece}: equip it to {his}a Character of yours on {number}, and activate it, if it can be (3.3)"
            if item.host:
                wording = "{piece}: activate it, if it can be (3.3)"
            game.say(
                "frank-offered", FRANK, "O8.21", wording, piece=item, his=his and f"{his}, or else to ", number=item.at
            )
            wait = wait or bool(his)  # one that lies far from them will seldom change where they step
        if state.of_kind("object"):
            game.push(UseObjects() if wait else Pause())


class UseObjects(Wait):
    def prompt(self, game: "RealOz") -> str:
        return (
            "See to his Objects (3.3). Tell who takes one (give CARD to CHARACTER, or to me) and what else changes, "
            "and then say done."
        )


class Pause(Wait):
    def is_open(self, game: "RealOz") -> bool:
        return game.state.pausing

    def prompt(self, game: "RealOz") -> str:
        return f"Carry out any card text that this sets off. {_THEN}"
