"""The content pack (section 11): its types, and the tables derived from it."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ..events import Named
from .rules.course import CARPET_STALL, FOREST, MANGO_STALL, Course
from .rules.movement import CARPET, CHARGE, DIAGONAL, ORDINARY

GREEN, PURPLE, YELLOW = "green", "purple", "yellow"
MODES: dict[str | None, str] = {"mango": ORDINARY, "diagonal": DIAGONAL, "charge": CHARGE, "carpet": CARPET}
FLIP = ":flip"
NAME = "[a-z][a-z0-9]{0,15}"

# The pattern is for the schema only: `check_pack` enforces it, so that a move compiles no regular expression.
Name = Annotated[str, Meta(extra_json_schema={"pattern": f"^{NAME}$"})]
Figure = Annotated[int, Meta(ge=1, le=12)]
Effect = Literal["mango", "diagonal", "charge", "carpet", "cow", "mouse", "tiger", "charmer", "monkey", "bazaar"]
_TITLES = {"mango": "Mango juice", "carpet": "Flying carpet", "cow": "Holy cows", "charmer": "Snake charmer"}


class Card(Struct, forbid_unknown_fields=True):
    """Green and purple cards have points; a yellow card has an effect and just that effect's figures (E11.1)."""

    colour: Literal["green", "purple", "yellow"]
    count: Annotated[int, Meta(ge=1, le=99)]
    effect: Effect | None = None
    # A figure left out gets a value that no pack may give. Factories keep those values out of the schema.
    points: Figure = field(default_factory=int)
    cows: Figure = field(default_factory=int)
    range: Annotated[int, Meta(ge=1, le=5)] = field(default_factory=int)
    retreat: Figure = field(default_factory=int)
    forest_retreat: Figure = field(default_factory=int)
    keep: Annotated[int, Meta(ge=0, le=9)] = field(default_factory=lambda: -1)

    @property
    def title(self) -> str:
        if self.effect:
            return _TITLES.get(self.effect, self.effect.capitalize())
        return f"{self.colour.capitalize()} {self.points}"

    @property
    def mode(self) -> str:
        return MODES.get(self.effect, ORDINARY)

    def retreat_from(self, terrain: str) -> int:
        """How far a tiger drives an elephant (E7.5)."""
        return self.forest_retreat if terrain == FOREST else self.retreat


class Layout(Struct, forbid_unknown_fields=True):
    """A course: segments joined left to right, each by its name or as NAME:flip (E11.2)."""

    default_for: list[Annotated[int, Meta(ge=2, le=6)]]
    segments: Annotated[list[str], Meta(min_length=1, max_length=200)]


class RallyPack(Struct, forbid_unknown_fields=True, dict=True):
    """Cards and courses for Elephant Rally."""

    format: Literal[1]
    name: Name
    hand_size: Annotated[int, Meta(ge=3, le=10)]
    cobra_chips: Annotated[int, Meta(ge=0, le=6)]
    max_rounds: Annotated[int, Meta(ge=1, le=1000)]
    mango_stall: Figure
    carpet_stall: Figure
    cards: Annotated[dict[Name, Card], Meta(max_length=40)]
    segments: dict[Name, Annotated[list[str], Meta(min_length=2, max_length=8)]]
    courses: dict[Name, Layout]

    @cached_property
    def deck(self) -> list[str]:
        return sorted(name for name, card in self.cards.items() for _ in range(card.count))

    @cached_property
    def card_names(self) -> dict[str, Named]:
        return {id: Named(f"{card.title} ({id})", [id]) for id, card in self.cards.items()}

    @cached_property
    def bonuses(self) -> dict[str, tuple[str, int]]:
        """The mode and points that each kind of stall gives (E8.3)."""
        return {MANGO_STALL: (ORDINARY, self.mango_stall), CARPET_STALL: (CARPET, self.carpet_stall)}

    @cached_property
    def _built(self) -> dict[str, Course]:
        return {}

    def drawing(self, course: str) -> list[str]:
        parts = [
            self.segments[each.removesuffix(FLIP)][:: -1 if each.endswith(FLIP) else 1]
            for each in self.courses[course].segments
        ]
        return ["".join(lane) for lane in zip(*parts, strict=True)]

    def course(self, name: str) -> Course:
        if name not in self._built:
            self._built[name] = Course(name, self.drawing(name))
        return self._built[name]

    def default_course(self, player_count: int) -> str:
        return next(name for name, layout in self.courses.items() if player_count in layout.default_for)
