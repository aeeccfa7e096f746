"""How well the bots play: `make strength`, or `make strength ARGS="oz --players @search --jobs 2"`.

Each line-up's row of docs/performance.md is rewritten as it is finished. Nothing is tuned on the seed used here.
"""

import argparse

from turnpipe.cli.analysis.simulation.batches import Simulation
from turnpipe.cli.analysis.simulation.intervals import Z
from turnpipe.cli.analysis.simulation.played import Order
from turnpipe.cli.analysis.simulation.tally import Tally
from turnpipe.cli.analysis.simulation.workers import pool
from turnpipe.engines.registry import find_game
from turnpipe.saves.header import make_header

from . import page

# The first bot of each line-up is the one measured; between like bots, the first seat. Then how many games.
MATCHES = [
    ("suzie-q", "@search,@greedy", {}, 200),
    ("suzie-q", "@greedy,@random", {}, 1000),
    ("shahrazad", "@search", {"rules": "osprey"}, 187),
    ("shahrazad", "@greedy", {"rules": "osprey"}, 1000),
    ("shahrazad", "@greedy", {"rules": "osprey", "colours": "shuffled"}, 400),
    ("oz", "@search,@greedy", {}, 100),
    ("oz", "@search", {}, 60),
    ("oz", "@greedy", {"level": "easy"}, 400),
    ("oz", "@greedy", {"level": "hard"}, 400),
    ("oz", "@greedy,@greedy", {}, 1000),
    ("elephant-rally", "@search,@greedy", {}, 100),
    ("elephant-rally", "@greedy,@random,@random", {}, 400),
    ("elephant-rally", "@greedy,@greedy", {}, 1000),
    ("zhanguo", "@search,@greedy", {}, 26),
    ("zhanguo", "@search", {}, 19),
    ("zhanguo", "@greedy", {"level": "expert"}, 200),
    ("zhanguo", "@greedy,@greedy", {}, 200),
    ("king-charles", "@search,@greedy", {}, 38),
    ("king-charles", "@greedy,@random", {}, 200),
    ("king-charles", "@greedy,@greedy", {}, 1000),
]
HEADING = page.heading("Game", "Line-up", "Games", "Wins", "Mean score", "Endings")


def label(name, players, options):
    game_type, bots = find_game(name), players.split(",")
    line_up = ", ".join([*(f"`{bot}`" for bot in bots), *game_type.automata(len(bots))])
    return page.row(" ".join([name, *(f"`--{key} {value}`" for key, value in options.items())]), line_up)


def measure(name, players, options, games, jobs):
    header = make_header(find_game(name), players, "strength", options=options)
    tally = Tally(header, header.players)
    with pool(jobs) as workers:
        for batch in Simulation(Order(header, header.players, range(1, games + 1)), workers):
            assert not batch.crash, batch.crash
            for played in batch.games:
                tally.add(played)
    summary, alike = tally.summary(), len(header.players) > 1 and len(set(header.players)) == 1
    first, wins = summary["seats" if alike else "players"][0], ""
    if first["win_rate"] is not None:
        wins = "seat 1: " * alike + "{:.1%} ({:.1%} to {:.1%})".format(first["win_rate"], *first["win_rate_ci"])
    score = f"{first['mean_score']:.1f} ± {Z * first['score_sd'] / games**0.5:.1f}"
    endings = ", ".join(f"{why} {times}" for why, times in summary["endings"].items()) if alike else ""
    return label(name, players, options) + page.row(f"{games:,}", wins, score, endings)[1:]


def record(new):
    lines = [new, *page.read("strength")]
    rows = (next((line for line in lines if line.startswith(label(*match[:3]))), None) for match in MATCHES)
    page.write("strength", [HEADING, *filter(None, rows)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--players", action="append", help="only the line-ups that are just this")
    parser.add_argument("--games", type=int, help="instead of each line-up's own number; the page is left alone")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    for name, players, options, games in MATCHES:
        if name in (given.names or [name]) and players in (given.players or [players]):
            print(line := measure(name, players, options, given.games or games, given.jobs), flush=True)
            if not given.games:
                record(line)


if __name__ == "__main__":
    main()
