import math
import time

from ....saves.match import Match
from ..context import Context
from ..shown import Shown
from .move import for_whom


def auto(context: Context, bot: str, moves: int | None) -> Shown:
    """Let a bot make so many moves (None: all), or as many as the permit leaves time for."""
    seconds, stopped = context.permit.thinking_seconds or math.inf, False

    def play(match: Match) -> set[int]:
        first, deadline = len(match.log), time.monotonic() + seconds

        def is_late() -> bool:
            nonlocal stopped
            return (stopped := time.monotonic() > deadline)

        match.auto(context.seat, bot=bot, moves=moves, until=is_late)
        return {entry.seat for entry in match.log[first:]} & set(match.header.people)

    movers = context.change(play)
    late = f"It stops there: one command may think for {seconds:g} seconds. Repeat it to go on."
    return context.shown(remark=late if stopped else for_whom(context, sorted(movers)))
