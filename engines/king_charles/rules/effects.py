"""Events: the closed vocabulary of K15.5."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import listed
from ..pack import SIDES, Card, Effect
from ..state import Stack
from ..words.cards import card_names, effect_words
from ..words.phrases import ground_words, place_words
from .activation import Activate, ready_generals
from .choices import KingCharlesChoice
from .decks import bonus_draw, happens, spend
from .pieces import lift, put, take_control, wait
from .politics import enemy_refusal, guard_refusal, marker_refusal, unguarded
from .recruitment import ground_refusal, muster
from .sieges import fall, investment_refusal, lose_brigade, press_siege
from .terms import brigades_at, is_fortress, is_fortress_of, is_inside, is_unused, whereabouts

if TYPE_CHECKING:
    from ..game import KingCharles


REPEATED = ("mark", "flip", "unmark", "raise", "desert")  # N is the number of picks
PICKED = (*REPEATED, "arrive", "siege", "relieve", "betray")


def target_refusal(game: "KingCharles", seat: int, effect: Effect, area: str) -> Reason | None:
    """For an area within the card's reach."""
    enemy, rule = RIVAL[seat], "K15.5"
    match effect.do:
        case "mark":
            reason = marker_refusal(game, seat, area, rule) or enemy_refusal(game, seat, area, rule)
            return reason or (Reason(f"{area} is not neutral", rule) if game.state.control[area] else None)
        case "unmark" if not game.state.control[area]:
            return Reason(f"{area} is already neutral", rule)
        case "flip" | "unmark":
            return guard_refusal(game, seat, area, rule)
        case "raise" if not (game.side(seat).reserve.get(effect.type) or game.side(seat).pool.get(effect.type)):
            return Reason(f"You have no {effect.type} left", rule)
        case "raise":
            return ground_refusal(game, seat, area, rule)
        case "desert":
            return None if brigades_at(game, enemy, area) else Reason(f"The enemy has no brigade at {area}", rule)
        case "siege":
            return investment_refusal(game, seat, area)
        case "relieve":
            return None if is_inside(game, seat, area) else Reason(f"{area} is not a besieged fortress of yours", rule)
        case "arrive" if is_fortress_of(game, enemy, area):
            return Reason(f"{area} is an enemy fortress", rule)
        case "betray" if not is_fortress_of(game, enemy, area):
            return Reason(f"{area} is not an enemy fortress", rule)
        case "betray" if area == game.pack.capital:
            return Reason("The capital cannot be betrayed", rule)
    return enemy_refusal(game, seat, area, rule)


def targets(game: "KingCharles", seat: int, effect: Effect) -> list[str]:
    """The areas that may be picked."""
    areas = game.pack.within(effect.where, effect.port)
    # Only these could pass, and trying the whole map would slow playouts.
    if effect.do in ("flip", "unmark"):
        return [area for area in unguarded(game, seat, areas) if effect.do == "flip" or game.state.control[area]]
    if effect.do == "mark":
        areas = [area for area in areas if not game.state.control[area]]
    elif effect.do in ("desert", "relieve"):
        areas = [area for area in areas if area in game.stacks(RIVAL[seat])]
    elif effect.do in ("siege", "betray"):
        areas = [area for area in sorted(game.pack.fortresses) if area in areas]
    return [area for area in areas if not target_refusal(game, seat, effect, area)]


def has_target(game: "KingCharles", seat: int, effect: Effect) -> bool:
    match effect.do:
        case "arrive":
            return is_unused(game, effect.general)
        case "retire" | "halt":
            return effect.general not in game.state.out
        case "notable":
            return effect.notable not in game.state.notables
        case "cede":
            return is_fortress_of(game, RIVAL[seat], effect.area)
        case "activate":
            return "war" in game.state.flags and any(ready_generals(game, seat))
        case "discard":
            return bool(_discardable(game, RIVAL[seat]))
    return effect.do not in PICKED or bool(targets(game, seat, effect))


def is_futile(game: "KingCharles", seat: int, card: Card) -> bool:
    """Whether every effect would be skipped. A discard never counts, since that depends on the enemy's hand."""
    live = (effect for effect in card.effects if effect.unless not in game.state.flags)
    return not any(effect.do == "discard" or has_target(game, seat, effect) for effect in live)


class Resolve(Automatic["KingCharles"]):
    """One effect of a card, and then the next."""

    seat: int
    card: str
    index: int

    def run(self, game: "KingCharles") -> None:
        seat, card = self.seat, game.pack.card[self.seat][self.card]
        if self.index == 0 and game.events is not None:
            # Whether these find anything to take depends on the hidden pool or hand.
            peeks = any(effect.do in ("raise", "arrive", "discard") for effect in card.effects)
            peeks = peeks and (card.kind == "mandatory" or any(effect.do == "discard" for effect in card.effects))
            text = "; ".join(effect_words(game.pack, effect) for effect in card.effects)
            game.tell("event", seat, "K15.5", "{name}, for {who}: {text}", reveals=peeks, name=card.name, text=text)
        if self.index + 1 < len(card.effects):
            game.push(Resolve(seat, self.card, self.index + 1))
        effect = card.effects[self.index]
        if not has_target(game, seat, effect) or not happens(game, seat, effect):
            return
        if effect.do == "arrive" and not targets(game, seat, effect):
            first = game.pack.regions[0] if effect.where == "any" else effect.where[0]
            region = game.pack.area[first].region if first in game.pack.area else first
            wait(game, seat, _newcomers(game, seat, effect), region, "K15.5")
        elif effect.do in PICKED:
            game.push(Pick(seat, self.card, self.index, effect.n if effect.do in REPEATED else 1))
        else:
            _unpicked(game, seat, effect)


