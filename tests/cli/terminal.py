"""A real process on a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

from tests.support import environment

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(?:\a|\x1b\\)|[()][A-Z0-9]|[=>78])")


def without_escapes(text):
    return _ESCAPES.sub("", text).replace("\r", "")


class Terminal:
    def __init__(self, script, columns=80, lines=50, **variables):
        self.handle, other_end = pty.openpty()
        fcntl.ioctl(other_end, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        self.process = subprocess.Popen(
            ["bash", "-c", script],
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
            env=environment(**variables),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(other_end)
        self.data = b""
        self.seen = 0

    @property
    def raw(self):
        return self.data.decode(errors="replace")

    @property
    def text(self):
        return without_escapes(self.raw)

    def _read(self, deadline):
        assert select.select([self.handle], [], [], max(0, deadline - time.monotonic()))[0], self.text
        try:
            more = os.read(self.handle, 65536)
        except OSError:
            more = b""
        self.data += more
        return more

    def send(self, keys):
        os.write(self.handle, keys.encode())

    def expect(self, text):
        """Wait for text that has not been waited for yet; returns all up to its end."""
        deadline = time.monotonic() + 60
        while (at := self.text.find(text, self.seen)) < 0:
            assert self._read(deadline), self.text
        start, self.seen = self.seen, at + len(text)
        return self.text[start : self.seen]

    def finish(self):
        deadline = time.monotonic() + 60
        while self._read(deadline):
            pass
        os.close(self.handle)
        self.code = self.process.wait()
        return self


def at_terminal(script, **settings):
    return Terminal(script, **settings).finish()
