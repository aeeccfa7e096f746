from msgspec import Struct

from ..context import Context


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
    return context.after(to).look(
        lambda game, seat: [Explained(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)]
    )


def previewed_moves(context: Context, *, to: int | None = None) -> list[Previewed]:
    """The same, with what is certain to follow from each."""
    from ....saves.secrecy import everybody, knows_secret
    from ...analysis.preview import Previews

    context = context.after(to)
    explained, game = explained_moves(context), context.match.game
    seat = context.actor or 0
    previews = Previews(game, seat, everybody(game) if context.is_stranger and knows_secret(game, seat) else ())
    found = ((each, previews.of(each.move)) for each in explained)
    return [Previewed(each.move, each.text, then.score_change, then.ends_game) for each, then in found]