class Pick(KingCharlesChoice):
    card: str
    index: int
    left: int

    all_forms = ("pick AREA",)
    rule = "K15.5"

    def effect(self, game: "KingCharles") -> Effect:
        return game.pack.card[self.seat][self.card].effects[self.index]

    def prompt(self, game: "KingCharles") -> str:
        name = game.pack.card[self.seat][self.card].name
        return f"{name}: {effect_words(game.pack, self.effect(game), bare=True)} ({self.left} to pick)"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"pick {area}" for area in targets(game, seat, self.effect(game))]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if self.left > 1:
            game.push(Pick(seat, self.card, self.index, self.left - 1))
        _picked(game, seat, self.effect(game), move.split()[1])

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        effect = self.effect(game)
        place = ground_words if effect.do in ("mark", "flip", "unmark") else place_words
        return f"{place(game, seat, move.split()[1])}, for: {effect_words(game.pack, effect, bare=True)}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        area, effect = move.split()[1], self.effect(game)
        if area not in game.pack.within(effect.where):
            return Reason(f"{area} is no target: the card acts only in {listed(effect.where, 'or')}", "K15.5")
        if effect.port and not game.pack.area[area].port:
            return Reason(f"{area} is not a port", "K15.5")
        return target_refusal(game, seat, effect, area)


def _picked(game: "KingCharles", seat: int, effect: Effect, area: str) -> None:
    name = game.pack.area[area].name
    match effect.do:
        case "mark" | "flip":
            take_control(game, seat, area, "K15.5", "{area} declares for {who}")
        case "unmark":
            game.state.control[area] = 0
            game.tell("control", seat, "K15.5", "{area} becomes neutral", area=name)
        case "raise":
            _draft(game, seat, effect.type)
            muster(game, seat, area, effect.type, "K15.5")
        case "desert":
            lose_brigade(game, RIVAL[seat], area, "K15.5", "to desertion")
        case "arrive":
            put(game, seat, area, _newcomers(game, seat, effect))
            general = game.pack.general[effect.general].name
            game.tell("entered", seat, "K15.5", "{general} arrives at {area}", general=general, area=name)
            if game.state.control[area] != seat and not is_fortress(game, area):
                take_control(game, seat, area, "K15.5")
        case "siege":
            press_siege(game, area, effect.n, "K15.5", "assaulted")
        case "relieve":
            press_siege(game, area, -min(effect.n, game.state.siege_points.get(area, 0)), "K15.5", "relieved")
        case "betray":
            fall(game, area)


def _unpicked(game: "KingCharles", seat: int, effect: Effect) -> None:
    state, pack, enemy = game.state, game.pack, game.side(RIVAL[seat])
    match effect.do:
        case "retire":
            _retire(game, effect.general)
        case "halt":
            state.halted.append(effect.general)
            game.tell("halted", seat, "K15.5", "{general} is halted", general=pack.general[effect.general].name)
        case "notable":
            state.notables.append(effect.notable)
            game.tell("notable", seat, "K15.5", "{notable} comes into play", notable=pack.notable[effect.notable].name)
        case "cede":
            fall(game, effect.area)
        case "activate":
            game.push(Activate(seat, 3, effect.n))
        case "draw":
            for _ in range(effect.n):
                bonus_draw(game, seat)
        case "discard":
            for _ in range(min(effect.n, len(_discardable(game, RIVAL[seat])))):
                card = game.chance.take(_discardable(game, RIVAL[seat]))
                spend(game, RIVAL[seat], card)
                name = card_names(pack, RIVAL[seat], card)
                game.tell("discarded", RIVAL[seat], "K15.5", "{who} must discard {card}", reveals=True, card=name)
        case "reveal":
            enemy.shown = [card for card in enemy.hand if card not in pack.core[RIVAL[seat]]]
            public, private = "{who} sees the enemy's hand", "{who} sees the enemy's hand: {cards}"
            cards = card_names(pack, RIVAL[seat], *enemy.hand) or "nothing"
            game.tell("revealed", seat, "K15.5", public, private=private, reveals=True, cards=cards)
        case "flag" if effect.flag not in state.flags:
            state.flags.append(effect.flag)
            text = "War is declared" if effect.flag == "war" else "From now on, {flag} is in force"
            game.tell("flag", seat, "K15.5", text, flag=effect.flag)


def _discardable(game: "KingCharles", seat: int) -> list[str]:
    return [id for id in game.side(seat).hand if game.pack.card[seat][id].kind not in ("core", "mandatory")]


def _draft(game: "KingCharles", seat: int, kind: str) -> bool:
    """Take a brigade from the reserve, or else the pool, if there is one."""
    side = game.side(seat)
    for zone in (side.reserve, side.pool):
        if zone[kind]:
            zone[kind] -= 1
            return True
    return False


def _newcomers(game: "KingCharles", seat: int, effect: Effect) -> Stack:
    wanted = [kind for kind, number in sorted(effect.brigades.items()) for _ in range(number)]
    return Stack([effect.general], [kind for kind in wanted if _draft(game, seat, kind)])


def _retire(game: "KingCharles", general: str) -> None:
    seat = SIDES.index(game.pack.general[general].side)
    side = game.side(seat)
    game.state.out.append(general)
    game.tell("retired", seat, "K15.5", "{general} leaves the war", general=game.pack.general[general].name)
    if area := whereabouts(game, general):
        lift(game, seat, area, Stack([general]))
    for group in side.waiting:
        if general in group.party.generals:
            group.party.generals.remove(general)
        if not group.party.generals and group.party.brigades:
            game.tell("deserted", seat, "K15.5", "The brigades that waited with him go home")
            for kind in group.party.brigades:
                side.pool[kind] += 1
    side.waiting = [group for group in side.waiting if group.party.generals]
