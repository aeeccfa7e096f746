import os

from ....saves.disk.files import already_there
from ....saves.header import Header
from ....saves.match import Match
from ..context import Context, named_seat
from ..shown import Shown


def new(context: Context, start: Header | Match, *, force: bool = False) -> Shown:
    """Start a game, from its header or with moves already made. Without `force`, it replaces no file."""
    named_seat(start.header if isinstance(start, Match) else start, context.who)
    path = context.store.path
    if path and not force and os.path.exists(path):  # before bots spend time; the store looks again under its lock
        raise already_there(path)
    context.create(start if isinstance(start, Match) else Match.begin(start), force=force)
    return context.shown()
