"""`review`: how often it names a planted bad move, and what it costs beside @search."""

import time

from turnpipe.cli.analysis.review import review
from turnpipe.engines.bots import make_bot
from turnpipe.engines.chance import Chance
from turnpipe.saves import Match

from .page import held

SETUPS = {"oz": (2, {}), "elephant-rally": (2, {}), "shahrazad": (1, {"rules": "osprey"})}
GAMES = 10


def planted_game(name, seed, bot="search"):
    """@search plays seat 1 against @greedy, but for one move, whose number is returned with the seconds of search.

    That is the move that the heuristic likes least of all those on offer in the first two thirds of a rehearsal.
    """
    players, options = SETUPS[name]
    rehearsal, searcher, greedy = (
        Match.new(name, players, seed=seed, options=options),
        make_bot(bot),
        make_bot("greedy"),
    )
    gaps, seconds = [], [0.0]

    def play_on(match):
        while match.game.to_act:
            seat, began = match.game.to_act[0], time.process_time()
            match.record(seat, (searcher if seat == 1 else greedy).choose(match.perspective(seat)))
            seconds.append(seconds[-1] + (time.process_time() - began) * (seat == 1))

    play_on(rehearsal)
    for number, entry in enumerate(rehearsal.log[: len(rehearsal.log) * 2 // 3]):
        if entry.seat == 1:
            game = rehearsal.position_after(number).redeal(1, Chance.from_seed(seed))
            ratings = dict(zip(game.moves(1), game.strategy().rate(game, 1), strict=True))
            worst = min(ratings, key=ratings.get)
            gaps.append((ratings[entry.move] - ratings[worst], number, worst))
    _, number, worst = max(gaps)
    match = Match.rebuild(rehearsal.header, rehearsal.log[:number])
    del seconds[number + 1 :]
    match.record(1, worst)
    play_on(match)
    return match, number + 1, seconds[-1]


def run(names, games=GAMES):
    yield "Game", "Planted moves found", "Other moves named", "Time beside `@search`"
    for name in filter(SETUPS.__contains__, names):
        found = named = 0
        searching = reviewing = 0.0
        for number in range(games):
            match, planted, seconds = planted_game(name, f"review {number}")
            began = time.process_time()
            decisions = review(match, 1, make_bot("search")).decisions
            searching, reviewing = searching + seconds, reviewing + time.process_time() - began
            found += planted in [each.number for each in decisions]
            named += len(decisions)
        ratio = reviewing / searching
        yield name, held(f"{found} of {games}", found >= 0.8 * games), named - found, held(f"{ratio:.2f}×", ratio < 2)
