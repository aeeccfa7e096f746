"""What loading refuses in a pack beyond its types (O10.9)."""

import re
from bisect import bisect
from difflib import get_close_matches
from functools import partial

from ..pack_errors import check_known, check_unique, require
from ..words import listed, quote
from .pack import ID_PATTERN, NO_COLOUR, Card, Location, OzPack
from .rules.language import (
    CARD_OPERATIONS,
    KINDS,
    STANDINGS,
    STATIC_OPERATIONS,
    SWITCHES,
    Ability,
    Filter,
    Instruction,
    read_ability,
    read_filter,
)

_require = partial(require, rule="O10.9")
_TRAITS = ("prime", "minor", *STANDINGS)
_RESERVED = (*KINDS, *SWITCHES, *_TRAITS, NO_COLOUR)
_WORD = "lower-case letters, digits and hyphens, starting with a letter"


class _Words:
    """What a pack's cards and filters may say, gathered once."""

    def __init__(self, pack: OzPack) -> None:
        colours = [colour.lower() for colour in pack.colours]
        self.colours = dict.fromkeys([*colours, NO_COLOUR])
        self.keywords = sorted({f"is-{keyword.lower()}" for card in pack.cards for keyword in card.keywords})
        self.traits = dict.fromkeys([*_TRAITS, *colours, *SWITCHES, *KINDS, *self.keywords])
        self._backwards = sorted(keyword[::-1] for keyword in self.keywords)

    def is_near_miss(self, trait: str) -> bool:
        """A slip keeps the start or the end of the keyword meant, so only its neighbours in order are compared."""
        near = {*_neighbours(self.keywords, trait), *(each[::-1] for each in _neighbours(self._backwards, trait[::-1]))}
        return bool(get_close_matches(trait, near, cutoff=0.9))


def _neighbours(ordered: list[str], word: str) -> list[str]:
    place = bisect(ordered, word)
    return ordered[max(place - 2, 0) : place + 2]


def check_pack(pack: OzPack) -> None:
    for colour in map(str.lower, pack.colours):
        _require(
            re.fullmatch(r"[\w-]{1,20}", colour), "colours", f"{quote(colour)} must be one word of up to 20 letters"
        )
        taken = colour in _RESERVED or re.match(r"is-|not-|max\d", colour)
        _require(not taken, "colours", f"{quote(colour)} already means something in a filter")
    check_unique("colours", map(str.lower, pack.colours), "colour", "O10.9")
    places = [location.id for location in pack.locations]
    check_unique("cards", (card.id for card in pack.cards), rule="O10.9")
    size = sum(card.copies for card in pack.cards)
    _require(30 <= size <= 64, "cards", f"the Library holds 30 to 64 cards, not {size}")
    check_unique("cards", pack.library, rule="O10.9")
    check_unique("locations", [*pack.library, *places], rule="O10.9")
    primes = [card for card in pack.cards if card.kind == "prime"]
    _require(sum(card.copies for card in primes) >= 2, "cards", "the Library needs at least two Primes")
    _require(6 <= len(places) <= 14, "locations", f"the Folio holds 6 to 14 Locations, not {len(places)}")
    words = _Words(pack)
    for card in pack.cards:
        field = f"cards[{card.id}]"
        _check_identity(words, card, field)
        _check_card(words, card, field)
    for location in pack.locations:
        field = f"locations[{location.id}]"
        _check_identity(words, location, field)
        _check_abilities(words, location, "loc", None, field)


def _check_identity(words: _Words, card: Card | Location, field: str) -> None:
    _require(re.fullmatch(ID_PATTERN, card.id), f"{field}.id", f"an id is {_WORD}")
    check_known(f"{field}.colour", card.colour.lower(), words.colours, "colour", "O10.9")


def _check_card(words: _Words, card: Card, field: str) -> None:
    kind = "char" if card.kind in ("prime", "minor") else card.kind
    _require(card.vitality or kind != "char", field, "a Character needs a vitality from 1 to 9")
    _require(not card.vitality or kind == "char", f"{field}.vitality", "only a Character has one")
    _require(not card.lasts or kind == "effect", f"{field}.lasts", "only an Effect can be timed")
    _require(card.host or kind != "effect", field, "an Effect needs a host, such as 'char' or 'loc up'")
    for keyword in card.keywords:
        _require(re.fullmatch(r"[\w-]{1,40}", keyword), f"{field}.keywords", f"{quote(keyword)} must be one word")
    host = None
    if card.host:
        _require(kind in ("object", "effect"), f"{field}.host", "only an Object or an Effect has one")
        host = read_filter(card.host, f"{field}.host")
        _check_filter(words, host, f"{field}.host")
        _require(kind == "effect" or host.kind == "char", f"{field}.host", "only a char can carry an Object")
    triggers = [ability.trigger for ability in _check_abilities(words, card, kind, host, field)]
    _require(triggers.count("use") < 2, f"{field}.abilities", "a card has at most one use ability")
    _require(kind != "event" or triggers == ["play"], f"{field}.abilities", "an Event has exactly one ability: play")


def _check_filter(words: _Words, wanted: Filter, field: str) -> None:
    for trait in sorted(wanted.traits | wanted.lacks):
        if not trait.startswith("is-"):
            check_known(field, trait, words.traits, "filter word", "O10.9")
        elif trait not in words.traits and words.is_near_miss(trait):
            # A printed card may name a keyword that this pack lacks, so only a near miss is a fault.
            check_known(field, trait[3:], [keyword[3:] for keyword in words.keywords], "keyword", "O10.9")


def _check_abilities(words: _Words, card: Card | Location, kind: str, host: Filter | None, owner: str) -> list[Ability]:
    abilities = []
    for index, text in enumerate(card.abilities):
        field = f"{owner}.abilities[{index}]"
        ability = read_ability(text, field)
        allowed = kind != "loc" or ability.trigger in ("arrive", "reveal", "static")
        _require(allowed, field, f"a Location's trigger is arrive, reveal or static, not {ability.trigger}")
        meanings = {"self": kind, "host": host and host.kind, "it": "char" if ability.trigger == "arrive" else None}
        for step in ability.steps:
            _check_step(step, ability.trigger == "static", kind, field)
            _require(step.target != "host" or host, field, "host is a target only on a card that has a host")
            if step.filter:
                _check_filter(words, step.filter, field)
            aimed_at = step.filter.kind if step.filter else meanings.get(step.target)
            if aimed_at and aimed_at not in (kinds := CARD_OPERATIONS[step.operation]):
                _require(False, field, f"{step.operation} works on {listed(kinds, 'or')}, but its target is {aimed_at}")
            if step.target == "one":
                meanings["it"] = aimed_at
        abilities.append(ability)
    return abilities


def _check_step(step: Instruction, static: bool, kind: str, field: str) -> None:
    if static:
        known = listed(STATIC_OPERATIONS, "or")
        _require(step.operation in STATIC_OPERATIONS, field, f"a static uses {known}, not {step.operation}")
        _require(not step.may and step.target not in ("one", "it"), field, "a static cannot use may, one or it")
        sided = step.filter and (step.filter.own or step.filter.enemy)
        _require(kind != "loc" or not sided, field, "a Location has no side, so its static cannot say own or enemy")
    else:
        _require(step.operation not in STATIC_OPERATIONS, field, f"{step.operation} appears only under static")
    placed = step.operation == "attack" or step.target == "self" or (step.filter and step.filter.here)
    _require(kind != "event" or not placed, field, "an Event is never in play, so it cannot use here, self or attack")
