"""Real cards in plain English."""

import re

from ..pack import NO_COLOUR
from .state import Card

_SMALL = ("a", "an", "and", "in", "of", "on", "the", "to")


def shown(name: str) -> str:
    """A move is kept in lower case, so a name gets its capitals back as a title would."""
    parts = re.split(r"([ -])", name)
    return "".join(
        part if index and part in _SMALL else part[:1].upper() + part[1:] for index, part in enumerate(parts)
    )


def colour_words(colour: str) -> str:
    return "no colour" if colour == NO_COLOUR else colour


def card_words(card: Card) -> str:
    """`good Prime, blue, Vitality 3`."""
    kind = " ".join(filter(None, [card.standing, "minor" if card.kind == "minor" else card.kind.title()]))
    details = [kind, card.colour and colour_words(card.colour), card.vitality and f"Vitality {card.vitality}"]
    return ", ".join(map(str, filter(None, details)))
