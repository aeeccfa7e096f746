"""One move against the smallest Typer app, interleaved so that both meet the same load."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from turnpipe.saves import Match, dump_save

from .page import held
from .processes import TURNPIPE, measure

RUNS = 100
MOST_MEGABYTES = 30
JSON_TARGET, BOARD_TARGET = 1.15, 1.1

WORD = """
import typer
def main(): print("word")
typer.run(main)
"""
TABLE = """
import typer
from rich.console import Console
from rich.table import Table
def main():
    table = Table("name", "score")
    table.add_row("ann", "10")
    table.add_row("bob", "6")
    Console().print(table)
typer.run(main)
"""

# Players, how far into the longest of some greedy games the move is, and how many games.
POSITIONS = {
    "suzie-q": (3, 0.6, 1),
    "shahrazad": (1, 0.35, 1),
    "oz": (1, 0.5, 3),
    "elephant-rally": (3, 0.5, 1),
    "zhanguo": (4, 0.95, 1),
    "king-charles": (2, 0.98, 6),
}


def position(name):
    """A save and its next move: of those near the wanted point, the one that makes most happen."""
    players, share, games = POSITIONS[name]
    played = [Match.new(name, players, seed=f"bench {number}") for number in range(games)]
    for match in played:
        match.auto(moves=None)
    longest = max(played, key=lambda match: len(match.log))
    first = int((len(longest.log) - 1) * share)
    match, busiest = Match.rebuild(longest.header, longest.log[:first]), []
    for entry in longest.log[first : first + max(3, len(longest.log) // 10)]:
        save = dump_save(match)
        match.events.clear()
        match.record(entry.seat, entry.move, entry.by)
        busiest.append((len(match.events), len(match.log), save, ["--as", str(entry.seat), entry.move]))
    return max(busiest)[1:]


def pairs(folder, save, words, baseline, terminal):
    """The costs of the move, and its time as a multiple of the baseline's."""
    file, script, costs, ratios = Path(folder, "game.json"), Path(folder, "baseline.py"), [], []
    script.write_text(baseline)
    for _ in range(RUNS):  # load drifts by more than we differ, so each run is compared with its neighbour
        file.write_bytes(save)
        costs.append(measure(TURNPIPE, *words, "-f", file, terminal=terminal))
        ratios.append(costs[-1].seconds / measure(sys.executable, script, terminal=terminal).seconds)
    return costs, median(ratios)


def run(names):
    yield "Game", "Move number", "`--json`", "The board, piped", "The board at 80x24", "Peak memory"
    outputs = [(["--json"], WORD, False), ([], TABLE, False), ([], TABLE, True)]
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            number, save, move = position(name)
            cells, peak = [], 0
            for flags, baseline, terminal in outputs:
                costs, ratio = pairs(folder, save, [name, "move", *flags, *move], baseline, terminal)
                figure = f"{median(cost.seconds for cost in costs) * 1000:.0f} ms, {ratio:.2f}×"
                cells.append(held(figure, ratio <= (JSON_TARGET if flags else BOARD_TARGET)))
                peak = max(peak, *(cost.megabytes for cost in costs))
            yield name, number, *cells, held(f"{peak:.0f} MB", peak < MOST_MEGABYTES)
