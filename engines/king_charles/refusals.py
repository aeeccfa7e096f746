"""Why a move is refused. Only the mover's own pieces and cards, and what is public, are ever consulted."""

from ..steps import Reason
from ..words import counted, listed, quote, suggest
from .asking import Ask, War
from .battle import Combat
from .campaign import USES, Play, is_own_event, needs_war
from .card_text import condition_text
from .decks import holds
from .effects import Pick
from .movement import Activate, March, limit, points_left
from .pack import ROAD, SIDES, Card, Effect
from .politics import ChooseNotable, FreeMarks, Politics, Raid, active_notables
from .reactions import LARGEST_INTERCEPTOR, Defend, Intercept
from .recruitment import MOST_IN_AREA, Recruit
from .retreat import Retreat, engaged
from .sequence import Enter
from .sieges import Bombard
from .supply import Desert
from .terms import brigades_at, is_fortress, is_fortress_of, is_inside, is_open, strategy, whereabouts


def refuse(game: War, step: Ask, move: str) -> Reason:
    words = move.split()
    shape = next((shape.split() for shape in step.shapes if shape.split()[0] == words[0]), None)
    if shape is None:
        prompt, forms = step.prompt(game), listed(step.forms(game), "or")
        advice = f"{prompt}{'' if prompt[-1] in '.?' else '.'} Use {forms}."
        return Reason(f"{quote(words[0])} is not a move here", step.rule, advice)
    if len(shape) != len(words) or shape[0] == "first":
        forms = listed((each for each in step.shapes if each.split()[0] == words[0]), "or")
        return Reason(f"{quote(move)} is not in the form {forms}", "K14.5")
    pack, seat = game.pack, step.seat
    names = {
        "AREA": list(pack.area),
        "GENERAL": list(pack.general),
        "NOTABLE": list(pack.notable),
        "TYPE": list(pack.brigade[seat]),
        "USE": list(USES),
    }
    for slot, word in zip(shape, words, strict=True):
        if slot == "CARD" and word not in game.side(seat).hand:
            return Reason(f"You hold no card {quote(word)}", step.rule, f"You hold {listed(game.side(seat).hand)}.")
        if slot in names and word not in names[slot]:
            return Reason(f"There is no {slot.lower()} {quote(word)} here", step.rule, suggest(word, names[slot]))
    return _by_rule(game, step, *words)


def _by_rule(game: War, step: Ask, verb: str, what: str = "", more: str = "") -> Reason:
    seat = step.seat
    match step:
        case Play():
            return _play(game, seat, game.pack.card[seat][what], more) if what else _pass(game)
        case March():
            return _paid(game, verb, what) if verb in ("go", "claim", "sally") else _regroup(game, verb, what)
        case _ if verb == "done":
            return Reason("The card must be used at least once", "K14.5")
        case Politics():
            return _mark(game, seat, what)
        case FreeMarks():
            return Reason(_free_mark(game, step, what), "K3.5")
        case ChooseNotable():
            return _notable(game, seat, what)
        case Raid():
            far = f"{what} is beyond the range of {step.notable}" if what not in game.pack.reach[step.notable] else ""
            return Reason(far or _guarded(game, seat, what), "K5.5")
        case Recruit():
            return _recruit(game, step, what, more)
        case Activate():
            return _activate(game, step, what)
        case Bombard():
            return _bombard(game, seat, what)
        case Intercept():
            return Reason(_intercept(game, seat, what), "K8.2")
        case Defend() | Retreat():
            return _withdraw(game, seat, verb, what)
        case Combat():
            return _combat(game, seat, game.pack.card[seat][what])
        case Desert():
            return Reason(f"You have no brigade at {what} that can desert", "K12.5")
        case Enter():
            region = step.group(game).region
            cause = f"{step.general} enters at a fortress or recruitment area of yours that is free of the enemy"
            return Reason(f"{cause}, and in {region} if there is one", "K3.4")
    assert isinstance(step, Pick)
    return _pick(game, seat, step.effect(game), what)


