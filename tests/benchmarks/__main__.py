"""`make bench`, or some of it: `make bench ARGS="moves rates --game oz"`. It rewrites docs/performance.md."""

import argparse

from turnpipe.engines import game_names

from . import authors, latency, learning, moves, page, redraw, replay, review, served, sheets, simulation

PARTS = {
    "moves": moves.run,
    "served": served.run,
    "tab": latency.tab,
    "protocol": latency.protocol,
    "redraw": redraw.run,
    "learning": learning.run,
    "replay": replay.run,
    "coverage": replay.coverage,
    "sheets": sheets.run,
    "rates": simulation.rates,
    "scaling": simulation.scaling,
    "authors": authors.run,
    "review": review.run,
    "search": latency.search,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=list(PARTS), metavar="|".join(PARTS))
parser.add_argument("--game", action="append", choices=game_names())
given = parser.parse_args()
for part in given.parts:
    page.record(part, PARTS[part](given.game or game_names()))
page.write("machine", [page.machine()])
