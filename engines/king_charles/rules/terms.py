"""The rulebook's terms (K1, K10.1, K11.2), as questions about a position."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ..state import Stack

if TYPE_CHECKING:
    from ..game import KingCharles


UNLED_CAPACITY = 3


def is_fortress(game: "KingCharles", area: str) -> bool:
    """K1.7: a neutral fortress counts as a town."""
    return area in game.pack.fortresses and game.state.control[area] != 0


def is_fortress_of(game: "KingCharles", seat: int, area: str) -> bool:
    return area in game.pack.fortresses and game.state.control[area] == seat


def is_base(game: "KingCharles", seat: int, area: str) -> bool:
    """A fortress or recruitment area of the side's, which it controls."""
    return game.state.control[area] == seat and (area in game.pack.fortresses or area in game.pack.musters[seat])


def brigades_at(game: "KingCharles", seat: int, area: str) -> int:
    stack = game.state.sides[seat - 1].stacks.get(area)
    return len(stack.brigades) if stack else 0


def is_inside(game: "KingCharles", seat: int, area: str) -> bool:
    """Whether this is the side's fortress, and besieged."""
    return is_fortress_of(game, seat, area) and brigades_at(game, RIVAL[seat], area) > 0


def is_besieging(game: "KingCharles", seat: int, area: str) -> bool:
    return is_inside(game, RIVAL[seat], area)


def is_open(game: "KingCharles", seat: int, area: str) -> bool:
    if is_fortress_of(game, RIVAL[seat], area):
        return brigades_at(game, seat, area) > 0
    return not brigades_at(game, RIVAL[seat], area)


def is_army(stack: Stack) -> bool:
    return bool(stack.generals and stack.brigades)


def capacity(game: "KingCharles", generals: list[str]) -> int:
    if not generals:
        return UNLED_CAPACITY
    return game.pack.general[generals[0]].command + (2 if len(generals) > 1 else 0)


def strategy(game: "KingCharles", general: str, area: str) -> int:
    """K1.9: a regional general is slower away from home."""
    man = game.pack.general[general]
    if man.home is None or man.home == game.pack.area[area].region:
        return man.strategy
    return min(3, man.strategy + 1)


def in_order(game: "KingCharles", seat: int, brigades: list[str], area: str) -> list[str]:
    """K1.14: weakest first."""
    return sorted(brigades, key=game.pack.brigade_order[seat, game.pack.area[area].region].__getitem__)


def whereabouts(game: "KingCharles", general: str) -> str | None:
    """A general's area, if he is on the map."""
    for side in game.state.sides:
        for area, stack in side.stacks.items():
            if general in stack.generals:
                return area
    return None


def is_unused(game: "KingCharles", general: str) -> bool:
    waits = any(general in group.party.generals for side in game.state.sides for group in side.waiting)
    return not (waits or general in game.state.out or whereabouts(game, general))


def tally(brigades: list[str]) -> dict[str, int]:
    return {kind: brigades.count(kind) for kind in sorted(set(brigades))}
