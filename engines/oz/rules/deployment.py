"""How cards come into play for Frank: where they go, which he rejects, and the hunt for a Prime."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import listed
from ..pack import kind_of
from ..state import FRANK, YOU
from . import clauses
from .changes import enter, take_top
from .storyline import has_target, namesake, standing

if TYPE_CHECKING:
    from ..game import Oz


def rejection(game: "Oz", card: str) -> Reason | None:
    """Why he archives this card instead of playing it, if he does."""
    face = game.faces[card]
    if reason := clauses.mismatch(kind_of(face), face.standing, standing(game, FRANK)):
        return reason
    if namesake(game, face):
        return Reason("a card of that name is in play", "O8.17")
    return Reason("it has no host", "O8.15") if face.kind == "effect" and not has_target(game, face, YOU) else None


def deploy(game: "Oz", card: str, *, returned: bool) -> None:
    """Put a Character or Object into play, as one that he drew or as one returned to him."""
    state, place = game.state, None
    if game.faces[card].kind == "object":
        place = clauses.object_place([item.at for item in state.objects], [each.at for each in state.characters])
    enter(game, card, FRANK, clauses.entrance(game, card, place, returned=returned))


def redeploy(game: "Oz") -> None:
    """Play the cards that were returned to him (O8.8)."""
    state = game.state
    while state.returned:
        card = state.returned.pop(0)
        if reason := rejection(game, card):
            clauses.reject(game, card, kind_of(game.faces[card]), reason, returned=True)
            state.archive.append(card)
        else:
            deploy(game, card, returned=True)


def _quarry(game: "Oz") -> list[str]:
    """The Primes that would end a hunt. If O4.7 forbids them all, only a Prime in play keeps one out (O8.7)."""
    state, faces = game.state, game.faces
    primes = [card for card in state.library + state.archive if faces[card].prime]
    taken = {faces[piece.id].name for piece in state.characters if faces[piece.id].prime}
    allowed = [card for card in primes if not namesake(game, faces[card])]
    return allowed or [card for card in primes if faces[card].name not in taken]


def hunt(game: "Oz", *, first: bool = False) -> None:
    """O8.3. It cannot fail: the Prime that he lost is there to be found, and at set-up you do not hold them all."""
    faces, passed, wanted = game.faces, [], _quarry(game)
    while (card := take_top(game)) and card not in wanted:
        game.state.archive.append(card)
        passed.append(card)
    assert card
    names = listed(faces[each].name for each in passed)
    enter(game, card, FRANK, clauses.found(game, card, faces[card].standing, names, first=first))
