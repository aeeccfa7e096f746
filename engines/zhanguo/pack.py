"""The content pack (section 15): its types, and the tables derived from it."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from .rules.metrics import Metric, metrics_of
from .state import DECKS

Action = Literal["recruit", "elixir", "governor", "hire", "palace", "wall"]
Trigger = Literal["recruit", "elixir", "governor", "hire", "palace", "wall", "any"]
Icon = Literal["palace", "governor", "wall"]
LiSiAction = Literal["unify", "wall", "palace", "governor", "elixir"]

# The pattern is for the schema only: `check_pack` enforces it, so that a move compiles no regular expression.
Id = Annotated[str, Meta(max_length=40, extra_json_schema={"pattern": "^[a-z0-9]+$"})]
Effect = Annotated[list[str], Meta(max_length=99, description="Atoms such as 'vp 2' or 'official any' (rule Z15.5).")]
Figure = Annotated[int, Meta(ge=0, le=99)]
Room = Annotated[int, Meta(ge=1, le=99)]
Cost = Annotated[int, Meta(ge=1, le=5)]
Places = Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=4)]
Figures = tuple[Figure, Figure, Figure]
Rooms = tuple[Room, Room, Room]
Icons = tuple[Icon, Icon, Icon]
RewardTable = Annotated[list[tuple[Effect, Effect, Effect]], Meta(min_length=5, max_length=5)]


class Part(Struct, forbid_unknown_fields=True):
    pass


class Card(Part):
    n: Annotated[int, Meta(ge=1, le=120)]
    deck: Literal["writing", "currency", "laws"]
    trigger: Trigger
    effect: Effect


class AlchemistCard(Part):
    id: Id
    trigger: Trigger
    effect: Effect


class Tile(Part):
    id: Id
    effect: Effect


class EmperorTile(Tile):
    tier: Cost


class WallTile(Part):
    id: Id
    metrics: tuple[str, str]


class MausoleumTile(Part):
    id: Id
    icon: Icon
    needs: dict[str, Figure]


class Space(Part):
    effect: Effect
    multiplier: Figure


class Params(Part):
    """Z15.3. Three figures are for 2, 3 and 4 seats or, for Li Si, for easy, normal and hard.

    A figure that a pack leaves out is that of default@1.
    """

    officials: Figure = 5
    governors: Figure = 8
    palaces: Figure = 6
    walls: Figure = 6
    soldiers: Figure = 6
    workers: Figure = 40
    tokens: Figure = 15
    palace_spaces: Rooms = (2, 3, 4)
    governor_spaces: Rooms = (3, 4, 5)
    wall_room: Rooms = (2, 2, 3)
    wall_costs: tuple[Cost, Cost, Cost, Cost, Cost, Cost] = (1, 1, 2, 2, 3, 3)
    mausoleum_icons: tuple[Icons, Icons, Icons] = (
        ("palace", "governor", "wall"),
        ("governor", "wall", "palace"),
        ("wall", "palace", "governor"),
    )
    unrest_limit: Figure = 4
    dormant_at: Figure = 3
    revolt_at: Figure = 4
    unify_unrest: Figures = (0, 1, 2)
    hire_unrest: Figure = 1
    governor_tile_uses: Figure = 2
    late_governor_vp: Figure = 2
    palace_vp: Figure = 3
    spare_emperor_vp: Figure = 2
    sail: Figure = 3
    sail_with_alchemist: Figure = 4
    lower_actions: tuple[Action, ...] = ("recruit", "elixir", "governor")
    spare_step_vp: Figure = 1
    unlock_tokens: Figure = 1
    soldier_spots: tuple[Places, Places, Places] = ((12, 8), (12, 8), (12, 8, 5))
    majority_vp: Places = (12, 4)
    line_vp: Figure = 10
    wall_bonus: Figure = 1
    wall_metric_cap: Figure = 5
    entrance_vp: Figure = 3
    li_si_recurring: Annotated[tuple[LiSiAction, ...], Meta(min_length=6, max_length=20)] = (
        "unify",
        "unify",
        "unify",
        "wall",
        "palace",
        "governor",
        "elixir",
    )
    li_si_one_offs: Annotated[tuple[LiSiAction, ...], Meta(max_length=20)] = (
        "governor",
        "governor",
        "palace",
        "wall",
        "elixir",
    )
    li_si_one_offs_drawn: Figure = 2
    li_si_blocked_vp: Figure = 3
    li_si_sail: Figures = (3, 3, 4)
    li_si_reward_vp: Figures = (2, 4, 6)
    li_si_wall_metric: Figures = (2, 3, 4)
    li_si_expert_vp: tuple[Figure, Figure, Figure, Figure, Figure] = (3, 3, 3, 4, 5)  # by round


class ZhanguoPack(Part, dict=True):
    """Zhanguo's cards, tiles, track and figures."""

    name: str
    regions: tuple[Id, Id, Id, Id, Id]
    cards: list[Card]
    alchemist_cards: Annotated[list[AlchemistCard], Meta(min_length=5, max_length=5)]
    master: AlchemistCard
    palace_tiles: list[Tile]
    governor_tiles: list[Tile]
    starting_tiles: list[Tile]
    mausoleum_tokens: list[Tile]
    emperor_tiles: list[EmperorTile]
    wall_tiles: list[WallTile]
    mausoleum_tiles: list[MausoleumTile]
    track: Annotated[list[Space], Meta(min_length=2, max_length=100)]
    rewards: dict[Literal["a", "b", "c"], RewardTable]
    params: Params = field(default_factory=Params)

    @cached_property
    def card(self) -> dict[int, Card]:
        return {card.n: card for card in self.cards}

    @cached_property
    def deck_of(self) -> dict[int, int]:
        return {card.n: DECKS.index(card.deck) for card in self.cards}

    @cached_property
    def ability(self) -> dict[str, Card | AlchemistCard]:
        """Every card, as `use` spells it."""
        alchemists = {card.id: card for card in (*self.alchemist_cards, self.master)}
        return {**{str(card.n): card for card in self.cards}, **alchemists}

    @cached_property
    def effect(self) -> dict[str, list[str]]:
        """By the id of any tile or token that has one."""
        kinds = self.palace_tiles, self.governor_tiles, self.starting_tiles, self.mausoleum_tokens, self.emperor_tiles
        return {tile.id: tile.effect for tiles in kinds for tile in tiles}

    @cached_property
    def objective(self) -> dict[str, MausoleumTile]:
        return {tile.id: tile for tile in self.mausoleum_tiles}

    @cached_property
    def metric(self) -> dict[str, Metric]:
        return metrics_of(self)

    @cached_property
    def needs(self) -> dict[str, list[tuple[Metric, int]]]:
        """What each mausoleum tile measures, and the minimums."""
        return {
            tile.id: [(self.metric[name], least) for name, least in tile.needs.items() if least]
            for tile in self.mausoleum_tiles
        }
