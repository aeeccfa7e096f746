"""A learner's way through a game's lessons. It stands in for a save, so that no file is touched."""

from ...engines import referee
from ...engines.errors import RefusalError, UsageError
from ...saves.disk.stores import MemoryStore
from ...saves.formats.lesson_file import LEARNER, Lesson, Step
from ...saves.match import Entry, Match
from ...saves.view import LessonState
from .permit import Permit
from .table import VERBS


class Learner(Permit):
    """A lesson can be looked at with any verb that reads a game, and changed only by its moves."""

    def allows(self, verb: str, argument: str | None = None) -> bool:
        return verb in VERBS and VERBS[verb].save in ("", "reads") and verb not in ("export", "review")

    def check_verb(self, verb: str) -> None:
        if not self.allows(verb):
            raise UsageError("not-allowed", f"A lesson has no {verb}. Make a move, or type help.")


class Course(MemoryStore):
    """`solution` is a move that would be accepted now, and None once the lesson is done."""

    def __init__(self, lessons: list[Lesson], number: int) -> None:
        super().__init__(None)
        self.lessons = lessons
        self.solution: str | None = None
        self.is_reset = False  # the table is the lesson's own, whatever the learner played
        self.begin(number)

    def begin(self, number: int) -> None:
        self.lesson = lesson = self.lessons[number - 1]
        self._seat, self._asked = lesson.header.find_seat(LEARNER), 0
        self._ask(None)

    @property
    def is_last(self) -> bool:
        return self.lesson is self.lessons[-1]

    def state(self) -> LessonState:
        lesson = self.lesson
        text = lesson.closing if self.solution is None else self._step.text
        return LessonState(lesson.number, lesson.title, text, self.solution, self.solution is None)

    def answer(self, typed: str) -> str:
        """Make a move that meets the aim. Any other is taken back, and then the reason is returned."""
        match, step = self.read(), self._step
        if self.solution is None:
            raise RefusalError("game-over", "This lesson is done.", remedy="Type next to go on, or quit.")
        move, self.is_reset = referee.check_move(match.game, self._seat, typed), False
        if not (tried := self._tried(match, move)):
            return f"{move} is taken back. {step.miss}"
        self._asked += 1
        if self._asked == len(self.lesson.steps):
            self._match, self.solution = tried, None
            return ""
        return self._ask(tried)

    @property
    def _step(self) -> Step:
        return self.lesson.steps[min(self._asked, len(self.lesson.steps) - 1)]

    def _ask(self, match: Match | None) -> str:
        """Put the next question, in the learner's own line of play if it can be answered there."""
        log, at = self.lesson.log, self._step.at
        if match and len(match.log) == at:
            moves = sorted(match.game.moves(self._seat), key=lambda move: move != log[at].move)
            if solution := next((move for move in moves if self._tried(match, move)), None):
                self._match, self.solution = match, solution
                return ""
        self._match, self.solution = Match.rebuild(self.lesson.header, log[:at]), log[at].move
        self.is_reset = True
        return "That will do. To go on, the table is set as the lesson played it."

    def _tried(self, match: Match, move: str) -> Match | None:
        """The match after the move and the lesson's replies, if the move meets the aims."""
        steps, step, log = self.lesson.steps, self._step, self.lesson.log
        end = steps[self._asked + 1].at if self._asked + 1 < len(steps) else len(log)
        trial = match.copy()
        trial.events.clear()
        for entry in [Entry(self._seat, move, luck=log[step.at].luck), *log[step.at + 1 : end]]:
            if entry.move not in trial.game.moves(entry.seat):
                break
            try:
                trial.record(entry.seat, entry.move, luck=entry.luck)
            except RefusalError:  # the staged die is not the one that this line of play rolls
                return None
        return trial if all(aim(move, trial, self._seat) for aim in step.aims) else None
