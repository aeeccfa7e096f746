"""How pieces move (sections 5 and 6). It knows nothing of cards or turns: the rules, previews and bots all use it."""

from msgspec import Struct

from .course import AHEAD, LEFT, PASTURE, RIGHT, WALL, Course

ORDINARY, DIAGONAL, CHARGE, CARPET = "ordinary", "diagonal", "charge", "carpet"
SIDES = (LEFT, RIGHT)
_FORWARDS = (AHEAD, AHEAD + LEFT, AHEAD + RIGHT)


class Pieces(Struct, gc=False):
    elephants: list[int]  # by seat
    cows: list[int]
    mouse: int

    def copy(self) -> "Pieces":
        return Pieces(self.elephants[:], self.cows[:], self.mouse)


def is_free(course: Course, pieces: Pieces, space: int) -> bool:
    return not (
        course.terrain[space] == WALL or space in pieces.elephants or space in pieces.cows or space == pieces.mouse
    )


def has_crossed(course: Course, pieces: Pieces) -> bool:
    return max(pieces.elephants) > course.finish


def chain_end(course: Course, pieces: Pieces, space: int, direction: int, charging: bool = False) -> int:
    """The first space in that direction that holds nothing which could be pushed (E5.1, E6.5)."""
    space += direction
    while space in pieces.elephants or (
        charging and space in pieces.cows and course.terrain[space + direction] in PASTURE
    ):
        space += direction
    return space


def can_step(course: Course, pieces: Pieces, space: int, direction: int, charging: bool = False) -> bool:
    return is_free(course, pieces, chain_end(course, pieces, space, direction, charging))


def step(pieces: Pieces, seat: int, direction: int) -> None:
    """Take a step that is possible, shifting the whole chain."""
    elephants, cows = pieces.elephants, pieces.cows
    kind, index = elephants, seat - 1
    while True:
        space = kind[index] + direction
        next_kind = elephants if space in elephants else cows if space in cows else None
        if next_kind is None:
            kind[index] = space
            return
        next_index = next_kind.index(space)
        kind[index] = space
        kind, index = next_kind, next_index


def is_open(course: Course, pieces: Pieces, space: int, side: int, charging: bool) -> bool:
    """E5.3. Side steps leave the next column as it is, so following the chain's far end does for a scratch copy."""
    end = space
    while is_free(course, pieces, end := chain_end(course, pieces, end, side)):
        space += side
        if can_step(course, pieces, space, AHEAD, charging):
            return True
    return False


def ways_on(course: Course, pieces: Pieces, space: int, mode: str) -> list[int]:
    """The directions that the next point may be spent in: forwards if it can be, else the open sides."""
    charging = mode == CHARGE
    if mode == DIAGONAL:
        if forwards := [each for each in _FORWARDS if can_step(course, pieces, space, each)]:
            return forwards
    elif can_step(course, pieces, space, AHEAD, charging):
        return [AHEAD]
    return [side for side in SIDES if is_open(course, pieces, space, side, charging)]


def run(
    course: Course, pieces: Pieces, seat: int, mode: str, points: int, way: int = 0, trail: list[int] | None = None
) -> tuple[int, list[int]]:
    """Spend points (E5.2), beginning in direction `way` if one was chosen, and add each step's direction to `trail`.

    Returns the points left and the ways to choose between. Points left with no way is a dead end (E5.5).
    """
    elephants = pieces.elephants
    if mode == CARPET:
        elephants[seat - 1] = landing(course, pieces, elephants[seat - 1], points)
        return 0, []
    while points:
        if not way:
            ways = ways_on(course, pieces, elephants[seat - 1], mode)
            if len(ways) != 1:
                return points, ways
            way = ways[0]
        step(pieces, seat, way)
        points -= 1
        if trail is not None:
            trail.append(way)
        if way not in SIDES:
            if max(elephants) > course.finish:
                break
            way = 0
        elif can_step(course, pieces, elephants[seat - 1], AHEAD, mode == CHARGE):  # else the dodge goes on (E5.4)
            way = 0
    return 0, []


def landing(course: Course, pieces: Pieces, space: int, points: int) -> int:
    """Where a flight ends (E6.6)."""
    farthest = space + points * AHEAD
    if farthest > course.finish:
        return course.finish + space % AHEAD
    return next((each for each in range(farthest, space, -AHEAD) if is_free(course, pieces, each)), space)


def front_of(pieces: Pieces, seat: int, aims_ahead: bool) -> int:
    """The seat's tricks reach the spaces above this number: those in the columns ahead of it (E7.9)."""
    return (pieces.elephants[seat - 1] // AHEAD + 1) * AHEAD if aims_ahead else 0


def retreat(course: Course, pieces: Pieces, seat: int, spaces: int, front: int) -> None:
    """E5.7."""
    for _ in range(spaces):
        if pieces.elephants[seat - 1] > front and is_free(course, pieces, pieces.elephants[seat - 1] - AHEAD):
            pieces.elephants[seat - 1] -= AHEAD


def frighten(course: Course, pieces: Pieces, hole: int, reach: int, spaces: int, front: int) -> list[int]:
    """Put the mouse on a hole (E7.4). Returns the seats that it frightens, in the order that they retreat."""
    pieces.mouse = hole
    near = [each for each in sorted(pieces.elephants) if each > front and 0 <= hole // AHEAD - each // AHEAD <= reach]
    seats = [pieces.elephants.index(space) + 1 for space in near]
    for seat in seats:
        retreat(course, pieces, seat, spaces, front)
    return seats


def destinations(course: Course, pieces: Pieces, cow: int, reach: int, front: int) -> list[int]:
    """E7.3."""
    taken = pieces.elephants + pieces.cows
    return [space for space in course.pasture_near(cow, reach) if space > front and space not in taken]
