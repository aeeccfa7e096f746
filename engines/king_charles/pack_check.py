"""What a pack's types cannot say (K15.2)."""

import re
from collections import Counter
from functools import partial

from ..pack_errors import check_known, check_unique, require
from ..seats import RIVAL
from ..words import quote
from .pack import ERAS, SEATS, SIDES, Card, Effect, Position, WarPack

RULE = "K15.2"
_need = partial(require, rule=RULE)
_known = partial(check_known, rule=RULE)
MOST_AREAS = 180
# The keys that each effect takes, besides `unless` and `roll`.
_PLACED = ("n", "where", "port")
ARGUMENTS = {
    **dict.fromkeys(("mark", "flip", "unmark", "desert", "siege", "relieve"), _PLACED),
    **dict.fromkeys(("activate", "draw", "discard", "bonus"), ("n",)),
    **dict.fromkeys(("retire", "halt"), ("general",)),
    "raise": (*_PLACED, "type"),
    "arrive": ("general", "brigades", "where", "port"),
    "betray": ("where", "port"),
    "notable": ("notable",),
    "cede": ("area",),
    "flag": ("flag",),
    "reveal": (),
}


def check_pack(pack: WarPack) -> None:
    """In an order such that each check may use the tables that the earlier ones have made safe."""
    _map(pack)
    _layout(pack)
    _positions(pack)
    _pieces(pack)
    _stacks(pack)
    _numbers(pack)
    _cards(pack)
    _eras(pack)


def _ids(field: str, ids: list[str]) -> None:
    for id in ids:
        fault = f"{quote(id)} is no id: use up to 24 small letters, digits and hyphens, beginning with a letter"
        _need(re.fullmatch("[a-z][a-z0-9-]{0,23}", id), field, fault)
    check_unique(field, ids, rule=RULE)


def _map(pack: WarPack) -> None:
    areas = [area.id for area in pack.areas]
    _need(len(areas) <= MOST_AREAS, "areas", f"a map has at most {MOST_AREAS} areas, not {len(areas)}")
    _ids("regions", pack.regions)
    _ids("areas", areas)
    for id in pack.regions:
        _need(id not in (*areas, "any", "none"), "regions", f"{quote(id)} already means an area or is a key word")
    _need("any" not in areas, "areas", "'any' is a key word")
    for area in pack.areas:
        _known(f"areas[{area.id}].region", area.region, pack.regions, "region")
    for region, members in pack.region.items():
        _need(members, "regions", f"{region} has no area")
    _known("capital", pack.capital, areas, "area")
    joined = set()
    for index, link in enumerate(pack.links):
        _known(f"links[{index}].a", link.a, areas, "area")
        _known(f"links[{index}].b", link.b, areas, "area")
        _need(link.a != link.b, f"links[{index}]", f"{link.a} is linked to itself")
        ends = frozenset((link.a, link.b))
        _need(ends not in joined, f"links[{index}]", f"{link.a} and {link.b} are already linked; links run both ways")
        joined.add(ends)
    for id in areas:
        _need(id in pack.distances(pack.capital), "links", f"no links lead from {pack.capital} to {id}")


def _layout(pack: WarPack) -> None:
    panels = [panel for band in pack.layout for panel in band]
    _need(all(pack.layout), "layout", "a band is empty")
    check_unique("layout", (panel.region for panel in panels), "region", RULE)
    for panel in panels:
        _known("layout", panel.region, pack.regions, "region")
        field, drawn = f"layout[{panel.region}].rows", [area for row in panel.rows for area in row if area is not None]
        check_unique(field, drawn, "area", RULE)
        for area in drawn:
            _known(field, area, pack.region[panel.region], f"area of {panel.region}")


def _positions(pack: WarPack) -> None:
    taken: dict[Position, str] = {}
    for area, position in pack.positions.items():
        _known("positions", area, pack.area, "area")
        first = taken.setdefault(position, area)
        _need(first == area, f"positions.{area}", f"{first} is already there; move one of them, or leave it out")


