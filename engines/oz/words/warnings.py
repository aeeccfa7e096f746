"""The ways in which the game can end before a seat's next turn, from public facts alone."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...words import counted
from ..base import franks_last_step
from ..rules.storyline import primes
from ..state import FRANK, GOAL, LAST_ROUND, Piece

if TYPE_CHECKING:
    from ..game import Oz

_USUAL_RUN = 5  # steps: the free one, and an average roll


def warnings(game: "Oz", seat: int) -> list[str]:
    state = game.state
    if state.finished:
        first = state.finished[0]
        return [f"{game.names[first - 1]} has finished. {_ending(game, first)}"]
    found = []
    if state.round == LAST_ROUND:
        found.append("This is the last round" + ": Frank wins unless a Prime finishes" * game.limit_is_franks + ".")
    rival = RIVAL[seat]
    if runner := min(primes(game, rival), key=_to_go, default=None):
        found += _franks_threat(game, runner) if game.solo else _rivals_threat(game, runner)
    return found


def _to_go(prime: Piece) -> int:
    return abs(GOAL[prime.side] - prime.at)


def _ending(game: "Oz", first: int) -> str:
    """O6.3 and O8.29."""
    if game.state.active == first and game.is_answered(first):
        return f"{game.names[RIVAL[first] - 1]} has one last turn, and then the game ends."
    return "The game ends with this turn."


def _franks_threat(game: "Oz", prime: Piece) -> list[str]:
    """O8.24. Before he steps, his Objects and the card that he draws may advance his Prime."""
    if _to_go(prime) == 1:
        return [franks_last_step(game.called(prime))]
    advances = game.pack.advances
    carried = sum(advances.get(each.id, 0) for each in game.state.objects if each.side == FRANK)
    if _to_go(prime) > 1 + carried + max(advances.values(), default=0):
        return []
    return [f"{game.called(prime)} is {_to_go(prime)} steps away: a lucky card could end the game."]


def _rivals_threat(game: "Oz", prime: Piece) -> list[str]:
    """A finish that leaves a last turn is worth a warning only when it is likely."""
    ours, theirs = (game.scores()[side - 1] for side in (RIVAL[prime.side], prime.side))
    threat = f"{game.called(prime)} is {counted(_to_go(prime), 'step')} from finishing"
    if not game.is_answered(prime.side):
        return [f"{threat}, which would end the game."]
    return [f"{threat}, which would leave one last turn."] if _to_go(prime) <= _USUAL_RUN and theirs > ours else []
