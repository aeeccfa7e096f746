"""What a legal move would do, for `moves --explain` and `hint`."""

from ..words import counted, listed, without
from .asking import Ask, War
from .battle import Combat, counted_strength, leadership
from .campaign import Play
from .card_text import card_text, effect_text
from .effects import Pick, has_target
from .movement import Activate, March, form_force, limit, points_left, ready_generals
from .odds import battle_odds, bombard_results, chance_of
from .pack import SIDES, TITLES, Card
from .pieces import refuge
from .politics import ChooseNotable, FreeMarks, Politics, Raid, raiders, unguarded
from .reactions import Defend, Intercept, edge, interceptors
from .recruitment import Recruit
from .retreat import Retreat, costs_a_brigade, engaged
from .sequence import Enter
from .sieges import Bombard, invested, is_supplied_by_sea, resistance
from .state import Stack
from .supply import Desert, unsteady
from .terms import in_order, is_besieging, is_fortress_of, strategy
from .words.describe import occupants, party_text


def explain(game: War, step: Ask, move: str) -> str:
    seat, pack = step.seat, game.pack
    verb, what, more, *_ = [*move.split(), "", ""]
    match step:
        case Play():
            return _play(game, seat, what, more) if what else "keep your hand; two passes running end the campaign"
        case March():
            return _march(game, seat, verb, what)
        case _ if verb == "done":
            return "forgo the rest"
        case Politics() | FreeMarks() | Raid():
            return f"take {_ground(game, seat, what)}"
        case ChooseNotable():
            return f"he can take {listed(unguarded(game, seat, pack.reach[what]), 'or')}"
        case Recruit():
            return f"a brigade of strength {pack.brigade[seat][more].strength} appears at {_place(game, seat, what)}"
        case Activate():
            force = form_force(game, seat, what, dict(ready_generals(game, seat))[what], step.value)
            points = counted(points_left(game, force), "movement point")
            return f"from {force.area}: {party_text(force.party, own=True)}; {points}"
        case Bombard():
            results = " ".join(map(str, bombard_results(game, seat, what, step.value)))
            needed = resistance(game, what) - game.state.siege_points.get(what, 0)
            return f"it falls at {needed} more; dice 1 to 6 add {results}, and a 1 costs a brigade"
        case Pick():
            effect = step.effect(game)
            place = _ground(game, seat, what) if effect.do in ("mark", "flip", "unmark") else _place(game, seat, what)
            return f"{place}, for: {effect_text(effect, bare=True)}"
        case Enter():
            return f"place {party_text(step.group(game).party, own=True)} at {_place(game, seat, what)}"
        case Desert():
            stack = game.stacks(seat)[what]
            kind = next(kind for kind in in_order(game, seat, stack.brigades, what) if kind in unsteady(game, seat))
            return f"1 {kind} leaves {_place(game, seat, what)}"
        case Intercept() if what:
            return _intercept(game, seat, what)
        case Intercept():
            return "let him pass"
        case Defend() | Retreat():
            return _defend(game, seat, verb, what)
        case Combat():
            return card_text(pack.card[seat][what]) if what else "fight without a card"
    return f"{TITLES[SIDES.index(what)]} plays the first card"


def _roll(needed: int) -> str:
    return f"on a die of {max(1, needed)} or more ({chance_of(needed):.0%})"


def _place(game: War, seat: int, area: str) -> str:
    place, owner = game.pack.area[area], game.state.control[area]
    kind = f"fortress {place.fortress}" if place.fortress else "town"
    here = occupants(game, area, seat)
    return f"{area} ({SIDES[owner]} {kind}{', economic' * place.economic}{here and '; ' + here})"


def _ground(game: War, seat: int, area: str) -> str:
    region = game.pack.area[area].region
    owners = [game.state.control[other] for other in game.pack.region[region]]
    held = f"you hold {owners.count(seat)} and the enemy {owners.count(3 - seat)}"
    return f"{_place(game, seat, area)}; in {region} {held}, and {len(owners) // 2 + 1} control it"


def _extremes(game: War, owner: int, party: Stack) -> list[Stack]:
    """The weakest and the strongest that an enemy party can be, given the public reserve and dead (K14.3)."""
    side, types = game.side(owner), game.pack.brigade[owner]
    in_play = [kind for kind, each in types.items() for _ in range(each.count - side.reserve[kind] - side.dead[kind])]
    others = sorted(without(in_play, party.seen), key=lambda kind: types[kind].strength)
    unseen = len(party.brigades) - len(party.seen)
    return [Stack(party.generals, party.seen + guesses[:unseen]) for guesses in (others, others[::-1])]


def _battle(game: War, seat: int, ours: Stack, theirs: Stack, bonus: int = 0) -> str:
    """The totals before cards and dice. The enemy's is a range while his types are hidden."""
    total = counted_strength(game, seat, ours) + sum(leadership(game, ours.generals)) + bonus
    low, high = (
        counted_strength(game, 3 - seat, guess) + sum(leadership(game, guess.generals))
        for guess in _extremes(game, 3 - seat, theirs)
    )
    odds = battle_odds(game.pack.numbers.margins, total - low)
    wins, loses = sum(p for grade, p in odds if grade > 0), sum(p for grade, p in odds if grade < 0)
    enemy = f"{low}" if low == high else f"{low} to {high}"
    return f"battle at {total} against {enemy} ({'at best ' * (low < high)}you win {wins:.0%}, lose {loses:.0%})"


