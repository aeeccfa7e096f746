"""Events: the closed vocabulary of K15.5."""

from ..words import listed
from .asking import Ask, Run, War
from .card_text import effect_text
from .decks import bonus_draw, happens, spend
from .movement import Activate, ready_generals
from .pack import SIDES, Effect
from .pieces import lift, put, take_control, wait
from .politics import unguarded
from .recruitment import muster
from .sieges import fall, invested, lose_brigade, press_siege
from .state import Stack
from .terms import brigades_at, is_fortress, is_fortress_of, is_inside, is_unused, whereabouts

REPEATED = ("mark", "flip", "unmark", "raise", "desert")  # N is the number of picks
PICKED = (*REPEATED, "arrive", "siege", "relieve", "betray")


def targets(game: War, seat: int, effect: Effect) -> list[str]:
    """The areas that may be picked."""
    areas, enemy = game.pack.within(effect.where, effect.port), 3 - seat
    control, side, theirs = game.state.control, game.side(seat), game.stacks(enemy)
    match effect.do:
        case "mark":
            return [area for area in areas if not control[area] and area not in theirs]
        case "flip":
            return unguarded(game, seat, areas)
        case "unmark":
            return [area for area in unguarded(game, seat, areas) if control[area]]
        case "raise" if side.reserve.get(effect.type) or side.pool.get(effect.type):
            return [area for area in areas if control[area] == seat and not brigades_at(game, enemy, area)]
        case "desert":
            return [area for area in areas if area in theirs and theirs[area].brigades]
        case "arrive":
            return [area for area in areas if area not in theirs and not is_fortress_of(game, enemy, area)]
        case "siege":
            return [area for area in invested(game, seat) if area in areas]
        case "relieve":
            return [area for area in areas if area in theirs and is_inside(game, seat, area)]
        case "betray":
            areas = [area for area in areas if area not in theirs and area != game.pack.capital]
            return [area for area in areas if is_fortress_of(game, enemy, area)]
    return []


def has_target(game: War, seat: int, effect: Effect) -> bool:
    match effect.do:
        case "arrive":
            return is_unused(game, effect.general)
        case "retire" | "halt":
            return effect.general not in game.state.out
        case "notable":
            return effect.notable not in game.state.notables
        case "cede":
            return is_fortress_of(game, 3 - seat, effect.area)
        case "activate":
            return "war" in game.state.flags and any(ready_generals(game, seat))
        case "discard":
            return bool(_discardable(game, 3 - seat))
    return effect.do not in PICKED or bool(targets(game, seat, effect))


class Resolve(Run):
    """One effect of a card, and then the next."""

    seat: int
    card: str
    index: int

    def run(self, game: War) -> None:
        seat, card = self.seat, game.pack.card[self.seat][self.card]
        if self.index == 0 and game.events is not None:
            # Whether these find anything to take depends on the hidden pool or hand.
            peeks = any(effect.do in ("raise", "arrive", "discard") for effect in card.effects)
            peeks = peeks and (card.kind == "mandatory" or any(effect.do == "discard" for effect in card.effects))
            text = "; ".join(effect_text(effect) for effect in card.effects)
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


class Pick(Ask):
    card: str
    index: int
    left: int

    shapes = ("pick AREA",)
    rule = "K15.5"

    def effect(self, game: War) -> Effect:
        return game.pack.card[self.seat][self.card].effects[self.index]

    def prompt(self, game: War) -> str:
        name = game.pack.card[self.seat][self.card].name
        return f"{name}: {effect_text(self.effect(game), bare=True)} ({self.left} to pick)"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"pick {area}" for area in targets(game, seat, self.effect(game))]

    def apply(self, game: War, seat: int, move: str) -> None:
        if self.left > 1:
            game.push(Pick(seat, self.card, self.index, self.left - 1))
        _picked(game, seat, self.effect(game), move.split()[1])


def _picked(game: War, seat: int, effect: Effect, area: str) -> None:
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
            lose_brigade(game, 3 - seat, area, "K15.5", "to desertion")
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


def _unpicked(game: War, seat: int, effect: Effect) -> None:
    state, pack, enemy = game.state, game.pack, game.side(3 - seat)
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
            for _ in range(min(effect.n, len(_discardable(game, 3 - seat)))):
                card = game.chance.pick(_discardable(game, 3 - seat))
                spend(game, 3 - seat, card)
                game.tell("discarded", 3 - seat, "K15.5", "{who} must discard {card}", reveals=True, card=card)
        case "reveal":
            enemy.shown = [card for card in enemy.hand if card not in pack.core[3 - seat]]
            public, private = "{who} sees the enemy's hand", "{who} sees the enemy's hand: {cards}"
            cards = listed(enemy.hand) or "nothing"
            game.tell("revealed", seat, "K15.5", public, private=private, reveals=True, cards=cards)
        case "flag" if effect.flag not in state.flags:
            state.flags.append(effect.flag)
            text = "War is declared" if effect.flag == "war" else "From now on: {flag}"
            game.tell("flag", seat, "K15.5", text, flag=effect.flag)


def _discardable(game: War, seat: int) -> list[str]:
    return [id for id in game.side(seat).hand if game.pack.card[seat][id].kind not in ("core", "mandatory")]


def _draft(game: War, seat: int, kind: str) -> bool:
    """Take a brigade from the reserve, or else the pool, if there is one."""
    side = game.side(seat)
    for zone in (side.reserve, side.pool):
        if zone[kind]:
            zone[kind] -= 1
            return True
    return False


def _newcomers(game: War, seat: int, effect: Effect) -> Stack:
    wanted = [kind for kind, number in sorted(effect.brigades.items()) for _ in range(number)]
    return Stack([effect.general], [kind for kind in wanted if _draft(game, seat, kind)])


def _retire(game: War, general: str) -> None:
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