def _pieces(pack: WarPack) -> None:
    _need(pack.turns, "turns", "a game needs at least one turn")
    _ids("generals", [general.id for general in pack.generals])
    _ids("notables", [notable.id for notable in pack.notables])
    for side in SIDES[1:]:
        check_unique("generals", (each.rank for each in pack.generals if each.side == side), f"{side} rank", RULE)
        _ids("brigades", [brigade.type for brigade in pack.brigades if brigade.side == side])
    for general in pack.generals:
        if general.home is not None:
            _known(f"generals[{general.id}].home", general.home, pack.regions, "region")
        if general.entry:
            _known(f"generals[{general.id}].entry.region", general.entry.region, pack.regions, "region")
    for brigade in pack.brigades:
        _known(f"brigades[{brigade.type}].home", brigade.home, [*pack.regions, "any", "none"], "home")
        _need(brigade.reserve <= brigade.count, f"brigades[{brigade.type}].reserve", "it is part of count, not more")
    for notable in pack.notables:
        _known(f"notables[{notable.id}].seat", notable.seat, pack.area, "area")
    _known("king", pack.king, (each.id for each in pack.generals if each.side == "royalist"), "Royalist general")


def _stacks(pack: WarPack) -> None:
    placed = [general for stack in pack.stacks for general in stack.generals]
    check_unique("stacks", placed, "general", RULE)
    check_unique("stacks", (f"{stack.area} ({stack.side})" for stack in pack.stacks), "area", RULE)
    sizes = {(stack.area, stack.side): sum(stack.brigades.values()) for stack in pack.stacks}
    fielded: dict[str, Counter[str]] = {side: Counter() for side in SIDES}
    for stack in pack.stacks:
        fielded[stack.side].update(stack.brigades)
    for index, stack in enumerate(pack.stacks):
        field, seat = f"stacks[{index}]", SIDES.index(stack.side)
        _known(f"{field}.area", stack.area, pack.area, "area")
        _need(stack.generals or stack.brigades, field, "a stack needs a general or a brigade")
        for general in stack.generals:
            ours = (each.id for each in pack.generals if each.side == stack.side)
            _known(f"{field}.generals", general, ours, f"{stack.side} general")
            _need(not pack.general[general].entry, f"{field}.generals", f"{general} has an entry turn as well")
        for kind, number in stack.brigades.items():
            _known(f"{field}.brigades", kind, pack.brigade[seat], f"{stack.side} brigade type")
            brigade = pack.brigade[seat][kind]
            used = fielded[stack.side][kind]
            free = brigade.count - brigade.reserve
            _need(used <= free, f"{field}.brigades", f"{used} {kind} are placed ({number} here), but {free} exist")
        area = pack.area[stack.area]
        owner = area.control if area.fortress else None
        _need(stack.brigades or owner in (None, stack.side), field, "a lone general stands in an enemy fortress")
        if (area.id, SIDES[RIVAL[seat]]) in sizes:
            _need(owner, field, f"both sides stand at {area.id}, which is no fortress under siege")
            roomy = owner != stack.side or sizes[area.id, stack.side] <= area.fortress + 1
            _need(roomy, field, f"{area.id} is besieged and holds at most {area.fortress + 1} brigades")
    _need(pack.king in placed, "king", f"{pack.king} must start on the map, in one of the stacks")


def _numbers(pack: WarPack) -> None:
    numbers = pack.numbers
    for name, steps in (("margins", numbers.margins), ("bombard", numbers.bombard)):
        _need(steps[0] < steps[1] < steps[2], f"numbers.{name}", "the figures must rise")
    sizes = [most for most, _ in numbers.allowance]
    bounded = [most for most in sizes if most is not None]
    in_order = sizes == [*sorted(set(bounded)), None]
    _need(in_order, "numbers.allowance", "the sizes must rise, and the last must be null, for any size")
    points = [points for _, points in numbers.allowance]
    _need(points == sorted(points, reverse=True), "numbers.allowance", "a larger force cannot have more points")


def _cards(pack: WarPack) -> None:
    for seat in SEATS:
        _ids("cards", [card.id for card in pack.cards if card.kind != "core" or card.side == SIDES[seat]])
    for card in pack.cards:  # first, since other cards name these flags
        for index, effect in enumerate(card.effects):
            if effect.do == "flag":
                _ids(f"cards[{card.id}].effects[{index}].flag", [effect.flag])
    for card in pack.cards:
        field, operations = f"cards[{card.id}]", card.kind in ("ops", "core")
        _need((card.kind == "core") == (card.deck == "core"), f"{field}.deck", "core cards, and no others, are in core")
        if operations:
            _need(card.value, f"{field}.value", "an operations card is worth 1, 2 or 3")
            _need(not card.effects and not card.requires, f"{field}.effects", "an operations card has no event")
        else:
            _need(card.value in (None, 1), f"{field}.value", "an event is worth 1")
            _need(card.effects, f"{field}.effects", "an event needs an effect")
        if card.kind == "ops":
            _need(card.side in (None, "either"), f"{field}.side", "an operations card serves whoever holds it")
        else:
            _known(f"{field}.side", card.side or "null", SIDES[1:] + ("either",) * (not operations), "side")
        _need(card.kind != "mandatory" or card.deck in ERAS, f"{field}.deck", "a mandatory card belongs to an era")
        for index, condition in enumerate(card.requires):
            _condition(pack, card, f"{field}.requires[{index}]", condition)
        for index, effect in enumerate(card.effects):
            _effect(pack, card, f"{field}.effects[{index}]", effect)


