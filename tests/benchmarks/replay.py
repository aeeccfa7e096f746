"""`replay` over a thousand logs, and over ten thousand."""

import tempfile
from pathlib import Path

from turnpipe.saves import Match
from turnpipe.saves.formats.move_log import export

from .processes import TURNPIPE, measure, verdict


def run(names):
    print("Replaying three-player Suzie-Q logs in one process, best of 3")
    with tempfile.TemporaryDirectory() as folder:
        made = 0
        for count in (1000, 10_000):
            for number in range(made, count):
                match = Match.new("suzie-q", "@random,@random,@random", seed=str(number))
                Path(folder, f"{number}.log").write_text(export(match))
            made = count
            cost = min(measure(TURNPIPE, "replay", folder) for _ in range(3))
            met = verdict(cost.seconds < count / 500)
            print(f"{count:6} logs {cost.seconds:6.2f} s {cost.megabytes:5.1f} MB  {count // 500} s {met}")
