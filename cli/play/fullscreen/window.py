"""The terminal's side of the screen: a prompt_toolkit application, in a thread of its own."""

import asyncio
import os
import sys
import threading
import time
from _thread import interrupt_main
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from prompt_toolkit import layout
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.data_structures import Size
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent
from prompt_toolkit.output import Output, create_output
from rich.text import Text

from ...boards.rendering import render_lines
from ...reports.printer import Printer
from ...terminal import encode, size_wanted
from ..hot_seat import HOW_TO_LEAVE
from ..prompt import colour_depth, masking
from . import keys, recap
from .browser import Browser
from .panes import Drawing, Panes
from .scene import Line, Scene

_TICK_SECONDS = 0.15
_SPINNER = "|/-\\"
_HUNG_UP = 129  # the exit code, as if by SIGHUP


def _sized(terminal: Output) -> Output:
    """COLUMNS and LINES come first, but never reach past the edge of a window that knows its size."""
    own_size, handle = terminal.get_size, sys.stdout.fileno()

    def size() -> Size:
        rows, columns = own_size()
        wanted = Size(size_wanted("LINES") or rows, size_wanted("COLUMNS") or columns)
        is_known = all(os.get_terminal_size(handle))
        return Size(min(wanted.rows, rows), min(wanted.columns, columns)) if is_known else wanted

    terminal.get_size = size  # type: ignore[method-assign]
    return terminal


class _Page(layout.FormattedTextControl):
    def __init__(self, window: "Window") -> None:
        super().__init__(lambda: window.fragments(window.drawing().lines))
        self._window = window

    def mouse_handler(self, mouse_event: MouseEvent) -> Any:
        return None if keys.use_mouse(self._window, mouse_event) else NotImplemented


