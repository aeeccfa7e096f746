"""`play --plain`: a prompt below each board."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.layout.processors import ConditionalProcessor, PasswordProcessor, Processor
from prompt_toolkit.output import ColorDepth

from ...engines.words import counted
from ..app.shown import note
from ..reports.printer import Printer
from ..terminal import is_dumb, wants_colour
from .hot_seat import HOW_TO_LEAVE, POLL_SECONDS, HotSeat, Result, tidy_endings
from .interpreter import Interpreter

_CLEAR = b"\x1b[H\x1b[2J\x1b[3J"  # the scrollback too


class _ChangedElsewhereError(Exception):
    pass


def masking(hides: Callable[[str], bool]) -> Processor:
    """Stars for a line that rivals must not read."""
    return ConditionalProcessor(PasswordProcessor(), Condition(lambda: hides(get_app().current_buffer.text)))


def colour_depth(out: Printer) -> ColorDepth | None:
    return None if wants_colour(out.stream) else ColorDepth.MONOCHROME


class Prompt(Completer):
    """The loop of boards and prompts. It is its own completer."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter, self._out = interpreter, interpreter.out
        self._hot_seat = HotSeat(interpreter, self._rewind)
        self._draft = ""
        match = self._hot_seat.match
        has_begun = any(entry.seat in match.header.people for entry in match.log)
        self._first_untold = len(match.log) + 1 if has_begun else 0
        self._told: dict[int | None, int] = defaultdict(lambda: self._first_untold)  # the next move to tell each of

    def run(self, remark: str) -> None:
        self._out.say("Type a move, or help. Tab completes, and a game is saved after every move.\n")
        self._draw(clear=False, remark=remark)
        with tidy_endings():
            self._serve()

    def _serve(self) -> None:
        while not self._interpreter.finished:
            try:
                self._answer_each(self._ask())
            except _ChangedElsewhereError:
                if self._hot_seat.reload():
                    self._draw()
            except KeyboardInterrupt:
                self._out.remark(HOW_TO_LEAVE)
            except EOFError:
                return

    def _answer_each(self, text: str) -> None:
        """A paste may hold several lines. They are taken one at a time, up to the first that is refused."""
        lines = [line for line in text.splitlines() if line.strip()] or [""]
        while lines and not self._interpreter.finished:
            self._interpreter.refused = False
            taken = self._answer(lines.pop(0)) is not Result.EARLY and not self._interpreter.refused
            if lines and not taken:
                self._out.remark(f"The paste stops there, with {counted(len(lines), 'line')} left out.")
                return

    def _answer(self, line: str) -> Result:
        hot_seat = self._hot_seat
        result = hot_seat.answer(line)
        if result is Result.EARLY:
            self._ask_for_player()
        elif result is Result.DRAWN and hot_seat.next_seat() == hot_seat.keyboard.seat:
            self._told[hot_seat.keyboard.reader] = len(hot_seat.match.log) + 1
        elif result is not Result.SAME:
            self._draw()
        return result

    def _rewind(self, first: int) -> None:
        self._first_untold = min(self._first_untold, first)
        for seat, number in self._told.items():
            self._told[seat] = min(number, first)

    def _draw(self, *, clear: bool = True, remark: str = "") -> None:
        if self._hot_seat.pass_keyboard():
            self._draft = ""
            if clear:
                self._out.write(_CLEAR)
        keyboard, match = self._hot_seat.keyboard, self._hot_seat.match
        reader = keyboard.reader
        view = self._hot_seat.view([told for _, told in match.story(reader, self._told[reader])])
        view.events += [note(remark)] if remark else []
        self._told[reader] = len(match.log) + 1
        self._out.board(view, None, commands=False, spare=2 * (not clear) + 2 * (not keyboard.ready))
        self._ask_for_player()

    def _ask_for_player(self) -> None:
        if request := self._hot_seat.keyboard.request:
            self._out.say(f"\n{request}")

    def _ask(self) -> str:
        keyboard = self._hot_seat.keyboard
        session: PromptSession[str] = PromptSession(
            keyboard.prompt,
            history=InMemoryHistory(self._hot_seat.history),
            completer=self,
            complete_while_typing=False,
            input_processors=[masking(keyboard.hides)],
            color_depth=colour_depth(self._out),
        )

        async def watch() -> None:
            while not self._hot_seat.is_behind():
                await asyncio.sleep(POLL_SECONDS)
            app = get_app()  # a dumb terminal has an application of its own
            if app.is_running and not app.is_done:
                self._draft = session.default_buffer.text
                app.exit(exception=_ChangedElsewhereError)

        async def ask() -> str:
            watcher = asyncio.create_task(watch())
            try:
                return await session.prompt_async(default=draft)
            finally:
                watcher.cancel()

        draft, self._draft = self._draft, ""
        if is_dumb() and keyboard.is_watched:  # a dumb terminal bypasses input processors
            from getpass import getpass

            return getpass(keyboard.prompt)
        return asyncio.run(ask())

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for word, text in self._hot_seat.keyboard.next_words(typed).items():
            yield Completion(f"{word} ", -len(typed.rpartition(" ")[2]), display=word, display_meta=text)
