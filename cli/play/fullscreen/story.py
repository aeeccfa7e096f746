"""The story as each seat may know it, kept up a move at a time so that a long game is never told again."""

from bisect import bisect_left

from ....engines.words import counted
from ....saves.match import Match
from ....saves.view import ViewEvent
from ...app.shown import note

Entries = list[tuple[int, ViewEvent]]  # each event, with the number of its move


class Story:
    def __init__(self) -> None:
        self._told: dict[int | None, tuple[int, Entries]] = {}  # for each reader: the next move to tell, and the rest
        self._forced: dict[int, ViewEvent] = {}
        self._undone = range(0)  # the moves that were last taken back

    def rewind(self, first: int, made: int) -> None:
        """Forget the moves from `first` (0: the set-up too) to `made`."""
        for reader, (untold, entries) in self._told.items():
            self._told[reader] = min(untold, first), [entry for entry in entries if entry[0] < first]
        self._forced = {number: told for number, told in self._forced.items() if number < first}
        self._undone = range(first, made + 1) if first else range(0)

    def note_forced(self, number: int, name: str, move: str) -> None:
        """It is no note, which would push the game's headlines off a small board."""
        self._forced[number] = ViewEvent("forced", None, f"{name} has only one answer: {move}", None, [])

    def is_just_undone(self, match: Match) -> bool:
        return bool(self._undone) and self._undone.start == len(match.log) + 1

    def entries(self, match: Match, reader: int | None) -> Entries:
        untold, entries = self._told.get(reader, (0, []))
        later = [entry for entry in self._forced.items() if entry[0] >= untold] + match.story(reader, untold)
        entries = entries + sorted(later, key=lambda entry: entry[0])
        self._told[reader] = len(match.log) + 1, entries
        return entries

    def news(self, match: Match, reader: int | None) -> Entries:
        """The events since the last move that the reader chose, or for a spectator that anybody did."""
        if self.is_just_undone(match):
            verb = "is" if len(self._undone) == 1 else "are"
            return [(len(match.log), note(f"{counted(len(self._undone), 'move')} {verb} taken back"))]
        seats, log = [reader] if reader else match.header.people, match.log
        chosen = (n for n in range(len(log), 0, -1) if log[n - 1].seat in seats and n not in self._forced)
        first, entries = next(chosen, 0), self.entries(match, reader)
        start = bisect_left(entries, first, key=lambda entry: entry[0])
        return entries[start:]
