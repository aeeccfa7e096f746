"""Timing whole processes."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

TURNPIPE = str(Path(sys.executable).with_name("turnpipe"))

# A child's peak memory starts from its parent's, so the parent must be smaller than what it measures.
_LAUNCHER = """
import os, sys, time
at_terminal, *command = sys.argv[1:]
screen, out = os.openpty() if at_terminal else (None, os.open(os.devnull, os.O_WRONLY))
began = time.perf_counter()
child = os.posix_spawn(command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, out, 1)])
os.close(out)
try:
    while screen and os.read(screen, 65536):
        pass
except OSError:  # how Linux says that the terminal is closed
    pass
_, status, usage = os.wait4(child, 0)
print(status, time.perf_counter() - began, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command, terminal=False):
    """A terminal has no size of its own, and so is taken for 80x24."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, "terminal" * terminal, *map(str, command)]
    status, seconds, megabytes = subprocess.check_output(launch, stdin=subprocess.DEVNULL).split()
    if int(status):
        raise SystemExit(f"failed: {command}")
    return Cost(float(seconds), float(megabytes))
