"""Bots that are programs: each reads one JSON view a line, and answers with one move a line.

A command reaches here only from `simulate --program`. A game's header never holds one.
"""

import atexit
import subprocess
import time
from contextlib import suppress
from threading import Thread

from msgspec import json

from ..view import View
from .process_groups import ProcessGroup

_LONGEST_ANSWER = 4096
_WATCH_SECONDS = 0.05
_PARTING_SECONDS = 0.5  # to end by itself once its stdin is closed


class ProgramError(Exception):
    """What a program did wrong, as a clause: `gave no answer in 10 seconds`."""


class Program:
    def __init__(self, command: list[str], move_time: float) -> None:
        try:
            self._group = ProcessGroup(command)
        except OSError as error:
            raise ProgramError(f"could not be started ({error.strerror})") from None
        self._process = self._group.leader
        self._move_time, self._late = move_time, False
        self._deadline: float | None = None
        self.between_games = False
        Thread(target=self._watch, daemon=True).start()

    def tell(self, view: View) -> str:
        """Returns its move; or nothing, if the game is over."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        self._deadline, self.between_games = time.monotonic() + self._move_time, view.over
        try:
            with suppress(OSError):  # if it has gone, its next silence says so
                stdin.write(json.encode(view) + b"\n")
                stdin.flush()
            while not view.over:
                if not (line := stdout.readline(_LONGEST_ANSWER)) or self._late:
                    raise ProgramError(self._why_silent())
                if answer := line.decode(errors="replace").strip().lstrip("\ufeff"):
                    return answer
            return ""
        finally:
            self._deadline = None

    def _why_silent(self) -> str:
        if self._late:
            seconds = f"{self._move_time:g} second{'s' * (self._move_time != 1)}"
            return f"gave no answer in {seconds}. It must flush each line; if it only needs longer, raise --move-time"
        with suppress(subprocess.TimeoutExpired):
            code = self._process.wait(_PARTING_SECONDS)
            return f"ended, {f'by signal {-code}' if code < 0 else f'with exit {code}'}, before it answered"
        return "closed its output before it answered"

    def _watch(self) -> None:
        """Killing it is what ends a read or a write that would wait for ever, even if only a child holds its pipes."""
        while not self._late and self._process.poll() is None:
            time.sleep(_WATCH_SECONDS)
            self._late = (deadline := self._deadline) is not None and time.monotonic() > deadline
        self.kill()

    def kill(self) -> None:
        self._group.kill()

    def stop(self) -> None:
        if self._deadline is None:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._process.communicate(timeout=_PARTING_SECONDS)
        self.kill()
        self._process.wait()


_running: dict[int, Program] = {}  # in this process, by place in the line-up: no two seats share one


def program_at(place: int, command: list[str], move_time: float) -> Program:
    """It is started when first needed, and plays game after game."""
    if place not in _running:
        _running[place] = Program(command, move_time)
    return _running[place]


@atexit.register
def stop_programs() -> None:
    try:
        for program in _running.values():
            program.stop()
    finally:
        kill_programs()
        _running.clear()


def kill_programs() -> None:
    """At once, for a signal's handler."""
    for program in list(_running.values()):
        program.kill()