def _condition(pack: WarPack, card: Card, field: str, condition: str) -> None:
    word, *rest = condition.split() or [""]
    in_battle = ("attacking", "defending", "at")
    _known(field, word, ("flag", "noflag", "present", *in_battle), "condition")
    _need(word not in in_battle or card.kind == "combat", field, f"only a combat card can require {word}")
    if word in ("attacking", "defending"):
        _need(not rest, field, f"nothing follows {word}")
    elif word == "at":
        _where(pack, field, rest if rest != ["any"] else "any")
    else:
        _need(len(rest) == 1, field, f"one name follows {word}")
        known, what = (pack.general, "general") if word == "present" else (pack.flags, "flag")
        _known(field, rest[0], known, what)


def _where(pack: WarPack, field: str, where: list[str] | str) -> None:
    _need(where, field, 'name a region or an area, or write "any"')
    if where == "any":
        return
    _need(isinstance(where, list), field, 'write a list of regions and areas in square brackets, or "any"')
    _need("any" not in where, field, '"any" stands alone, with no square brackets')
    for place in where:
        if place not in pack.region and place not in pack.area:
            _known(field, place, [*pack.regions, *pack.area], "region or area")


def _effect(pack: WarPack, card: Card, field: str, effect: Effect) -> None:
    takes, blank = ARGUMENTS[effect.do], Effect(effect.do)
    for key in ("n", "where", "port", "type", "general", "brigades", "notable", "area", "flag"):
        _need(
            key in takes or getattr(effect, key) == getattr(blank, key), f"{field}.{key}", f"{effect.do} takes no {key}"
        )
    _need((effect.do == "bonus") == (card.kind == "combat"), f"{field}.do", "combat cards, and no others, give a bonus")
    _where(pack, f"{field}.where", effect.where)
    if effect.unless:
        _known(f"{field}.unless", effect.unless, pack.flags, "flag")
    for seat in SEATS:
        if card.side not in (SIDES[seat], "either"):
            continue
        for kind in [effect.type] if "type" in takes else effect.brigades:
            key = "type" if "type" in takes else "brigades"
            _known(f"{field}.{key}", kind, pack.brigade[seat], f"{SIDES[seat]} brigade type")
        if effect.do == "arrive":
            ours = (each.id for each in pack.generals if each.side == SIDES[seat])
            _known(f"{field}.general", effect.general, ours, f"{SIDES[seat]} general")
    if "general" in takes:
        _known(f"{field}.general", effect.general, pack.general, "general")
        _need(effect.do != "retire" or effect.general != pack.king, f"{field}.general", "the King never retires")
    elif effect.do == "notable":
        _known(f"{field}.notable", effect.notable, pack.notable, "notable")
    elif effect.do == "cede":
        _known(f"{field}.area", effect.area, pack.fortresses, "fortress")


def _eras(pack: WarPack) -> None:
    eras, numbers = [turn.era for turn in pack.turns], pack.numbers
    _need(eras == sorted(eras, key=ERAS.index), "turns", "the eras must run early, middle, late")
    wanted = sum(numbers.alt_split[ERAS.index(era)] for era in set(eras))
    _need(wanted <= len(pack.deck["alt"]), "numbers.alt_split", f"it needs {wanted} alternative-history cards")
    for era in dict.fromkeys(eras):
        mandatory = sum(card.deck == era and card.kind == "mandatory" for card in pack.cards)
        _need(mandatory == 1, "cards", f"the {era} deck needs exactly one mandatory card, not {mandatory}")
        has, needs = len(pack.deck[era]) + numbers.alt_split[ERAS.index(era)], 2 * numbers.deal * eras.count(era)
        _need(has >= needs, "cards", f"the {era} deck has {has} cards, and its deals need {needs}")
    opening = pack.card[1][pack.mandatory[eras[0]]]
    declares = any(each.flag == "war" and not each.unless and not each.roll for each in opening.effects)
    _need(declares, f"cards[{opening.id}].effects", "the first mandatory card must set the flag war, without fail")
