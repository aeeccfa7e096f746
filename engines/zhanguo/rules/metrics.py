"""What tiles count (Z15.6)."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..state import Player

if TYPE_CHECKING:
    from ..pack import ZhanguoPack

Metric = Callable[[Player], int]


def metrics_of(pack: "ZhanguoPack") -> dict[str, Metric]:
    costs, track = pack.params.wall_costs, pack.track
    found: dict[str, Metric] = {
        "palaces": lambda player: sum(player.palaces),
        "governors": lambda player: sum(player.governors),
        "walls": lambda player: len(player.walls),
        "palace-regions": lambda player: len(player.palaces) - player.palaces.count(0),
        "governor-regions": lambda player: len(player.governors) - player.governors.count(0),
        "shared-regions": lambda player: sum(map(all, zip(player.palaces, player.governors, strict=True))),
        "wall-cost": lambda player: sum(map(costs.__getitem__, player.walls)),
        "cards-writing": lambda player: player.unified[0],
        "cards-currency": lambda player: player.unified[1],
        "cards-laws": lambda player: player.unified[2],
        "deep-regions": lambda player: sum([len(cards) > 1 for cards in player.cards]),
        "calm-regions": lambda player: player.unrest.count(0),
        "officials": lambda player: sum(map(sum, player.officials)),
        "alchemy": lambda player: player.alchemy,
        "soldiers": lambda player: len(player.placed),
        "ship": lambda player: player.ship,
        "multiplier": lambda player: track[player.ship].multiplier,
    }
    for region, name in enumerate(pack.regions):
        found[f"palaces-{name}"], found[f"governors-{name}"] = _in_region(region)
    return found


def _in_region(region: int) -> tuple[Metric, Metric]:
    return (lambda player: player.palaces[region]), (lambda player: player.governors[region])
