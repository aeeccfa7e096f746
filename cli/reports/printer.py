"""Where a verb's answer goes. The shell prints to the standard streams, and `play`'s screen keeps the lines."""

import re
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, TextIO

import orjson
from msgspec import to_builtins

from ...engines.errors import TurnpipeError
from ...saves.match import Match
from ...saves.view import View
from ..app.permit import Permit
from ..app.shown import Shown
from ..terminal import NARROWEST, WIDEST, is_terminal, size_wanted, wants_colour, window_size

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text


class Printer(ABC):
    """Text is laid out for `stream`. Rich is loaded only when something is drawn."""

    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream
        self.as_json = False
        self.permit = Permit()  # of whoever reads it
        self.has_saved = False  # after which a command exits 0, whatever else goes wrong
        self.is_closed = False  # the reader has gone

    @abstractmethod
    def write(self, data: bytes) -> None:
        """Print bytes as they are."""

    @abstractmethod
    def say(self, text: str) -> None:
        """Print an answer, unless it is empty."""

    @abstractmethod
    def remark(self, text: str) -> None:
        """Print something that is no part of the answer."""

    def page(self, text: str) -> bool:
        """Show long text in a pager, if that is possible. Returns whether it was shown."""
        return False

    def progress(self, doing: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
        """A bar that follows a count, where one can be drawn."""
        return nullcontext(lambda done: None)

    def diverted(self) -> AbstractContextManager[Callable[[bytes], None]]:
        """Give the answer's place to a file. Meanwhile the usual answer is printed where remarks are."""
        return nullcontext(self.write)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Wrap the write that makes a change."""
        with ignoring_ctrl_c():
            yield
            self.has_saved = True

    def waiting(self, path: str) -> None:
        """Say that a file's lock is taking long."""
        self.remark(f"Waiting for another command that is using {path if self.permit.is_host else 'the save'}.")

    # The window

    @property
    def is_terminal(self) -> bool:
        return is_terminal(self.stream)

    @property
    def columns(self) -> int:
        size = window_size(self.stream)
        return size.columns if size else size_wanted("COLUMNS") or WIDEST

    @property
    def lines(self) -> int | None:
        size = window_size(self.stream)
        return size.lines if size else None

    @property
    def width(self) -> int:
        """The columns for prose and tables, which gain nothing from a wide window."""
        return max(NARROWEST, min(WIDEST, self.columns))

    # Answers

    def json(self, document: object) -> None:
        self.write(orjson.dumps(to_builtins(document), option=orjson.OPT_APPEND_NEWLINE))

    def answer(self, document: object, text: str) -> None:
        if self.as_json:
            self.json(document)
        else:
            self.say(text)

    def fitted(self, text: str) -> str:
        """The text wrapped for a terminal, and left whole for a pipe."""
        return wrapped(text, self.columns) if self.is_terminal else text

    def voice(self, match: Match, seat: int | None) -> Callable[[str], str]:
        """How to reword sentences for the reader. At a terminal their own seat is "you"; a program gets names."""
        if self.as_json or not self.is_terminal:
            return str
        from ..boards.you import voice_for

        return voice_for(match.game, seat)

    def spoken(self, view: View, match: Match) -> View:
        if (voice := self.voice(match, view.seat)) is str:
            return view
        from ..boards.you import spoken

        return spoken(view, voice)

    def complain(self, error: TurnpipeError, voice: Callable[[str], str] = str) -> None:
        from .errors import error_text

        self.remark(voice(error_text(self.permit.censor(error))))

    def parts(self, parts: Iterable["RenderableType"]) -> None:
        from ..boards.rendering import render

        self.say(render(parts, self.width, colour=wants_colour(self.stream)))

    def rows(self, rows: Sequence[tuple[str, str]], separator: str | None = None) -> None:
        """Print texts beside their leads. With a `separator`, a pipe gets each row on one line."""
        if separator and not self.is_terminal:
            self.say("\n".join(map(separator.join, rows)))
            return
        from ..boards.rows import beside_leads

        self.say(beside_leads(rows, self.width))

    def shown(self, shown: Shown, *, whole: bool = False, spare: int = 0) -> None:
        """Print the view, or its board with the notes."""
        view = shown.view()
        if self.as_json:
            if shown.remark:
                self.remark(shown.remark)
            self.json(view)
            return
        if notes := shown.notes():
            view.events = [*(view.events or view.news), *notes]
        self.board(self.spoken(view, shown.match), shown.file, commands=shown.playable, whole=whole, spare=spare)

    def board(
        self, view: View, file: str | None, *, commands: bool = True, whole: bool = False, spare: int = 0
    ) -> None:
        """Print a board. At a terminal it leaves a line for the prompt, and `spare` more for the caller."""
        from ..boards.screen import board_lines

        height = None if whole or self.lines is None else self.lines - 1 - spare
        self.drawn(board_lines(view, file, self.columns, height, commands=commands))

    def drawn(self, lines: Iterable["Text"]) -> None:
        """Print lines that are laid out already."""
        from ..boards.rendering import render_lines

        self.say(render_lines(lines, colour=wants_colour(self.stream)))


@contextmanager
def ignoring_ctrl_c() -> Iterator[None]:
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def wrapped(text: str, columns: int) -> str:
    """Long lines broken between words. A command that ends one stays whole, to be pasted."""
    from ..boards import wrap

    lines = []
    for line in text.split("\n"):
        if len(wrap(line, columns)) == 1:
            lines.append(line)
            continue
        prose, *command = re.split(r"(?<=:) (?=turnpipe |git )", line, maxsplit=1)
        lines.append("\n  ".join([*wrap(prose, max(columns - 2, 10)), *command]))
    return "\n".join(lines)
