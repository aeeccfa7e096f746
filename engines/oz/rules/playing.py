"""Playing a card from the hand (O4.1 to O4.7)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import quote
from ..pack import VITALITY
from ..state import LOCATIONS, TITLE, Piece, Resolution
from ..words.phrases import abilities_words, filter_words
from . import changes
from .choices import ChooseHost, OzChoice, hand_refusal
from .costs import candidate_refusal, cost_refusal
from .storyline import (
    has_target,
    is_face_down,
    namesake,
    standing,
    standing_allows,
    statics,
    vitality,
)

if TYPE_CHECKING:
    from ..game import Oz

_PLACES = {seat: [f"at {at}" for at in sorted([TITLE[seat], *LOCATIONS])] for seat in (1, 2)}


def play_refusal(game: "Oz", seat: int, card: str) -> Reason | None:
    if reason := hand_refusal(game, seat, card):
        return reason
    face, held = game.faces[card], standing(game, seat)
    if not standing_allows(face, held):
        yours = f"your standing is {held}" if held else "with no Prime in play you have no standing"
        rule = "O4.3" if face.prime else "O4.5" if face.kind == "event" else "O4.6"
        return Reason(f"{face.name} is {face.standing}, and {yours}", rule)
    if other := namesake(game, face):
        return Reason(f"{face.name} is unique, and {game.called(other)} is in play", "O4.7")
    if reason := cost_refusal(game, face.name, face.cost):
        return reason
    if face.kind == "event":
        return candidate_refusal(game, face.name, face.abilities[0].steps[0], seat, None)
    if face.host and not has_target(game, face, seat):
        return Reason(f"{face.name} goes on {filter_words(face.host)}, and there is none", "O4.6")
    return None


def explain_play(game: "Oz", seat: int, card: str) -> str:
    face = game.faces[card]
    body = f" ({face.colour or 'no colour'}, Vitality {face.vitality})" if face.vitality else ""
    where = " on your Title" if face.prime else ""
    return f"{face.cost} SP: play {face.name}{body}{where}. {abilities_words(face)}".rstrip()


def play(game: "Oz", seat: int, card: str) -> None:
    state, face = game.state, game.faces[card]
    state.sp -= face.cost
    changes.take_from_hand(game, seat, card)
    game.say("played", seat, "O4.1", "{who} plays {card} for {cost} SP", card=card, cost=face.cost)
    if face.prime:
        game.cite("O4.3")
        changes.enter(game, card, seat, TITLE[seat])
        return
    state.playing = card
    if face.kind == "event":
        state.queue.append(Resolution(card, 0, seat))
    else:
        game.push(ChooseHost(seat) if face.kind == "effect" else ChoosePlace(seat))


class ChoosePlace(OzChoice):
    """For the minor or Object being played (O4.4)."""

    all_forms = ("at N",)

    def prompt(self, game: "Oz") -> str:
        return f"Choose a position for {game.faces[game.card_being_played].name}"

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return _PLACES[seat]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        card, at = game.card_being_played, int(move[-1])
        game.state.playing = None
        game.say("placed", seat, "O4.4", "{who} puts {card} on {at}", card=card, at=at)
        changes.enter(game, card, seat, at)
        game.resolve_queue()

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        card, at = game.card_being_played, int(move[-1])
        text = f"put {game.faces[card].name} on {game.place_name(at)}"
        if is_face_down(game, at):
            return f"{text}, turning it up"
        if not game.faces[card].vitality:
            return text
        newcomer = Piece(card, -1, seat, at)
        boosts = statics(game, VITALITY) + [(newcomer, step) for step in game.faces[card].statics[VITALITY]]
        there = vitality(game, newcomer, boosts)
        return f"{text}, where its Vitality is {there}" + ", so it is archived" * (not there and game.rules >= 2)

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        if move in _PLACES[seat]:
            return None
        return Reason(f"A card is played to your Title ({TITLE[seat]}) or to 1-6, not {quote(move.split()[1])}", "O4.4")
