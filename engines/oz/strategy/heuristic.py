"""How @greedy rates its moves: build up Vitality and dice, and run for the Title once ahead."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ..rules.choices import ChooseBearer, ChooseHost, Discard, picked
from ..rules.operations import source_of
from ..rules.playing import ChoosePlace
from ..rules.resolving import ChooseTarget, Confirm, step_of
from ..rules.stepping import step_cost
from ..rules.storyline import (
    bearers,
    cards_in_play,
    find,
    named,
    place,
    standing,
    standing_allows,
    step_price,
    totals_on_finishing,
    vitality,
)
from ..state import DRAW_COST, FORWARD, GOAL, HAND_LIMIT, LAST_ROUND, LOCATIONS, Piece
from .appraisal import Appraisal, keeping

if TYPE_CHECKING:
    from ..game import Oz

_DECISIVE = 20.0
_FUSS = 0.01  # a move must gain more than this to beat `end`
_NEARLY = _FUSS / 2  # finishing on a thin lead: not for @greedy, but high enough for @search to try
_THRIFT = 0.25  # how much each SP of its cost counts against a move


def rate(game: "Oz", seat: int) -> list[float]:
    decision, moves = game.decision, game.moves(seat)
    if isinstance(decision, Discard):
        return [-keeping(game, seat, move.split()[1]) for move in moves]
    judge = Appraisal(game, seat)
    if isinstance(decision, ChoosePlace):
        return [judge.placing(game.card_being_played, int(move[-1])) for move in moves]
    if isinstance(decision, ChooseHost):
        return [judge.attachment(game.faces[game.card_being_played], picked(game, move), seat) for move in moves]
    if isinstance(decision, ChooseBearer):
        face, hosts = game.faces[decision.item(game).id], [picked(game, move) for move in moves]
        return [judge.attachment(face, host, host.side) for host in hosts]
    if isinstance(decision, ChooseTarget | Confirm):
        resolution = decision.ability
        step, source = step_of(game, resolution), source_of(game, resolution)
        if isinstance(decision, Confirm):
            return [0.0, judge.step(step, resolution.seat, source, find(game.state, resolution.it))]
        return [0.0 if move == "skip" else judge.on_target(step, picked(game, move), source) for move in moves]
    sprinter = _sprinter(judge)
    ratings = []
    for move in moves:
        gain, cost = _action(judge, sprinter, *move.split())
        ratings.append(gain / (1 + _THRIFT * cost) - _FUSS * (move != "end"))
    return ratings


def _sprinter(judge: Appraisal) -> Piece | None:
    """The Prime that can finish this turn with a lead that should hold."""
    game, seat, state = judge.game, judge.seat, judge.state
    prime, purse = judge.runners[seat - 1], state.sp + bool(state.free_step)
    if prime is None or judge.last_turn or judge.lead < judge.needed or abs(GOAL[seat] - prime.at) > purse:
        return None
    origin, spent, clear = prime.at, 0, True
    for at in range(origin, GOAL[seat], FORWARD[seat]):
        place(state, prime, at)
        price = step_price(game, prime, at + FORWARD[seat])
        alive = not judge.is_fatal(vitality(game, prime, judge.boosts))
        spent, clear = spent + (price or 0), clear and alive and price is not None
    place(state, prime, origin)
    sums = totals_on_finishing(game, prime)
    return prime if clear and spent <= purse and sums[seat - 1] - sums[RIVAL[seat] - 1] >= judge.needed else None


def _action(judge: Appraisal, sprinter: Piece | None, verb: str, card: str = "", way: str = "") -> tuple[float, int]:
    """What it gains, and what it costs."""
    game, state = judge.game, judge.state
    if verb == "end":
        return 0.0, 0
    if verb == "draw":
        return _drawing(judge), DRAW_COST
    if verb == "replace":
        return judge.replacement(state.locations[int(card) - 1]) + _unblocking(judge, int(card)), game.pack.replace_cost
    face = game.faces[card]
    if verb == "play":
        return judge.playing(card), face.cost
    piece = named(cards_in_play(state), card)
    assert piece
    if verb == "equip":
        return 3 * max(judge.attachment(face, host, host.side) for host in bearers(game, piece)), 0
    if verb == "use":
        assert face.use
        return judge.ability(face.use, piece), face.use.cost
    at = piece.at + (1 if way == "right" else -1)
    if piece is sprinter and at - piece.at == FORWARD[piece.side]:
        return _DECISIVE, 0
    if at == GOAL[piece.side] and not judge.last_turn:
        if judge.hurried and state.round == LAST_ROUND:  # anything else loses (O6.6)
            return 2 * _FUSS, 0
        return _NEARLY if judge.lead > 0 else -_DECISIVE, 0
    return _stepping(judge, piece, at), step_cost(game, piece, at)


def _stepping(judge: Appraisal, character: Piece, at: int) -> float:
    gain, face, origin = judge.relocation(character, at), judge.faces[character.id], character.at
    if "arrive" in face.triggers:
        place(judge.state, character, at)
        gain += judge.triggered(face, "arrive", character, character)
        place(judge.state, character, origin)
    if at in LOCATIONS and (location := judge.state.locations[at - 1]).working:
        gain += min(0.0, judge.triggered(judge.faces[location.id], "arrive", location, character))
    return gain


def _drawing(judge: Appraisal) -> float:
    state, faces = judge.state, judge.faces
    if judge.last_turn:
        return 0.3 * (state.sp > 2)
    hand, held = state.hands[judge.seat - 1], standing(judge.game, judge.seat)
    characters = sum(faces[card].kind == "char" and standing_allows(faces[card], held) for card in hand)
    return max(0.2, 0.8 - 0.2 * characters) * (0.5 if len(hand) >= HAND_LIMIT else 1)


def _unblocking(judge: Appraisal, at: int) -> float:
    """Replacing is the way past a Location that stops the leading Prime."""
    prime = judge.runners[judge.seat - 1]
    if prime is None or at not in (prime.at, prime.at + FORWARD[judge.seat]):
        return 0.0
    return 0.0 if step_price(judge.game, prime, prime.at + FORWARD[judge.seat]) else 0.5 * judge.pace(prime)
