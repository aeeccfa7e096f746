from msgspec import Struct

from ..context import Context


class Explained(Struct):
    move: str
    text: str


def moves(context: Context, *, to: int | None = None) -> list[str]:
    """The legal moves; none, if the seat has nothing to decide."""
    return context.after(to).look(lambda game, seat: list(game.moves(seat)))


def explained_moves(context: Context, *, to: int | None = None) -> list[Explained]:
    return context.after(to).look(
        lambda game, seat: [Explained(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)]
    )
