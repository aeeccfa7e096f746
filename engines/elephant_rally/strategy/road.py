"""What positions and cards are worth to a bot, in columns."""

from functools import lru_cache
from typing import NamedTuple

from ...arithmetic import added
from ..pack import GREEN, Card
from ..rules.course import AHEAD, NOWHERE, Course
from ..rules.movement import ORDINARY, Pieces, run

WIN = 1000.0
SIGHT = 6  # points of movement for which the road ahead is tested
_DETOUR = 0.7  # for each of those points that gains no ground
_DEAD_END = 2.0
_WORST_ROAD = 3.5  # for one's own: less than a usual move, since waiting short of a dead end does not clear it
_KEEPING = {
    "mango": 0.8,
    "carpet": 1.0,
    "diagonal": 0.4,
    "charge": 0.2,
    "cow": 0.3,
    "mouse": 0.0,
    "tiger": 0.4,
    "charmer": 0.1,
    "monkey": 0.2,
    "bazaar": 0.5,
}


class Road(NamedTuple):
    progress: float  # the column, less what lies in the way
    path: tuple[int, ...]
    gained: int
    barred: bool  # it ends in a dead end


def road(course: Course, pieces: Pieces, space: int) -> Road:
    """How an elephant on this space would fare if it had the course to itself."""
    near, far = space - 8, space + SIGHT * AHEAD + 8
    return _road(course, space, *[each for each in (*pieces.cows, pieces.mouse) if near < each < far])


@lru_cache(maxsize=30_000)
def _road(course: Course, space: int, *obstacles: int) -> Road:
    roads = []
    tries: list[tuple[int, int, int, tuple[int, ...]]] = [(space, SIGHT, 0, ())]
    while tries:
        here, points, way, path = tries.pop()
        trail: list[int] = []
        left, ways = run(course, Pieces([here], list(obstacles), NOWHERE), 1, ORDINARY, points, way, trail)
        for direction in trail:
            here += direction
            path += (here,)
        tries += [(here, left, each, path) for each in ways]
        if not ways:
            gained = here // AHEAD - space // AHEAD
            loss = _DETOUR * (len(path) + left - gained) + _DEAD_END * bool(left)
            roads.append(Road(space // AHEAD - loss, path, gained, bool(left)))
    return max(roads)


def lead(course: Course, pieces: Pieces, seat: int) -> float:
    """The seat's progress over its rivals', of whom the foremost counts most."""
    elephants = pieces.elephants
    if (leader := max(elephants)) > course.finish:
        return WIN if leader == elephants[seat - 1] else -WIN
    rivals = [road(course, pieces, space).progress for space in elephants]
    own = max(rivals.pop(seat - 1), elephants[seat - 1] // AHEAD - _WORST_ROAD)
    return own - (max(rivals) + added(rivals) / len(rivals)) / 2


def keeping(card: Card) -> float:
    """How much better it is to hold this card than to draw another."""
    if card.effect:
        return _KEEPING[card.effect]
    return 0.3 * (card.points - (2.5 if card.colour == GREEN else 3.5))
