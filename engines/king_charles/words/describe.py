"""Areas, regions, pieces and cards in plain English, for `describe`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...words import counted, listed
from ..pack import ROAD, SEATS, SIDES, TITLES, Area, Brigade, Card, General, Notable, WarPack
from ..rules.politics import active_notables
from ..rules.sieges import is_supplied_by_sea
from ..rules.supply import isolated, starving
from ..rules.terms import strategy, whereabouts
from ..rules.victory import region_holder
from ..view import sieges
from .cards import card_text
from .phrases import occupants
from .terms import TERMS

if TYPE_CHECKING:
    from ..game import KingCharles


def describe(pack: WarPack, name: str) -> str | None:
    lines = [_area(pack, area) for area in pack.areas if area.id == name]
    lines += [_region(pack, name)] if name in pack.regions else []
    lines += [_general(pack, general) for general in pack.generals if general.id == name]
    lines += [_notable(pack, notable) for notable in pack.notables if notable.id == name]
    lines += [_card(pack, card) for card in pack.cards if card.id == name]
    lines += [_brigade(brigade) for brigade in pack.brigades if brigade.type == name]
    return "\n".join(dict.fromkeys(lines)) or None


def _area(pack: WarPack, area: Area) -> str:
    kind = "a town"
    if area.fortress:
        kind = (
            f"a fortress of size {area.fortress} (its walls resist {pack.numbers.resistance[area.fortress - 1]} siege "
            "points, and each brigade inside adds 1; "
            f"it shelters {area.fortress + 1} brigades, and it takes a general with {pack.investment(area.id)} "
            "to invest it)"
        )
    marks = (("the capital", area.id == pack.capital), ("a port", area.port), ("an economic area", area.economic))
    traits = [trait for trait, true in marks if true] + [f"a {side} recruitment area" for side in area.recruit]
    lines = [f"{area.name} is {kind}, in the region {area.region}." + (f" It is {listed(traits)}." if traits else "")]
    exits = pack.exits[area.id]
    if roads := [other for other in exits if exits[other] == ROAD]:
        lines.append(f"Roads (1 point): {', '.join(roads)}.")
    if rough := [other for other in exits if exits[other] != ROAD]:
        lines.append(f"Rough links (2 points): {', '.join(rough)}.")
    return "\n".join(lines)


def _region(pack: WarPack, region: str) -> str:
    areas = pack.region[region]
    return (
        f"The region {region} is worth {pack.numbers.region_points} to a side that controls {len(areas) // 2 + 1} "
        f"of its {counted(len(areas), 'area')}: {', '.join(areas)}."
    )


def _general(pack: WarPack, man: General) -> str:
    lines = [
        f"{man.name} is a {man.side} general of rank {man.rank}.",
        f"Strategy {man.strategy}: an operations card of that value or more activates him."
        + (f" Outside the region {man.home} it is {min(3, man.strategy + 1)}." if man.home else ""),
        f"Battle {man.battle}: added to his army's total. Command {man.command}: the brigades he can lead.",
    ]
    if man.entry:
        lines.append(f"He enters on turn {man.entry.turn}, in the region {man.entry.region}.")
    if man.id == pack.king:
        lines.append("If he is captured Parliament wins. Alone in a town he can flee; in a fortress a siege traps him.")
    return "\n".join(lines)


def _notable(pack: WarPack, notable: Notable) -> str:
    return (
        f"{notable.name} is a {notable.side} notable seated at {notable.seat}"
        f"{'' if notable.in_play else ', who enters by an event'}. Once a turn, for any card, he can take an "
        f"unguarded town within {counted(notable.range, 'link')}: {', '.join(pack.reach[notable.id])}."
    )


def _card(pack: WarPack, card: Card) -> str:
    if card.kind in ("ops", "core"):
        value = card.value or 1
        source = "each side has it every turn" if card.kind == "core" else f"{card.deck} deck"
        return (
            f"{card.name} ({source}) does one of these: activate a general of strategy {value} or less, "
            f"mark {counted(value, 'town')}, raid, raise {counted(pack.recruits(value), 'brigade')}, "
            f"or bombard at +{value - 1}."
        )
    owner = "either side" if card.side == "either" else TITLES[SIDES.index(card.side or "neutral")]
    kind = {"event": "an event", "combat": "a combat card", "mandatory": "a mandatory event"}[card.kind]
    about = f"{card.deck} deck" + (f", {card.theme}" if card.theme else "")
    other = "Anybody may instead spend it as 1 point, though not to activate a general."
    if card.kind == "mandatory":
        other = "Whoever is dealt it must play it in that turn."
    return f"{card.name} ({about}) is {kind} for {owner}: {card_text(pack, card)}.\n{other}"


def _brigade(brigade: Brigade) -> str:
    home = {"any": "raised in any region", "none": "raised only by events"}.get(brigade.home, f"home {brigade.home}")
    return (
        f"{brigade.type} ({brigade.side}): {counted(brigade.count, 'brigade')} of strength {brigade.strength}, {home}"
        f"{'; steady, so they never desert at the end of a turn' * brigade.steady}."
        + (f" The reserve holds {brigade.reserve} at the start." if brigade.reserve else "")
    )


def describe_now(game: "KingCharles", name: str, viewer: int | None) -> str | None:
    pack, state, lines = game.pack, game.state, []
    if name in pack.area:
        lines += _area_now(game, name, viewer)
    if name in pack.regions:
        owners = [state.control[area] for area in pack.region[name]]
        holder = TITLES[region_holder(game, name)]
        lines.append(f"Now: Royalist {owners.count(1)}, Parliament {owners.count(2)}; {holder} controls it.")
    if name in pack.general:
        lines.append(f"Now: {_general_now(game, name)}.")
    if name in pack.notable:
        active = name in active_notables(game, SIDES.index(pack.notable[name].side))
        status = "not in play" if name not in state.notables else "active" if active else "dormant"
        lines.append(f"Now: {status}{'; he has raided this turn' * (name in state.raided)}.")
    lines += [_brigade_now(game, seat, name, viewer) for seat in SEATS if name in pack.brigade[seat]]
    if name in state.discards:
        lines.append("Now: among the discards, for good.")
    elif viewer and name in game.side(viewer).hand:
        lines.append("Now: in your hand.")
    return "\n".join(lines) or None


def _area_now(game: "KingCharles", area: str, viewer: int | None) -> list[str]:
    owner = game.state.control[area]
    lines = [f"Now: {f'controlled by {TITLES[owner]}' if owner else 'neutral'}."]
    if here := occupants(game, area, viewer):
        lines.append(f"Here: {here}.")
    lines += [
        f"Besieged: {siege.points} of {siege.resistance} siege points, for the walls and the brigades inside"
        + ("." if siege.invested else "; not invested.")
        for siege in sieges(game)
        if siege.area == area
    ]
    if area in game.pack.fortresses and is_supplied_by_sea(game, area):
        lines.append("The fleet supplies it, so a blockade adds no siege points (K11.6).")
    lines += [f"Seat of the notable {id}." for id in game.state.notables if game.pack.notable[id].seat == area]
    if owner and area in isolated(game, owner):
        lines.append("It is cut off, and would become neutral at the end of the turn (K12.8).")
    if any(area in starving(game, seat) for seat in SEATS):
        lines.append("The brigades here are out of supply (K12.7).")
    lines += [f"At {other}: {near}." for other in game.pack.exits[area] if (near := occupants(game, other, viewer))]
    return lines


def _brigade_now(game: "KingCharles", seat: int, kind: str, viewer: int | None) -> str:
    side = game.side(seat)
    pool = f"{side.pool[kind]} in your pool, " if seat == viewer else ""
    return f"Now ({SIDES[seat]}): {pool}{side.reserve[kind]} in the reserve, {side.dead[kind]} dead."


def _general_now(game: "KingCharles", general: str) -> str:
    if area := whereabouts(game, general):
        return f"at {area}, with strategy {strategy(game, general, area)}{'; halted' * (general in game.state.halted)}"
    for side in game.state.sides:
        for group in side.waiting:
            if general in group.party.generals:
                return f"waiting to enter the region {group.region} on turn {group.due}"
    return "out of the game" if general in game.state.out else "not yet in the war"


class KingCharlesGlossary(Glossary["KingCharles", WarPack]):
    def ids(self) -> list[str]:
        pack = self.pack
        cards, types = (card.id for card in pack.cards), (brigade.type for brigade in pack.brigades)
        return list(dict.fromkeys([*pack.area, *pack.regions, *pack.general, *pack.notable, *cards, *types]))

    def titles(self) -> dict[str, str]:
        pack = self.pack
        named: Sequence[Area | General | Notable | Card] = [*pack.areas, *pack.generals, *pack.notables, *pack.cards]
        return {each.id: each.name for each in named}

    def terms(self) -> dict[str, str]:
        flags = {effect.flag: card.name for card in self.pack.cards for effect in card.effects if effect.flag}
        lasting = "The event {} brings {} into force, for the rest of the game. Other cards depend on it."
        return {flag: lasting.format(card, flag) for flag, card in flags.items()} | TERMS

    def card(self, name: str) -> tuple[str, str]:
        card = next(card for card in self.pack.cards if card.id == name)
        owner = f"{card.side} {card.kind}: " if card.effects else ""
        return card.name, owner + card_text(self.pack, card)

    def describe(self, name: str) -> str | None:
        return describe(self.pack, name)

    def describe_now(self, game: "KingCharles", name: str, seat: int | None) -> str | None:
        return describe_now(game, name, seat)
