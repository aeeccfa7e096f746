"""What `verify` asks of the verbs: with no seat named, they say the same in any deal that a spectator could see."""

from collections.abc import Callable
from functools import partial

from ...engines.chance import Chance
from ...engines.errors import TurnpipeError
from ...engines.game import AnyGame
from ...saves.disk.stores import MemoryStore
from ...saves.match import Match
from ...saves.secrecy import DEALS, everybody
from ..analysis.conformance.decisions import wrong_moves
from ..analysis.conformance.demands import ConformanceError, some
from .context import Context
from .next_words import public_words
from .verbs.describe import describe
from .verbs.hint import hint
from .verbs.move import move
from .verbs.moves import moves, previewed_moves

_FEW_DEALS = 2


def check_stranger(match: Match, chance: Chance) -> None:
    game, seat = match.game, match.actor(None)
    if len(match.header.people) < 2 or seat is None:
        return
    other = game
    for watcher in everybody(game):
        other = other.redeal(watcher, chance)
    wrong, ids = some(wrong_moves(game, seat, chance), 3, chance), some(game.glossary(game.pack).ids(), 20, chance)
    # What agrees after a few deals agrees after many, so only a difference needs them all.
    for deals in (_FEW_DEALS, DEALS):
        seen, imagined = (_all_that_is_told(match, each, deals, wrong, ids) for each in (game, other))
        # A move that is legal in one deal is made, for all to see.
        leaks = [what for what in seen if what in imagined and seen[what] != imagined[what]]
        if not leaks:
            return
    raise ConformanceError(f"with no seat named, {leaks[0]} can give away a secret")


def _all_that_is_told(match: Match, game: AnyGame, deals: int, wrong: list[str], ids: list[str]) -> dict[str, object]:
    def stranger() -> Context:
        context = Context(MemoryStore(Match(match.header, game.copy(), match.log)))
        context.deals = deals
        return context

    context = stranger()
    told = {
        "the view": context.shown().view(),
        "a description": [describe(type(game), context, name) for name in ids],
        "the list of moves": _answer(partial(moves, context)),
        "an explanation": _answer(partial(previewed_moves, context)),
        "a hint": _answer(partial(hint, context, "greedy")),
        "Tab": public_words(context, [], ""),
    }
    refusals = {f"the refusal of {text}": _answer(partial(move, stranger(), text)) for text in wrong}
    return told | {what: answer for what, answer in refusals.items() if isinstance(answer, tuple)}


def _answer(ask: Callable[[], object]) -> object:
    try:
        return ask()
    except TurnpipeError as error:
        return error.code, error.message
