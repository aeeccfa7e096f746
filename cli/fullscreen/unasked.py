"""Which questions `play` answers by itself."""

from ...engines.steps import Decision
from ...saves.match import Match

_DEALS_TRIED = 200  # a doubt that so many miss was too slight to be worth a rival's knowing


def only_answer(match: Match, seat: int) -> str | None:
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
    return None if any(_would_learn(match, rival, seat) for rival in rivals) else moves[0]


def _would_learn(match: Match, rival: int, seat: int) -> bool:
    """An instant answer shows that there was no other, which is news if some other deal would have left one."""
    imagine, moves = match.perspective(rival).imagine, list(match.game.moves(seat))
    return any(list(imagine().moves(seat)) != moves for _ in range(_DEALS_TRIED))
