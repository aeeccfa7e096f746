"""The questions about a card that comes to Frank (V1.2, V3.1, V3.2)."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ...steps import Automatic
from ...words import listed
from ..rules import clauses
from ..state import LOCATIONS, YOU
from .question import Question
from .reading import KINDS, MisreadError, Reading, card_met, read_card, read_position
from .state import Card
from .waiting import Pause, PlayText
from .words import card_words, shown

if TYPE_CHECKING:
    from .game import RealOz


def _card_typed(game: "RealOz", move: str) -> str | None:
    verb, _, text = move.partition(" ")
    if verb == "draw" and not text:
        raise MisreadError("Say which card was drawn", "For example: draw toto minor good blue 2")
    if verb != "draw" and (card_met(game.state, move) or set(move.split()[1:]) & {*KINDS, "good", "evil", "neutral"}):
        raise MisreadError("An answer that names a card begins with draw", f"Write: draw {move}")
    return text if verb == "draw" else None


def _named_alone(game: "RealOz", kinds: Sequence[str]) -> list[str]:
    """The cards met that need no more telling."""
    moves = []
    for card in game.state.met:
        with suppress(MisreadError):
            moves += [f"draw {read_card(game.state, card.name).name}"] if card.kind in kinds else []
    return sorted(moves)


def _example(game: "RealOz", names: Sequence[str], details: str) -> str:
    """Under a name that is not taken, so that it contradicts nothing."""
    name = next((each for each in names if not card_met(game.state, each)), f"card {game.state.round}")
    return f"draw {name} {details}"


class Hunt(Question):
    """O8.2 and O8.6."""

    def is_open(self, game: "RealOz") -> bool:
        return game.state.standing is None

    def prompt(self, game: "RealOz") -> str:
        why = "Frank has no Prime (3.1.1)."
        if not game.state.serials:
            why = "Lay six Locations face down and draw your five cards (1.1, 1.2)."
        return f"{why} Archive cards off the Library until a Prime turns up. Which is it?"

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["draw NAME STANDING COLOUR VITALITY"]

    def example(self, game: "RealOz") -> str:
        return _example(game, ("dorothy", "scarecrow", "ozma"), "good blue 3")

    def answers(self, game: "RealOz") -> list[str]:
        return _named_alone(game, ["prime"])

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        if not (text := _card_typed(game, move)):
            return None
        state, card = game.state, read_card(game.state, text, "prime")
        if card.kind != "prime":
            raise MisreadError(
                f"{shown(card.name)} is not a Prime", "Archive it, and go on until one turns up.", "O8.3"
            )

        def enter() -> None:
            game.cite("O14.2")
            state.learn(card)
            game.enter(card, clauses.found(game, card, card.standing, first=not state.serials))

        return Reading(card_words(card), enter)


class Draw(Question):
    """Clause 3.2. The player's own turn goes by while it waits."""

    again: bool = False

    def prompt(self, game: "RealOz") -> str:
        if self.again:
            return "Draw again for Frank (3.2.2). What is the card?"
        first = (
            "Finish your turn"
            if game.state.finished
            else "Take your turn, and report what it does to Frank or the Locations"
        )
        return f"{first}. Then draw a card for Frank (3.2). What is it?"

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["draw NAME KIND STANDING COLOUR VITALITY"]

    def example(self, game: "RealOz") -> str:
        return _example(game, ("toto", "boq", "billina"), "minor good blue 2")

    def answers(self, game: "RealOz") -> list[str]:
        return [*_named_alone(game, KINDS), "draw nothing"]

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        if move == "draw nothing":
            return Reading("no card is left that he could play", lambda: clauses.draws_nothing(game))
        if not (text := _card_typed(game, move)):
            return None
        card = read_card(game.state, text)
        return Reading(card_words(card), lambda: receive(game, card, returned=False))


def receive(game: "RealOz", card: Card, *, returned: bool) -> None:
    """O8.8 and O8.14 to O8.19."""
    state = game.state
    game.cite("O8.8" if returned else "O8.12", "O14.2")
    state.learn(card)
    if reason := clauses.mismatch(card.kind, card.standing, state.standing):
        if clauses.reject(game, card, card.kind, reason, returned=returned):
            game.push(Draw(again=True))
    elif card.kind in ("effect", "event"):
        clauses.hand_over(game, card, card.standing, game.names[0])
        game.push(PlayText(card.name))
    else:
        game.push(*[Pause()] * (not returned))
        if card.is_character:
            game.enter(card, clauses.entrance(game, card, None, returned=returned))
        else:
            game.push(PlaceObject(card, returned))


class PlaceObject(Automatic["RealOz"]):
    """Clause 3.2.4. Your side is not tracked, so it asks about that whenever the answer could matter."""

    card: Card
    returned: bool
    objects: list[int] | None = None  # the Locations that hold yours, once told
    characters: list[int] | None = None

    def run(self, game: "RealOz") -> None:
        state = game.state
        objects = [item.at for item in state.of_kind("object")] + (self.objects or [])
        characters = [each.at for each in state.characters] + (self.characters or [])
        at, why = clauses.object_place(objects, characters)
        if at not in objects and self.objects is None and not state.is_face_down(at):  # which would hold no card
            game.push(YourCards("Object", self))
        elif at in objects and at != LOCATIONS[0] and self.characters is None:
            game.push(YourCards("Character", self))
        else:
            state.enter(self.card, clauses.entrance(game, self.card, (at, why), returned=self.returned))
            game.settle()


class YourCards(Question):
    kind: str
    placing: PlaceObject

    def prompt(self, game: "RealOz") -> str:
        return f"Frank must place {shown(self.placing.card.name)} (3.2.4). Which Locations hold {self.kind}s of yours?"

    def answer_forms(self, game: "RealOz") -> Sequence[str]:
        return ["none", "N N..."]

    def answers(self, game: "RealOz") -> list[str]:
        return ["none", *(str(at) for at in LOCATIONS if not game.state.is_face_down(at))]

    def read_answer(self, game: "RealOz", move: str) -> Reading | None:
        if move != "none" and not move[0].isdigit():
            return None
        places = [] if move == "none" else sorted({read_position(word) for word in move.split()})
        if hidden := next(filter(game.state.is_face_down, places), None):
            remedy = f"If it was turned up, say that first: location {hidden} COLOUR"
            raise MisreadError(f"Location {hidden} is face down, so no card is on it", remedy, "O14.3")

        text = f"{self.kind}s on {listed(places) or 'no Location'}"

        def go_on() -> None:
            # A lone number ends its chain, or the 3 of `1, 3` could answer the next question, such as your total.
            game.tell("located", YOU, "O14.5", "{who} has {text}", reveals=len(places) == 1, text=text)
            setattr(self.placing, "objects" if self.kind == "Object" else "characters", places)
            game.push(self.placing)

        return Reading(f"you have {text}", go_on)
