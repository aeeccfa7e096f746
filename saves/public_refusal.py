"""Refusing a move to somebody who has not said that it is theirs to make."""

from ..engines.errors import RefusalError
from ..engines.game import AnyGame
from ..engines.words import quote
from .match import Match
from .secrecy import is_hidden


def public_refusal(match: Match, seat: int, text: str, refusal: RefusalError, deals: int) -> RefusalError:
    """The refusal itself if it would be the same in every deal, and otherwise one that gives no reason."""

    def wording(game: AnyGame) -> object:
        trial = Match(match.header, game.copy(), match.log)
        try:
            trial.spell_out(seat, trial.links(text))
        except RefusalError as error:
            return error.code, error.message
        return None

    if not is_hidden(match.game, seat, wording, deals):
        return refusal
    name = match.game.names[seat - 1]
    vague = RefusalError(
        "illegal-move", f"It is {name}'s move, and {quote(text.strip())} is not legal. Why not may be {name}'s secret."
    )
    vague.seat = name
    return vague
