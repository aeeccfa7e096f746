"""Every way that a move could end, for previews and bots."""

from typing import NamedTuple

from .course import Course
from .movement import Pieces, has_crossed, run

Bonuses = dict[str, tuple[str, int]]  # empty once the turn's bonus is used


class Ending(NamedTuple):
    pieces: Pieces
    stall: int  # the space that gave a bonus, or 0
    lost: int  # points, at a dead end


def endings(
    course: Course, start: Pieces, seat: int, mode: str, points: int, bonuses: Bonuses, origin: int = 0, way: int = 0
) -> list[Ending]:
    """The move tried on copies of the pieces, with every choice on the way and any stall's bonus (E8.4)."""
    origin = origin or start.elephants[seat - 1]
    found = []
    met: set[tuple[int, ...]] = set()
    forks = [(start, points, way)]
    while forks:
        pieces, points, way = forks.pop()
        pieces = pieces.copy()
        left, ways = run(course, pieces, seat, mode, points, way)
        if forks or met:  # diagonal steps reach the same place by many routes
            place = (left, *pieces.elephants, *pieces.cows)
            if place in met:
                continue
            met.add(place)
        here = pieces.elephants[seat - 1]
        if ways:
            forks += [(pieces, left, each) for each in reversed(ways)]
        elif here != origin and (bonus := bonuses.get(course.terrain[here])) and not has_crossed(course, pieces):
            found += [Ending(each.pieces, here, left + each.lost) for each in endings(course, pieces, seat, *bonus, {})]
        else:
            found.append(Ending(pieces, 0, left))
    return found
