"""What each legal move would do, from what its seat knows."""

from typing import TYPE_CHECKING

from ..words import counted, listed
from .course import AHEAD, TERRAIN, name_of, space_of
from .decision import RallyChoice
from .endings import Ending, endings
from .movement import CARPET, ORDINARY, Pieces, destinations, frighten, is_free, retreat
from .pack import GREEN, MODES, YELLOW, Card
from .racing import WAYS, Fork
from .story import pushed, summary, whither
from .tricks import Destination, PickCow, in_play
from .turn import Cobra, Main, Second, waiting_modifier

if TYPE_CHECKING:
    from .game import ElephantRally

_TOLD_IN_FULL = 3  # endings; more are only listed
_NEAR = 7  # columns


def preview(game: "ElephantRally", decision: RallyChoice, move: str) -> str:
    seat, (verb, _, word) = decision.seat, move.partition(" ")
    if isinstance(decision, Fork):
        return _journey(game, seat, decision.mode, decision.points, decision.origin, WAYS[move])
    if isinstance(decision, Second) and (modifier := waiting_modifier(game)):
        return _journey(game, seat, modifier.mode, modifier.points + (game.pack.cards[word].points if word else 0))
    if isinstance(decision, Destination):
        return f"the cow goes to {word}{_in_whose_way(game, seat, space_of(word))}"
    match verb:
        case "start":
            return _start(game, space_of(word))
        case "play":
            return _play(game, seat, game.pack.cards[word], first=isinstance(decision, Main))
        case "discard":
            cost = "" if isinstance(decision, Cobra) else "; you play no card this turn"
            return f"give up {word} ({summary(game.pack.cards[word])}){cost}"
        case "take":
            return f"take {word} into your hand: {summary(game.pack.cards[word])}"
        case "cow":
            count = len(destinations(game.course, game.state.pieces, space_of(word), in_play(game).range))
            return f"move the cow on {word}{_in_whose_way(game, seat, space_of(word))}: {counted(count, 'destination')}"
        case "hole":
            card, after = in_play(game), game.state.pieces.copy()
            frighten(game.course, after, space_of(word), card.range, card.retreat)
            return f"the mouse goes to {word}{_in_whose_way(game, seat, after.mouse)}; {_retreats(game, after)}"
        case "target":
            return _target(game, int(word))
    if isinstance(decision, PickCow):
        return "move no more cows"
    short = game.pack.hand_size - len(game.state.hands[seat - 1])
    keep = game.state.chips[seat - 1]
    bite = "" if keep is None else f"; the cobra then leaves you {keep}"
    return f"end your turn and draw {counted(short, 'card') if short else 'nothing'}{bite}"


def _start(game: "ElephantRally", space: int) -> str:
    course, pieces = game.course, game.state.pieces
    lane = range(space + AHEAD, course.finish, AHEAD)
    block = next((each for each in lane if not is_free(course, pieces, each)), None)
    ahead = f"clear as far as {name_of(block - AHEAD)}" if block else "clear to the finish"
    return f"start on {name_of(space)}; the lane is {'taken just ahead' if block == space + AHEAD else ahead}"


def _play(game: "ElephantRally", seat: int, card: Card, *, first: bool) -> str:
    if not card.points:
        return summary(card) + "; a green card may follow" * first
    text = _journey(game, seat, card.mode, card.points)
    if first and card.effect in MODES:
        cards = game.pack.cards
        greens = [name for name in dict.fromkeys(game.state.hands[seat - 1]) if cards[name].colour == GREEN]
        pairs = [
            f"with {name}, {_spaces(game, seat, _ends(game, seat, card.mode, card.points + cards[name].points))}"
            for name in greens
        ]
        return "; ".join([f"waits for a green card. Alone, {text}", *pairs])
    return text + f"; a {YELLOW} card may follow" * (first and card.colour == GREEN and "over the line" not in text)


