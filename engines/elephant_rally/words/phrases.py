"""Moves and cards in words, for events and the board."""

from itertools import groupby
from typing import TYPE_CHECKING

from ...events import Named
from ...steps import Reason
from ...words import counted, listed, quote
from ..pack import PURPLE, Card, RallyPack
from ..rules.course import AHEAD, LEFT, RIGHT, Course, name_of
from ..rules.movement import CHARGE, SIDES, Pieces, chain_end, step

if TYPE_CHECKING:
    from ..game import ElephantRally

_STRIDES = {
    AHEAD: "goes {} ahead",
    LEFT: "dodges {} left",
    RIGHT: "dodges {} right",
    AHEAD + LEFT: "goes {} ahead-left",
    AHEAD + RIGHT: "goes {} ahead-right",
}
_SUMMARIES = {
    None: "move {0.points}",
    "mango": "move {0.points}, plus a green card's points if one follows",
    "diagonal": "move {0.points}, plus a green's points, steering ahead or diagonally",
    "charge": "move {0.points}, plus a green's points, pushing cows too",
    "carpet": "fly {0.points}, plus a green's points, over everything",
    "cow": "move up to {cows}, by up to {0.range} columns and lanes",
    "mouse": "pick a hole: all level or up to {0.range} behind it retreat {0.retreat}",
    "tiger": "a rival retreats {0.retreat}, or {0.forest_retreat} from forest",
    "charmer": "a rival discards down to {0.keep} after their next turn",
    "monkey": "steal a random card from a rival",
    "bazaar": "take a card from the discard pile",
}


def card_names(pack: RallyPack, *ids: str) -> Named:
    """`Green 4 (g4) x3 and Mango juice (mango)`, for an event."""
    if len(ids) == 1:
        return pack.card_names[ids[0]]
    copies = [(pack.card_names[id], ids.count(id)) for id in dict.fromkeys(ids)]
    return Named(listed([f"{name} x{n}" if n > 1 else name for name, n in copies]), ids)


def summary(card: Card) -> str:
    if card.keep == 0:
        return "a rival loses all their cards after their next turn"
    text = _SUMMARIES[card.effect].format(card, cows=counted(card.cows, "cow"))
    return f"{text}, as the turn's only card" if card.colour == PURPLE else text


def one_at_a_time(move: str, **chains: str) -> Reason | None:
    """For several moves typed as one. `chains` gives, for each verb, the way to join them."""
    verb, _, rest = move.partition(" ")
    if verb not in chains or " " not in rest:
        return None
    return Reason(
        f"{verb} takes one word, not {quote(rest)}", "E10.2", f"Join moves with commas, as in '{chains[verb]}'."
    )


def whither(course: Course, space: int) -> str:
    return "over the line" if space > course.finish else f"to {name_of(space)}"


def pushed(game: "ElephantRally", before: Pieces, after: Pieces, seat: int) -> list[tuple[str, int]]:
    """Every other piece that has moved, and where it now is."""
    names = [*game.names, *["a cow"] * len(before.cows)]
    pieces = zip(names, before.elephants + before.cows, after.elephants + after.cows, strict=True)
    return [(name, new) for each, (name, old, new) in enumerate(pieces, 1) if old != new and each != seat]


def flight(game: "ElephantRally", before: Pieces, seat: int) -> str:
    start, end = before.elephants[seat - 1], game.state.pieces.elephants[seat - 1]
    if start == end:
        return f"has nowhere to land, and stays on {name_of(start)}"
    return f"flies {(end - start) // AHEAD} {whither(game.course, end)}"


def journey(
    game: "ElephantRally", pieces: Pieces, seat: int, mode: str, trail: list[int], left: int, ways: list[int]
) -> str:
    """Tell a trail by walking it again on `pieces`, a copy from before the move."""
    course, clauses = game.course, []
    legs = [(way, len(list(steps))) for way, steps in groupby(trail)]
    halted = bool(left) and (not ways or ways[0] in SIDES)
    for index, (way, length) in enumerate(legs, 1):
        before = pieces.copy()
        for _ in range(length):
            step(pieces, seat, way)
        here, last = pieces.elephants[seat - 1], index == len(legs)
        clause = _STRIDES[way].format(length) + f" {whither(course, here)}" * last
        others = pushed(game, before, pieces, seat)
        if way == AHEAD and others and (halted if last else legs[index][0] in SIDES):
            clause += f" pushing {listed(name for name, _ in others)} into {_obstacle(course, pieces, here, mode)}"
        elif others:
            clause += f" pushing {listed(f'{name} {whither(course, space)}' for name, space in others)}"
        clauses.append(clause)
    if halted and not ways:
        clauses.append(f"loses {counted(left, 'point')} at a dead end")
    elif halted and not (clauses and " into " in clauses[-1]):
        clauses.append(f"is blocked by {_obstacle(course, pieces, pieces.elephants[seat - 1], mode)}")
    return ", then ".join(clauses)


def _obstacle(course: Course, pieces: Pieces, space: int, mode: str) -> str:
    end = chain_end(course, pieces, space, AHEAD, mode == CHARGE)
    return f"the {'cow' if end in pieces.cows else 'mouse' if end == pieces.mouse else 'wall'} at {name_of(end)}"
