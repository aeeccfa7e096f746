"""The heuristic: a figure for each legal move, in points of score."""

from typing import TYPE_CHECKING

from ...arithmetic import added
from ...seats import RIVAL
from ...words import without
from ..pack import SIDES
from ..rules.activation import Activate, ready_generals
from ..rules.battle import Combat
from ..rules.campaign import First, Play
from ..rules.effects import Pick
from ..rules.force import limit
from ..rules.movement import March
from ..rules.odds import chance_of
from ..rules.politics import ChooseNotable, FreeMarks, Politics, Raid
from ..rules.reactions import Defend, Intercept, edge, interceptors
from ..rules.recruitment import Recruit
from ..rules.retreat import Retreat, costs_a_brigade, engaged
from ..rules.sequence import Enter
from ..rules.sieges import Bombard
from ..rules.supply import Desert
from ..rules.terms import brigades_at, capacity, in_order, is_besieging, is_fortress, is_fortress_of, is_inside
from ..state import Stack
from .cards import POINT, Hand, bombardment, pick, posting, raid
from .marching import NEVER, WEARINESS, Plan, activation
from .outlook import Outlook

if TYPE_CHECKING:
    from ..game import KingCharles

TOGETHER = 0.15  # what one more brigade in the force is worth, beyond this march


def rate(game: "KingCharles", seat: int) -> list[float]:
    outlook, step, moves = Outlook(game, seat), game.decision, game.moves(seat)
    if isinstance(step, Play):
        return list(map(Hand(outlook).rate, moves))
    if isinstance(step, March):
        plan = Plan(outlook, game.force)
        return [_march(plan, move) for move in moves]
    return [_rate(outlook, step, *move.split()) for move in moves]


def _rate(outlook: Outlook, step: object, verb: str, what: str = "", kind: str = "") -> float:
    game, seat = outlook.game, outlook.seat
    if verb in ("done", "decline", "nocard"):
        return 0.0
    match step:
        case Politics() | FreeMarks() | Raid():
            return outlook.gain(what)
        case ChooseNotable():
            return raid(outlook, what)
        case Recruit():
            return posting(outlook, what) + 0.15 * game.pack.brigade[seat][kind].strength
        case Activate():
            return activation(outlook, what, dict(ready_generals(game, seat))[what], step.value)
        case Bombard():
            return bombardment(outlook, what, step.value)
        case Pick():
            return pick(outlook, step.effect(game), what)
        case First():
            return float(what == SIDES[seat])
        case Enter():
            return _entry(outlook, what)
        case Desert():
            return _desertion(outlook, what)
        case Intercept():
            area = interceptors(game, seat)[what]
            return _interception(outlook, area) * chance_of(game.pack.numbers.intercept - edge(game, what, area))
        case Defend():
            return _defence(outlook, verb, what)
        case Combat():
            return _combat(outlook, step, what)
        case Retreat():
            return _shelter(outlook) if verb == "shelter" else _haven(outlook, what, retreating=True)
    raise AssertionError(step)


def _march(plan: Plan, move: str) -> float:
    game, force = plan.game, plan.game.force
    verb, _, what = move.partition(" ")
    match verb:
        case "go":
            cost = game.pack.exits[force.area][what]
            return plan.go(what, plan.points - cost) - WEARINESS * cost
        case "claim":
            return plan.claim(force.area, plan.points)
        case "sally":
            return plan.sally()
        case "done":
            return plan.stop(force.area)
    return _regrouping(plan, verb, what)


def _regrouping(plan: Plan, verb: str, what: str) -> float:
    """The best that the force could do with other pieces. Only changes that may have a purpose are planned."""
    game, force, behind = plan.game, plan.game.force, plan.behind
    generals, brigades = plan.party.generals, plan.party.brigades
    match verb:
        case "take" if what == in_order(game, plan.seat, behind.brigades, force.area)[-1]:
            party, liking = Stack(generals, [*brigades, what]), TOGETHER
        case "drop" if what == in_order(game, plan.seat, brigades, force.area)[0] and plan.size > 1:
            faster = game.pack.allowance(max(force.largest, plan.size - 1)) > force.spent + plan.points
            if not (faster or (plan.besieging and plan.points)):
                return NEVER
            party, liking = Stack(generals, without(brigades, [what])), -2 * TOGETHER
        case "attach":
            room = limit(game, [*generals, what], force.value) - plan.size
            party = Stack([*generals, what], brigades + behind.brigades[:room])
            liking = 0.03 if plan.size and not behind.brigades else -0.1
        case "detach" if behind.brigades and not behind.generals and plan.points:
            party, liking = Stack(generals[:1], brigades), 0.05 * len(behind.brigades) - 0.1
        case _:
            return NEVER
    other = Plan(plan.outlook, force, party)
    return other.best() + other.kept() - plan.kept() + liking


def _entry(outlook: Outlook, area: str) -> float:
    stack, links = outlook.ours.get(area) or Stack(), outlook.pack.distances(area)
    spare = len(stack.brigades) - (capacity(outlook.game, stack.generals) if stack.generals else 0)
    front = min([links[other] for other in outlook.pack.economic if outlook.control[other] != outlook.seat], default=0)
    return max(spare, -0.3) + 0.6 * (area in outlook.pack.musters[outlook.seat]) - 0.05 * front


