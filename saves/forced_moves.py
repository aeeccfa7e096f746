"""Which questions `play` answers by itself."""

from typing import TYPE_CHECKING

from ..engines.steps import Decision
from .secrecy import could_differ

if TYPE_CHECKING:
    from .match import Match


def forced_move(match: "Match", seat: int) -> str | None:
    """The seat's one legal move, unless it is better asked for."""
    game = match.game
    moves = game.moves(seat)
    if len(moves) != 1 or game.decision.secret:
        return None
    if type(game.decision).accepts is not Decision.accepts:  # it takes answers that are not listed
        return None
    if match.header.luck is not None:  # the move may want --draw or --roll
        return None
    rivals = [each for each in match.header.people if each != seat]
    # An instant answer shows that there was no other, which is news if some other deal would have left one.
    is_news = any(could_differ(game, [rival], lambda other: list(other.moves(seat))) for rival in rivals)
    return None if is_news else moves[0]
