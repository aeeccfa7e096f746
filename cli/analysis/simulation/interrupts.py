"""Holding Ctrl-C back while a result is being written."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    _SECOND_LOOK = signal.SIGINT

    def _look_again(seconds: int) -> None:
        """There is no alarm, so it takes another Ctrl-C."""

else:
    _SECOND_LOOK, _look_again = signal.SIGALRM, signal.alarm


class StuckError(KeyboardInterrupt):
    """Ctrl-C, while output was waiting for a lock or a reader."""


@contextmanager
def uninterrupted(progress: Callable[[], int]) -> Iterator[None]:
    """Hold Ctrl-C back until the block is done, or has made no progress for a second."""
    marks: list[int] = []

    def hold(number: int, frame: object) -> None:
        if number == _SECOND_LOOK and marks[-1:] == [progress()]:
            raise StuckError
        if number == _SECOND_LOOK or not marks:
            marks.append(progress())
            _look_again(1)

    previous = {number: signal.signal(number, hold) for number in {_SECOND_LOOK, signal.SIGINT}}
    try:
        yield
    finally:
        if marks:
            _look_again(0)
        for number, handler in previous.items():
            signal.signal(number, handler)
    if marks:
        raise KeyboardInterrupt