def _pick(game: War, seat: int, effect: Effect, area: str) -> Reason:
    owner, verb = game.state.control[area], effect.do
    if area not in game.pack.within(effect.where):
        return Reason(f"{area} is no target: the card acts only in {listed(effect.where, 'or')}", "K15.5")
    if verb == "siege" and area in game.pack.within(effect.where, effect.port):
        return _bombard(game, seat, area)
    marker, walled = verb in ("mark", "flip", "unmark"), is_fortress_of(game, 3 - seat, area)
    causes = (
        (effect.port and not game.pack.area[area].port, f"{area} is not a port"),
        (marker and _barred(game, seat, area), _barred(game, seat, area)),
        (verb == "mark", f"{area} is not neutral"),
        (verb == "unmark" and not owner, f"{area} is already neutral"),
        (marker, _guarded(game, seat, area)),
        (verb == "raise", f"{area} must be yours and free of enemy brigades"),
        (verb == "desert", f"The enemy has no brigade at {area}"),
        (verb == "relieve", f"{area} is not a besieged fortress of yours"),
        (verb == "arrive" and walled, f"{area} is an enemy fortress"),
        (verb == "betray" and not walled, f"{area} is not an enemy fortress"),
        (verb == "betray" and area == game.pack.capital, "The capital cannot be betrayed"),
    )
    return Reason(next((cause for true, cause in causes if true), f"Enemy pieces hold {area}"), "K15.5")


def _pass(game: War) -> Reason:
    most = counted(game.pack.numbers.aces, "card")
    return Reason(f"You may pass only with at most {most} in hand, and no core or mandatory one", "K3.8")


def _unmet(game: War, seat: int, card: Card) -> Reason:
    unmet = [condition_text(condition) for condition in card.requires if not holds(game, seat, condition)]
    return Reason(f"{card.id} can be played only {listed(unmet)}", "K15.4")


def _play(game: War, seat: int, card: Card, use: str) -> Reason:
    if card.kind == "mandatory":
        return Reason(f"{card.id} is mandatory, and can only be played as an event", "K4.8")
    if use == "event":
        if card.kind == "combat":
            return Reason(f"{card.id} is a combat card: outside a battle it is only 1 operation point", "K4.8")
        if card.kind != "event":
            return Reason(f"{card.id} is an operations card, not an event", "K4.1")
        if not is_own_event(seat, card):
            return Reason(f"{card.id} is the enemy's event, and to you only 1 operation point", "K4.3")
        if not needs_war(game, card):
            return _unmet(game, seat, card)
    if use == "activate" and card.kind not in ("ops", "core"):
        return Reason(f"Only an operations card activates a general, and {card.id} is not one", "K4.8")
    if use in ("event", "activate", "bombard") and "war" not in game.state.flags:
        opening = game.pack.mandatory[game.pack.turns[0].era]
        return Reason("War has not been declared yet", "K4.9", f"Nobody marches or fights until {opening} is played.")
    return {
        "activate": Reason(
            f"{card.id} is too weak: no general of yours is ready with strategy {card.value} or less", "K7.2"
        ),
        "politics": Reason("There is no town that you could mark", "K5.2"),
        "raid": Reason("None of your notables can raid now", "K5.5"),
        "recruit": Reason("No recruitment area of yours can raise a brigade from your pool", "K6.2"),
        "bombard": Reason("You invest no fortress: that takes a general and more brigades than its size", "K11.3"),
    }[use]


def _combat(game: War, seat: int, card: Card) -> Reason:
    if card.kind != "combat" or card.side not in (SIDES[seat], "either"):
        return Reason(f"{card.id} is not a combat card of your side", "K9.4")
    return _unmet(game, seat, card)


def _barred(game: War, seat: int, area: str) -> str:
    """What keeps any marker out of an area, if anything does."""
    if game.state.control[area] == seat:
        return f"{area} is already yours"
    if is_fortress(game, area):
        return f"{area} is a fortress, which changes hands only by surrender"
    return f"Enemy pieces hold {area}" if area in game.stacks(3 - seat) else ""


