"""`replay` over a thousand logs, and over ten thousand; and what `--coverage` adds."""

import tempfile
from pathlib import Path
from statistics import median

from turnpipe.saves import Match
from turnpipe.saves.formats.move_log import export

from .page import held
from .processes import TURNPIPE, measure


def run(names):
    yield "Logs", "Time", "Peak memory"
    with tempfile.TemporaryDirectory() as folder:
        made = 0
        for count in (1000, 10_000):
            for number in range(made, count):
                match = Match.new("suzie-q", "@random,@random,@random", seed=str(number))
                Path(folder, f"{number}.log").write_text(export(match))
            made = count
            cost = min(measure(TURNPIPE, "replay", folder) for _ in range(3))
            yield f"{count:,}", held(f"{cost.seconds:.1f} s", cost.seconds < count / 500), f"{cost.megabytes:.0f} MB"


def coverage(names):
    yield "Game", "With `--coverage`"
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            moves = 0
            while moves < 10_000:
                match = Match.new(name, "@random,@random", seed=str(moves))
                Path(folder, f"{moves}.log").write_text(export(match))
                moves += match.moves_made
            ratio = median(
                measure(TURNPIPE, "replay", folder, "--coverage").seconds / measure(TURNPIPE, "replay", folder).seconds
                for _ in range(7)
            )
            yield name, held(f"{ratio:.2f}×", ratio <= 1.3)
