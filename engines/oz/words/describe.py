"""`describe`: a card, a Location or a term in full, and how it stands in this game."""

from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...seats import RIVAL
from ...words import counted, listed
from ..pack import VITALITY, Card, OzPack, kind_of
from ..rules.storyline import cards_in_play, covers, find, level_bonus, named, on_its_colour, statics, vitality
from ..state import LOCATIONS, TITLE, Piece
from .phrases import abilities_words
from .terms import OPERATIONS, SAME, pack_terms

if TYPE_CHECKING:
    from ..game import Oz

_KINDS = {"prime": "Prime Character", "minor": "minor Character", "object": "Object", "effect": "Effect"}
_SHORT_KINDS = _KINDS | {"prime": "Prime", "minor": "minor", "event": "Event", "loc": "Location"}
_TERMS = OPERATIONS | {
    "prime": "A Prime enters on your Title and sets your standing (O4.3). Only a Prime may step onto the opposing "
    "Title, which finishes the game (O6.2).",
    "minor": "A minor is a Character that is not Prime. It is played to your Title or any Location, whatever your "
    "standing (O4.4).",
    "object": "An Object is played loose, and works once a Character there is equipped with it (O4.11).",
    "fixture": "A fixture is an Object that is never carried, and always works (O4.12).",
    "effect": "An Effect stays attached to its host. It must be neutral or of your standing (O4.6).",
    "event": "An Event resolves and is archived. It must be neutral or of your standing (O4.5).",
    "standing": "Your standing is that of your Primes: good, evil or neutral. New Primes must match it, as must "
    "Effects and Events that are not neutral (O4.3).",
    "vitality": "A Character's Vitality is its printed value, less its wounds, plus 1 on a Location of its colour, "
    "plus what cards add (O5.2). At 0 it is archived, from rules version 2 (O5.6). The higher total wins (O6.1).",
    "step": "A step moves a Character one position for 1 SP, plus any toll or charge for entry (O4.8). From rules "
    "version 2, the first step of your turn saves that 1 SP (O4.15).",
    "wound": "Wounds stay until healed. A Character whose wounds reach its printed Vitality is archived (O5.3).",
    "sp": "Story points (SP) are rolled each turn and pay for actions. Those not spent are lost (O3.2).",
    "library": "The Library is the deck that both sides draw from (O1.2).",
    "archive": "The Archive is the discard pile. It is shuffled to refill an empty Library (O5.5).",
    "folio": "The Folio is the deck of spare Locations, from which `replace` takes one (O4.10).",
    "frank": "Frank is the opponent in Ricky Royal's solitaire variant. `rules frank` lists what he does.",
}


class OzGlossary(Glossary["Oz", OzPack]):
    def ids(self) -> list[str]:
        return list(dict.fromkeys([*self.pack.faces.printed, *_TERMS]))

    def terms(self) -> dict[str, str]:
        return {word: _TERMS[term] for word, term in SAME.items()} | pack_terms(self.pack)

    def describe(self, name: str) -> str | None:
        pack = self.pack
        key = next(iter(_meant(pack, name)), None)
        if key is None:
            return _TERMS.get(name)
        card, face = pack.faces.printed[key], pack.faces[key]
        if isinstance(card, Card):
            kind = "fixture (an Object that is never carried)" if face.kind == "object" and not face.host else None
            facts = [f"{card.standing} {kind or _KINDS.get(card.kind, 'Event')}", f"cost {card.cost} SP"]
            facts += [f"Vitality {face.vitality}", face.colour or "no colour"] if face.vitality else []
            facts += [*card.keywords, *["unique"] * card.unique, *[f"{card.copies} copies"] * (card.copies > 1)]
        else:
            facts = [
                f"Location where {face.colour} Characters have +1 Vitality" if face.colour else "Location, no colour"
            ]
        used = {step.operation for ability in face.abilities for step in ability.steps}
        lines = [f"{face.name} ({key}): {', '.join(facts)}.", abilities_words(face) or "No abilities."]
        return "\n".join(lines + [meaning for term, meaning in OPERATIONS.items() if term in used])

    def card(self, name: str) -> tuple[str, str]:
        if name not in self.pack.faces.printed:
            return super().card(name)
        face = self.pack.faces[name]
        facts = [f"{face.colour or ''} {_SHORT_KINDS[kind_of(face)]}".lstrip()]
        facts += [f"Vitality {face.vitality}"] * bool(face.vitality) + [f"cost {face.cost}"] * (face.kind != "loc")
        return face.name, f"{', '.join(facts)}. {abilities_words(face)}".rstrip()

    def describe_now(self, game: "Oz", name: str, seat: int | None) -> str | None:
        if name in map(str, range(8)):
            return self._position(game, int(name), seat)
        places = {card: _whereabouts(game, card, seat) for card in _meant(game.pack, name)}
        return "\n".join(f"{card}: " * (len(places) > 1) + text for card, text in places.items() if text) or None

    def _position(self, game: "Oz", at: int, seat: int | None) -> str | None:
        if at not in LOCATIONS:
            rival = game.names[RIVAL[TITLE.index(at)] - 1]
            return f"{game.place_name(at)}. A Prime of {rival}'s that steps onto it finishes the game."
        location = game.state.locations[at - 1]
        return self.describe(location.id) if _is_seen(game, location, seat) else f"Position {at} is face down."


def _meant(pack: OzPack, name: str) -> list[str]:
    """`name` is an id, with or without the number of its copy, or else the printed name."""
    printed = pack.faces.printed
    if name in printed:
        return [name]
    return [each for each, card in printed.items() if name in (card.id, card.name.lower())]


def _whereabouts(game: "Oz", name: str, seat: int | None) -> str | None:
    state = game.state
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


def _vitality(game: "Oz", character: Piece) -> str:
    parts = [f"{game.faces[character.id].vitality} printed"]
    parts += [f"-{character.wounds} for wounds"] * bool(character.wounds)
    parts += ["+1 for its colour"] * on_its_colour(game, character)
    if bonus := level_bonus(game, character):
        parts.append(f"+{bonus} for the {game.options.level or 'normal'} level")
    for source, step in statics(game, VITALITY):
        if covers(game, source, step, character):
            parts.append(f"{step.number:+} for {game.faces[source.id].name}")
    return f"with Vitality {vitality(game, character)}: {listed(parts)}"
