from ....saves.view import LoggedEvent, logged
from ..context import Context


def log(context: Context, after: int | None = None) -> list[LoggedEvent]:
    """The whole story as the viewer may know it, or what came after that move."""
    return logged(context.match.story(context.viewer(), 0 if after is None else after + 1))


def news(context: Context) -> list[LoggedEvent]:
    """The story since the viewer last moved."""
    return logged(context.match.news(context.own_seat()))
