"""How well the bots play: `make strength`, or `make strength ARGS="oz --minutes 5 --jobs 2"`.

Nothing is tuned on the seed used here.
"""

import argparse
import time

from turnpipe.engines.registry import find_game
from turnpipe.saves.header import make_header
from turnpipe.saves.simulation.batches import Simulation
from turnpipe.saves.simulation.games import Order
from turnpipe.saves.simulation.statistics import Tally
from turnpipe.saves.simulation.workers import pool

# The first bot of each line-up is the one measured.
MATCHES = [
    ("suzie-q", "@search,@greedy", {}),
    ("suzie-q", "@greedy,@random", {}),
    ("shahrazad", "@search", {"rules": "osprey"}),
    ("shahrazad", "@greedy", {"rules": "osprey"}),
    ("oz", "@search,@greedy", {}),
    ("oz", "@search", {}),
    ("oz", "@greedy", {}),
    ("oz", "@greedy,@greedy", {}),
    ("elephant-rally", "@search,@greedy", {}),
    ("elephant-rally", "@greedy,@random,@random", {}),
    ("zhanguo", "@search,@greedy", {}),
    ("zhanguo", "@search", {}),
    ("zhanguo", "@greedy,@greedy", {}),
    ("king-charles", "@search,@greedy", {}),
    ("king-charles", "@greedy,@random", {}),
    ("king-charles", "@greedy,@greedy", {}),
]


def measure(name, players, options, given):
    header = make_header(find_game(name), players, "strength", options=options)
    tally, began = Tally(header, header.players), time.monotonic()
    with pool(given.jobs) as workers:
        for batch in Simulation(Order(header, header.players, range(1, given.games + 1)), workers):
            assert not batch.crash, batch.crash
            for played in batch.games:
                tally.add(played)
            if time.monotonic() - began > 60 * given.minutes and tally.games % len(header.players) == 0:
                break
    summary = tally.summary(time.monotonic() - began)
    first = summary["players"][0]
    line = f"{name} {players}: {tally.games} games in {summary['seconds']:.0f} s"
    if first["win_rate"] is not None:
        line += ", wins {:.1%} ({:.1%} to {:.1%})".format(first["win_rate"], *first["win_rate_ci"])
        line += f", seat 1 wins {summary['seats'][0]['win_rate']:.1%}"
    reach = 1.96 * first["score_sd"] / tally.games**0.5
    print(f"{line}, mean {first['mean_score']:.1f} ± {reach:.1f}, {summary['endings']}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--players", help="only the line-ups that are just this")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--minutes", type=float, default=30, help="for each line-up")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    for name, players, options in MATCHES:
        if name in (given.names or [name]) and given.players in (None, players):
            measure(name, players, options, given)


if __name__ == "__main__":
    main()
