"""Who is winning, and how far @search plays on before it asks.

The weights are rounded from a regression of the final lead on positions from games between two @greedy bots.
"""

from typing import TYPE_CHECKING

from ..pack import PARLIAMENT, ROYALIST
from ..rules.politics import active_notables
from ..rules.terms import is_army, is_besieging, whereabouts
from .outlook import Outlook, grip, logistic

if TYPE_CHECKING:
    from ..game import KingCharles


def royalist_chance(game: "KingCharles") -> float:
    outlook, pack = Outlook(game, ROYALIST), game.pack
    lead = _standing(outlook, ROYALIST) - _standing(outlook, PARLIAMENT)
    if king := whereabouts(game, pack.king):
        escort = outlook.ours[king]
        lead -= 0.4 * outlook.kings_peril(king, outlook.power(escort), len(escort.brigades))
    lead += 8.0 * (outlook.control[pack.capital] == ROYALIST)
    # Parliament's reinforcements come late, so its margin counts against it only as the end nears.
    lead += (pack.numbers.final_margin - 0.5) * (1 - outlook.turns_left / len(pack.turns))
    return logistic(lead / (1.1 + 0.15 * outlook.turns_left))


def _standing(outlook: Outlook, seat: int) -> float:
    game, pack, control = outlook.game, outlook.pack, outlook.control
    side, numbers = game.side(seat), pack.numbers
    surpluses = [surplus[seat] for surplus in outlook.surplus.values()]
    economic = [area in pack.fortresses for area in pack.economic if control[area] == seat]
    walled = numbers.economic_points * sum(economic)
    # Towns change hands again and again, so the points that rest on them count in full only at the end.
    fluid = numbers.region_points * sum(grip(surplus, outlook.turns_left) for surplus in surpluses)
    fluid += numbers.economic_points * len(economic) - walled
    total = walled + fluid * (0.25 + 0.6 / (1 + outlook.turns_left)) + 0.03 * sum(surpluses)
    total -= max(0.0, pack.minimum(game.state.turn)[seat - 1] + 0.5 - walled - fluid)
    lasting = 0.2 * sum(control[area] == seat for area in pack.fortresses) + 0.3 * len(active_notables(game, seat))
    parties = [*side.stacks.values(), *(group.party for group in side.waiting)]
    types = pack.brigade[seat]
    lasting += 0.01 * sum(20 * types[kind].strength - 7 for party in parties for kind in party.brigades)
    lasting += 0.2 * sum(len(party.generals) for party in parties)
    total += 0.2 * sum(map(is_army, side.stacks.values()))
    for area, stack in sorted(side.stacks.items()):
        if is_besieging(game, seat, area):
            total += 0.65 * outlook.siege(area, len(stack.brigades) if stack.generals else 1)
    cards = 0.1 * sum(1 + (pack.card[seat][id].value or 1) for id in side.hand)
    return total + outlook.future * lasting + cards
