"""Somebody at `play`, who sees the screen as a terminal emulator draws it."""

import fcntl
import select
import struct
import termios
import time

import pyte

from tests.cli.terminal import Terminal
from turnpipe.saves.disk.stores import FileStore

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
PAGE_UP, PAGE_DOWN, ESCAPE, F1 = "\x1b[5~", "\x1b[6~", "\x1b", "\x1bOP"
_FRAME_END = b"\x1b[?25h"


def saved(path="g.json"):
    return FileStore(path).read()


def moves():
    return [entry.move for entry in saved().log]


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class Player(Terminal):
    def __init__(self, command, columns=80, lines=24, **variables):
        super().__init__(f"exec {command}", columns, lines, **variables)
        self.screen = pyte.Screen(columns, lines)
        self._stream, self._fed = pyte.ByteStream(self.screen), 0
        self.lines = []

    @property
    def shown(self):
        return "\n".join(self.lines)

    def until(self, holds, seconds=60):
        """Whole frames alone are looked at. The wait may also be for the save."""
        deadline = time.monotonic() + seconds
        while not (self.lines and holds()):
            assert time.monotonic() < deadline, self.shown
            if select.select([self.handle], [], [], 0.02)[0]:
                assert self._read(deadline), self.text
            if (end := self.data.rfind(_FRAME_END) + len(_FRAME_END)) > max(self._fed, len(_FRAME_END)):
                self._stream.feed(self.data[self._fed : end])
                self._fed, self.lines = end, [line.rstrip() for line in self.screen.display]
        return self.shown

    def sees(self, *texts, but=()):
        return self.until(lambda: all(map(self._shows, texts)) and not any(map(self._shows, but)))

    def _shows(self, text):
        return text in self.shown if isinstance(text, str) else text.search(self.shown)

    def press(self, keys, *texts, but=()):
        self.send(keys)
        return self.sees(*texts, but=but)

    def click(self, text, button=0):
        line = max(number for number, line in enumerate(self.lines) if text in line)
        place = f"\x1b[<{button};{self.lines[line].index(text) + 2};{line + 1}"
        self.send(f"{place}M" + f"{place}m" * (not button))

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.handle, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def leave(self):
        self.send("\x15quit\r")
        assert self.finish().code == 0, self.text