def _guarded(game: War, seat: int, area: str) -> str:
    return _barred(game, seat, area) or f"{area} is the seat of an active enemy notable"


def _mark(game: War, seat: int, area: str) -> Reason:
    if cause := _barred(game, seat, area):
        return Reason(cause, "K5.6" if is_fortress_of(game, 3 - seat, area) else "K5.2")
    if game.state.control[area]:
        return Reason(f"{area} is an enemy town, and no brigade of yours is there", "K5.2")
    return Reason(f"{area} is not adjacent to an area that you controlled when the card was played", "K5.2")


def _free_mark(game: War, step: FreeMarks, area: str) -> str:
    region = game.pack.area[area].region
    if region not in step.regions:
        return f"You have no free mark in {region}"
    other = "neutral" if game.state.control[area] else "adjacent to an area of yours"
    return _barred(game, step.seat, area) or f"{area} is not {other}"


def _notable(game: War, seat: int, notable: str) -> Reason:
    if game.pack.notable[notable].side != SIDES[seat] or notable not in game.state.notables:
        return Reason(f"{notable} is not a notable of yours in play", "K5.5")
    if notable not in active_notables(game, seat):
        return Reason(f"{notable} is dormant until his seat is yours and free of enemy brigades", "K5.4")
    why = "has already raided this turn" if notable in game.state.raided else "has no town in range that he could take"
    return Reason(f"{notable} {why}", "K5.5")


def _recruit(game: War, step: Recruit, area: str, kind: str) -> Reason:
    seat, musters = step.seat, game.pack.musters[step.seat]
    if step.raised.count(area) >= MOST_IN_AREA:
        return Reason(f"{area} has already raised {MOST_IN_AREA} brigades", "K6.3")
    if area not in musters:
        return Reason(f"{area} is not one of your recruitment areas", "K6.2", f"They are {listed(musters)}.")
    if game.state.control[area] != seat or brigades_at(game, 3 - seat, area):
        return Reason(f"{area} must be yours and free of enemy brigades", "K6.2")
    if kind not in musters[area]:
        return Reason(f"{kind} is not raised in {game.pack.area[area].region}", "K6.2")
    return Reason(f"Your pool has no {kind} left", "K6.2")


def _activate(game: War, step: Activate, general: str) -> Reason:
    area = whereabouts(game, general)
    if area is None or game.pack.general[general].side != SIDES[step.seat]:
        return Reason(f"{general} is not a general of yours on the map", "K7.2")
    if general in game.state.halted:
        return Reason(f"{general} is halted for this turn", "K7.2")
    if general in game.state.led:
        return Reason(f"{general} has already marched on this card", "K15.5")
    if (needed := strategy(game, general, area)) > step.value:
        away = " away from home" * (needed > game.pack.general[general].strategy)
        return Reason(
            f"A card of value {step.value} is too weak for {general}, whose strategy{away} is {needed}", "K7.2"
        )
    return Reason(f"{general} is besieged in {area} with no brigade", "K7.2")


def _bombard(game: War, seat: int, area: str) -> Reason:
    if not is_fortress_of(game, 3 - seat, area):
        return Reason(f"{area} is not an enemy fortress", "K11.4")
    return Reason(f"Investing {area} takes a general and {game.pack.fortresses[area] + 1} brigades there", "K11.3")