class Window:
    """The methods under "For the main thread" are called from there, and the rest run in the screen's own thread."""

    def __init__(self, scene: Scene, terminal: Printer) -> None:
        self.browser, self.terminal = Browser(scene), terminal
        self.buffer = Buffer(multiline=False, on_text_changed=lambda buffer: self.browser.narrow(buffer.text))
        self._panes: Panes | None = None
        self._recalled, self.hint = 0, ""
        self._lines: deque[Line] = deque()
        self._arrival = threading.Condition()
        self._taken = 0  # lines that the main thread has had since its last scene
        self._busy_since: float | None = None
        self._doing = ""
        self._failure: BaseException | None = None
        self._app = self._application()

    def _application(self) -> Application[None]:
        processors = [
            masking(lambda line: self.browser.scene.keyboard.hides(line)),
            BeforeInput(lambda: self.browser.scene.keyboard.prompt, "bold"),
        ]
        prompt = self._prompt = layout.Window(layout.BufferControl(self.buffer, processors), height=1)
        reminder = layout.Window(layout.FormattedTextControl(self._reminder), height=1, dont_extend_width=True)
        body = layout.HSplit([layout.Window(_Page(self)), layout.VSplit([prompt, reminder])])
        app: Application[None] = Application(
            layout.Layout(body, prompt),
            key_bindings=keys.bindings(self),
            output=_sized(create_output()),
            full_screen=True,
            mouse_support=True,
            color_depth=colour_depth(self.terminal),
            terminal_size_polling_interval=_TICK_SECONDS,  # only the main thread would hear of a resize
        )
        app.ttimeoutlen = app.timeoutlen = 0.1  # so that Esc acts at once
        return app

    # For the main thread

    @contextmanager
    def opened(self) -> Iterator[None]:
        """However the block ends, the terminal is as it was."""
        started = threading.Event()
        thread = threading.Thread(target=self._run, args=[started], daemon=True)
        thread.start()
        try:
            started.wait()
            yield
        finally:
            started.wait()
            self._soon(self._close)
            thread.join()

    def next_line(self, timeout: float) -> Line | None:
        """Raises whatever has brought the screen down."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._lines or self._failure, timeout)
            if isinstance(self._failure, EOFError | OSError):  # the terminal has gone
                sys.exit(_HUNG_UP)
            if self._failure:
                raise self._failure
            self._taken += bool(self._lines)
            return self._lines.popleft() if self._lines else None

    def drop_pasted(self) -> int:
        """Returns how many lines were waiting."""
        with self._arrival:
            kept = [line for line in self._lines if not line.pasted]
            dropped, self._lines = len(self._lines) - len(kept), deque(kept)
            self._taken += dropped
        return dropped

    @contextmanager
    def working(self) -> Iterator[None]:
        self._busy_since, self._doing = time.monotonic(), "Working"
        try:
            yield
        finally:
            self._busy_since = None

    def waiting(self, path: str) -> None:
        self._doing = "Waiting for another command"

    def show(self, scene: Scene) -> None:
        answered, self._taken = self._taken, 0
        self._soon(lambda: self._receive(scene, answered))

    def _soon(self, act: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # its loop has closed, and `next_line` will say why
            if loop := self._app.loop:
                loop.call_soon_threadsafe(act, context=self._app.context)

    # The screen's own thread

    def _run(self, started: threading.Event) -> None:
        def begin() -> None:
            asyncio.get_running_loop().set_exception_handler(lambda _, context: self._close(context.get("exception")))
            self._app.create_background_task(self._spin())
            asyncio.get_running_loop().call_soon(started.set)

        try:
            self._app.run(pre_run=begin, set_exception_handler=False, handle_sigint=False)
        except BaseException as failure:
            with self._arrival:
                self._failure = failure
                self._arrival.notify()
            self._stop_work()
        finally:
            started.set()

    def _close(self, failure: BaseException | None = None) -> None:
        if self._app.future and not self._app.future.done():
            self._app.exit(exception=failure) if failure else self._app.exit()

    async def _spin(self) -> None:
        was_busy = False
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if was_busy or self._busy_since:
                self._app.invalidate()
            was_busy = bool(self._busy_since)

    def _receive(self, scene: Scene, answered: int) -> None:
        old, new, draft = self.browser.scene.keyboard, scene.keyboard, self.buffer.text
        passed = new.shared and (new.seat != old.seat or new.reader != old.reader)
        # A line begun after one's own secret move is the next player's, and stays masked.
        inherited = answered and old.is_watched and new.is_watched and new.ready
        if (passed and not inherited and old.ready) or (old.hides(draft) and not new.hides(draft)):
            draft = ""
        self.browser.unanswered -= answered
        self.browser.show(scene, keep_page=not answered and not passed)
        if passed or draft != self.buffer.text:
            self.type(draft)
            self._app.clipboard, self._recalled = InMemoryClipboard(), 0  # Ctrl-Y would bring back a cut secret
        self._app.invalidate()

    def type(self, text: str) -> None:
        """Replace the line with this text. No key can then bring the old one back."""
        self.buffer.reset(Document(text))
        self._prompt.horizontal_scroll = 0  # after a long line, the prompt would stay out of view
        self.browser.narrow(text)
        self.hint = ""

    def send(self, text: str, *, pasted: bool = False) -> None:
        with self._arrival:
            self._lines.append(Line(text, self.browser.scene, self.browser.unanswered > 0, pasted))
            self._arrival.notify()
        self.browser.catch_up()
        self.browser.unanswered, self._recalled = self.browser.unanswered + 1, 0
        self.type("")

    def recall(self, step: int) -> None:
        history = self.browser.scene.history
        self._recalled = max(0, min(len(history), self._recalled + step))
        self.type(history[-self._recalled] if self._recalled else "")

    def interrupt(self) -> None:
        self.type("")
        with self._arrival:
            self.browser.unanswered -= len(self._lines)
            self._lines.clear()
        if not self._stop_work():
            self.hint = HOW_TO_LEAVE

    def _stop_work(self) -> bool:
        if busy := self._busy_since is not None:
            interrupt_main()
        return busy

    @property
    def panes(self) -> Panes:
        rows, columns = self._app.output.get_size()
        if not self._panes or self._panes.scene is not self.browser.scene or self._panes.size != (columns, rows - 1):
            self._panes = Panes(self.browser, columns, rows - 1)
        return self._panes

    def drawing(self) -> Drawing:
        """The next page of what has happened unseen or, after the last, the table."""
        browser, panes = self.browser, self.panes
        drawing, unseen = panes.draw(), browser.unseen
        if browser.unanswered:
            return drawing
        pages = recap.pages(browser.scene.keyboard.match, unseen, *panes.size, drawing.news_in_view)
        if browser.step >= len(pages) or drawing.bar < 0:
            browser.catch_up()
            return drawing
        return Drawing(panes.recap(pages[browser.step], f"{browser.step + 1} of {len(pages)}"), is_recap=True)

    def fragments(self, lines: list[Text]) -> StyleAndTextTuples:
        text = render_lines(lines, colour=True)  # without colours, prompt_toolkit keeps bold and reverse
        return to_formatted_text(ANSI(encode(text, sys.stdout).decode(sys.stdout.encoding)))

    def _reminder(self) -> StyleAndTextTuples:
        """The keys or the spinner to the right of the prompt, as far as the line leaves room."""
        seconds = time.monotonic() - (self._busy_since or time.monotonic())
        if seconds > _TICK_SECONDS:
            items = [
                f"{_SPINNER[int(seconds / _TICK_SECONDS) % len(_SPINNER)]} {self._doing}, {seconds:.0f} s",
                "Ctrl-C stops",
            ]
        else:
            is_idle = self.browser.chosen is None
            items = ["↑↓ choose" if is_idle else "Enter confirms", *keys.REMINDERS]
            items = [self.hint] if self.hint and is_idle and not self.buffer.text else items
        room = self.panes.size[0] - len(self.browser.scene.keyboard.prompt) - len(self.buffer.text) - 4
        while items and len(" · ".join(items)) > room:
            del items[-2 if len(items) > 2 else -1]
        return self.fragments([Text(" · ".join(items), "bold" if seconds > _TICK_SECONDS or self.hint else "dim")])
