from collections.abc import Callable
from contextlib import AbstractContextManager

from ....engines.bots import make_bot
from ...analysis import review as reviewing
from ..context import Context

Progress = Callable[[int], AbstractContextManager[Callable[[int], object]]]  # given a total, it follows a count


def review(context: Context, bot: str, progress: Progress) -> reviewing.Review:
    """The seat's chances through the game, and its costliest decisions."""
    adviser, match, seat = make_bot(bot), context.match, context.own_seat()
    match.header.custody.check_bots()
    with progress(reviewing.steps(match, seat)) as on_progress:
        return reviewing.review(match, seat, adviser, on_progress)
