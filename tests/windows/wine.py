"""Real Windows processes."""

import os
import shlex
import subprocess
import time
from pathlib import Path

from tests.support import Result
from tests.windows.install import PYTHON, WINE

TURNPIPE = PYTHON.parent / "Scripts/turnpipe.exe"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def settings():
    return WINE | {"WINEPATH": f"{windows_path(PYTHON.parent)};{windows_path(TURNPIPE.parent)}", "LC_ALL": "C.UTF-8"}


def start(*words):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_STATE"))}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(["wine", *map(str, words)], env=kept | settings(), **pipes)


def finish(process, stdin=b""):
    try:
        out, err = process.communicate(stdin.encode() if isinstance(stdin, str) else stdin, timeout=120)
    finally:
        process.kill()
    return Result(process.returncode, out.decode(), err.decode(errors="replace"))


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Windows:
    def __call__(self, line, stdin="", code=0):
        result = finish(self.start(line), stdin)
        assert result.code == code, result
        assert "Traceback" not in result.err
        return result

    def start(self, line):
        return start(TURNPIPE, *(shlex.split(line) if isinstance(line, str) else line))

    def cmd(self, line):
        Path("line.bat").write_text(f"@{line}\r\n")
        return finish(start("cmd", "/c", "line.bat"))

    def python(self, script, *words):
        return start(PYTHON, "-c", script, *words)
