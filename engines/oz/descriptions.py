"""`describe`: a card or a Location in full, and how it stands in this game."""

from typing import TYPE_CHECKING

from ..words import counted, listed
from .pack import VITALITY, Card, OzPack
from .state import LOCATIONS, TITLE, Piece
from .storyline import cards_in_play, covers, find, named, on_its_colour, statics, vitality
from .wording import abilities_words

if TYPE_CHECKING:
    from .game import Oz

_KINDS = {"prime": "Prime Character", "minor": "minor Character", "object": "Object", "effect": "Effect"}
_TERMS = {
    "attack": "An attack deals 2 wounds if the attacker's Vitality is at least the target's; if not, it takes 1.",
    "guard": "A guarded card takes no wounds and cannot be attacked, archived, returned or pushed.",
    "push": "A push goes towards the Character's own Title.",
    "advance": "An advance stops before the opposing Title.",
}


def describe(pack: OzPack, name: str) -> str | None:
    """`name` is an id, with or without the number of its copy, or else the printed name."""
    printed = pack.faces.printed
    alike = (each for each, card in printed.items() if name in (card.id, card.name.lower()))
    key = name if name in printed else next(alike, None)
    if key is None:
        return None
    card, face = printed[key], pack.faces[key]
    if isinstance(card, Card):
        kind = "fixture (an Object that is never carried)" if face.kind == "object" and not face.host else None
        facts = [f"{card.standing} {kind or _KINDS.get(card.kind, 'Event')}", f"cost {card.cost} SP"]
        facts += [f"Vitality {face.vitality}", face.colour or "no colour"] if face.vitality else []
        facts += [*card.keywords, *["unique"] * card.unique, *[f"{card.copies} copies"] * (card.copies > 1)]
    else:
        facts = [f"Location where {face.colour} Characters have +1 Vitality" if face.colour else "Location, no colour"]
    used = {step.operation for ability in face.abilities for step in ability.steps}
    lines = [f"{face.name} ({key}): {', '.join(facts)}.", abilities_words(face) or "No abilities."]
    return "\n".join(lines + [meaning for term, meaning in _TERMS.items() if term in used])


def describe_now(game: "Oz", name: str, seat: int | None) -> str | None:
    state = game.state
    if name in map(str, range(8)):
        return _position(game, int(name), seat)
    if piece := named(cards_in_play(state), name):
        host = find(state, piece.host)
        facts = [f"{game.called(piece)} is on {game.place_name(piece.at)}"]
        facts += [f"attached to {game.called(host)}"] if host and host.side else []
        facts += [f"with {counted(piece.count, 'turn')} left"] * bool(piece.count) + ["loose"] * (not piece.working)
        facts += [_vitality(game, piece)] if game.faces[name].vitality else []
        return ", ".join(facts) + "."
    if (location := named(state.locations, name)) and _is_seen(game, location, seat):
        return f"It is on position {location.at}{'' if location.working else ', face down'}."
    if seat and name in state.hands[seat - 1]:
        return "It is in your hand."
    return "It is in the Archive." if name in state.archive else None


def _is_seen(game: "Oz", location: Piece, seat: int | None) -> bool:
    return location.working or (seat is not None and location.at in game.state.peeked[seat - 1])


def _position(game: "Oz", at: int, seat: int | None) -> str | None:
    if at not in LOCATIONS:
        owner = TITLE.index(at)
        return f"{game.place_name(at)}. A Prime of {game.names[2 - owner]}'s that steps onto it finishes the game."
    location = game.state.locations[at - 1]
    return describe(game.pack, location.id) if _is_seen(game, location, seat) else f"Position {at} is face down."


def _vitality(game: "Oz", character: Piece) -> str:
    parts = [f"{game.faces[character.id].vitality} printed"]
    parts += [f"-{character.wounds} for wounds"] * bool(character.wounds)
    parts += ["+1 for its colour"] * on_its_colour(game, character)
    for source, step in statics(game, VITALITY):
        if covers(game, source, step, character):
            parts.append(f"{step.number:+} for {game.faces[source.id].name}")
    return f"with Vitality {vitality(game, character)}: {listed(parts)}"
