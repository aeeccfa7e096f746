from collections.abc import Iterable, Iterator

from msgspec import Struct

from ....engines.errors import TurnpipeError
from ....engines.words import plain
from ....saves.disk.stores import MemoryStore
from ....saves.match import Match
from ....saves.replay.reports import Plan, Report, replay_file, unusable
from ....saves.replay.search import Found
from ....saves.view import View
from ..context import Context
from ..failures import outside_cause


class Outcome(Struct):
    found: Found
    report: Report | None = None  # None for a file that was skipped
    match: Match | None = None  # if it passed
    cause: Exception | None = None  # if it did not
    view: View | None = None


def replay(inputs: Iterable[Found], plan: Plan, *, show: bool = False, who: str | None = None) -> Iterator[Outcome]:
    """Play each file again. With `show`, one that passes has a view of where it stopped."""
    for found in inputs:
        try:
            outcome = _replay(found, plan)
            if outcome.match and show:
                outcome.view = Context(MemoryStore(outcome.match), who).shown().view()
        except Exception as failure:  # one game's bug must not leave the others unchecked
            if isinstance(failure, TurnpipeError) or outside_cause(failure):
                raise
            message = f"its game crashed: {plain(repr(failure)[:200])}"
            outcome = Outcome(found, Report(plain(found.path), False, code="internal", message=message), cause=failure)
        yield outcome


def _replay(found: Found, plan: Plan) -> Outcome:
    if found.fault:
        return Outcome(found, unusable(found.path, found.fault), cause=found.fault)
    return Outcome(found) if found.skipped else Outcome(found, *replay_file(found.path, plan, named=found.named))
