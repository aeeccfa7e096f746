"""What a move along the course would come to, for the decisions' explanations."""

from typing import TYPE_CHECKING

from ...words import listed
from ..pack import GREEN, Card
from ..rules.course import AHEAD, TERRAIN, name_of
from ..rules.endings import Ending, endings
from ..rules.movement import CARPET, ORDINARY, Pieces
from .phrases import pushed, whither

if TYPE_CHECKING:
    from ..game import ElephantRally

_TOLD_IN_FULL = 3  # endings; more are only listed
_NEAR = 7  # columns


def ends_of(game: "ElephantRally", seat: int, mode: str, points: int, origin: int = 0, way: int = 0) -> list[Ending]:
    bonuses = {} if game.state.had_bonus else game.pack.bonuses
    return endings(game.course, game.state.pieces, seat, mode, points, bonuses, origin, way)


def preview(game: "ElephantRally", seat: int, mode: str, points: int, origin: int = 0, way: int = 0) -> str:
    ends = ends_of(game, seat, mode, points, origin, way)
    lead = f"fly {points}" if mode == CARPET else f"move {points}" + f" ({mode})" * (mode != ORDINARY)
    told = list(dict.fromkeys(_ending(game, seat, each) for each in ends))
    if len(told) <= _TOLD_IN_FULL and not _is_sample(ends):
        return f"{lead}: {'; or '.join(told)}"
    others = dict.fromkeys(name for each in ends for name, _ in pushed(game, game.state.pieces, each.pieces, seat))
    return f"{lead}: {_landings(game, seat, ends)}, as you choose" + f"; you may push {listed(others)}" * bool(others)


def pairings(game: "ElephantRally", seat: int, modifier: Card) -> list[str]:
    """Where a modifier would lead with each green card in the hand (E6.2)."""
    cards = game.pack.cards
    greens = [name for name in dict.fromkeys(game.state.hands[seat - 1]) if cards[name].colour == GREEN]
    ends = [ends_of(game, seat, modifier.mode, modifier.points + cards[name].points) for name in greens]
    return [f"with {name}, {_landings(game, seat, each)}" for name, each in zip(greens, ends, strict=True)]


def _winner(game: "ElephantRally", seat: int, pieces: Pieces) -> str:
    leader = max(pieces.elephants)
    if leader < game.course.finish:
        return ""
    return "you win" if leader == pieces.elephants[seat - 1] else f"{game.names[pieces.elephants.index(leader)]} wins"


def _landings(game: "ElephantRally", seat: int, ends: list[Ending]) -> str:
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


def in_whose_way(game: "ElephantRally", seat: int, space: int) -> str:
    gaps = [(each, *divmod(space - at, AHEAD)) for each, at in enumerate(game.state.pieces.elephants, 1)]
    near = [
        f"{columns} ahead of {'you' if each == seat else game.names[each - 1]}"
        for each, columns, lanes in gaps
        if not lanes and 0 < columns <= _NEAR
    ]
    return f", {listed(near)}" if near else ""


def retreats(game: "ElephantRally", after: Pieces) -> str:
    moved = pushed(game, game.state.pieces, after, 0)
    return listed(f"{name} retreats to {name_of(space)}" for name, space in moved) or "nobody retreats"
