"""Who is winning."""

from typing import TYPE_CHECKING

from ...arithmetic import added
from ...strategy import weighed
from ..pack import PARLIAMENT, ROYALIST
from ..rules.politics import active_notables
from ..rules.terms import capacity, is_army, is_besieging, whereabouts
from .outlook import Outlook, grip, logistic
from .weights import POINTS

if TYPE_CHECKING:
    from ..game import KingCharles


def chances(game: "KingCharles") -> list[float]:
    outlook = Outlook(game, ROYALIST)
    royalist = logistic(weighed(POINTS, features(outlook)) / (1.2 + 0.25 * outlook.turns_left))
    return [royalist, 1 - royalist]


def features(outlook: Outlook) -> dict[str, float]:
    """From the Royalist's outlook."""
    pack, theirs = outlook.pack, _standing(outlook, PARLIAMENT)
    found = {name: value - theirs[name] for name, value in _standing(outlook, ROYALIST).items()}
    if king := whereabouts(outlook.game, pack.king):
        escort = outlook.ours[king]
        found["kings_peril"] = outlook.kings_peril(king, outlook.power(escort), len(escort.brigades))
    found["capital"] = outlook.control[pack.capital] == ROYALIST
    found["margin"] = pack.numbers.final_margin - 0.5
    return found


def _standing(outlook: Outlook, seat: int) -> dict[str, float]:
    game, pack, control, future = outlook.game, outlook.pack, outlook.control, outlook.future
    side, numbers = game.side(seat), pack.numbers
    surpluses = [surplus[seat] for surplus in outlook.surplus.values()]
    economic = [area in pack.fortresses for area in pack.economic if control[area] == seat]
    walled = numbers.economic_points * sum(economic)
    fluid = numbers.region_points * added(grip(surplus, outlook.turns_left) for surplus in surpluses)
    fluid += numbers.economic_points * len(economic) - walled
    parties = [*side.stacks.values(), *(group.party for group in side.waiting)]
    brigades = [pack.brigade[seat][kind] for party in parties for kind in party.brigades]
    armies = list(filter(is_army, side.stacks.values()))
    besieging = [(area, stack) for area, stack in sorted(side.stacks.items()) if is_besieging(game, seat, area)]
    return {
        "walled_points": walled,
        "fluid_points": fluid,
        "late_fluid_points": fluid / (1 + outlook.turns_left),
        "surplus_areas": sum(surpluses),
        "shortfall": max(0.0, pack.minimum(game.state.turn)[seat - 1] + 0.5 - walled - fluid),
        "armies": len(armies),
        "sieges": added(outlook.siege_by(area, stack) for area, stack in besieging),
        "card_points": sum(1 + (pack.card[seat][id].value or 1) for id in side.hand),
        "fortresses": future * sum(control[area] == seat for area in pack.fortresses),
        "notables": future * len(active_notables(game, seat)),
        "strength": future * sum(brigade.strength for brigade in brigades),
        "led_brigades": future * sum(min(len(each.brigades), capacity(game, each.generals)) for each in armies),
        "generals": future * sum(len(party.generals) for party in parties),
    }
