"""The cheapest ways across the map (K7.6), and how far they take the activated force (K7.7 to K7.9)."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import TYPE_CHECKING

from msgspec import Struct

from ...seats import RIVAL
from ..pack import WarPack
from ..state import Force
from .force import points_left
from .movement import may_enter_alone
from .terms import brigades_at, is_besieging, is_fortress_of, is_inside

if TYPE_CHECKING:
    from ..game import KingCharles


class Route(Struct, frozen=True):
    points: int
    areas: tuple[str, ...]  # both ends included


def routes(
    pack: WarPack,
    start: str,
    points: float = float("inf"),
    may_enter: Callable[[str], bool] = lambda area: True,
    stops_at: Callable[[str], bool] = lambda area: False,
) -> dict[str, Route]:
    """The cheapest way to each area, nearest first. Ties go to the fewest links, and then by the alphabet."""
    found: dict[str, Route] = {}
    queue: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
    while queue:
        spent, links, areas = heappop(queue)
        here = areas[-1]
        if here in found:
            continue
        found[here] = Route(spent, areas)
        if here == start or not stops_at(here):
            for other, cost in pack.exits[here].items():
                if other not in found and spent + cost <= points and may_enter(other):
                    heappush(queue, (spent + cost, links + 1, (*areas, other)))
    return found


def marches(game: "KingCharles", force: Force, points: float | None = None) -> dict[str, Route]:
    """The ways open to the force as it is now, if nobody intercepts it; by default, with the points that it has left.

    A way may end at enemy brigades or an enemy fortress, but does not lead through them.
    """
    seat, troops = force.seat, bool(force.party.brigades)

    def may_enter(area: str) -> bool:
        return troops or may_enter_alone(game, seat, area)

    def stops_at(area: str) -> bool:
        hostile = brigades_at(game, RIVAL[seat], area) > 0 or is_fortress_of(game, RIVAL[seat], area)
        return hostile and not is_besieging(game, seat, area)

    if is_inside(game, seat, force.area):  # K11.8
        points = 0
    return routes(game.pack, force.area, points_left(game, force) if points is None else points, may_enter, stops_at)


def reach(game: "KingCharles", force: Force) -> dict[str, int]:
    """What it costs the force to go to each other area that it could reach."""
    return {area: route.points for area, route in marches(game, force).items() if area != force.area}
