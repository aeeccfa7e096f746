from typing import TYPE_CHECKING

from msgspec import Struct

from ..context import Context

if TYPE_CHECKING:
    from ...analysis.preview import Consequence


class Explained(Struct):
    move: str
    text: str


class Previewed(Explained):
    score_change: int | None  # None if it hangs on luck or a secret
    ends_game: bool


def moves(context: Context, *, to: int | None = None) -> list[str]:
    """The legal moves; none, if the seat has nothing to decide."""
    return context.after(to).look(lambda game, seat: list(game.moves(seat)))


def explained_moves(context: Context, *, to: int | None = None) -> list[Explained]:
    """What each does, beginning with whether it is sure to end the game."""
    return [
        Explained(move, f"{then.ending}; {text}" if then.ending else text) for move, text, then in _tried(context, to)
    ]


def previewed_moves(context: Context, *, to: int | None = None) -> list[Previewed]:
    """The same for a program, with what is certain to follow in fields of its own."""
    return [Previewed(move, text, then.score_change, then.ends_game) for move, text, then in _tried(context, to)]


def _tried(context: Context, to: int | None) -> list[tuple[str, str, "Consequence"]]:
    from ....saves.secrecy import everybody, knows_secret
    from ...analysis.preview import Previews

    context = context.after(to)
    texts = context.look(
        lambda game, seat: [(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)]
    )
    game, seat = context.match.game, context.actor or 0
    previews = Previews(game, seat, everybody(game) if context.is_stranger and knows_secret(game, seat) else ())
    return [(move, text, previews.of(move)) for move, text in texts]
