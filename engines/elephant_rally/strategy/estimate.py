"""Each elephant's chance of winning."""

from math import exp, sqrt
from typing import TYPE_CHECKING

from ..pack import GREEN, Card
from ..rules.course import AHEAD
from .heuristic import rate
from .road import road

if TYPE_CHECKING:
    from ..game import ElephantRally

# In columns, from a least-squares fit of the lead gained over four rounds, in 2,000 duels between greedy bots.
_A_TURN = 4.5
_PAR = 2.1  # of a best turn and the hand behind it
_DETOUR = 0.2  # on top of what `road` charges
_STUCK = 3.5  # which `road` charges too much for, since a way out soon comes
_CARD_SHORT = 0.25  # a gain, like the cobra's: the weakest cards go, and fresh ones come
_COBRA = 1.0
_HOLDING = {
    "mango": 0.4,
    "carpet": 0.3,
    "diagonal": 0.1,
    "charge": -0.7,
    "cow": -0.7,
    "mouse": -0.4,
    "tiger": -0.3,
    "charmer": -1.4,
    "monkey": -1.2,
    "bazaar": -0.7,
}


def _holding(card: Card) -> float:
    return _HOLDING[card.effect] if card.effect else 0.4 * (card.points - (3.5 if card.colour == GREEN else 5.3))


def chances(game: "ElephantRally", mover: int | None = None) -> list[float]:
    """Each seat's chance of winning. If `mover` is beginning a turn, that turn and that hand are weighed too."""
    state, course, count = game.state, game.course, game.player_count
    if not all(state.pieces.elephants):
        return [1 / count] * count
    fronts = []
    for seat, (space, hand, chip) in enumerate(zip(state.pieces.elephants, state.hands, state.chips, strict=True), 1):
        progress, _, gained = road(course, state.pieces, space)
        wait = (seat - game.active_seat()) % count / count
        front = progress - _DETOUR * (space // AHEAD - progress) + _COBRA * (chip is not None) - _A_TURN * wait
        if seat == mover:
            front += max(rate(game, seat)) + sum(_holding(game.pack.cards[name]) for name in hand) - _PAR
        else:
            front += _STUCK * (not gained) + _CARD_SHORT * (game.pack.hand_size - len(hand))
        fronts.append(front)
    best = max(fronts)
    spread = 0.75 * sqrt(max(course.length - best, 0) + 6)  # a lead is safer near the line
    weights = [exp((front - best) / spread) for front in fronts]
    return [weight / sum(weights) for weight in weights]
