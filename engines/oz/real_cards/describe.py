"""`describe` at a real table: a card as it was told, or what a fact means."""

from typing import TYPE_CHECKING

from ...glossary import Glossary
from ..base import HOW_TO_WIN
from .reading import card_met, pieces_called
from .words import card_words, shown

if TYPE_CHECKING:
    from .game import RealOz

_MOVES = {
    "draw": "draw NAME KIND STANDING COLOUR VITALITY names the card drawn for Frank. The kinds are prime, minor, "
    "object, effect and event. A minor needs no standing, an Effect or Event needs only its kind and standing, "
    "an Object only its kind, and a card met before only its name.",
    "location": "location 3 blue: you turned up Location 3, counted from your Title.",
    "replace": "replace 3 red: another Location has taken that place, or its colour changed.",
    "archive": "archive CARD: a card of his went to the Archive. For his last Prime he finds another (3.1.1).",
    "return": "return CARD: a card of his went to his hand, so he plays it again at once (3.1.2).",
    "move": "move CARD N, or left or right: card text moved a card of his. An Object then lies loose.",
    "vitality": "vitality CARD 4, or +1: its Vitality changed. Add here if that lasts only while it stays where it is.",
    "hold": "hold CARD: it cannot step until you free it.",
    "bar": "bar CARD N: it cannot step onto N until you free it, or that Location is replaced.",
    "free": "free CARD: it is no longer held or barred.",
    "give": "give CARD to CHARACTER: one of his carries the Object. To me: the card passes to your side. To frank: "
    "it comes to his hand (3.1.2).",
    "pause": "pause: in this phase Frank waits after each act, so that you can report what card text does.",
    "finish": "finish: your Prime reached his Title. He has one more phase.",
}


class RealGlossary(Glossary["RealOz", None]):
    def ids(self) -> list[str]:
        return list(_MOVES)

    def terms(self) -> dict[str, str]:
        return {"win": f"{HOW_TO_WIN} Frank ends the game only if he is not behind (3.4)."}

    def describe(self, name: str) -> str | None:
        return _MOVES.get(name)

    def describe_now(self, game: "RealOz", name: str, seat: int | None) -> str | None:
        pieces = pieces_called(game.state, name)
        card = card_met(game.state, name) or (pieces[0].card if pieces else None)
        if card is None:
            return None
        lines = [f"{shown(card.name)}: {card_words(card)}."]
        for piece in pieces:
            now = f", with Vitality {game.vitality_of(piece)}" if piece.card.is_character else ""
            lines.append(f"{game.called(piece)} is on {game.place_name(piece.at)}{now}.")
        return "\n".join(lines)
