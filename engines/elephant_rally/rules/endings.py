"""Every way that a move could end, for previews and bots."""

from msgspec import Struct, structs

from .course import Course
from .movement import Pieces, has_crossed, run

Bonuses = dict[str, tuple[str, int]]  # empty once the turn's bonus is used
_EXACT = 400  # positions tried in full. Five diagonal points reach at most 364, but 24 can reach over 100,000.


class Ending(Struct, frozen=True, gc=False):
    pieces: Pieces
    stall: int  # the space that gave a bonus, or 0
    lost: int  # points, at a dead end
    sample: bool = False  # the move has other endings too, which were not tried


def endings(
    course: Course, start: Pieces, seat: int, mode: str, points: int, bonuses: Bonuses, origin: int = 0, way: int = 0
) -> list[Ending]:
    """The move tried on copies of the pieces, with every choice on the way and any stall's bonus (E8.4).

    Past `_EXACT` positions, only one route to each space is followed, whomever the others would push.
    """
    origin = origin or start.elephants[seat - 1]
    found = []
    met: set[tuple[int, ...]] = set()
    reached: set[tuple[int, int, bool]] = set()
    sample = False
    forks = [(start, points, way)]
    while forks:
        pieces, points, way = forks.pop()
        pieces = pieces.copy()
        left, ways = run(course, pieces, seat, mode, points, way)
        here = pieces.elephants[seat - 1]
        if forks or met:  # diagonal steps reach the same place by many routes
            place = (left, *pieces.elephants, *pieces.cows)
            if place in met:
                continue
            if len(met) >= _EXACT:
                if (spot := (left, here, has_crossed(course, pieces))) in reached:
                    sample = True
                    continue
                reached.add(spot)
            met.add(place)
        if ways:
            forks += [(pieces, left, each) for each in reversed(ways)]
        elif here != origin and (bonus := bonuses.get(course.terrain[here])) and not has_crossed(course, pieces):
            further = endings(course, pieces, seat, *bonus, {})
            found += [Ending(each.pieces, here, left + each.lost, each.sample) for each in further]
        else:
            found.append(Ending(pieces, 0, left))
    return [structs.replace(each, sample=True) for each in found] if sample else found