def _play(game: War, seat: int, id: str, use: str) -> str:
    card = game.pack.card[seat][id]
    value = card.value or 1
    match use:
        case "event":
            if card.side == SIDES[3 - seat]:
                return f"{card_text(card)} (for {TITLES[3 - seat]})"
            return card_text(card) + " (nothing would come of it now)" * _is_futile(game, seat, card)
        case "activate":
            able = [general for general, area in ready_generals(game, seat) if strategy(game, general, area) <= value]
            cap = game.pack.numbers.card_caps[value - 1]
            able.sort(key=game.pack.rank.__getitem__)
            return f"move {listed(able, 'or')}" + (f" with up to {counted(cap, 'brigade')}" if cap else "")
        case "politics":
            return f"mark up to {counted(value, 'town')}"
        case "raid":
            return f"take a town near {listed(raiders(game, seat), 'or')}"
        case "recruit":
            return "raise up to 2 brigades" if value == 3 else "raise 1 brigade"
        case "bombard":
            return f"bombard {listed(invested(game, seat), 'or')} at +{value - 1}"
    return "throw the card away"


def _is_futile(game: War, seat: int, card: Card) -> bool:
    """Whether every effect would be skipped. A discard never counts, since that depends on the enemy's hand."""
    live = (effect for effect in card.effects if effect.unless not in game.state.flags)
    return not any(effect.do == "discard" or has_target(game, seat, effect) for effect in live)


def _march(game: War, seat: int, verb: str, what: str) -> str:
    force, pack = game.force, game.pack
    party = force.party
    match verb:
        case "go":
            return f"{counted(pack.exits[force.area][what], 'point')}: {_place(game, seat, what)}{_awaits(game, what)}"
        case "claim":
            return f"1 point: take {_ground(game, seat, force.area)}"
        case "sally":
            return f"1 point: {_battle(game, seat, party, game.stacks(3 - seat)[force.area])}"
        case "take" | "drop":
            size = len(party.brigades) + (1 if verb == "take" else -1)
            points = max(0, pack.allowance(max(size, force.largest)) - force.spent)
            return (
                f"leaves the force {counted(size, 'brigade')} and {counted(points, 'point')}{_leaves_king(game, size)}"
            )
        case "attach":
            most = limit(game, [*party.generals, what], force.value)
            abler = leadership(game, [*party.generals, what])[1]
            return f"he marches too; the force may hold {counted(most, 'brigade')}{', and adds 1 in battle' * abler}"
        case "detach":
            return f"{party.generals[1]} stays at {force.area}"
    return f"end the activation at {force.area}"


def _leaves_king(game: War, size: int) -> str:
    force = game.force
    stack, king = game.stacks(force.seat)[force.area], game.pack.king
    alone = king in stack.generals and king not in force.party.generals and size == len(stack.brigades)
    return "; marching off leaves the King with no brigade" * alone


def _awaits(game: War, area: str) -> str:
    force = game.force
    seat, enemy = force.seat, game.stacks(3 - force.seat).get(area)
    after, text = game.copy(), ""
    March(seat).apply(after, seat, f"go {area}")  # as far as the encounter: nothing is rolled or revealed
    if is_besieging(game, seat, area):
        text = "; joins the siege"
    elif enemy and enemy.brigades:
        text = f"; {_battle(game, seat, force.party, enemy)}"
    elif is_fortress_of(game, 3 - seat, area):
        needed = game.pack.fortresses[area] + 1
        by_sea = "; this port cannot be blockaded" * is_supplied_by_sea(game, area)
        text = f"; lays siege and stops (investing it takes {needed} brigades{by_sea})"
    elif enemy:
        cornered = game.pack.king in enemy.generals and not refuge(after, 3 - seat, area)
        text = "; captures the King" if cornered else "; drives off the lone generals"
    if isinstance(after.steps[-1], Intercept):
        needs = game.pack.numbers.intercept
        chances = [
            f"{general} ({chance_of(needs - edge(after, general, post)):.0%})"
            for general, post in interceptors(after, 3 - seat).items()
        ]
        text += f"; {listed(chances, 'or')} may intercept" * bool(chances)
    if is_besieging(game, seat, force.area) and not is_besieging(after, seat, force.area):
        text += f"; gives up the siege of {force.area}"
    return text + _leaves_king(game, len(force.party.brigades))


def _intercept(game: War, seat: int, general: str) -> str:
    area, force = interceptors(game, seat)[general], game.force
    # Lone generals in the area entered join the interceptors, and the senior of all commands.
    stack, met = game.stacks(seat)[area], game.stacks(seat).get(force.area) or Stack()
    party = Stack(sorted(stack.generals + met.generals, key=game.pack.rank.__getitem__), stack.brigades)
    roll = _roll(game.pack.numbers.intercept - edge(game, general, area))
    siege = ", giving up its siege" * is_besieging(game, seat, area)
    return f"{roll} he moves in from {area}{siege}: {_battle(game, seat, party, force.party, 1)}"


def _defend(game: War, seat: int, verb: str, haven: str) -> str:
    force, stack = game.force, engaged(game, seat)
    match verb:
        case "fight":
            return _battle(game, seat, stack, force.party)
        case "evade":
            needed = game.pack.numbers.evade - edge(game, stack.generals[0], force.area)
            return f"{_roll(needed)} slip away to {_place(game, seat, haven)}"
        case "disperse":
            return f"lose {counted(len(stack.brigades) // 2, 'brigade')}; the rest leave the map until next turn"
        case "retreat":
            return f"to {_place(game, seat, haven)}{'; a brigade deserts' * costs_a_brigade(game, seat, haven)}"
    excess = max(0, len(stack.brigades) - game.pack.fortresses[force.area] - 1)
    text = "stand a siege" + (f", losing {counted(excess, 'brigade')} for want of room" if excess else "")
    return text + "; if the fortress falls the King is captured" * (game.pack.king in stack.generals)