def _ends(game: "ElephantRally", seat: int, mode: str, points: int, origin: int = 0, way: int = 0) -> list[Ending]:
    bonuses = {} if game.state.had_bonus else game.pack.bonuses
    return endings(game.course, game.state.pieces, seat, mode, points, bonuses, origin, way)


def _journey(game: "ElephantRally", seat: int, mode: str, points: int, origin: int = 0, way: int = 0) -> str:
    ends = _ends(game, seat, mode, points, origin, way)
    lead = f"fly {points}" if mode == CARPET else f"move {points}" + f" ({mode})" * (mode != ORDINARY)
    told = list(dict.fromkeys(_ending(game, seat, each) for each in ends))
    if len(told) <= _TOLD_IN_FULL and not _is_sample(ends):
        return f"{lead}: {'; or '.join(told)}"
    others = dict.fromkeys(name for each in ends for name, _ in pushed(game, game.state.pieces, each.pieces, seat))
    return f"{lead}: {_spaces(game, seat, ends)}, as you choose" + f"; you may push {listed(others)}" * bool(others)


def _winner(game: "ElephantRally", seat: int, pieces: Pieces) -> str:
    leader = max(pieces.elephants)
    if leader < game.course.finish:
        return ""
    return "you win" if leader == pieces.elephants[seat - 1] else f"{game.names[pieces.elephants.index(leader)]} wins"


def _spaces(game: "ElephantRally", seat: int, ends: list[Ending]) -> str:
    ordered = sorted((each.pieces for each in ends), key=lambda pieces: pieces.elephants[seat - 1])
    places = (_winner(game, seat, pieces) or name_of(pieces.elephants[seat - 1]) for pieces in ordered)
    return listed(dict.fromkeys(places), "or") + " (of too many routes to try them all)" * _is_sample(ends)


def _is_sample(ends: list[Ending]) -> bool:
    return any(each.sample for each in ends)


def _ending(game: "ElephantRally", seat: int, ending: Ending) -> str:
    course, before = game.course, game.state.pieces
    start, end = before.elephants[seat - 1], ending.pieces.elephants[seat - 1]
    text = f"stay on {name_of(end)}" if end == start else f"{whither(course, end)} (+{end // AHEAD - start // AHEAD})"
    if ending.stall:
        text += f" by the {TERRAIN[course.terrain[ending.stall]]} on {name_of(ending.stall)}"
    if others := pushed(game, before, ending.pieces, seat):
        text += f", pushing {listed(f'{name} {whither(course, space)}' for name, space in others)}"
    if ending.lost:
        text += f", losing {ending.lost} at a dead end"
    winner = _winner(game, seat, ending.pieces)
    return f"{text}: {winner}" if winner else text


def _in_whose_way(game: "ElephantRally", seat: int, space: int) -> str:
    gaps = [(each, *divmod(space - at, AHEAD)) for each, at in enumerate(game.state.pieces.elephants, 1)]
    near = [
        f"{columns} ahead of {'you' if each == seat else game.names[each - 1]}"
        for each, columns, lanes in gaps
        if not lanes and 0 < columns <= _NEAR
    ]
    return f", {listed(near)}" if near else ""


def _retreats(game: "ElephantRally", after: Pieces) -> str:
    moved = pushed(game, game.state.pieces, after, 0)
    return listed(f"{name} retreats to {name_of(space)}" for name, space in moved) or "nobody retreats"


def _target(game: "ElephantRally", rival: int) -> str:
    card, name = in_play(game), game.names[rival - 1]
    if card.effect == "monkey":
        return f"steal at random from {name}, who holds {counted(len(game.state.hands[rival - 1]), 'card')}"
    if card.effect == "charmer":
        return f"{name} must discard down to {card.keep} after their next turn"
    after = game.state.pieces.copy()
    retreat(game.course, after, rival, card.retreat_from(game.course.terrain[after.elephants[rival - 1]]))
    return f"{name} has no room to retreat" if after == game.state.pieces else _retreats(game, after)
