"""One seed, one game: `make same-games` has bots play under each Python at hand, and compares their logs.

`make same-games ARGS=/path/to/python` adds one that is neither on the PATH nor pyenv's.
"""

import filecmp
import os
import shutil
import subprocess
import sys
from pathlib import Path

FOLDER = Path("build/pythons")
OLDEST, NEWEST = 11, 20
RUNS = [
    "suzie-q --players @search:100,@greedy,@greedy --games 10",
    "shahrazad --players @search:40 --games 25",
    "oz --players @search:24,@greedy --games 6",
    "oz --players @greedy --games 40",
    "elephant-rally --players @search:16,@greedy,@greedy --games 3",
    "zhanguo --players @search:2 --games 1",
    "zhanguo --players @greedy,@greedy --games 3",
    "king-charles --players @search:4,@greedy --games 1",
    "king-charles --players @greedy,@greedy --games 10",
]


def pythons(given):
    """One for each minor version that turnpipe supports."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = {}
    on_path = [shutil.which(f"python3.{minor}") for minor in range(OLDEST, NEWEST)]
    for python in filter(None, [*given, sys.executable, *on_path, *sorted(pyenv.glob("versions/3.*/bin/python"))]):
        asked = subprocess.run([python, "-c", "import sys; print(sys.version_info[1])"], capture_output=True)
        if asked.returncode == 0 and int(asked.stdout) >= OLDEST:
            found.setdefault(f"3.{int(asked.stdout)}", python)
    return dict(sorted(found.items()))


def play(version, python):
    home = FOLDER / version
    for stale in (home / "logs", "build/lib"):
        shutil.rmtree(stale, ignore_errors=True)
    subprocess.run([python, "-m", "venv", home / "env"], check=True)
    subprocess.run([home / "env/bin/pip", "install", "-q", "."], check=True)
    for number, run in enumerate(RUNS):
        game, *flags = run.split()
        command = [
            home / "env/bin/turnpipe",
            game,
            "simulate",
            *flags,
            "--seed",
            "1",
            "--logs",
            home / f"logs/{number}",
        ]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return home / "logs"


def main():
    found = pythons(sys.argv[1:])
    if len(found) < 2:
        sys.exit(f"Only Python {', '.join(found)} is at hand. Name another: make same-games ARGS=/path/to/python")
    first, *others = (play(version, python) for version, python in found.items())
    logs = sorted(path.relative_to(first) for path in first.rglob("*.log"))
    differing = [other / log for other in others for log in logs if not filecmp.cmp(first / log, other / log, False)]
    for path in differing:
        print(f"{path} differs from that of {first}")
    print(f"{len(logs)} games under Python {', '.join(found)}: {len(differing)} differ")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
