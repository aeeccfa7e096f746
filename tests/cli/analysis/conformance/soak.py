"""Many random games with invariants on: `make soak ARGS="oz --games 2000"`. Failures land in build/soak."""

import argparse
import time
from collections import Counter
from itertools import islice
from pathlib import Path

from turnpipe.cli.analysis.conformance.cases import cases, setups
from turnpipe.cli.analysis.conformance.trial import LONGEST_GAME, check_events
from turnpipe.engines.bots import make_bot
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match
from turnpipe.saves.formats.move_log import log_of_fault
from turnpipe.saves.match import Entry


def play(header, bot, rules):
    log = []
    try:
        match = Match(header)
        while match.game.to_act:
            seat = match.game.to_act[0]
            log.append(Entry(seat, bot.choose(match.perspective(seat))))
            match.events.clear()
            match.record(seat, log[-1].move)
            match.game.check_invariants()
            check_events(match, rules)
            assert len(log) < LONGEST_GAME
    except Exception as error:
        path = Path("build/soak", f"{header.game_type.name}-{header.first_link()}.log")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(log_of_fault(header, log), encoding="utf-8")
        error.add_note(f"To reproduce: turnpipe {header.game_type.name} verify --log {path}")
        raise
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--seed", default="soak")
    given = parser.parse_args()
    for game_type in map(find_game, given.names):
        rules, began, endings, moves = Rulebook(game_type).rules, time.perf_counter(), Counter(), 0
        for header, _ in islice(cases(setups(game_type), given.seed), given.games):
            match = play(header, make_bot(given.bot), rules)
            endings[f"{match.game.outcome().reason} (version {header.rules})"] += 1
            moves += len(match.log)
        seconds = time.perf_counter() - began
        print(f"{game_type.name}: {given.games} games, {moves} moves, {seconds:.0f} s, {dict(endings)}")


if __name__ == "__main__":
    main()
