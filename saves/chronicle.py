"""The events of each move. A save holds none, so those from before it was opened are worked out when asked for."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..engines.events import Event
from ..engines.game import AnyGame

if TYPE_CHECKING:
    from .match import Entry


class Chronicle:
    """Moves count from 1, and 0 is the set-up. `make` makes a logged move again, unchecked."""

    def __init__(self, start: Callable[[], AnyGame], make: Callable[[AnyGame, "Entry"], None]) -> None:
        self._start, self._make = start, make
        self._events: dict[int, list[Event]] = {}
        self._known: tuple[int, AnyGame] | None = None  # a position, and how many moves led to it

    def note(self, number: int, events: list[Event]) -> None:
        self._events[number] = events

    def since(self, first: int, log: Sequence["Entry"]) -> list[tuple[int, list[Event]]]:
        numbers = range(first, len(log) + 1)
        if missing := [number for number in numbers if number not in self._events]:
            self._work_out(missing[0], missing[-1], log)
        return [(number, self._events[number]) for number in numbers]

    def inherit(self, older: "Chronicle", shared: int, position: AnyGame | None) -> None:
        """Take over what another reading of the game knew of the first `shared` moves, which led to `position`."""
        self._events |= {number: events for number, events in older._events.items() if number <= shared}
        if position:
            self._known = (shared, position)

    def _work_out(self, first: int, last: int, log: Sequence["Entry"]) -> None:
        if self._known and self._known[0] < first:
            made, game = self._known[0], self._known[1].copy()
        else:
            made, game = 0, self._start()
            self.note(0, game.events or [])
        for number, entry in enumerate(log[made:last], made + 1):
            game.events = [] if number >= first else None
            self._make(game, entry)
            if game.events is not None:
                self.note(number, game.events)
