from ....engines.errors import RefusalError
from ....engines.game import AnyGame
from ....engines.words import listed, quote
from ....saves.match import Match
from ..context import Context
from ..shown import Shown


def move(
    context: Context,
    text: str,
    *,
    at: int | str | Match | None = None,
    draw: str | None = None,
    roll: str | None = None,
) -> Shown:
    """Make a move, and let bots reply. `at` is a count of moves, a revision, or the match that the player saw."""

    def make(match: Match) -> int:
        if match.header.could_be_sealed and not match.header.sealed and context.store.path:
            from ....saves.sealed.places import check_place

            check_place(context.store.path)
        expected = _revision_meant(at, match) if isinstance(at, Match) else at
        try:
            return match.move(text, context.seat, at=expected, draw=draw, roll=roll)
        except RefusalError as refusal:
            raise (refusal if refusal.code == "stale" else _public(context, text, refusal)) from None

    mover = context.change(make)
    match, shown = context.match, context.shown(mover, for_whom(context, [mover]))
    shown.warning = match.header.custody.warning(match.game, mover, match.log[-1].move)
    return shown


def for_whom(context: Context, movers: list[int]) -> str:
    """A remark for a user who has moved without naming a seat, since it may not have been theirs."""
    names = listed(context.match.game.names[seat - 1] for seat in movers)
    return f"No seat was named, so that was for {names}." if context.is_stranger and movers else ""


def _revision_meant(seen: Match, now: Match) -> str:
    """A rival's secret move in the same decision changes nothing for a player, so it does not make a line stale."""
    same_line = (seen.header, seen.undos, seen.log) == (now.header, now.undos, now.log[: len(seen.log)])
    secret = seen.to_act and now.to_act and seen.game.decision.secret
    if same_line and secret and seen.game.decision.prompt(seen.game) == now.game.decision.prompt(now.game):
        return now.revision
    return seen.revision


def _public(context: Context, text: str, refusal: RefusalError) -> RefusalError:
    """The refusal itself if this user may know it, and otherwise one that gives no reason."""
    match = context.match

    def wording(game: AnyGame, seat: int) -> object:
        trial = Match(match.header, game.copy(), match.log)
        try:
            trial.spell_out(seat, trial.links(text))
        except RefusalError as error:
            return error.code, error.message
        return None

    # A reason can hang on a hand so rare that no deal finds it, so none is given where the legal moves are hidden.
    if not context.is_hidden(lambda game, seat: (list(game.moves(seat)), wording(game, seat))):
        return refusal
    name = match.game.names[(context.actor or 0) - 1]
    cause = f"It is {name}'s move, and {quote(text.strip())} is not legal. Why not may be {name}'s secret."
    return RefusalError("illegal-move", cause, seat=name)
