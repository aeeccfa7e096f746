"""What a card does, in a line of English generated from its data."""

from ...words import counted, listed
from ..pack import Card, Effect

_WORDINGS = {
    "mark": "take {n} neutral town{s}{where}",
    "flip": "take {n} unguarded town{s}{where}",
    "unmark": "make {n} unguarded enemy town{s} neutral{where}",
    "raise": "raise {n} {type}{where}",
    "desert": "the enemy loses {n} brigade{s} to desertion{where}",
    "arrive": "{general} arrives{brigades}{where}",
    "retire": "{general} leaves the war",
    "halt": "{general} is halted for this turn",
    "notable": "the notable {notable} comes into play",
    "siege": "add {n} siege point{s} at a fortress you invest{where}",
    "relieve": "remove up to {n} siege point{s} from a fortress of yours{where}",
    "betray": "an empty enemy fortress surrenders{where}",
    "cede": "{area} surrenders",
    "activate": "activate up to {n} general{s}, each as with a card of value 3",
    "draw": "draw {n} card{s}",
    "discard": "the enemy discards {n} card{s} at random",
    "reveal": "see the enemy's hand",
    "flag": "{flag}",
    "bonus": "+{n} in battle",
}
_CONDITIONS = {
    "flag": "after {}",
    "noflag": "before {}",
    "present": "with {} on the map",
    "attacking": "when attacking",
    "defending": "when defending",
    "at": "in {}",
}


def effect_words(effect: Effect, *, bare: bool = False) -> str:
    """`bare` leaves out what decides whether it happens."""
    places = "" if effect.where == "any" else f" in {listed(effect.where, 'or')}"
    brigades = listed(f"{number} {kind}" for kind, number in effect.brigades.items())
    text = _WORDINGS[effect.do].format(
        n=effect.n,
        s="s" * (effect.n > 1),
        where=" at a port" * effect.port + places,
        type=effect.type,
        general=effect.general,
        brigades=brigades and f" with {brigades}",
        notable=effect.notable,
        area=effect.area,
        flag="war is declared" if effect.flag == "war" else f"set the flag {effect.flag}",
    )
    if effect.roll and not bare:
        text = f"on a die of {effect.roll} or more, {text}"
    return f"{text}, unless {effect.unless}" if effect.unless and not bare else text


def condition_words(condition: str) -> str:
    word, *rest = condition.split()
    return _CONDITIONS[word].format(listed(rest, "or"))


def card_text(card: Card) -> str:
    if not card.effects:
        return counted(card.value or 1, "operation point")
    text = "; ".join(effect_words(effect) for effect in card.effects)
    if not card.requires or card.kind == "mandatory":  # K15.5
        return text
    return f"{text} (only {', '.join(map(condition_words, card.requires))})"
