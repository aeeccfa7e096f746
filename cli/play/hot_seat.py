"""People at a terminal in `play`: following the save, passing the keyboard, and which lines are taken."""

import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import takewhile
from operator import eq
from typing import NoReturn

from msgspec import UNSET

from ...engines.errors import TurnpipeError
from ...engines.referee import spell
from ...saves.match import Match
from ...saves.view import LessonState, View, ViewEvent
from ..analysis.preview import Previews
from ..app.context import Context
from ..app.shown import Shown
from ..app.table import VERBS, is_changing
from .interpreter import Interpreter
from .keyboard import Keyboard
from .verbs import NO, PLAY_VERBS, YES, first_word

POLL_SECONDS = 0.25
HOW_TO_LEAVE = "To leave, type quit or press Ctrl-D. A game is always saved."
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]


class Result(Enum):
    """What came of a line."""

    SAME = auto()
    CHANGED = auto()
    DRAWN = auto()  # changed by a verb, which has printed the board
    EARLY = auto()  # not taken, since the last player may still be typing


class HotSeat:
    """The people at one terminal. After an undo or a new game, `rewound` is told the first move that is gone."""

    def __init__(self, interpreter: Interpreter, rewound: Callable[[int], None]) -> None:
        self._interpreter, self._context, self._rewound = interpreter, interpreter.context, rewound
        self._store = interpreter.store
        self._stamp = self._store.stamp()
        match = self._context.refresh()
        self.keyboard = Keyboard(match, interpreter.verbs, self._is_shared(match), lesson=self._lesson())
        self._warned_of: tuple[str, str] | None = None  # a revision, and a move that would lose there
        self._histories: dict[int | None, list[str]] = defaultdict(list)

    @property
    def match(self) -> Match:
        return self.keyboard.match

    @property
    def history(self) -> list[str]:
        return self._histories[self.keyboard.reader]

    def notes(self) -> list[ViewEvent]:
        """The board's notes, but none that would repeat a masked number to the rivals who are still watching."""
        reader, match = self.keyboard.reader, self.match
        if reader is None or (self.keyboard.shared and match.header.custody.reminder(match.game, reader)):
            return []
        return Shown(match, reader, reader, may_undo=self._context.permit.allows("undo")).notes()

    def view(self, events: list[ViewEvent]) -> View:
        """What the reader may see, with these events and the notes, in the words for a terminal."""
        view = self.match.view(self.keyboard.reader)
        view.news, view.events, view.lesson = [], [*events, *self.notes()], self.keyboard.lesson or UNSET
        return self._interpreter.out.spoken(view, self.match)

    def _lesson(self) -> LessonState | None:
        return self._context.course.state() if self._context.course else None

    # The save

    def is_behind(self) -> bool:
        return self._store.stamp() != self._stamp

    def reload(self) -> bool:
        """Returns whether the save could be read."""
        self._stamp = self._store.stamp()
        try:
            match = self._context.refresh()
        except TurnpipeError as error:
            self._interpreter.out.complain(error)
            return False
        older, keyboard = (
            self.match,
            self.keyboard._replace(match=match, shared=self._is_shared(match), lesson=self._lesson()),
        )
        if match.header != older.header:
            keyboard = keyboard._replace(seat=None, ready=True)
            self._histories.clear()
            self._rewound(0)
        elif (same := sum(takewhile(bool, map(eq, match.log, older.log)))) < len(older.log):
            self._rewound(0 if keyboard.lesson else same + 1)
        self.keyboard = keyboard
        return True

    # Who is at the keyboard

    def _is_shared(self, match: Match) -> bool:
        return self._context.who is None and len(match.header.people) > 1 and not match.header.private

    def next_seat(self) -> int | None:
        match, seat = self.match, self.keyboard.seat
        if not self.keyboard.shared:
            with suppress(TurnpipeError):  # a new game may have other names
                return self._context.viewer()
            return None
        waiting = [each for each in match.game.to_act if each in match.header.people]
        return seat if seat in waiting else next(iter(waiting), None)

    def pass_keyboard(self) -> bool:
        """Give the keyboard to whoever is next. Returns whether it changes hands, so that the screen must be wiped."""
        keyboard, seat, game = self.keyboard, self.next_seat(), self.match.game
        passed = keyboard.shared and seat != keyboard.seat
        ready = keyboard.ready or not keyboard.shared
        if passed:
            ready = seat is None or (keyboard.is_secret and game.board(seat) == game.board(None))
        self.keyboard = keyboard._replace(seat=seat, ready=ready)
        return passed

    # Lines

    def answer(self, line: str, seen: Match | None = None) -> Result:
        """Take a typed line. `seen` is the match on the screen that it was typed at, if not the latest."""
        keyboard, word = self.keyboard, first_word(line)
        if not word and keyboard.lesson and keyboard.lesson.done:
            line = word = "next"
        if not word:
            self.keyboard = keyboard._replace(ready=True)
            self.reload()
            return Result.CHANGED
        if not keyboard.ready and (word not in PLAY_VERBS or (word in VERBS and VERBS[word].acts)):
            return Result.EARLY
        if not (masked := keyboard.hides(line)):
            self.history.append(line)
        elif word == "move" and " --" in line:  # that verb would print the mover's own board
            self._interpreter.out.remark("With rivals watching, type the move alone, or SEAT: and the move.")
            return Result.SAME
        if not (line := self._confirmed(line)):
            return Result.SAME
        context = self._context.seated(keyboard.reader, named=False) if keyboard.shared else self._context
        return self._run(line, context, seen or self.match, masked=masked)

    def _confirmed(self, line: str) -> str:
        """The line to carry out. A move that loses for certain, while another does not, is first asked about."""
        game, seat, move = self.match.game, self.keyboard.seat, spell(line)
        move = move if move in game.moves(seat) else move.removeprefix("move ")
        warned, self._warned_of = self._warned_of, None
        if warned and warned[0] == self.match.revision:
            if move in (*YES, warned[1]):
                return warned[1]
            if move in NO:
                self._interpreter.out.remark(f"{warned[1]} is not played. Choose another move.")
                return ""
        if (
            not seat
            or self.keyboard.lesson
            or move not in game.moves(seat)
            or not Previews(game, seat).is_blunder(move)
        ):
            return line
        self._warned_of, self._interpreter.refused = (self.match.revision, move), True
        self._interpreter.out.remark(f"{move} loses the game at once, and another does not. Play it (y/n)?")
        return ""

    def answer_for(self, seat: int, move: str) -> bool:
        """Make a move that nobody typed. Returns whether it was made."""
        self._run(move, self._context.seated(self._context.who or seat), self.match)
        return not self._interpreter.refused

    def _run(self, line: str, context: Context, seen: Match, *, masked: bool = False) -> Result:
        moved, stamp, word = self._interpreter.run(line, context, seen, masked=masked), self._stamp, first_word(line)
        if not self.reload() or (stamp == self._stamp and not moved):
            return Result.SAME
        by_verb = (
            is_changing(word) or word in ("redo", "next") or word not in PLAY_VERBS
        )  # the latter is a move with luck, or SEAT: and a verb
        return Result.DRAWN if by_verb and not moved and not self._interpreter.refused else Result.CHANGED


@contextmanager
def tidy_endings() -> Iterator[None]:
    """A signal that would end the process unwinds it instead, so that the terminal is put back."""

    def leave(number: int, frame: object) -> NoReturn:
        sys.exit(128 + number)

    previous = {number: signal.signal(number, leave) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
