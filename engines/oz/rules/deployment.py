"""How cards come into play for Frank: where they go, which he rejects, and the hunt for a Prime."""

from typing import TYPE_CHECKING

from ...words import listed
from ..state import FRANK, LOCATIONS, TITLE
from .changes import enter, take_top
from .storyline import namesake, standing

if TYPE_CHECKING:
    from ..game import Oz


def rejection(game: "Oz", card: str) -> str | None:
    """Why he archives this Character or Object instead of playing it (O8.16, O8.17), if he does."""
    face = game.faces[card]
    if face.kind not in ("char", "object"):
        return None
    if face.prime and (held := standing(game, FRANK)) not in (None, face.standing):
        return f"it is {face.standing} and he is {held}"
    return "a card of that name is in play" if namesake(game, face) else None


def object_place(game: "Oz") -> tuple[int, str]:
    """O8.19 and O8.20: where his Object goes, and why."""
    state = game.state
    taken = {item.at for item in state.objects}
    if free := [at for at in LOCATIONS if at not in taken]:
        return free[0], "the left-most Location with no Object"
    if peopled := [character.at for character in state.characters if character.at in LOCATIONS]:
        return min(peopled), "all have Objects, so the left-most Location with a Character"
    return LOCATIONS[-1], "all have Objects and none a Character, so the right-most Location"


def deploy(game: "Oz", card: str, *, returned: bool) -> None:
    """Put a Character or Object into play, as one that he drew or as one returned to him."""
    is_object = game.faces[card].kind == "object"
    at, why = object_place(game) if is_object else (TITLE[FRANK], "")
    where = "{position}: {why}" if is_object else "his Title"
    if returned:
        kind, rule, wording = "frank-redeployed", "O8.8", "Frank puts {card} straight back into play on " + where
    else:
        kind, rule, wording = (
            "frank-drew",
            "O8.19" if is_object else "O8.16",
            "Frank draws {card} and plays it on " + where,
        )
    clause = "3.1.2" if returned else "3.2.4" if is_object else "3.2.2"
    game.say(kind, FRANK, rule, f"{wording} ({clause})", reveals=not returned, card=card, position=at, why=why)
    enter(game, card, FRANK, at)


def redeploy(game: "Oz") -> None:
    """O8.8 and O8.9."""
    state = game.state
    while state.returned:
        card = state.returned.pop(0)
        if why := rejection(game, card):
            game.say("frank-rejected", FRANK, "O8.9", "Frank archives {card}: {why} (3.1.2)", card=card, why=why)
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


def hunt(game: "Oz", rule: str, clause: str) -> None:
    """O8.3. It cannot fail: the Prime that he lost is there to be found, and at set-up you do not hold them all."""
    faces, passed, wanted = game.faces, [], _quarry(game)
    while (card := take_top(game)) and card not in wanted:
        game.state.archive.append(card)
        passed.append(card)
    assert card
    if game.events is not None:
        wording = "Frank hunts for a Prime{passed} and finds {card} ({standing}), who enters on his Title ({clause})"
        names = f", archives {listed(faces[each].name for each in passed)}," if passed else ""
        facts = {"card": card, "passed": names, "standing": faces[card].standing, "clause": clause}
        game.say("frank-hunted", FRANK, rule, wording, None, True, **facts)
    enter(game, card, FRANK, TITLE[FRANK])