def _desertion(outlook: Outlook, area: str) -> float:
    """Spare the brigades that keep a siege, the King or an army going."""
    game, seat, stack = outlook.game, outlook.seat, outlook.ours[area]
    size = len(stack.brigades)
    cost = outlook.pack.brigade[seat][in_order(game, seat, stack.brigades, area)[0]].strength * outlook.brigade
    if not stack.generals or size > capacity(game, stack.generals):
        cost *= 0.5
    elif size == 1:
        cost += 0.1 + 1.0 * (outlook.pack.king in stack.generals)
    if is_besieging(game, seat, area):
        cost += outlook.siege(area, size) - outlook.siege(area, size - 1)
    elif is_inside(game, seat, area):
        cost += 0.3 * outlook.relief(area)
    return -cost


def _stand(outlook: Outlook, party: Stack, bonus: int = 0) -> float:
    """The worth of a battle against the moving force."""
    game, seat, force = outlook.game, outlook.seat, outlook.game.force
    cards = [game.pack.card[seat][id] for id in game.side(seat).hand]
    armed = any(card.kind == "combat" and card.side == SIDES[seat] for card in cards)
    lead = outlook.power(party) + bonus + armed - outlook.enemy_power(force.party)
    forfeit = _ground(outlook) + 0.5 * (game.pack.king in party.generals)
    return outlook.battle(lead, len(party.brigades), len(force.party.brigades), 0.1, forfeit)


def _combat(outlook: Outlook, step: Combat, card: str) -> float:
    """What a combat card adds to this battle, less the play that it would otherwise be."""
    game, seat = outlook.game, outlook.seat
    ours, theirs, attacking = engaged(game, seat), engaged(game, RIVAL[seat]), game.force.seat == seat
    lead = outlook.power(ours) - outlook.enemy_power(theirs) - step.against
    lead += -step.intercepted if attacking else step.intercepted
    bonus = added(effect.n * chance_of(effect.roll or 1) for effect in game.pack.card[seat][card].effects)
    area, sizes = game.force.area, (len(ours.brigades), len(theirs.brigades))
    stake = outlook.siege(area, max(sizes)) if is_fortress(game, area) else 0.1
    with_it, without_it = (outlook.battle(each, *sizes, stake, stake / 2) for each in (lead + bonus, lead))
    return with_it - without_it - 2 * POINT


def _ground(outlook: Outlook) -> float:
    """What is lost by leaving the field to the moving force."""
    game, seat, area = outlook.game, outlook.seat, outlook.game.force.area
    if is_fortress_of(game, RIVAL[seat], area):
        return outlook.siege(area, brigades_at(game, seat, area))
    return 0.7 * outlook.worth(area, seat) + 2.0 * (area == game.pack.capital)


def _interception(outlook: Outlook, area: str) -> float:
    stack = outlook.ours[area]
    siege = outlook.siege(area, len(stack.brigades)) if is_besieging(outlook.game, outlook.seat, area) else 0.0
    return _stand(outlook, stack, 1) + 0.5 * _ground(outlook) - siege - 0.05


def _defence(outlook: Outlook, verb: str, haven: str) -> float:
    game = outlook.game
    stack, area = engaged(game, outlook.seat), game.force.area
    if verb == "shelter":
        return _shelter(outlook) - _ground(outlook)
    if verb == "disperse":
        return -_ground(outlook) - outlook.brigade * (len(stack.brigades) // 2 + 0.8)
    fought = _stand(outlook, stack)
    if verb == "fight":
        return fought
    chance = chance_of(game.pack.numbers.evade - edge(game, stack.generals[0], area))
    return chance * (_haven(outlook, haven, retreating=False) - _ground(outlook)) + (1 - chance) * fought


def _shelter(outlook: Outlook) -> float:
    game, force = outlook.game, outlook.game.force
    stack, size = engaged(game, outlook.seat), game.pack.fortresses[force.area]
    invested = len(force.party.brigades) >= game.pack.investment(force.area)
    trapped = len(stack.brigades) + 2 * len(stack.generals)
    cost = outlook.brigade * (max(0, len(stack.brigades) - size - 1) + 0.3 * trapped * invested)
    cost += (game.pack.king in stack.generals) * (6.0 if invested else 1.0)
    return 0.4 * _ground(outlook) - cost


def _haven(outlook: Outlook, area: str, *, retreating: bool) -> float:
    game, seat = outlook.game, outlook.seat
    party = engaged(game, seat)
    size, power = len(party.brigades) + brigades_at(game, seat, area), outlook.power(party)
    worth = 0.02 * size + 0.03 * (outlook.control[area] == seat) - 0.5 * outlook.danger(area, power, size) - 0.1
    if retreating and costs_a_brigade(game, seat, area):
        worth, size = worth - outlook.brigade, size - 1
    return worth - 0.3 * (outlook.kings_peril(area, power, size) if game.pack.king in party.generals else 0)
