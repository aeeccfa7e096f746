"""Timing whole processes."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

TURNPIPE = str(Path(sys.executable).with_name("turnpipe"))

# A child's peak memory starts from its parent's, so the parent must be smaller than what it measures.
_LAUNCHER = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(status, time.perf_counter() - began, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command):
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    status, seconds, megabytes = subprocess.check_output(launch, stdin=subprocess.DEVNULL).split()
    if int(status):
        raise SystemExit(f"failed: {command}")
    return Cost(float(seconds), float(megabytes))


def verdict(met):
    return "met" if met else "MISSED"
