"""A content pack (O10.1), and its cards in the form that the rules read."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from .rules.language import Ability, Filter, Instruction, read_ability, read_filter

ID_PATTERN = "^[a-z][a-z0-9-]*$"
NO_COLOUR = "none"
VITALITY, MOVEMENT, GUARDS = range(3)  # the groups of `Face.statics`
DRAINS = 3  # a further one of `OzPack.statics`: those of VITALITY that lower it
_GROUPS = {"vit": VITALITY, "guard": GUARDS} | dict.fromkeys(("toll", "entry", "hold", "bar"), MOVEMENT)

Id = Annotated[str, Meta(max_length=40, extra_json_schema={"pattern": ID_PATTERN})]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Digit = Annotated[int, Meta(ge=0, le=9)]
Count = Annotated[int, Meta(ge=1, le=9)]
Die = Annotated[list[Digit], Meta(min_length=6, max_length=6)]
Abilities = Annotated[tuple[Annotated[str, Meta(max_length=400)], ...], Meta(max_length=12)]


class Card(Struct, forbid_unknown_fields=True):
    """A card of the Library."""

    id: Id
    name: Name
    kind: Literal["prime", "minor", "object", "effect", "event"]
    cost: Digit
    vitality: Count | None = None
    standing: Literal["good", "evil", "neutral"] = "neutral"
    colour: str = NO_COLOUR
    keywords: tuple[str, ...] = ()
    copies: Annotated[int, Meta(ge=1, le=64)] = 1
    unique: bool = False
    host: str | None = None
    lasts: Count | None = None
    abilities: Abilities = ()
    text: str = ""

    def ids(self) -> list[str]:
        return [self.id] if self.copies == 1 else [f"{self.id}-{copy}" for copy in range(1, self.copies + 1)]


class Location(Struct, forbid_unknown_fields=True):
    """A card of the Folio."""

    id: Id
    name: Name
    colour: str = NO_COLOUR
    abilities: Abilities = ()
    text: str = ""


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    """The Vitality that each of Frank's Characters gains."""

    prime: Digit = 0
    minor: Digit = 0

    def of(self, *, prime: bool) -> int:
        return self.prime if prime else self.minor


class Levels(Struct, frozen=True, forbid_unknown_fields=True):
    """Frank's bonus at each level but `easy`, which has none (O15.2)."""

    normal: Bonus = Bonus()
    hard: Bonus = Bonus(prime=3, minor=2)

    def bonus(self, level: str | None) -> Bonus:
        return Bonus() if level == "easy" else self.hard if level == "hard" else self.normal


class Face(Struct, frozen=True):
    """All that is printed on a card or a Location, with its abilities parsed."""

    name: str
    kind: str  # char, object, effect, event or loc
    colour: str | None
    traits: frozenset[str]
    text: str
    abilities: tuple[Ability, ...]
    triggers: dict[str, list[int]]  # indexes into `abilities`
    statics: tuple[list[Instruction], ...]
    prime: bool = False
    cost: int = 0
    vitality: int = 0
    standing: str = "neutral"
    unique: bool = False
    host: Filter | None = None
    lasts: int = 0
    use: Ability | None = None


def kind_of(face: Face) -> str:
    return "prime" if face.prime else "minor" if face.kind == "char" else face.kind


class Faces(dict[str, Face]):
    """Faces by id. Each is parsed when it is first needed, since a move meets only a few."""

    def __init__(self, printed: dict[str, Card | Location]) -> None:
        self.printed = printed

    def __missing__(self, key: str) -> Face:
        face = self[key] = _face(self.printed[key])
        return face


class OzPack(Struct, forbid_unknown_fields=True, dict=True):
    """Dice, Library and Folio for The Card Game of Oz."""

    name: Name
    colours: list[str]
    blue: Die
    gold: Die
    cards: list[Card]
    locations: list[Location]
    opening_prime: bool = False  # O2.4
    replace_cost: Digit = 2  # O4.10
    last_turn: bool = False  # O6.3
    frank: Levels = Levels()

    @cached_property
    def library(self) -> list[str]:
        return [each for card in self.cards for each in card.ids()]

    @cached_property
    def faces(self) -> Faces:
        printed: dict[str, Card | Location] = {each: card for card in self.cards for each in card.ids()}
        return Faces(printed | {location.id: location for location in self.locations})

    @cached_property
    def statics(self) -> list[dict[str, list[Instruction]]]:
        """For each group, the cards that have such statics. Every move asks, and most cards have none."""
        faces = self.faces
        ids = [each for each, card in faces.printed.items() if "static" in "".join(card.abilities).lower()]
        groups = [{each: faces[each].statics[group] for each in ids} for group in (VITALITY, MOVEMENT, GUARDS)]
        groups.append({each: [step for step in steps if step.number < 0] for each, steps in groups[VITALITY].items()})
        return [{each: steps for each, steps in group.items() if steps} for group in groups]

    @cached_property
    def advances(self) -> dict[str, int]:
        """For each card that can advance a Character, how far."""
        faces = self.faces
        ids = [each for each, card in faces.printed.items() if "advance" in "".join(card.abilities).lower()]
        steps = {each: [step for ability in faces[each].abilities for step in ability.steps] for each in ids}
        return {each: sum(step.number for step in steps[each] if step.operation == "advance") for each in ids}


def _face(card: Card | Location) -> Face:
    abilities = tuple(map(read_ability, card.abilities))
    triggers: dict[str, list[int]] = {}
    statics: tuple[list[Instruction], ...] = ([], [], [])
    for index, ability in enumerate(abilities):
        triggers.setdefault(ability.trigger, []).append(index)
        for step in ability.steps if ability.trigger == "static" else ():
            statics[_GROUPS[step.operation]].append(step)
    colour = None if card.colour.lower() == NO_COLOUR else card.colour.lower()
    traits = frozenset([colour] if colour else [])
    if isinstance(card, Location):
        return Face(card.name, "loc", colour, traits, card.text, abilities, triggers, statics)
    return Face(
        name=card.name,
        kind="char" if card.kind in ("prime", "minor") else card.kind,
        colour=colour,
        traits=traits | {card.kind, card.standing, *(f"is-{keyword.lower()}" for keyword in card.keywords)},
        text=card.text,
        abilities=abilities,
        triggers=triggers,
        statics=statics,
        prime=card.kind == "prime",
        cost=card.cost,
        vitality=card.vitality or 0,
        standing=card.standing,
        unique=card.unique or card.kind == "prime",
        host=read_filter(card.host) if card.host else None,
        lasts=card.lasts or 0,
        use=abilities[triggers["use"][0]] if "use" in triggers else None,
    )
