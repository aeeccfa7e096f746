"""The game's side of the screen: a line comes in, and a scene goes out."""

from rich.text import Text

from ....engines.errors import TurnpipeError
from ....engines.referee import spell
from ....engines.words import counted, plain
from ...boards import frame, screen
from ...shell import output
from ...ssh import guest
from ..hot_seat import POLL_SECONDS, Result, Sitting, tidy_endings
from ..interpreter import VERBS, Interpreter, first_word
from . import again
from .forced_moves import only_answer
from .keys import HELP
from .printed import Printed
from .scene import Line, Reply, Scene
from .story import Story
from .window import Window

_LASTING = ("rules", "help", "log", "review")  # answers that a move from elsewhere does not snatch away


class Loop:
    def __init__(self, interpreter: Interpreter, seat: str | None) -> None:
        self._interpreter, self._story = interpreter, Story()
        self.sitting = Sitting(interpreter, seat, lambda first: self._story.rewind(first, len(self.sitting.match.log)))
        self._reply = Reply()
        self._unasked: list[str] = []  # the answers given since the last line

    def scene(self) -> Scene:
        if self.sitting.pass_keyboard():
            self._reply = Reply()
        keyboard, match = self.sitting.keyboard, self.sitting.match
        view, hearer = match.view(keyboard.reader), None if keyboard.is_watched else keyboard.reader
        view.news, view.events = [], [*self._story.news(match, hearer), *self.sitting.notes()]
        return Scene(keyboard, view, self._story.entries(match, hearer), self.sitting.history[:], self._reply)

    def run(self, remark: str) -> None:
        window, printed = Window(self.scene()), Printed()
        with tidy_endings(), window.opened(), printed.catching():
            if remark:
                output.remark(remark)
            self._serve(window, printed)
        lines = frame.status(self.sitting.match.view()).in_full(screen.width(), 0)
        where = "" if guest.current else f" in {plain(self._interpreter.source.store.path)}"
        output.say(f"{screen.render_lines(lines)}\nThe game is saved{where}.")

    def _serve(self, window: Window, printed: Printed) -> None:
        unsettled, stopped = True, False
        while not self._interpreter.finished:
            try:
                if stopped:
                    output.carry_on()
                    printed.take_answer()
                    self._reply, stopped = Reply(), False
                    self.sitting.reload()
                    output.remark("Stopped.")
                    self._show(window, printed)
                elif unsettled:
                    unsettled = False
                    with window.working():
                        self._answer_unasked()
                        self._show(window, printed)
                elif line := window.next_line(POLL_SECONDS):
                    with window.working():
                        self._take(line, window, printed)
                        self._show(window, printed)
                elif self.sitting.is_behind():
                    unsettled = True
                    if not self.sitting.reload() or self._reply.title not in _LASTING:
                        self._reply = Reply()
            except KeyboardInterrupt:
                stopped = True

    def _show(self, window: Window, printed: Printed) -> None:
        self._reply = self._reply._replace(lines=(*self._reply.lines, *printed.take_remarks()))
        window.show(self.scene())

    def _take(self, line: Line, window: Window, printed: Printed) -> None:
        keyboard, word = self.sitting.keyboard, first_word(line.text)
        if line.ahead and self._unasked[:1] == [spell(line.text)]:  # it has been answered already
            del self._unasked[0]
            return
        if not word and line.scene.keyboard.request != keyboard.request:
            return  # only somebody who has read the request can answer it
        self._unasked.clear()
        earlier = self._reply.lines if line.ahead else ()
        result = self._answer(line)
        answer, remarks = printed.take_answer(), printed.take_remarks()
        if result is Result.DRAWN or word == "wait" or spell(line.text) == "show":
            answer = []  # the board has its own pane
        elif word in ("help", "?"):
            answer = [*map(Text, HELP), Text(), *answer]
        self._reply = Reply(word if word in VERBS and answer else "reply", (*earlier, *answer, *remarks))
        if line.pasted and (result is Result.EARLY or self._interpreter.refused) and (left := window.drop_pasted()):
            output.remark(f"The paste stops there, with {counted(left, 'line')} left out.")
        self._answer_unasked()

    def _answer(self, line: Line) -> Result:
        text, self._interpreter.refused = spell(line.text), False
        if again.is_offered(self.sitting.keyboard) and text in (*again.YES, *again.NO):
            if text in again.NO:
                return self.sitting.answer("quit")
            try:
                output.remark(again.start_another(self._interpreter.source.store))
            except TurnpipeError as error:
                output.remark(error.message)
            output.carry_on()
            self.sitting.reload()
            return Result.CHANGED
        return self.sitting.answer(line.text, None if line.ahead else line.scene.keyboard.match)

    def _answer_unasked(self) -> None:
        """But not a question that somebody has just gone back to, or no undo could get past it."""
        sitting = self.sitting
        while (seat := sitting.next_seat()) and not self._story.is_just_undone(match := sitting.match):
            move = only_answer(match, seat)
            if move is None or not sitting.answer_for(seat, move) or sitting.match is match:
                return
            self._unasked.append(move)
            self._story.note_unasked(len(match.log) + 1, match.game.names[seat - 1], move)
