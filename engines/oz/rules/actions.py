"""The actions that neither play a card nor move one: draw, replace, equip and use (O4.9 to O4.12)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import quote
from ..state import DRAW_COST, LOCATIONS
from ..words.phrases import steps_words
from . import changes
from .choices import ChooseBearer, bearer_needed
from .costs import candidate_refusal, control_refusal, cost_refusal, folio_refusal, in_play
from .storyline import (
    bearers,
    is_face_down,
)

if TYPE_CHECKING:
    from ..game import Oz


def draw_refusal(game: "Oz", seat: int, _: str) -> Reason | None:
    if reason := cost_refusal(game, "Drawing", DRAW_COST):
        return reason
    if not (game.state.library or game.state.archive):
        return Reason("The Library and the Archive are both empty", "O4.9")
    return None


def explain_draw(game: "Oz", seat: int, _: str) -> str:
    return f"{DRAW_COST} SP: take the top card of the Library"


def draw(game: "Oz", seat: int, _: str) -> None:
    game.state.sp -= DRAW_COST
    game.cite("O1.2", "O4.1")
    drawn = changes.draw(game, seat, 1)
    game.say("drew", seat, "O4.9", "{who} draws a card", "{who} draws {cards}", True, cards=drawn)


def replace_refusal(game: "Oz", seat: int, position: str) -> Reason | None:
    if position not in map(str, LOCATIONS):
        return Reason(f"A Location is named by its position, 1 to 6, not {quote(position)}", "O9.1")
    if is_face_down(game, int(position)):
        return Reason(f"Position {position} is face down, and only a face-up Location can be replaced", "O4.10")
    return folio_refusal(game) or cost_refusal(game, "Replacing", game.pack.replace_cost)


def explain_replace(game: "Oz", seat: int, position: str) -> str:
    return f"{game.pack.replace_cost} SP: swap {game.place_name(int(position))} for the top Location of the Folio"


def replace(game: "Oz", seat: int, position: str) -> None:
    game.state.sp -= game.pack.replace_cost
    location = game.state.locations[int(position) - 1]
    game.say("replaced", seat, "O4.10", "{who} puts {card} under the Folio", card=location.id)
    changes.replace(game, location, seat)


def equip_refusal(game: "Oz", seat: int, card: str) -> Reason | None:
    if reason := control_refusal(game, seat, card):
        return reason
    item, face = in_play(game, card), game.faces[card]
    if face.kind != "object":
        return Reason(f"{face.name} is not an Object", "O4.11")
    if face.host is None:
        return Reason(f"{face.name} is a fixture, and is never carried", "O4.11")
    if item.host:
        return Reason(f"{face.name} is already carried, and cannot be passed on", "O4.11")
    return None if bearers(game, item) else Reason(f"{bearer_needed(game, item)}, and there is none", "O4.11")


def explain_equip(game: "Oz", seat: int, card: str) -> str:
    names = sorted(map(game.called, bearers(game, in_play(game, card))))
    return f"free: give {game.faces[card].name} to {' or '.join(names)}"


def equip(game: "Oz", seat: int, card: str) -> None:
    game.push(ChooseBearer(seat, in_play(game, card).serial))


def use_refusal(game: "Oz", seat: int, card: str) -> Reason | None:
    if reason := control_refusal(game, seat, card):
        return reason
    piece, face = in_play(game, card), game.faces[card]
    if face.use is None:
        return Reason(f"{face.name} has no use ability", "O4.12")
    if not piece.working:
        return Reason(f"{face.name} works only while it is carried", "O4.12")
    if piece.serial in game.state.used:
        return Reason(f"{face.name} has been used this turn", "O4.12")
    too_dear = cost_refusal(game, f"Using {face.name}", face.use.cost)
    return too_dear or candidate_refusal(game, face.name, face.use.steps[0], seat, piece)


def explain_use(game: "Oz", seat: int, card: str) -> str:
    face = game.faces[card]
    assert face.use
    return f"{face.use.cost} SP: use {face.name}: {steps_words(face.use)}"


def use(game: "Oz", seat: int, card: str) -> None:
    piece, ability = in_play(game, card), game.faces[card].use
    assert ability
    game.state.sp -= ability.cost
    game.state.used.append(piece.serial)
    game.say("used", seat, "O4.12", "{who} uses {card} for {cost} SP", card=card, cost=ability.cost)
    changes.trigger(game, piece, "use", seat)
