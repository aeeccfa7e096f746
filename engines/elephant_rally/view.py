"""What one seat may know (E10.1). The fields are the JSON keys of `board`."""

from typing import TYPE_CHECKING

from msgspec import Struct

from .pack import Card
from .rules.boxing import frees, is_boxed_in
from .rules.course import AHEAD, TERRAIN, name_of
from .rules.hands import known
from .rules.racing import WAYS, Dodge, Fork, Veer
from .rules.tricks import Destination, Hole, PickCow, Take, Target
from .rules.turn import Cobra, Discarding, Main, Place, Second, waiting_modifier
from .words.journeys import ends_of
from .words.phrases import summary

if TYPE_CHECKING:
    from .game import ElephantRally

# E10.2's names for the decisions.
_KINDS: dict[type, str] = {
    Place: "place", Main: "main", Discarding: "discarding", Second: "second", Cobra: "cobra",
    Dodge: "dodge", Veer: "step",
    PickCow: "cow", Destination: "destination", Hole: "hole", Target: "target", Take: "take",
}  # fmt: skip


class Racer(Struct):
    seat: int
    space: str | None  # None before placing and after crossing
    terrain: str | None
    column: int
    place: int
    crossed: bool
    hand_size: int
    known_cards: list[str]
    cobra: int | None
    boxed_in: bool  # an ordinary move would get it nowhere
    freed_by: list[str]  # if so, the cards of the pack that would help


class HeldCard(Struct):
    id: str
    colour: str
    effect: str | None
    points: int | None
    text: str


class Pending(Struct):
    kind: str
    mode: str | None = None
    points: int | None = None
    cow: str | None = None


class Board(Struct):
    pack: str
    course: str
    length: int
    lanes: list[str]
    stalls: dict[str, int]
    round: int
    max_rounds: int
    turns: int
    first_seat: int
    elephants: list[Racer]
    cows: list[str]
    mouse: str | None
    cobra_supply: int
    draw_pile: int
    discards: list[str]
    table: list[str]
    bonus_used: bool
    decision: Pending | None
    hand: list[HeldCard]
    landings: dict[str, list[str]]  # for each of the viewer's moves along the course, where it could end


def build_board(game: "ElephantRally", seat: int | None) -> Board:
    state, pack, course = game.state, game.pack, game.course
    held = [(name, pack.cards[name]) for name in state.hands[seat - 1]] if seat else []
    return Board(
        pack=pack.name,
        course=course.name,
        length=course.length,
        lanes=course.lanes[:],
        stalls={"mango": pack.mango_stall, "carpet": pack.carpet_stall},
        round=game.round(),
        max_rounds=pack.max_rounds,
        turns=state.turns,
        first_seat=state.first,
        elephants=[_racer(game, each, seat) for each in range(1, game.player_count + 1)],
        cows=[name_of(cow) for cow in sorted(state.pieces.cows)],
        mouse=name_of(state.pieces.mouse) if state.pieces.mouse else None,
        cobra_supply=game.chips_in_supply(),
        draw_pile=len(state.draw_pile),
        discards=state.discards[:],
        table=state.table[:],
        bonus_used=state.had_bonus,
        decision=_pending(game),
        hand=[HeldCard(name, card.colour, card.effect, card.points or None, _text(game, card)) for name, card in held],
        landings=_landings(game, seat) if seat and seat in game.to_act else {},
    )


def _text(game: "ElephantRally", card: Card) -> str:
    return summary(card).replace("a rival", "a rival ahead") if game.aims_ahead else summary(card)


def _racer(game: "ElephantRally", seat: int, viewer: int | None) -> Racer:
    state, course = game.state, game.course
    space = state.pieces.elephants[seat - 1]
    on_course = 0 < space < course.finish
    boxed_in = bool(game.to_act) and on_course and is_boxed_in(course, state.pieces, seat)
    return Racer(
        seat=seat,
        space=name_of(space) if on_course else None,
        terrain=TERRAIN[course.terrain[space]] if on_course else None,
        column=space // AHEAD,
        place=1 + sum(column > space // AHEAD for column in game.scores()),  # E9.3
        crossed=space > course.finish,
        hand_size=len(state.hands[seat - 1]),
        known_cards=known(state, seat, viewer),
        cobra=state.chips[seat - 1],
        boxed_in=boxed_in,
        freed_by=[name for name, card in game.pack.cards.items() if boxed_in and frees(game, seat, card)],
    )


def _landings(game: "ElephantRally", seat: int) -> dict[str, list[str]]:
    decision, found = game.decision, {}
    modifier = waiting_modifier(game) if isinstance(decision, Second) else None
    for move in game.moves(seat):
        card = game.pack.cards[move.removeprefix("play ")] if move.startswith("play ") else None
        if isinstance(decision, Fork):
            ends = ends_of(game, seat, decision.mode, decision.points, decision.origin, WAYS[move])
        elif modifier:
            ends = ends_of(game, seat, modifier.mode, modifier.points + (card.points if card else 0))
        elif card and card.points:
            ends = ends_of(game, seat, card.mode, card.points)
        else:
            continue
        spaces = sorted({end.pieces.elephants[seat - 1] for end in ends})
        found[move] = [name_of(space) for space in spaces]
    return found


def _pending(game: "ElephantRally") -> Pending | None:
    if not game.steps:
        return None
    decision = game.decision
    kind = _KINDS[type(decision)]
    if isinstance(decision, Fork):
        return Pending(kind, decision.mode, decision.points)
    if isinstance(decision, Second) and (modifier := waiting_modifier(game)):
        return Pending(kind, modifier.mode, modifier.points)
    return Pending(kind, cow=name_of(decision.cow) if isinstance(decision, Destination) else None)
