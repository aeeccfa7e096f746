"""What a seat may know (K14), built up from nothing. The fields are the keys of `board` in the JSON view."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct, json

from ..seats import RIVAL
from .pack import SEATS, SIDES, Card, Link, Panel, Position
from .rules.force import limit, points_left
from .rules.movement import March
from .rules.politics import active_notables
from .rules.routes import reach
from .rules.sieges import invested, resistance
from .rules.terms import is_inside, strategy, tally, whereabouts
from .rules.victory import economic_areas, region_holder, scores
from .state import Force, Stack
from .words.cards import card_text
from .words.goal import warnings

if TYPE_CHECKING:
    from .game import KingCharles

_HOLDERS = {0: None} | {seat: SIDES[seat] for seat in SEATS}


class GeneralView(Struct):
    id: str
    strategy: int  # where he stands (K1.9)
    battle: int
    command: int
    halted: bool


class Pieces(Struct):
    generals: list[GeneralView]
    brigades: int
    types: dict[str, int]  # all of one's own; of the enemy's, those that battles have shown


class StackView(Pieces):
    area: str


class GroupView(Pieces):
    region: str
    due: int


class ForceView(StackView):
    side: str
    origin: str | None
    limit: int
    points: int
    exits: dict[str, int]
    reach: dict[str, int]  # where it could still go, and for how many points


class NotableView(Struct):
    id: str
    seat: str
    active: bool
    raided: bool


class CardView(Struct):
    id: str
    name: str
    kind: str
    side: str | None
    value: int | None
    text: str


class SideView(Struct):
    side: str
    score: int
    minimum: int
    economic: int
    hand_size: int
    known_cards: list[str]
    stacks: list[StackView]
    waiting: list[GroupView]
    notables: list[NotableView]
    pool: int
    pool_types: dict[str, int] | None
    reserve: dict[str, int]
    dead: dict[str, int]
    generals_out: list[str]


class AreaView(Struct):
    id: str
    region: str
    control: str | None
    fortress: int
    economic: bool
    port: bool
    recruit: list[str]
    name: str


class RegionView(Struct):
    id: str
    control: str | None
    royalist: int
    parliament: int
    needed: int


class SiegeView(Struct):
    area: str
    besieger: str
    points: int
    resistance: int
    invested: bool


class Board(Struct):
    turn: int
    last_turn: int
    date: str
    era: str
    phase: str
    flags: list[str]
    final_margin: int
    capital: str
    king_at: str | None
    warnings: list[str]
    sides: list[SideView]
    regions: list[RegionView]
    areas: list[AreaView]
    sieges: list[SiegeView]
    force: ForceView | None
    hand: list[CardView]
    pile: int
    discards: list[str]
    layout: list[list[Panel]]
    links: list[Link]
    positions: dict[str, Position]  # of some areas, or all


def build_board(game: "KingCharles", viewer: int | None) -> Board:
    state, pack = game.state, game.pack
    turn, besieged = pack.turns[state.turn - 1], sieges(game)
    return Board(
        turn=state.turn,
        last_turn=len(pack.turns),
        date=turn.name,
        era=turn.era,
        phase=state.phase,
        flags=state.flags[:],
        final_margin=pack.numbers.final_margin,
        capital=pack.capital,
        king_at=whereabouts(game, pack.king),
        warnings=[] if state.ending else warnings(game, viewer, besieged),
        sides=[_side(game, seat, score, viewer) for seat, score in zip(SEATS, scores(game), strict=True)],
        regions=[_region(game, region) for region in pack.regions],
        areas=_areas(game),
        sieges=besieged,
        force=_force(game, state.force, viewer) if state.force else None,
        hand=[_card(game, pack.card[viewer][id]) for id in game.side(viewer).hand] if viewer else [],
        pile=len(state.pile),
        discards=state.discards[:],
        layout=pack.layout,
        links=pack.links,
        positions=dict(pack.positions) or {id: at for id, at in towns(type(game)).items() if id in pack.area},
    )


@cache
def towns(game_type: type["KingCharles"]) -> dict[str, Position]:
    """Where the built-in pack's areas really are. They lie beside it because a released pack never changes."""
    with open(game_type.resource("packs", "positions.json"), "rb") as file:
        return json.decode(file.read(), type=dict[str, Position])


