"""What the keys and the mouse do."""

import re
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from ....engines.words import plain
from .browser import BOARD, STORY

if TYPE_CHECKING:
    from .window import Window

REMINDERS = ("←→ parts", "PgUp PgDn scroll", "F1 help")
HOW_TO_CHOOSE = "Choose with ↑ ↓ first, or type a move."
HELP = (
    "↑ ↓ Enter       choose a card, its use and its target; typing narrows the list",
    "click           choose a move or a part; click a chosen move to play it",
    "Tab             complete a word, or take the chosen move into the line",
    "← →             switch parts (with Shift, while typing); + marks more to see",
    "PgUp PgDn       scroll, as the wheel does; PgUp at the board opens the story",
    "Esc             go back a choice, or to the board; skip what has happened",
    "Ctrl-P Ctrl-N   recall your earlier lines",
    "Ctrl-C          stop a hint, a review or a bot that is thinking",
    "Ctrl-D          leave",
)
_WHEEL_LINES = 3


def bindings(window: "Window") -> KeyBindings:
    keys, browser, buffer = KeyBindings(), window.browser, window.buffer
    idle = Condition(lambda: not buffer.text)

    def on(*names: str, do: Callable[[], object], when: Condition | bool = True) -> None:
        def press(event: KeyPressEvent) -> None:
            do()

        for name in names:
            keys.add(name, filter=when)(press)

    def complete() -> None:
        if (line := browser.completed()) is None:
            browser.walk(1)
        else:
            window.type(line)

    def back() -> None:
        if browser.path:
            browser.ascend()
            return
        window.type("")
        browser.open(BOARD)

    def turn(step: int) -> None:
        panes = window.panes
        browser.open(panes.names[(panes.names.index(panes.page) + step) % len(panes.names)])

    def turn_page(step: int) -> None:
        _scroll(window, step * max(1, window.drawing().page_height - 1))

    on("enter", "c-j", do=lambda: _enter(window))
    on("tab", do=complete)
    on("down", do=lambda: browser.walk(1))
    on("up", "s-tab", do=lambda: browser.walk(-1))
    on("right", do=lambda: turn(1), when=idle)
    on("left", do=lambda: turn(-1), when=idle)
    on("s-right", do=lambda: turn(1))
    on("s-left", do=lambda: turn(-1))
    on("pagedown", do=lambda: turn_page(1))
    on("pageup", do=lambda: turn_page(-1))
    on("escape", do=back)
    on("c-p", do=lambda: window.recall(1))
    on("c-n", do=lambda: window.recall(-1))
    on("f1", do=lambda: window.send("help"))
    on("c-c", do=window.interrupt)
    on("c-d", do=lambda: window.send("quit"), when=idle)
    on("c-r", "c-s", do=lambda: None)  # no search
    on("backspace", do=browser.ascend, when=Condition(lambda: bool(browser.path)))

    def step(by: int) -> None:
        browser.step = max(0, browser.step + by)

    stepping = Condition(lambda: window.drawing().is_recap)  # these come last, and so outrank the others
    on("enter", "c-j", "space", "right", "down", do=lambda: step(1), when=stepping)
    on("left", "up", do=lambda: step(-1), when=stepping)
    on("escape", "tab", "pageup", "pagedown", do=browser.catch_up, when=stepping)

    @keys.add("c-z")
    def suspend(event: KeyPressEvent) -> None:
        # A guest has no shell to go back to. The signal is raised in this thread, so that it stops before it redraws.
        if sys.platform != "win32" and window.terminal.permit.is_host:
            run_in_terminal(lambda: signal.raise_signal(signal.SIGTSTP))

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        *whole, rest = (plain(line.expandtabs(1)) for line in re.split(r"\r\n?|\n", event.data))
        for line in whole:
            buffer.insert_text(line)
            if buffer.text.strip():
                window.send(buffer.text, pasted=True)
        buffer.insert_text(rest)

    return keys


def _enter(window: "Window") -> None:
    browser = window.browser
    if browser.chosen is None:
        is_idle = browser.rows and not window.buffer.text.strip()
        window.send(window.buffer.text)
        window.hint = HOW_TO_CHOOSE if is_idle else ""  # it picks nothing: Enter is also tapped to step through news
    elif (row := browser.rows[browser.chosen]).leads_to:
        browser.descend(row)
    elif row.is_whole:
        window.send(row.line)
    else:
        window.type(f"{row.line} ")


def _scroll(window: "Window", lines: int) -> None:
    browser, drawing = window.browser, window.drawing()
    if drawing.page == BOARD:
        browser.open(STORY if lines < 0 else BOARD)
    elif drawing.page == STORY and lines > 0 and not browser.scroll:
        browser.open(BOARD)
    else:
        browser.scroll = max(0, min(drawing.last_scroll, browser.scroll + (-lines if drawing.page == STORY else lines)))


def use_mouse(window: "Window", event: MouseEvent) -> bool:
    """Returns whether the event meant anything."""
    wheel = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}.get(event.event_type)
    if not wheel and event.event_type != MouseEventType.MOUSE_UP:
        return False
    browser, drawing, (column, line) = window.browser, window.drawing(), event.position
    in_list = line >= drawing.list_top and column >= drawing.list_column
    index = dict(drawing.rows).get(line) if in_list else None
    if wheel and in_list:
        browser.walk(wheel)
    elif wheel:
        _scroll(window, wheel * _WHEEL_LINES)
    elif line == drawing.bar:
        browser.open(next((name for columns, name in drawing.tabs if column in columns), drawing.page))
    elif index is not None and index == browser.chosen:
        _enter(window)
    elif index is not None:
        browser.choose(index)
    return True
