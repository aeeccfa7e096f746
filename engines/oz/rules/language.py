"""The ability language of section 10, read into typed data."""

from msgspec import Struct

from ...pack_errors import PackError, check_known
from ...words import listed, quote, whole_number

TRIGGERS = ("play", "arrive", "reveal", "start", "archived", "use", "static")
STANDINGS = ("good", "evil", "neutral")
KINDS = ("char", "object", "effect", "loc")
SWITCHES = ("own", "enemy", "here", "other", "up", "down")
SEATS = ("you", "foe", "both")
LARGEST_NUMBER = 99

_CHARACTERS, _CARDS, _LOCATIONS = ("char",), ("char", "object", "effect"), ("loc",)
# The kinds of card that each operation can be aimed at.
CARD_OPERATIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("hurt", "heal", "attack", "push", "advance", "vit", "toll", "entry", "hold", "bar"), _CHARACTERS),
    **dict.fromkeys(("archive", "return", "guard"), _CARDS),
    **dict.fromkeys(("reveal", "peek", "replace"), _LOCATIONS),
    "need": KINDS,
}
SEAT_OPERATIONS = ("draw", "discard", "sp")
STATIC_OPERATIONS = ("vit", "toll", "entry", "hold", "bar", "guard")
OPERATIONS = (*CARD_OPERATIONS, *SEAT_OPERATIONS, "recover", "chance")
NUMBERED = ("hurt", "heal", "push", "advance", "vit", "toll", "entry", "chance", *SEAT_OPERATIONS)


class Filter(Struct, frozen=True):
    """O10.7. `traits` are what is printed on a card: prime or minor, a standing, a colour, is-KEYWORD."""

    kind: str
    traits: frozenset[str]
    lacks: frozenset[str]
    most: int  # printed Vitality
    own: bool
    enemy: bool
    here: bool
    other: bool
    up: bool
    down: bool


class Instruction(Struct, frozen=True):
    """One step of an ability."""

    may: bool
    operation: str
    number: int
    target: str  # self, host, it, one or all; a word of SEATS; the kind to recover; or nothing
    filter: Filter | None  # for one and all


class Ability(Struct, frozen=True):
    trigger: str
    cost: int  # of a use
    steps: tuple[Instruction, ...]


def read_ability(text: str, field: str = "") -> Ability:
    """Raises `PackError` for `field` if the text is not in the language."""
    head, colon, body = text.lower().partition(":")
    trigger, *rest = head.split() or [""]
    if not colon:
        raise PackError(field, f"{quote(text)} needs a trigger and a colon, as in 'play: draw 1 you'", "O10.2")
    check_known(field, trigger, TRIGGERS, "trigger", "O10.5")
    cost = _number(trigger, rest, field) if trigger == "use" else 0
    _no_more(rest, field)
    return Ability(trigger, cost, tuple(_read_step(step, field) for step in body.split(",")))


def read_filter(text: str, field: str = "") -> Filter:
    """Any word it does not know is taken for a trait: only the whole pack can tell a colour from a slip."""
    kinds, traits, lacks, most = [], set(), set(), LARGEST_NUMBER
    words = text.lower().split()
    for word in words:
        if word in KINDS:
            kinds.append(word)
        elif word.startswith("not-"):
            lacks.add(f"is-{word[4:]}")
        elif word.startswith("max") and (limit := whole_number(word[3:])) is not None:
            most = min(most, limit)
        elif word not in SWITCHES:
            traits.add(word)
    if len(kinds) != 1:
        from ...words import nearest

        near = [] if kinds else [kind for word in sorted(traits) for kind in nearest(word, KINDS, 1)]
        advice = f". Did you mean {near[0]}?" if near else ""
        raise PackError(field, f"the filter {quote(text)} needs exactly one of {listed(KINDS, 'or')}{advice}", "O10.7")
    return Filter(kinds[0], frozenset(traits), frozenset(lacks), most, *(switch in words for switch in SWITCHES))


def _read_step(text: str, field: str) -> Instruction:
    head, bracket, inside = text.partition("(")
    words = head.split()
    may = words[:1] == ["may"]
    operation, *rest = words[may:] or [""]
    check_known(field, operation, OPERATIONS, "operation", "O10.8")
    number = _number(operation, rest, field) if operation in NUMBERED else 0
    target = ""
    if targets := _targets(operation):
        if not rest:
            raise PackError(field, f"{operation} needs a target: {listed(targets, 'or')}", "O10.6")
        target = rest.pop(0)
        check_known(field, target, targets, f"target for {operation}", "O10.6")
    _no_more(rest, field)
    if target not in ("one", "all"):
        _no_more(bracket.split(), field)
        return Instruction(may, operation, number, target, None)
    inside, closed, after = inside.partition(")")
    if not closed:
        raise PackError(field, f"{target} needs a filter in brackets, as in '{target}(enemy char)'", "O10.6")
    _no_more(after.split(), field)
    return Instruction(may, operation, number, target, read_filter(inside, field))


def _targets(operation: str) -> tuple[str, ...]:
    if operation in SEAT_OPERATIONS:
        return SEATS
    special = {"recover": ("char", "object"), "chance": (), "need": ("all",)}
    return special.get(operation, ("self", "host", "it", "one", "all"))


def _number(after: str, words: list[str], field: str) -> int:
    word = words.pop(0) if words else ""
    signed = after in ("vit", "toll")
    number = whole_number(word[1:] if signed and word[:1] in ("+", "-") else word)
    if number is None or number > LARGEST_NUMBER:
        span = f"{-LARGEST_NUMBER if signed else 0} to {LARGEST_NUMBER}"
        raise PackError(field, f"{after} needs a number from {span}, not {quote(word)}", "O10.8")
    return -number if word[0] == "-" else number


def _no_more(words: list[str], field: str) -> None:
    if words:
        raise PackError(field, f"{quote(words[0])} does not belong here. Steps are joined by commas", "O10.2")