def _paid(game: War, verb: str, area: str) -> Reason:
    force = game.force
    here, exits, inside = force.area, game.pack.exits[force.area], is_inside(game, force.seat, force.area)
    if verb == "go":
        if inside:
            return Reason(f"The force is besieged in {here}, and can only sally", "K11.8")
        if area not in exits:
            return Reason(f"{area} is not adjacent to {here}", "K7.6", f"Its neighbours are {listed(exits)}.")
    elif verb == "sally" and not inside:
        return Reason("Only a force inside a besieged fortress can sally", "K11.8")
    elif not force.party.brigades:
        return Reason(f"The force needs a brigade to {verb}", "K7.6" if verb == "claim" else "K11.8")
    elif verb == "claim" and (game.state.control[here] == force.seat or is_fortress(game, here)):
        return Reason(_barred(game, force.seat, here), "K7.6")
    cost, size = exits.get(area, 1), max(force.largest, len(force.party.brigades))
    if cost > points_left(game, force):
        allowed = f"a force that has marched with {counted(size, 'brigade')} has {game.pack.allowance(size)}"
        return Reason(f"Out of movement: that costs {cost}, {force.spent} are spent, and {allowed}", "K7.5")
    return Reason(f"A force with no brigade cannot enter {area}, which the enemy holds", "K7.7")


def _regroup(game: War, verb: str, what: str) -> Reason:
    force = game.force
    party, stack = force.party, game.stacks(force.seat)[force.area]
    if verb == "take":
        if stack.brigades.count(what) == party.brigades.count(what):
            return Reason(f"There is no {what} at {force.area} to take", "K7.4")
        if what in force.dropped:
            return Reason(f"The force has just dropped {what} here", "K7.4")
        return Reason(f"The force is at its limit of {limit(game, party.generals, force.value)} brigades", "K7.3")
    if verb == "drop":
        return Reason(f"The force has {'just taken' if what in party.brigades else 'no'} {what}", "K7.4")
    junior = what or party.generals[-1]
    causes = (
        (verb == "detach" and len(party.generals) == 1, "The force has no subordinate"),
        (verb == "attach" and len(party.generals) > 1, "The force already has a subordinate"),
        (junior in force.swapped, f"{junior} has already joined or left the force here"),
        (verb == "detach", f"Without {junior} the force would be over its limit"),
        (junior not in stack.generals, f"{junior} is not a general of yours at {force.area}"),
        (junior in game.state.halted, f"{junior} is halted for this turn"),
        (junior in force.barred, f"{junior} has already marched on this card"),
    )
    return Reason(
        next((cause for true, cause in causes if true), f"{junior} is not junior to {party.generals[0]}"), "K7.4"
    )


def _intercept(game: War, seat: int, general: str) -> str:
    force, area = game.force, whereabouts(game, general) or ""
    stack = game.stacks(seat).get(area)
    if not stack or stack.generals[:1] != [general] or not stack.brigades:
        return f"{general} does not command an army of yours"
    causes = (
        (game.pack.exits[force.area].get(area) != ROAD, f"is not adjacent to {force.area} by road"),
        (len(stack.brigades) > LARGEST_INTERCEPTOR, f"has more than {LARGEST_INTERCEPTOR} brigades"),
        (general in game.state.halted, "is halted for this turn"),
        (general in force.rolled, "has already rolled during this activation"),
    )
    return f"{general} {next((cause for true, cause in causes if true), 'is besieged')}"


def _withdraw(game: War, seat: int, verb: str, area: str) -> Reason:
    force, generals = game.force, engaged(game, seat).generals
    rule = {"retreat": "K10.2", "evade": "K8.6", "disperse": "K8.7", "shelter": "K8.8"}[verb]
    if verb == "shelter":
        return Reason("Only a defender in his own fortress can shelter", rule)
    if verb != "retreat":
        step = game.decision
        if not generals:
            return Reason("A stack with no general can only fight or shelter", "K8.4")
        if isinstance(step, Defend) and step.caught:
            return Reason("After failing to evade, a stack can only fight or shelter", "K8.6")
        if verb == "disperse":
            return Reason("The King's army cannot disperse", rule)
        if generals[0] in force.rolled:
            return Reason(f"{generals[0]} has already rolled during this activation", rule)
    if area not in game.pack.exits[force.area]:
        return Reason(f"{area} is not adjacent to {force.area}", rule)
    if not is_open(game, seat, area):
        return Reason(f"{area} is not open: the enemy has brigades or a fortress there", "K10.1")
    return Reason(f"The attacker came from {area}" if area == force.origin else f"No road leads to {area}", rule)
