"""What a card does, in a line of English generated from its data."""

from ...events import Named
from ...words import counted, listed
from ..pack import Card, Effect, WarPack

_WORDINGS = {
    "mark": "take {n} neutral town{s}{where}",
    "flip": "take {n} unguarded town{s}{where}",
    "unmark": "make {n} unguarded enemy town{s} neutral{where}",
    "raise": "raise {n} {type} brigade{s}{where}",
    "desert": "the enemy loses {n} brigade{s} to desertion{where}",
    "arrive": "{general} arrives{brigades}{where}",
    "retire": "{general} leaves the war",
    "halt": "{general} is halted for this turn",
    "notable": "the notable {notable} comes into play",
    "siege": "add {n} siege point{s} at a fortress you invest{where}",
    "relieve": "remove up to {n} siege point{s} from a fortress of yours{where}",
    "betray": "an empty enemy fortress{where} surrenders",
    "cede": "{area} surrenders",
    "activate": "activate up to {n} general{s}, each as with a card of value 3",
    "draw": "draw {n} card{s}",
    "discard": "the enemy discards {n} card{s} at random",
    "reveal": "see the enemy's hand",
    "flag": "{flag}",
    "bonus": "+{n} in battle",
}
# Where a card names a single area.
_AT_ONE_AREA = {
    "mark": "take {area} if it is neutral",
    "flip": "take {area} if it is unguarded",
    "unmark": "make {area} neutral if it is an unguarded enemy town",
    "betray": "{area} surrenders if it is an empty enemy fortress",
}
_CONDITIONS = {
    "flag": "after {}",
    "noflag": "before {}",
    "present": "with {} on the map",
    "attacking": "when attacking",
    "defending": "when defending",
    "at": "in {}",
}


def _name(pack: WarPack, id: str | None) -> str:
    """Of an area or a person. A region or a flag has only its id."""
    found = pack.area.get(id or "") or pack.general.get(id or "") or pack.notable.get(id or "")
    return found.name if found else id or ""


def _places(pack: WarPack, effect: Effect) -> str:
    if effect.where == "any":
        return ""
    names = [_name(pack, place) for place in effect.where]
    if not all(place in pack.area for place in effect.where):
        return f" in {listed(names, 'or')}"
    return f" among {listed(names)}" if effect.do in _AT_ONE_AREA else f" at {listed(names, 'or')}"


def effect_words(pack: WarPack, effect: Effect, *, bare: bool = False) -> str:
    """`bare` leaves out what decides whether it happens."""
    only = effect.where[0] if len(effect.where) == 1 and effect.where[0] in pack.area else None
    wording = (only and _AT_ONE_AREA.get(effect.do)) or _WORDINGS[effect.do]
    brigades = listed(f"{number} {kind}" for kind, number in effect.brigades.items())
    text = wording.format(
        n=effect.n,
        s="s" * (effect.n > 1),
        where=" at a port" * effect.port + _places(pack, effect),
        type=effect.type,
        general=_name(pack, effect.general),
        brigades=brigades and f" with {brigades}",
        notable=pack.notable[effect.notable].name if effect.notable else "",
        area=_name(pack, effect.area or only),
        flag="war is declared" if effect.flag == "war" else f"{effect.flag} comes into force",
    )
    if effect.roll and not bare:
        text = f"on a die of {effect.roll} or more, {text}"
    return f"{text}, unless {effect.unless} is in force" if effect.unless and not bare else text


def condition_words(condition: str) -> str:
    word, *rest = condition.split()
    return _CONDITIONS[word].format(listed(rest, "or"))


def card_names(pack: WarPack, seat: int, *ids: str) -> Named:
    """`Operations 3 (early-ops3-4) and The Queen Lands (queen-lands)`, for an event."""
    return Named(listed(f"{pack.card[seat][id].name} ({id})" for id in ids), ids)


def card_text(pack: WarPack, card: Card) -> str:
    if not card.effects:
        return counted(card.value or 1, "operation point")
    text = "; ".join(effect_words(pack, effect) for effect in card.effects)
    if not card.requires or card.kind == "mandatory":  # K15.5
        return text
    return f"{text} (only {', '.join(map(condition_words, card.requires))})"
