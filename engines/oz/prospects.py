"""How @search judges a line: play the turn out, then estimate who will win."""

from math import tanh
from typing import TYPE_CHECKING

from .appraisal import SAFE_LEAD, keeping
from .state import GOAL, GOLD_DICE
from .storyline import primes, totals

if TYPE_CHECKING:
    from .game import Oz

# The active seat's log-odds of winning for each of `features`, by logistic regression on the turns of some 8,000 games
# of @greedy in each mode, with up to a quarter of the moves drawn from its best six, as @search might choose them.
_SOLO = (
    0.964, 0.0, 0.19, 0.058, 0.093, 0.056, -0.057, -0.047, 0.219, 0.035,
    -0.251, 0.22, 0.105, 0.634, -1.129, 0.094, 0.242, 0.199, -0.085,
)  # fmt: skip
_DUEL = (
    -0.794, 1.079, 0.141, 0.174, 0.127, 0.139, -0.145, 0.021, -0.095, 0.12,
    -0.178, 0.07, 0.146, 0.754, -0.746, 0.061, 0.074, 0.087, 0.18,
)  # fmt: skip
_LARGEST_LEAD = 14


class _Side:
    def __init__(self, game: "Oz", seat: int) -> None:
        state, faces = game.state, game.faces
        characters = [each for each in state.characters if each.side == seat]
        playable = [faces[card] for card in state.hands[seat - 1] if keeping(game, seat, card)]
        waiting = [face.cost for face in playable if face.kind == "char"]
        steps = [7 - abs(GOAL[seat] - prime.at) for prime in primes(game, seat)]
        self.to_go = 7 - max(steps) if steps else None
        self.progress = max(steps, default=0) / 7
        self.dice = min(GOLD_DICE, len(characters))
        # Unlike a Location's bonus, this goes wherever a Character does.
        self.lasting = sum(faces[each.id].vitality - each.wounds for each in characters)
        carried = sum(each.side == seat and each.working for each in state.objects)
        self.stock = (
            self.dice,
            len(characters),
            len(playable),
            len(waiting),
            sum(waiting),
            len(steps),
            bool(steps),
            carried,
        )


def _bounded(lead: int) -> int:
    return max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead))


def features(game: "Oz") -> tuple[float, ...]:
    """As a turn begins, from the side of the seat that takes it."""
    seat, points, sums = game.state.active, game.state.sp, totals(game)
    own, foe = _Side(game, seat), _Side(game, 3 - seat)
    lead = _bounded(sums[seat - 1] - sums[2 - seat])
    return (
        1,
        seat - 1,
        points,
        lead,
        _bounded(own.lasting - foe.lasting),
        *(ours - theirs for ours, theirs in zip(own.stock, foe.stock, strict=True)),
        own.progress**2,
        foe.progress**2,
        lead * own.progress,
        lead * foe.progress,
        (own.dice - foe.dice) * (1 - max(own.progress, foe.progress)),
        own.to_go is not None and own.to_go <= points and lead >= (SAFE_LEAD if seat == 1 else 1),
    )


def first_seats_chance(game: "Oz") -> float:
    odds = sum(weight * each for weight, each in zip(_SOLO if game.solo else _DUEL, features(game), strict=True))
    return (1 + tanh(odds / 2 if game.state.active == 1 else -odds / 2)) / 2


def look_ahead(game: "Oz", seat: int) -> float:
    """Play on until the next turn begins, so that no line is judged with its SP half spent."""
    state = game.state
    while game.to_act:
        if (state.round, state.active) != state.imagined_in and state.spending and not state.finished:
            break
        mover = game.to_act[0]
        game.apply(mover, game.best_rated(mover))
    return game.worth(seat)
