from msgspec import Struct

from ....engines.errors import Remedy, UsageError
from ....saves.formats import move_log
from ....saves.secrecy import holds_secret
from ..context import Context


class Export(Struct):
    log: str
    over: bool


def export(context: Context, *, force: bool = False) -> Export:
    """The move log. It needs `force` while it would show somebody else's secret."""
    match = context.match
    if context.is_shared and not force and holds_secret(match.game, sealed=match.header.sealed):
        cause = "The game is not over, and its log would show a secret move, a hand or luck to come."
        raise UsageError("force-needed", cause, remedy=Remedy("If everybody agrees, add {force}."))
    return Export(move_log.export(match), not match.to_act)
