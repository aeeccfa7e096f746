"""One move against the smallest Typer app, interleaved so that both meet the same load."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from turnpipe.saves import Match, dump_save

from .processes import TURNPIPE, measure, verdict

RUNS = 100
MOST_MEGABYTES = 40
BOARD_TARGET = 1.0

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

# Players, how far into the longest of some greedy games the move is, how many games, and the target with --json.
POSITIONS = {
    "suzie-q": (3, 0.6, 1, 1.1),
    "shahrazad": (1, 0.35, 1, 1.1),
    "oz": (1, 0.5, 3, 1.2),
    "elephant-rally": (3, 0.5, 1, 1.1),
    "zhanguo": (4, 0.95, 1, 1.2),
    "king-charles": (2, 0.98, 6, 1.2),
}


def position(name):
    """A save and its next move: of those near the wanted point, the one that makes most happen."""
    players, share, games, _ = POSITIONS[name]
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


def run(names):
    print(f"A move, as the median of {RUNS} runs, beside a Typer app that prints a word or a Rich table")
    print(f"{'':16}{'move':>5} {'output':>7} {'ours':>9} {'baseline':>9} {'ratio':>6} {'peak':>8}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        for name in names:
            number, save, move = position(name)
            for output, flags, baseline in (("json", ["--json"], WORD), ("board", [], TABLE), ("80x24", [], TABLE)):
                Path(folder, "baseline.py").write_text(baseline)
                ours, theirs, terminal = [], [], output == "80x24"
                for _ in range(RUNS):
                    file.write_bytes(save)
                    ours.append(measure(TURNPIPE, name, "move", "-f", file, *flags, *move, terminal=terminal))
                    theirs.append(measure(sys.executable, Path(folder, "baseline.py"), terminal=terminal))
                mine, base = (median(cost.seconds for cost in costs) * 1000 for costs in (ours, theirs))
                # Load drifts by more than we differ, so each run is compared with its neighbour.
                ratio = median(one.seconds / other.seconds for one, other in zip(ours, theirs, strict=True))
                peak, target = max(cost.megabytes for cost in ours), POSITIONS[name][3] if flags else BOARD_TARGET
                print(
                    f"{name:16}{number:5} {output:>7} {mine:6.1f} ms {base:6.1f} ms {ratio:6.2f} {peak:5.1f} MB"
                    f"  {target} and {MOST_MEGABYTES} MB {verdict(ratio <= target and peak < MOST_MEGABYTES)}"
                )
