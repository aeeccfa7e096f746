"""Bots that are programs: each reads one JSON view a line, and answers with one move a line.

A command reaches here only from `simulate --program`. A game's header never holds one.
"""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import RLock, Thread
from typing import NoReturn

from msgspec import json

from ....engines.words import quote
from ....saves.view import View
from .process_groups import ProcessGroup

_LONGEST_ANSWER = 4096
_WATCH_SECONDS = 0.05
_PARTING_SECONDS = 0.5  # to end by itself once its stdin is closed
_FIRST_PAUSE_SECONDS = 0.1  # after its first game, so that a reply to the last view is caught as such
_ONE_ANSWER = 'It must answer each view with one line, and a view with "over": true with none.'


class ProgramError(Exception):
    """What a program did wrong, and the remedy, as a message that opens with its name."""


class Program:
    """A running bot. Its output is read as it comes, so that no answer can wait for a later question."""

    def __init__(self, name: str, command: list[str], move_time: float) -> None:
        try:
            self._group = ProcessGroup(command)
        except OSError as error:
            raise ProgramError(f"{name} could not be started ({error.strerror}).") from None
        assert self._group.leader.stdin
        self._name, self._process, self._stdin = name, self._group.leader, self._group.leader.stdin
        self._move_time, self._slowest, self._late = move_time, 0.0, False
        self._deadline: float | None = None
        self._answers = SimpleQueue[str]()  # an empty one is the end of its output
        self._games, self._between_games = 0, False

    def listen(self) -> None:
        for job in (self._watch, self._read):
            Thread(target=job, daemon=True).start()

    def ask(self, view: View) -> str:
        """Returns the program's answer to a view of a game that goes on."""
        began = time.monotonic()
        self._send(view)
        if not (answer := self._answers.get()) or self._late:
            self._answers.put("")
            raise self.error(f"{self._why_silent()}.")
        self._deadline, self._slowest = None, max(self._slowest, time.monotonic() - began)
        return answer

    def accept(self) -> None:
        """Notes that the latest answer was a legal move."""
        self._between_games = False

    def show_end(self, view: View) -> None:
        """Sends the last view of a game, which takes no answer."""
        self._send(view)
        self._deadline, self._between_games, self._games = None, True, self._games + 1
        self._check_silent(_FIRST_PAUSE_SECONDS if self._games == 1 else 0)

    def dismiss(self) -> None:
        """Ends the program's input. Any answer that is left over shows that earlier ones were played late."""
        with suppress(OSError):
            self._stdin.close()
        self._check_silent(_PARTING_SECONDS + 2 * self._slowest)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_WATCH_SECONDS)

    def error(self, fault: str) -> ProgramError:
        if self._between_games:
            fault += '\nThe view before had "over": true. A program must not answer that one, '
            fault += "and must stay for the next game."
        return ProgramError(f"{self._name} {fault}")

    def kill(self) -> None:
        self._group.kill()

    def stop(self) -> None:
        self.kill()
        self._process.wait()

    def _send(self, view: View) -> None:
        self._check_silent(0)
        self._deadline = time.monotonic() + self._move_time
        with suppress(OSError):  # if it has gone, its next silence says so
            self._stdin.write(json.encode(view) + b"\n")
            self._stdin.flush()

    def _check_silent(self, seconds: float) -> None:
        with suppress(Empty):
            if answer := self._answers.get(timeout=seconds):
                raise ProgramError(
                    f"{self._name} gave an answer that nobody asked for: {quote(answer)}.\n{_ONE_ANSWER}"
                )
            self._answers.put("")

    def _why_silent(self) -> str:
        if self._late:
            seconds = "1 second" if self._move_time == 1 else f"{self._move_time:g} seconds"
            return f"gave no answer in {seconds}. It must flush each line; if it only needs longer, raise --move-time"
        with suppress(subprocess.TimeoutExpired):
            code = self._process.wait(_PARTING_SECONDS)
            return f"ended, {f'by signal {-code}' if code < 0 else f'with exit {code}'}, before it answered"
        return "closed its output before it answered"

    def _read(self) -> None:
        """Two unread answers prove a fault, so a flood is never held in memory."""
        stdout = self._process.stdout
        assert stdout
        while self._answers.qsize() < 2 and (line := stdout.readline(_LONGEST_ANSWER)):
            if answer := line.decode(errors="replace").strip().lstrip("\ufeff"):
                self._answers.put(answer)
        self._answers.put("")

    def _watch(self) -> None:
        """Killing the group ends a wait that would last for ever, even if only a child holds the pipes."""
        while not self._late and self._process.poll() is None:
            time.sleep(_WATCH_SECONDS)
            self._late = (deadline := self._deadline) is not None and time.monotonic() > deadline
        self.kill()
        if self._late:
            self._answers.put("")


class Programs:
    """The programs that one process runs, by place in the line-up: no two seats share one."""

    def __init__(self) -> None:
        self._running: dict[int, Program] = {}
        self._starting = RLock()  # held until a new process is on record, so that no kill can miss it

    def at(self, place: int, name: str, command: list[str], move_time: float) -> Program:
        """A program is started when first needed, and plays game after game."""

        def start() -> None:
            with self._starting:
                self._running[place] = Program(name, command, move_time)
            self._running[place].listen()

        if place not in self._running:
            with ThreadPoolExecutor(1) as thread:  # signals interrupt only the main thread
                thread.submit(start).result()
        return self._running[place]

    def dismiss(self) -> None:
        for program in self._running.values():
            program.dismiss()

    def stop(self) -> None:
        with self._starting:
            while self._running:
                self._running.popitem()[1].stop()

    def exit_process(self, code: int) -> NoReturn:
        """Kills every program and then this process, from any thread or a signal's handler."""
        with self._starting:
            for program in self._running.values():
                program.kill()
            os._exit(code)
