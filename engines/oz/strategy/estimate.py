"""How @search judges a line: play the turn out, then estimate who will win."""

from math import tanh
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ..rules.storyline import cards_in_play, primes, totals
from ..state import GOAL, GOLD_DICE
from .appraisal import SAFE_LEAD, Appraisal, keeping

if TYPE_CHECKING:
    from ..game import Oz

# The active seat's log-odds of winning for each of `features`, by logistic regression on the turns of 7,000 to 8,000
# games of @greedy in each mode, with up to a quarter of the moves drawn from its best six, as @search might choose.
_SOLO = (
    0.964, 0.0, 0.19, 0.058, 0.093, 0.056, -0.057, -0.047, 0.219, 0.035,
    -0.251, 0.22, 0.105, 0.634, -1.129, 0.094, 0.242, 0.199, -0.085,
)  # fmt: skip
_DUEL = (
    -0.816, 1.145, 0.14, 0.184, 0.075, 0.142, 0.104, 0.02, -0.085, 0.119,
    -0.29, 0.069, -0.049, 0.844, -0.916, 0.042, 0.046, 0.041, 0.154,
    0.145, 0.187, 0.905, -0.144, 0.065,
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


def _staying_power(game: "Oz", seat: int) -> tuple[float, ...]:
    """What a side's cards will go on doing in later turns, and how many Characters one attack would remove."""
    judge = Appraisal(game, seat)
    used = started = 0.0
    usable = frail = others = 0
    for piece in cards_in_play(game.state):
        if piece.side != seat:
            continue
        face = game.faces[piece.id]
        usable += face.use is not None
        others += face.kind != "char"
        frail += face.kind == "char" and face.vitality - piece.wounds <= 2
        if piece.working:
            used += max(0.0, judge.ability(face.use, piece)) if face.use else 0.0
            started += judge.triggered(face, "start", piece)
    return used, usable, started, frail, others


def _bounded(lead: int) -> int:
    return max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead))


def features(game: "Oz") -> tuple[float, ...]:
    """As a turn begins, from the side of the seat that takes it."""
    seat, points, sums = game.state.active, game.state.sp, totals(game)
    own, foe = _Side(game, seat), _Side(game, RIVAL[seat])
    lead = _bounded(sums[seat - 1] - sums[RIVAL[seat] - 1])
    later = () if game.solo else zip(_staying_power(game, seat), _staying_power(game, RIVAL[seat]), strict=True)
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
        *(ours - theirs for ours, theirs in later),
    )


def first_seats_chance(game: "Oz") -> float:
    odds = sum(weight * each for weight, each in zip(_SOLO if game.solo else _DUEL, features(game), strict=True))
    return (1 + tanh(odds / 2 if game.state.active == 1 else -odds / 2)) / 2
