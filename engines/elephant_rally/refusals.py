"""Why a move is refused, and by which rule."""

from typing import TYPE_CHECKING

from ..steps import Reason
from ..words import counted, listed, quote, spaced, whole_number
from .course import AHEAD, HOLE, LANES, PASTURE, START, TERRAIN, name_of
from .decision import RallyChoice
from .pack import PURPLE
from .racing import WAYS, Fork
from .tricks import Destination, PickCow, in_play
from .turn import Second, second_colour

if TYPE_CHECKING:
    from .game import ElephantRally

_OUT_OF_PLACE = {
    ("discarding", "play"): Reason("A player who discards plays no card that turn", "E3.2", "End it with done."),
    ("second", "discard"): Reason("A player who has played a card cannot discard that turn", "E3.1"),
    ("main", "done"): Reason("There is nothing to finish yet", "E3.2", "To do nothing, pass."),
    ("cobra", "done"): Reason("The cobra makes you discard more", "E7.6"),
    ("cow", "done"): Reason("A cow card must move at least one cow", "E7.3"),
}
_CHAINS = {"play": "play CARD, play CARD", "discard": "discard CARD, discard CARD", "cow": "cow SPACE, to SPACE"}
_UNPLAYABLE: dict[str | None, str] = {
    "cow": "no cow has anywhere to go",
    "mouse": "there is no mouse hole without an elephant on it",
    "monkey": "no rival holds a card",
    "charmer": "it needs a cobra chip in the supply and a rival who has none",
    "bazaar": "the discard pile holds nothing that it may take",
}


def refusal(game: "ElephantRally", decision: RallyChoice, move: str) -> Reason:
    verb, _, word = move.partition(" ")
    if reason := _OUT_OF_PLACE.get((decision.kind, verb)):
        return reason
    forms = decision.forms(game)
    if isinstance(decision, Fork) and move in forms:
        what = "cannot be pushed, or the edge" if WAYS[move] != AHEAD else "cannot be pushed"
        return Reason(f"You cannot {move}: that way is something that {what}", "E6.4")
    if " " in word and any(form.startswith(f"{verb} ") for form in forms):
        example = _CHAINS.get(verb)
        remedy = f"Join moves with commas, as in '{example}'." if example else ""
        return Reason(f"{verb} takes one word, not {quote(word)}", "E10.2", remedy)
    if word and f"{verb} CARD" in forms:
        return _ware(game, word) if verb == "take" else _card(game, decision, word)
    if word and f"{verb} SPACE" in forms:
        return _space(game, decision, word)
    if word and f"{verb} SEAT" in forms:
        return _target(game, decision.seat, word)
    return Reason(f"{quote(move)} is not a move here", "E10.2", f"{decision.prompt(game)}: {listed(forms, 'or')}.")


def _card(game: "ElephantRally", decision: RallyChoice, name: str) -> Reason:
    hand = game.state.hands[decision.seat - 1]
    if name not in hand:
        return Reason(f"You hold no {quote(name)}", "E3.1", f"Your hand: {spaced(hand) or 'empty'}")
    card = game.pack.cards[name]
    if isinstance(decision, Second) and card.colour != second_colour(game):
        if card.colour == PURPLE:
            return Reason(f"{name} is purple, and a purple card is played alone", "E3.1")
        first = game.state.table[0]
        return Reason(f"{name} is {card.colour}, and only a {second_colour(game)} card may follow {first}", "E3.1")
    return Reason(f"{name} cannot be played: {_UNPLAYABLE[card.effect]}", "E3.4")


def _ware(game: "ElephantRally", name: str) -> Reason:
    if name in game.state.discards:
        return Reason("A bazaar cannot take a bazaar", "E7.8")
    where = " (cards on the table are not in it yet)" * (name in game.state.table)
    return Reason(f"The discard pile holds no {quote(name)}{where}", "E7.8")


def _space(game: "ElephantRally", decision: RallyChoice, name: str) -> Reason:
    course, pieces = game.course, game.state.pieces
    space = course.find(name)
    if not space:
        remedy = f"Spaces run from a1 to {LANES[len(course.lanes) - 1]}{course.length}."
        return Reason(f"There is no space {quote(name)}", "E1.5", remedy)
    if isinstance(decision, PickCow):
        if space not in pieces.cows:
            return Reason(f"There is no cow on {name}", "E7.3", f"Cows: {spaced(map(name_of, sorted(pieces.cows)))}")
        fault = "has been moved by this card already" if space in decision.moved else "has no free pasture in reach"
        return Reason(f"The cow on {name} {fault}", "E7.3")
    allowed, what, rule = {
        "place": (START, "a start space", "E2.2"),
        "hole": (HOLE, "a mouse hole", "E7.4"),
        "destination": (PASTURE, "pasture", "E7.3"),
    }[decision.kind]
    if course.terrain[space] not in allowed:
        return Reason(f"{name} ({TERRAIN[course.terrain[space]]}) is not {what}", rule)
    if space in pieces.elephants:
        return Reason(f"{game.names[pieces.elephants.index(space)]}'s elephant is on {name}", rule)
    if space in pieces.cows:
        return Reason(f"There is a cow on {name} already", rule)
    assert isinstance(decision, Destination)
    reach = in_play(game).range
    return Reason(
        f"{name} is more than {counted(reach, 'column')} or {counted(reach, 'lane')} from {name_of(decision.cow)}", rule
    )


def _target(game: "ElephantRally", seat: int, word: str) -> Reason:
    effect = in_play(game).effect or ""
    rule = {"tiger": "E7.5", "charmer": "E7.6", "monkey": "E7.7"}[effect]
    rival = whole_number(word) or 0
    if rival == seat or word != str(rival) or not 1 <= rival <= game.player_count:
        seats = listed((f"{each} ({name})" for each, name in enumerate(game.names, 1) if each != seat), "or")
        return Reason(f"{quote(word)} is not a rival's seat number", rule, f"Use {seats}.")
    fault = "holds no card" if effect == "monkey" else "has a cobra already"
    return Reason(f"{game.names[rival - 1]} {fault}", rule)
