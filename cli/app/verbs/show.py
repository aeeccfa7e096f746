from ....saves.view import View
from ..context import Context
from ..shown import Shown


def show(context: Context, *, to: int | None = None) -> Shown:
    """The game as it stands, or as it stood after move `to`."""
    return context.after(to).shown()


def view_to_send(context: Context, shown: Shown) -> View:
    """Pictures are made to be sent, so one is a spectator's unless a seat was named."""
    return shown.view() if context.is_named else shown.match.view()
