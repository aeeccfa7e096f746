"""A point for every area, for drawing. Areas with no position are laid out from their links, always alike."""

from cmath import rect
from collections.abc import Callable
from math import cos, fsum, radians

from ....engines.king_charles.pack import Position
from ....engines.king_charles.view import Board

_GOLDEN_ANGLE = 2.39996  # no two multiples of it point the same way
_NEAR, _LANDMARKS, _PASSES = 3, 10, 40

Neighbours = dict[str, dict[str, bool]]  # True for a rough link


def neighbours(board: Board) -> Neighbours:
    found: Neighbours = {area.id: {} for area in board.areas}
    for link in board.links:
        found[link.a][link.b] = found[link.b][link.a] = link.kind == "rough"
    return found


def hops(links: Neighbours, *starts: str) -> dict[str, int]:
    """The fewest links from any of these areas to every area, nearest first."""
    found, queue = dict.fromkeys(starts, 0), list(starts)
    for area in queue:
        for other in links[area]:
            if other not in found:
                found[other] = found[area] + 1
                queue.append(other)
    return found


def projection(board: Board) -> Callable[[Position], complex]:
    """East is real and south imaginary, as on a page, in degrees of latitude."""
    latitudes = [latitude for latitude, _ in board.positions.values()] or [0]
    squeeze = cos(radians(fsum(latitudes) / len(latitudes)))
    return lambda position: complex(position[1] * squeeze, -position[0])


def points(board: Board) -> dict[str, complex]:
    project = projection(board)
    fixed = {area: project(position) for area, position in board.positions.items()}
    if len(fixed) == len(board.areas):
        return fixed
    from statistics import median  # slow to load

    links = neighbours(board)
    far = _landmarks(links)
    spans = [
        abs(fixed[a] - fixed[b]) / n
        for a in list(fixed)[:_LANDMARKS]
        for b, n in hops(links, a).items()
        if n and b in fixed
    ]
    step = median(spans) if spans else 1.0
    placed = _grown(links, fixed, step) if fixed else _spread(far)
    # Stress majorisation: each area moves to where its distances best match its counts of links.
    wanted = {
        area: [(other, n * step, n**-2) for other, n in hops(links, area).items() if n and (n <= _NEAR or other in far)]
        for area in links
        if area not in fixed and links[area]
    }
    for _ in range(_PASSES):
        for area, others in wanted.items():
            here, total, weights = placed[area], 0j, 0.0
            for other, length, weight in others:
                away = here - placed[other] or 1
                total += weight * (placed[other] + length * away / abs(away))
                weights += weight
            placed[area] = total / weights
    return placed


def _landmarks(links: Neighbours) -> dict[str, dict[str, int]]:
    """Areas far from one another, each with its distances. They keep the map from folding over."""
    found: dict[str, dict[str, int]] = {}
    for _ in range(_LANDMARKS):
        *_, farthest = hops(links, *(found or [min(links)]))
        found[farthest] = hops(links, farthest)
    return found


def _spread(far: dict[str, dict[str, int]]) -> dict[str, complex]:
    west, east, north, south, *_ = [*far.values()] * 4
    return {
        area: complex(west[area] - east[area], north[area] - south[area]) / 2 + rect(0.3, index * _GOLDEN_ANGLE)
        for index, area in enumerate(west)
    }


def _grown(links: Neighbours, fixed: dict[str, complex], step: float) -> dict[str, complex]:
    placed = dict(fixed)
    for index, area in enumerate(hops(links, *fixed)):
        if area not in placed:
            near = [placed[other] for other in links[area] if other in placed]
            placed[area] = sum(near) / len(near) + rect(step / 2, index * _GOLDEN_ANGLE)
    return placed
