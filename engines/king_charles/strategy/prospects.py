"""Who is winning, and how far @search plays on before it asks."""

from ..asking import War
from ..campaign import Play
from ..pack import PARLIAMENT, ROYALIST, SIDES
from ..terms import capacity, is_besieging, whereabouts
from .outlook import AREA, RECRUITING, WALLS, Outlook, grip, logistic


def royalist_chance(game: War) -> float:
    outlook, pack = Outlook(game, ROYALIST), game.pack
    lead = _standing(outlook, ROYALIST) - _standing(outlook, PARLIAMENT)
    if king := whereabouts(game, pack.king):
        escort = outlook.ours[king]
        lead -= 0.6 * outlook.kings_peril(king, outlook.power(escort), len(escort.brigades))
    lead += 8.0 * (outlook.control[pack.capital] == ROYALIST)
    # Parliament's reinforcements come late, so its margin counts against it only as the end nears.
    lead += (pack.numbers.final_margin - 0.5) * (1 - 0.5 * outlook.turns_left / len(pack.turns))
    return logistic(lead / (1.2 + 0.35 * outlook.turns_left))


def _standing(outlook: Outlook, seat: int) -> float:
    game, pack, control = outlook.game, outlook.pack, outlook.control
    side, numbers = game.side(seat), pack.numbers
    surpluses = [surplus[seat] for surplus in outlook.surplus.values()]
    score = numbers.region_points * sum(grip(surplus, outlook.turns_left) for surplus in surpluses)
    score += numbers.economic_points * sum(control[area] == seat for area in pack.economic)
    total = score - max(0.0, pack.minimum(game.state.turn)[seat - 1] + 0.5 - score) + AREA * sum(surpluses)
    lasting = WALLS * sum(size for area, size in pack.fortresses.items() if control[area] == seat)
    lasting += RECRUITING * sum(control[area] == seat for area in pack.musters[seat])
    types = pack.brigade[seat]
    troops = sum(0.7 * types[kind].strength for group in side.waiting for kind in group.party.brigades)
    troops -= 2 * sum(pack.general[general].side == SIDES[seat] for general in game.state.out)
    for area, stack in sorted(side.stacks.items()):
        led = min(len(stack.brigades), capacity(game, stack.generals)) if stack.generals else 0
        troops += 0.7 * sum(types[kind].strength for kind in stack.brigades) + 0.4 * led + 0.6 * bool(led)
        if is_besieging(game, seat, area):
            total += outlook.siege(area, len(stack.brigades) if stack.generals else 1)
    cards = sum(0.2 + 0.14 * (pack.card[seat][id].value or 1) for id in side.hand)
    return total + outlook.future * lasting + outlook.brigade * troops + cards


def play_on(game: War, seat: int) -> None:
    """Finish the card in play and the enemy's reply to it."""
    for _ in range(game.search_plan.depth):
        if not game.to_act or (game.to_act[0] == seat and isinstance(game.decision, Play)):
            return
        game.apply(game.to_act[0], game.best_rated(game.to_act[0]))
