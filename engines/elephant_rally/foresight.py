"""@search: how an imagined race is played on, and what it is then worth."""

from math import exp, sqrt
from typing import TYPE_CHECKING

from .prospects import keeping, road

if TYPE_CHECKING:
    from .game import ElephantRally

# In columns.
_A_TURN = 4.5
_A_CARD = 0.4
_A_COBRA = 1.0


def chances(game: "ElephantRally", viewer: int | None = None, edge: float = 0.0) -> list[float]:
    """Each seat's chance of winning. `edge` is the viewer's, whose cards alone are read: the others are guesses."""
    state, course, count = game.state, game.course, game.player_count
    if not all(state.pieces.elephants):
        return [1 / count] * count
    fronts = []
    for seat, (space, hand, chip) in enumerate(zip(state.pieces.elephants, state.hands, state.chips, strict=True), 1):
        cards = _A_CARD * len(hand) - _A_COBRA * (chip is not None)
        if seat == viewer:
            cards += edge + sum(keeping(game.pack.cards[name]) for name in hand)
        wait = (seat - game.active_seat()) % count / count
        fronts.append(road(course, state.pieces, space).progress + cards - _A_TURN * wait)
    best = max(fronts)
    spread = 0.9 * sqrt(max(course.length - best, 0) + 8)  # a lead is safer near the line
    weights = [exp((front - best) / spread) for front in fronts]
    return [weight / sum(weights) for weight in weights]


def look_ahead(game: "ElephantRally", seat: int) -> float:
    """Everybody plays by the heuristic up to the seat's next turn, which is only rated: its draws would be noise."""
    state = game.state
    next_turn = state.turns + ((seat - game.active_seat()) % game.player_count or game.player_count)
    while game.to_act and state.turns < next_turn:
        game.apply(game.to_act[0], game.best_rated(game.to_act[0]))
    if not game.to_act:
        return game.values()[seat - 1]
    return chances(game, seat, max(game.rate(seat)) - _A_TURN)[seat - 1]
