"""A content pack (K15): the map, the pieces, the calendar and the cards, with the tables derived from them."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

ROYALIST, PARLIAMENT = 1, 2  # and 0 is neutral
SEATS = (ROYALIST, PARLIAMENT)
SIDES = ("neutral", "royalist", "parliament")  # by seat
TITLES = ("nobody", "the Royalist", "Parliament")
ERAS = ("early", "middle", "late")
ROAD, ROUGH = 1, 2  # what each costs (K7.6)

SideName = Literal["royalist", "parliament"]
Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
OneToThree = Annotated[int, Meta(ge=1, le=3)]
Anywhere = Annotated[str, Meta(extra_json_schema={"enum": ["any"]})]  # `pack_check` refuses other text, with advice
Three = tuple[Positive, Positive, Positive]
Position = tuple[Annotated[float, Meta(ge=-85, le=85)], Annotated[float, Meta(ge=-180, le=180)]]  # latitude, longitude


class Part(Struct, forbid_unknown_fields=True):
    pass


class Area(Part):
    id: str
    name: str
    region: str
    fortress: Annotated[int, Meta(ge=0, le=3)] = 0
    port: bool = False
    economic: bool = False
    recruit: list[SideName] = []
    control: SideName | None = None


class Link(Part):
    a: str
    b: str
    kind: Literal["road", "rough"] = "road"


class Entry(Part):
    turn: Positive
    region: str


class General(Part):
    id: str
    name: str
    side: SideName
    rank: Positive
    strategy: OneToThree
    battle: Annotated[int, Meta(ge=0, le=2)]
    command: Annotated[int, Meta(ge=2, le=6)]
    home: str | None = None
    entry: Entry | None = None


class Brigade(Part):
    type: str
    side: SideName
    grade: Literal["militia", "veteran"]
    strength: Annotated[int, Meta(ge=1, le=9)]
    home: str
    count: Count
    steady: bool = False
    reserve: Count = 0


class Notable(Part):
    id: str
    name: str
    side: SideName
    seat: str
    range: Positive = 2
    in_play: bool = True


class StartingStack(Part):
    area: str
    side: SideName
    generals: list[str] = []
    brigades: dict[str, Positive] = {}


class Minimum(Part):
    royalist: Count
    parliament: Count


class Turn(Part):
    name: str
    era: Literal["early", "middle", "late"]
    chooser: SideName
    minimum: Minimum
    winter: bool = False


class Effect(Part):
    do: Literal[
        "mark", "flip", "unmark", "raise", "desert", "arrive", "retire", "halt", "notable", "siege",
        "relieve", "betray", "cede", "activate", "draw", "discard", "reveal", "flag", "bonus",
    ]  # fmt: skip
    n: Positive = 1
    where: list[str] | Anywhere = "any"
    port: bool = False
    type: str = ""
    general: str = ""
    brigades: dict[str, Positive] = {}
    notable: str = ""
    area: str = ""
    flag: str = ""
    unless: str = ""
    roll: Annotated[int, Meta(ge=1, le=6)] | None = None


class Card(Part):
    id: str
    name: str
    deck: Literal["early", "middle", "late", "alt", "core"]
    kind: Literal["ops", "core", "event", "combat", "mandatory"]
    side: Literal["royalist", "parliament", "either"] | None = None
    value: OneToThree | None = None
    theme: str | None = None
    requires: list[str] = []
    effects: list[Effect] = []


class Numbers(Part):
    """A figure that a pack leaves out is that of default@1."""

    deal: Positive = 4
    aces: Count = 1
    alt_split: tuple[Count, Count, Count] = (2, 1, 1)
    card_caps: tuple[Positive | None, Positive | None, Positive | None] = (3, 5, None)
    allowance: tuple[tuple[Count | None, Annotated[int, Meta(ge=1, le=9)]], ...] = ((3, 4), (5, 3), (None, 2))
    claim: OneToThree = 1
    claim_brigades: Positive = 1
    free_marks: bool = True
    field_recruiting: bool = False
    largest_interceptor: Positive | None = 5
    intercept: Count = 5
    evade: Count = 4
    margins: Three = (2, 4, 7)
    losses: Three = (1, 2, 3)
    investment: Three = (2, 3, 4)
    resistance: Three = (2, 4, 7)
    bombard: Three = (3, 5, 7)
    card_recruits: Three = (1, 1, 2)
    recruitment_divisor: Positive = 2
    desertion_divisor: Positive = 4
    region_points: Count = 2
    economic_points: Count = 1
    final_margin: Annotated[int, Meta(ge=-99, le=99)] = 4


class Panel(Part):
    """How the board draws one region: rows of areas, north to south, with null for a gap."""

    region: str
    rows: list[list[str | None]]


class WarPack(Part, dict=True):
    id: str
    name: str
    capital: str
    king: str
    regions: list[str]
    areas: list[Area]
    links: list[Link]
    generals: list[General]
    brigades: list[Brigade]
    stacks: list[StartingStack]
    turns: list[Turn]
    cards: list[Card]
    notables: list[Notable] = []
    numbers: Numbers = field(default_factory=Numbers)
    layout: list[list[Panel]] = []
    positions: dict[str, Position] = {}

    # The map. Every list of areas is in alphabetical order (K1.6).

    @cached_property
    def area(self) -> dict[str, Area]:
        return {area.id: area for area in sorted(self.areas, key=lambda area: area.id)}

    @cached_property
    def exits(self) -> dict[str, dict[str, int]]:
        """Each area's neighbours, with the cost of going there."""
        ends = [(link.a, link.b, ROAD if link.kind == "road" else ROUGH) for link in self.links]
        found: dict[str, dict[str, int]] = {area: {} for area in self.area}
        for a, b, cost in sorted(ends + [(b, a, cost) for a, b, cost in ends]):
            found[a][b] = cost
        return found

    @cached_property
    def region(self) -> dict[str, list[str]]:
        return {region: [id for id, area in self.area.items() if area.region == region] for region in self.regions}

    @cached_property
    def economic(self) -> list[str]:
        return [id for id, area in self.area.items() if area.economic]

    @cached_property
    def fortresses(self) -> dict[str, int]:
        return {id: area.fortress for id, area in self.area.items() if area.fortress}

    def investment(self, fortress: str) -> int:
        """K11.3: the brigades that it takes to invest it."""
        return self.numbers.investment[self.fortresses[fortress] - 1]

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        return {}

    def distances(self, start: str) -> dict[str, int]:
        """K1.8: the fewest links to every area that can be reached."""
        found = self._distances.get(start)
        if found is None:
            found = self._distances[start] = {start: 0}
            queue = [start]
            for area in queue:
                fresh = [other for other in self.exits[area] if other not in found]
                found.update(dict.fromkeys(fresh, found[area] + 1))
                queue += fresh
        return found

    def within(self, where: list[str] | str, port: bool = False) -> list[str]:
        """The areas that a WHERE names (K15.3)."""
        return [
            id
            for id, area in self.area.items()
            if (where == "any" or id in where or area.region in where) and (area.port or not port)
        ]

    # The pieces

    @cached_property
    def general(self) -> dict[str, General]:
        return {general.id: general for general in self.generals}

    @cached_property
    def rank(self) -> dict[str, int]:
        return {general.id: general.rank for general in self.generals}

    @cached_property
    def brigade(self) -> dict[int, dict[str, Brigade]]:
        ordered = sorted(self.brigades, key=lambda brigade: brigade.type)
        return {seat: {each.type: each for each in ordered if each.side == SIDES[seat]} for seat in SEATS}

    def is_away(self, brigade: Brigade, region: str) -> bool:
        return brigade.home not in (region, "any", "none")

    @cached_property
    def brigade_order(self) -> dict[tuple[int, str], dict[str, tuple[int, bool, str]]]:
        """K1.14, as a sort key for each side's types in each region."""
        return {
            (seat, region): {id: (each.strength, not self.is_away(each, region), id) for id, each in types.items()}
            for seat, types in self.brigade.items()
            for region in self.regions
        }

    @cached_property
    def musters(self) -> dict[int, list[str]]:
        """Each side's recruitment areas."""
        return {seat: [id for id, area in self.area.items() if SIDES[seat] in area.recruit] for seat in SEATS}

    @cached_property
    def local_types(self) -> dict[int, dict[str, list[str]]]:
        """The types that each side would raise in each area (K6.2)."""
        found = {}
        for seat, types in self.brigade.items():
            homes = {at: [id for id, each in types.items() if each.home in (at, "any")] for at in self.regions}
            found[seat] = {id: homes[area.region] for id, area in self.area.items()}
        return found

    @cached_property
    def notable(self) -> dict[str, Notable]:
        return {notable.id: notable for notable in self.notables}

    @cached_property
    def seats(self) -> dict[int, dict[str, str]]:
        """Each side's notables, with their seats."""
        return {seat: {each.id: each.seat for each in self.notables if each.side == SIDES[seat]} for seat in SEATS}

    @cached_property
    def reach(self) -> dict[str, list[str]]:
        """The areas within each notable's range."""
        return {
            each.id: sorted(area for area, links in self.distances(each.seat).items() if links <= each.range)
            for each in self.notables
        }

    def allowance(self, brigades: int) -> int:
        """K7.5: the movement points of a force of this size."""
        for most, points in self.numbers.allowance:
            if most is None or brigades <= most:
                return points
        return 0

    # The cards

    def recruits(self, value: int) -> int:
        """K6.4: the brigades that a card of this value raises."""
        return self.numbers.card_recruits[value - 1]

    @cached_property
    def card(self) -> dict[int, dict[str, Card]]:
        """The cards that each side can hold. The two sides' core cards may share ids."""
        return {
            seat: {card.id: card for card in self.cards if card.kind != "core" or card.side == SIDES[seat]}
            for seat in SEATS
        }

    @cached_property
    def core(self) -> dict[int, list[str]]:
        return {seat: sorted(id for id, card in self.card[seat].items() if card.kind == "core") for seat in SEATS}

    @cached_property
    def deck(self) -> dict[str, list[str]]:
        return {deck: sorted(card.id for card in self.cards if card.deck == deck) for deck in (*ERAS, "alt")}

    @cached_property
    def mandatory(self) -> dict[str, str]:
        return {card.deck: card.id for card in self.cards if card.kind == "mandatory"}

    @cached_property
    def flags(self) -> dict[str, None]:
        """Those that some card sets."""
        return dict.fromkeys(sorted(each.flag for card in self.cards for each in card.effects if each.do == "flag"))

    def minimum(self, turn: int) -> list[int]:
        least = self.turns[turn - 1].minimum
        return [least.royalist, least.parliament]
