"""`make bench`, or some of it: `make bench ARGS="moves --game oz"`."""

import argparse

from turnpipe.engines import game_names

from . import moves, replay

PARTS = {"moves": moves.run, "replay": replay.run}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=list(PARTS), metavar="|".join(PARTS))
parser.add_argument("--game", action="append", choices=game_names())
given = parser.parse_args()
for part in given.parts:
    PARTS[part](given.game or game_names())
    print()