def _areas(game: "KingCharles") -> list[AreaView]:
    control = game.state.control
    return [
        AreaView(id, at.region, _HOLDERS[control[id]], at.fortress, at.economic, at.port, [*at.recruit], at.name)
        for id, at in game.pack.area.items()
    ]


def _card(game: "KingCharles", card: Card) -> CardView:
    return CardView(card.id, card.name, card.kind, card.side, card.value, card_text(game.pack, card))


def _pieces(
    game: "KingCharles", party: Stack, area: str | None, own: bool
) -> tuple[list[GeneralView], int, dict[str, int]]:
    generals = [
        GeneralView(
            man.id,
            strategy(game, man.id, area) if area else man.strategy,
            man.battle,
            man.command,
            man.id in game.state.halted,
        )
        for man in map(game.pack.general.__getitem__, party.generals)
    ]
    return generals, len(party.brigades), tally(party.brigades if own else party.seen)


def _side(game: "KingCharles", seat: int, score: int, viewer: int | None) -> SideView:
    state, pack, side, own = game.state, game.pack, game.side(seat), seat == viewer
    active = active_notables(game, seat)
    known = pack.core[seat] + (side.shown if viewer else [])
    return SideView(
        side=SIDES[seat],
        score=score,
        minimum=pack.minimum(state.turn)[seat - 1],
        economic=economic_areas(game, seat),
        hand_size=len(side.hand),
        known_cards=[card for card in side.hand if card in known],
        stacks=[StackView(*_pieces(game, stack, area, own), area) for area, stack in sorted(side.stacks.items())],
        waiting=[GroupView(*_pieces(game, each.party, None, own), each.region, each.due) for each in side.waiting],
        notables=[
            NotableView(each.id, each.seat, each.id in active, each.id in state.raided)
            for each in pack.notables
            if each.side == SIDES[seat] and each.id in state.notables
        ],
        pool=sum(side.pool.values()),
        pool_types=_some(side.pool) if own else None,
        reserve=_some(side.reserve),
        dead=_some(side.dead),
        generals_out=[general for general in state.out if pack.general[general].side == SIDES[seat]],
    )


def _some(zone: dict[str, int]) -> dict[str, int]:
    return {kind: number for kind, number in sorted(zone.items()) if number}


def _region(game: "KingCharles", region: str) -> RegionView:
    owners = [game.state.control[area] for area in game.pack.region[region]]
    return RegionView(
        region, _HOLDERS[region_holder(game, region)], owners.count(1), owners.count(2), len(owners) // 2 + 1
    )


def _force(game: "KingCharles", force: Force, viewer: int | None) -> ForceView:
    return ForceView(
        *_pieces(game, force.party, force.area, force.seat == viewer),
        force.area,
        SIDES[force.seat],
        force.origin,
        limit(game, force.party.generals, force.value),
        points_left(game, force),
        dict(game.pack.exits[force.area]),
        reach(game, force) if is_marching(game) else {},
    )


def is_marching(game: "KingCharles") -> bool:
    """Whether the force is free to go on, with no encounter to settle first."""
    return bool(game.steps) and isinstance(game.steps[-1], March)


def sieges(game: "KingCharles") -> list[SiegeView]:
    state = game.state
    # Until its encounter is settled, a force that has just entered neither besieges (K11.2) nor is inside (K11.9).
    force, arriving = state.force, {}
    if force and force.origin and not is_marching(game):
        arriving[force.seat, force.area] = len(force.party.brigades)
    return [
        SiegeView(
            area,
            SIDES[seat],
            state.siege_points.get(area, 0),
            resistance(game, area) - arriving.get((RIVAL[seat], area), 0),
            area in invested(game, seat),
        )
        for seat in SEATS
        for area in sorted(game.stacks(seat))
        if is_inside(game, RIVAL[seat], area) and (seat, area) not in arriving
    ]
