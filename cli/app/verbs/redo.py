from ....engines.errors import RefusalError
from ....saves.match import Match
from ..context import Context
from ..shown import Shown


def redo(context: Context, before: Match, after: Match) -> Shown:
    """Make again the moves that an undo took back, in going from one match to the other."""

    def change(match: Match) -> None:
        if (match.header, match.log) != (after.header, after.log):
            raise RefusalError("nothing-to-redo", "The game has moved on since that undo.")
        match.become(before.copy())
        match.events[:] = (event for _, events in before.chronicle(len(after.log) + 1) for event in events)

    context.change(change)
    return context.shown()
