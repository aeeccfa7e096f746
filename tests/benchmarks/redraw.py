"""A redraw of `play` late in a long game, beside one early in it."""

import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from tests.support import interpreter
from turnpipe.cli.boards.rendering import render_lines
from turnpipe.cli.play.fullscreen.browser import Browser
from turnpipe.cli.play.fullscreen.loop import Loop
from turnpipe.cli.play.fullscreen.panes import Panes
from turnpipe.saves import Match, dump_save

from .page import held

EARLY, LATE, SPAN, ROUNDS = 10, 500, 10, 5
PLAYERS = {"king-charles": 2}  # the games that often last so long


def long_game(name):
    seeds = count()
    while True:
        match = Match.new(name, PLAYERS[name], seed=f"redraw {next(seeds)}")
        match.auto(moves=None)
        if len(match.log) > LATE + SPAN:
            return match


def redraws(played, first, file):
    """The seconds from each of some moves reaching the file to the screen's text."""
    match = Match.rebuild(played.header, played.log[: first - 1])
    file.write_bytes(dump_save(match))
    loop = Loop(interpreter(file, 1))
    loop.scene()
    for entry in played.log[first - 1 : first - 1 + SPAN]:
        match.record(entry.seat, entry.move, entry.by)
        file.write_bytes(dump_save(match))
        began = time.process_time()
        loop.hot_seat.reload()
        render_lines(Panes(Browser(loop.scene()), 80, 23).draw().lines, colour=True)
        yield time.process_time() - began


def run(names):
    yield "Game", f"From move {EARLY}", f"From move {LATE}", "Ratio"
    with tempfile.TemporaryDirectory() as folder:
        for name in (each for each in names if each in PLAYERS):
            played, times = long_game(name), {EARLY: [], LATE: []}
            for first in [EARLY, LATE] * ROUNDS:
                times[first] += redraws(played, first, Path(folder, "game.json"))
            early, late = median(times[EARLY]), median(times[LATE])
            ratio = late / early
            yield name, f"{early * 1000:.0f} ms", f"{late * 1000:.0f} ms", held(f"{ratio:.2f}×", ratio <= 1.5)
