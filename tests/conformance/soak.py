"""Many random games with invariants on: `make soak ARGS="oz --games 2000"`. Failures land in build/soak."""

import argparse
import time
from collections import Counter

from turnpipe.engines.bots import make_bot
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match
from turnpipe.saves.header import make_header
from turnpipe.saves.match import Entry

from .checks import LONGEST_GAME, check_events, check_game, logged_on_failure, setups

FOLDER = "build/soak"


def play(name, count, options, bot, seed, rules):
    header, log = make_header(find_game(name), count, seed, options=options), []
    with logged_on_failure(header, log, FOLDER):
        match = Match(header)
        while match.game.to_act:
            seat = match.game.to_act[0]
            log.append(Entry(seat, make_bot(bot).choose(match.perspective(seat))))
            match.events.clear()
            match.repeat(log[-1])
            match.game.check_invariants()
            check_events(match, rules)
            assert len(log) < LONGEST_GAME
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[name for name in GAMES if name != "toy"])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--seed", default="soak")
    parser.add_argument("--deep", action="store_true", help="run the whole conformance suite on each game")
    given = parser.parse_args()
    for name in given.names:
        cases, rules = setups(name), Rulebook(find_game(name)).rules
        began, endings, moves = time.perf_counter(), Counter(), 0
        for number in range(given.games):
            arguments = (name, *cases[number % len(cases)], given.bot, f"{given.seed} {number}")
            match = check_game(*arguments, FOLDER) if given.deep else play(*arguments, rules)
            endings[match.game.outcome().reason] += 1
            moves += len(match.log)
        print(f"{name}: {given.games} games, {moves} moves, {time.perf_counter() - began:.0f} s, {dict(endings)}")


if __name__ == "__main__":
    main()
