import os

from ....saves.disk.files import already_there
from ....saves.header import Header
from ....saves.match import Match
from ..context import Context, named_seat
from ..shown import Shown


def new(context: Context, header: Header, *, force: bool = False) -> Shown:
    """Start a game. Without `force`, it replaces no file."""
    named_seat(header, context.who)
    path = context.store.path
    if path and not force and os.path.exists(path):  # before bots spend time; the store looks again under its lock
        raise already_there(path)
    context.create(Match.begin(header), force=force)
    return context.shown()
