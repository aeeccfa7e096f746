import time
from contextlib import suppress

from ....engines.errors import FileError, RefusalError, UsageError
from ....engines.words import listed
from ....saves.disk.stores import FileStore
from ..context import Context
from ..shown import Shown

_POLL_SECONDS = 0.2


def wait(context: Context, timeout: float | None = None) -> Shown | None:
    """The game, once the seat must act or it is over. None if the user has left by then."""
    store, began = context.store, time.monotonic()
    if not isinstance(store, FileStore):
        raise UsageError("usage", "A save in a pipe never changes. Name its file: -f FILE")
    seen = store.stamp()
    while (to_act := context.match.to_act) and context.own_seat() not in to_act:
        while store.stamp() == seen:
            if timeout is not None and not time.monotonic() - began < timeout:
                names = listed(context.match.game.names[each - 1] for each in to_act)
                raise RefusalError("timeout", f"The time is up, and the game still waits for {names}.")
            if context.permit.has_left():
                return None
            time.sleep(_POLL_SECONDS)
        seen = _reread(context, store)
    return context.shown()


def _reread(context: Context, store: FileStore) -> object:
    """Read the save again. Git removes a file before it writes the new one, so a fault counts only if it lasts."""
    with suppress(FileError):
        seen = store.stamp()
        context.refresh()
        return seen
    time.sleep(5 * _POLL_SECONDS)
    seen = store.stamp()
    context.refresh()
    return seen
