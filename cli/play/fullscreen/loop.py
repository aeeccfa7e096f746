"""The game's side of the screen: a line comes in, and a scene goes out."""

from rich.text import Text

from ....engines.errors import TurnpipeError
from ....engines.referee import spell
from ....engines.words import counted, plain
from ....saves.disk.stores import FileStore
from ....saves.forced_moves import forced_move
from ...boards import frame
from ..hot_seat import POLL_SECONDS, HotSeat, Result, tidy_endings
from ..interpreter import Interpreter
from ..verbs import NO, PLAY_VERBS, YES, first_word
from . import again
from .keys import HELP
from .scene import Line, Reply, Scene
from .story import Story
from .transcript import Transcript
from .window import Window

_LASTING = ("rules", "help", "log", "review")  # answers that a move from elsewhere does not snatch away


class Loop:
    def __init__(self, interpreter: Interpreter, *, steps: bool = True) -> None:
        self._steps, interpreter.context.answers_itself = steps, True
        self._interpreter, self._story, self._terminal = interpreter, Story(), interpreter.out
        interpreter.out = self._out = Transcript(self._terminal)
        self.hot_seat = HotSeat(interpreter, lambda first: self._story.rewind(first, len(self.hot_seat.match.log)))
        self._reply, self._course = Reply(), interpreter.context.course
        self._forced: list[str] = []  # the answers given since the last line

    def scene(self) -> Scene:
        if self.hot_seat.pass_keyboard():
            self._reply = Reply()
        keyboard, match = self.hot_seat.keyboard, self.hot_seat.match
        hearer = None if keyboard.is_watched else keyboard.reader
        news, voice = self._story.news(match, hearer), self._out.voice(match, keyboard.reader)
        view, story = self.hot_seat.view([told for _, told in news]), self._story.entries(match, hearer)
        fresh = 0 if self._story.is_just_undone(match) else len(news)
        stepped = self._steps and not (self._course and self._course.is_reset)
        steps = [(number, told) for (number, _), told in zip(news, view.events, strict=False)] if stepped else []
        return Scene(keyboard, view, story, self.hot_seat.history[:], self._reply, steps, fresh, voice)

    def run(self, remark: str) -> None:
        window, terminal = Window(self.scene(), self._terminal), self._terminal
        if isinstance(store := self._interpreter.store, FileStore):
            store.on_wait = window.waiting
        with tidy_endings(), window.opened():
            if remark:
                self._out.remark(remark)
            self._serve(window)
        if store.path:
            match, reader = self.hot_seat.match, None if self.hot_seat.keyboard.shared else self.hot_seat.keyboard.seat
            terminal.drawn(frame.status(terminal.spoken(match.view(reader), match)).in_full(terminal.width, 0))
            where = f" in {plain(store.path)}" if terminal.permit.is_host else ""
            terminal.say(f"The game is saved{where}.")

    def _serve(self, window: Window) -> None:
        unsettled, stopped = True, False
        while not self._interpreter.finished:
            try:
                if stopped:
                    self._out.take_answer()
                    self._reply, stopped = Reply(), False
                    self.hot_seat.reload()
                    self._out.remark("Stopped.")
                    self._show(window)
                elif unsettled:
                    unsettled = False
                    with window.working():
                        self._make_forced_moves()
                        self._show(window)
                elif line := window.next_line(POLL_SECONDS):
                    with window.working():
                        self._take(line, window)
                        self._show(window)
                elif self.hot_seat.is_behind():
                    unsettled = True
                    if not self.hot_seat.reload() or self._reply.title not in _LASTING:
                        self._reply = Reply()
            except KeyboardInterrupt:
                stopped = True

    def _show(self, window: Window) -> None:
        self._reply = self._reply._replace(lines=(*self._reply.lines, *self._out.take_remarks()))
        window.show(self.scene())

    def _take(self, line: Line, window: Window) -> None:
        keyboard, word = self.hot_seat.keyboard, first_word(line.text)
        if line.ahead and self._forced[:1] == [spell(line.text)]:  # it has been answered already
            del self._forced[0]
            return
        if not word and line.scene.keyboard.request != keyboard.request:
            return  # only somebody who has read the request can answer it
        self._forced.clear()
        earlier = self._reply.lines if line.ahead else ()
        result = self._answer(line)
        answer, remarks = self._out.take_answer(), self._out.take_remarks()
        if result is Result.DRAWN or word == "wait" or spell(line.text) == "show":
            answer = []  # the board has its own pane
        elif word == "help":
            answer = [*map(Text, HELP), Text(), *answer]
        self._reply = Reply(word if word in PLAY_VERBS and answer else "reply", (*earlier, *answer, *remarks))
        if line.pasted and (result is Result.EARLY or self._interpreter.refused) and (left := window.drop_pasted()):
            self._out.remark(f"The paste stops there, with {counted(left, 'line')} left out.")
        self._make_forced_moves()

    def _answer(self, line: Line) -> Result:
        text, self._interpreter.refused = spell(line.text), False
        if again.is_offered(self.hot_seat.keyboard) and text in ("again", *YES, *NO):
            if text in NO:
                return self.hot_seat.answer("quit")
            try:
                self._out.remark(again.start_another(self._interpreter.store))
            except TurnpipeError as error:
                self._out.complain(error)
            self.hot_seat.reload()
            return Result.CHANGED
        return self.hot_seat.answer(line.text, None if line.ahead else line.scene.keyboard.match)

    def _make_forced_moves(self) -> None:
        """Answer each question that has one answer, unless an undo has just gone back to it and may go further."""
        hot_seat = self.hot_seat
        while (seat := hot_seat.next_seat()) and not (match := hot_seat.match).is_undone:
            move = forced_move(match, seat)
            if move is None or not hot_seat.answer_for(seat, move) or hot_seat.match is match:
                return
            self._forced.append(move)
            self._story.note_forced(len(match.log) + 1, match.game.names[seat - 1], move)
