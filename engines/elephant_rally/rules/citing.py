"""The rules that shaped a move, for `replay --coverage`. Movement cannot cite them, since it needs no game."""

from collections.abc import Iterator

from .course import AHEAD, Course
from .movement import CHARGE, DIAGONAL, SIDES, Pieces, chain_end, step


def move_rules(course: Course, pieces: Pieces, seat: int, mode: str, trail: list[int], *, stuck: bool) -> Iterator[str]:
    """The trail is walked again on `pieces`, a copy from before the move. `stuck` is for a dead end."""
    for way in trail:
        yield from ("E1.5", "E5.1")
        if mode in (DIAGONAL, CHARGE):
            yield "E6.4" if mode == DIAGONAL else "E6.5"
        if way in SIDES:
            yield from ("E5.4", *_obstacle_rules(course, pieces, seat, mode))
        elif way == AHEAD:
            yield "E4.1"
        if pieces.elephants[seat - 1] + way in pieces.elephants:
            yield "E5.6" if way in SIDES else "E4.2"
        step(pieces, seat, way)
    if stuck:
        yield from _obstacle_rules(course, pieces, seat, mode)
        if not trail:
            yield "E9.5"


def _obstacle_rules(course: Course, pieces: Pieces, seat: int, mode: str) -> Iterator[str]:
    """For an elephant that cannot step ahead, and so looks to its sides."""
    yield from ("E1.6", "E5.3")
    if mode != CHARGE and chain_end(course, pieces, pieces.elephants[seat - 1], AHEAD) in pieces.cows:
        yield "E4.3"
