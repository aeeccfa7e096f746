from collections.abc import Iterable, Iterator

from msgspec import Struct

from ....engines.errors import TurnpipeError
from ....saves.disk.stores import MemoryStore
from ....saves.replay.files import replay_file
from ....saves.replay.report import Plan, Replayed, failed
from ....saves.replay.search import Found
from ....saves.view import View
from ..context import Context
from ..failures import outside_cause


class Outcome(Struct):
    found: Found
    game: Replayed
    view: View | None = None


def replay(inputs: Iterable[Found], plan: Plan, *, show: bool = False, who: str | None = None) -> Iterator[Outcome]:
    """Play each game of each file again. With `show`, one that passes has a view of where it stopped."""
    for found in inputs:
        try:
            outcomes = [Outcome(found, game) for game in _replay(found, plan)]
            for outcome in outcomes:
                if show and (match := outcome.game.match):
                    outcome.view = Context(MemoryStore(match), who).shown().view()
        except Exception as failure:  # one game's bug must not leave the others unchecked
            if isinstance(failure, TurnpipeError) or outside_cause(failure):
                raise
            outcomes = [Outcome(found, failed(found.path, failure))]
        yield from outcomes


def _replay(found: Found, plan: Plan) -> list[Replayed]:
    if found.fault:
        return [failed(found.path, found.fault)]
    return [Replayed(None)] if found.skipped else replay_file(found.path, plan, named=found.named)
