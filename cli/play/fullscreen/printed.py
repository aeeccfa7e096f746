"""Catching what verbs print, since the terminal belongs to the screen."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.text import Text

from ...boards import STRONG

REMARK = f"{STRONG} yellow"


class _Window(io.TextIOWrapper):
    """Passes for the terminal, so that a verb lays its answer out for the window's width."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), "utf-8", write_through=True)
        self._terminal = sys.stdout.fileno()

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._terminal


class Printed:
    """Stdin and stderr are no terminals meanwhile, so no verb reads a key, opens a pager or draws a progress bar."""

    def __init__(self) -> None:
        self._out, self._err = _Window(), io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)

    @contextmanager
    def catching(self) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.TextIOWrapper(io.BytesIO()), self._out, self._err
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams

    def take_answer(self) -> list[Text]:
        return [Text.from_ansi(line) for line in _take(self._out)]

    def take_remarks(self) -> list[Text]:
        return [Text(line, REMARK) for line in dict.fromkeys(_take(self._err))]  # a bad save is met twice


def _take(stream: io.TextIOWrapper) -> list[str]:
    stream.seek(0)
    text = stream.read()
    stream.seek(0)
    stream.truncate()
    return text.expandtabs().splitlines()
