from ....engines.errors import Remedy, UsageError
from ....engines.words import counted
from ....saves.match import Match
from ....saves.undoing import take_back
from ..context import Context
from ..shown import Shown


def undo(context: Context, *, force: bool = False, moves: int = 1) -> Shown:
    """Take back so many moves that were made for people."""

    def change(match: Match) -> None:
        made = sum(entry.seat in match.header.people for entry in match.log)
        if 0 < made < moves:
            cause = f"People have made only {counted(made, 'move')}."
            raise UsageError("usage", cause, remedy=Remedy("Make {moves} at most that."))
        take_back(
            match, context.seat, force=force, moves=moves, stranger=context.is_stranger, unasked=context.answers_itself
        )

    context.change(change)
    return context.shown()
