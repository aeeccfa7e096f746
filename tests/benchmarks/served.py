"""A guest's move beside the same move made locally. ssh itself is left out."""

import os
import tempfile
from pathlib import Path
from statistics import median

from .moves import RUNS, position
from .processes import TURNPIPE, measure, verdict


def run(names):
    print(f"A served move, as a multiple of a local one: the median of {RUNS // 2} pairs")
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
            print(f"{name:16}{median(ratios):.2f}  1.1 {verdict(median(ratios) <= 1.1)}")
