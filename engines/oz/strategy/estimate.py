"""Who will win, judged as a turn begins."""

from collections.abc import Mapping
from math import tanh
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...strategy import weighed
from ..rules.storyline import cards_in_play, primes, totals
from ..state import GOAL, GOLD_DICE, LAST_ROUND
from .appraisal import HURRY, SAFE_LEAD, Appraisal, keeping
from .weights import DUEL, SOLO

if TYPE_CHECKING:
    from ..game import Oz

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
        self.stock = {
            "dice": self.dice,
            "characters": len(characters),
            "playable_cards": len(playable),
            "playable_characters": len(waiting),
            "cost_of_characters": sum(waiting),
            "primes": len(steps),
            "has_prime": bool(steps),
            "carried": carried,
        }


def _staying_power(game: "Oz", seat: int) -> dict[str, float]:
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
    return {
        "use_value": used,
        "usable_cards": usable,
        "start_value": started,
        "frail_characters": frail,
        "other_cards": others,
    }


def _less(ours: Mapping[str, float], theirs: Mapping[str, float]) -> dict[str, float]:
    return {name: value - theirs[name] for name, value in ours.items()}


def _bounded(lead: int) -> int:
    return max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead))


def features(game: "Oz") -> dict[str, float]:
    """As a turn begins, from the side of the seat that takes it."""
    seat, points, sums = game.state.active, game.state.sp + bool(game.state.free_step), totals(game)
    own, foe = _Side(game, seat), _Side(game, RIVAL[seat])
    lead = _bounded(sums[seat - 1] - sums[RIVAL[seat] - 1])
    needed = SAFE_LEAD if game.is_answered(seat) else 1
    if game.solo:
        particular: dict[str, float] = {"bonus": game.bonus.minor, "early_bonus": game.bonus.minor * (1 - own.progress)}
    else:
        particular = _less(_staying_power(game, seat), _staying_power(game, RIVAL[seat]))
    return {
        "turn": 1,
        "second_seat": seat - 1,
        "sp": points,
        "lead": lead,
        "lasting_lead": _bounded(own.lasting - foe.lasting),
        **_less(own.stock, foe.stock),
        "own_progress": own.progress**2,
        "foe_progress": foe.progress**2,
        "lead_by_own_progress": lead * own.progress,
        "lead_by_foe_progress": lead * foe.progress,
        "early_dice": (own.dice - foe.dice) * (1 - max(own.progress, foe.progress)),
        "can_finish": own.to_go is not None and own.to_go <= points and lead >= needed,
        **particular,
    }


def first_seats_chance(game: "Oz") -> float:
    weights = SOLO if game.solo else DUEL
    odds = weighed(weights, features(game))
    chance = (1 + tanh(odds / 2 if game.state.active == 1 else -odds / 2)) / 2
    return chance * _in_time(game) if game.limit_is_franks else chance


def _in_time(game: "Oz") -> float:
    """O6.6: roughly, the chance of finishing before the limit."""
    turns = LAST_ROUND + 1 - game.state.round
    if turns > HURRY or game.state.finished:
        return 1.0
    to_go = min((GOAL[1] - prime.at for prime in primes(game, 1)), default=10)
    return min(1.0, 2 * turns / (to_go + 1))
