"""A guest's move beside the same move made locally. ssh itself is left out."""

import os
import tempfile
from pathlib import Path
from statistics import median

from .moves import RUNS, position
from .page import held
from .processes import TURNPIPE, measure


def run(names):
    yield "Game", "A served move"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        for name in names:
            _, save, (_, seat, move) = position(name)
            os.environ["SSH_ORIGINAL_COMMAND"], ratios = f"move {move}", []
            for _ in range(RUNS // 2):
                costs = []
                for words in (["serve"], ["move", move]):
                    file.write_bytes(save)
                    costs.append(measure(TURNPIPE, name, *words, "-f", file, "--as", seat).seconds)
                ratios.append(costs[0] / costs[1])
            yield name, held(f"{median(ratios):.2f}×", median(ratios) <= 1.1)
