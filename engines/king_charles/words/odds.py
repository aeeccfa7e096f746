"""The chances of a roll or a battle, from what a seat may know."""

from typing import TYPE_CHECKING

from ...arithmetic import added
from ...seats import RIVAL
from ...words import without
from ..rules.odds import battle_odds, chance_of
from ..rules.strength import counted_strength, leadership
from ..rules.terms import is_inside
from ..state import Stack

if TYPE_CHECKING:
    from ..game import KingCharles


def roll_words(needed: int) -> str:
    return f"on a die of {max(1, needed)} or more ({chance_of(needed):.0%})"


def _extremes(game: "KingCharles", owner: int, party: Stack) -> list[Stack]:
    """The weakest and the strongest that an enemy party can be, given the public reserve and dead (K14.3)."""
    side, types = game.side(owner), game.pack.brigade[owner]
    in_play = [kind for kind, each in types.items() for _ in range(each.count - side.reserve[kind] - side.dead[kind])]
    others = sorted(without(in_play, party.seen), key=lambda kind: types[kind].strength)
    unseen = len(party.brigades) - len(party.seen)
    return [Stack(party.generals, party.seen + guesses[:unseen]) for guesses in (others, others[::-1])]


def battle_words(game: "KingCharles", seat: int, ours: Stack, theirs: Stack, bonus: int = 0) -> str:
    """The totals before cards and dice. The enemy's is a range while his types are hidden."""
    total = counted_strength(game, seat, ours) + sum(leadership(game, ours.generals)) + bonus
    low, high = (
        counted_strength(game, RIVAL[seat], guess) + sum(leadership(game, guess.generals))
        for guess in _extremes(game, RIVAL[seat], theirs)
    )
    odds = battle_odds(game.pack.numbers.margins, total - low)
    wins, loses = added(p for grade, p in odds if grade > 0), added(p for grade, p in odds if grade < 0)
    enemy = f"{low}" if low == high else f"{low} to {high}"
    chances = f"{'at best ' * (low < high)}you win {wins:.0%}, lose {loses:.0%}"
    drawn = f"; a draw {_cost_of_draw(game, seat)}" * any(grade == 0 for grade, _ in odds)
    return f"battle at {total} against {enemy} ({chances}{drawn})"


def _cost_of_draw(game: "KingCharles", seat: int) -> str:
    """K9.5. Those who sally go back inside, which is no retreat."""
    force = game.force
    if is_inside(game, seat, force.area) if seat == force.seat else force.origin is None:
        return "costs each side a brigade"
    return f"costs each side a brigade, and {'you retreat' if seat == force.seat else 'he retreats'}"
