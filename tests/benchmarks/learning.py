"""What helps a player to choose: a key in `play`, with its preview, and `moves --explain`."""

import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support import interpreter
from turnpipe.cli.boards.rendering import render_lines
from turnpipe.cli.play.fullscreen.browser import Browser
from turnpipe.cli.play.fullscreen.loop import Loop
from turnpipe.cli.play.fullscreen.panes import Panes
from turnpipe.saves import Match, dump_save

from .moves import POSITIONS
from .page import held
from .processes import TURNPIPE, measure

DECISIONS, KEYS, RUNS = 12, 6, 20
KEY_TARGET, EXPLAIN_TARGET = 0.05, 2


def decisions(name):
    """Saves from all through a greedy game, each with the seat to act and its move. The last has the most moves."""
    played = Match.new(name, POSITIONS[name][0], seed="bench 0")
    played.auto(moves=None)
    match, found = Match.rebuild(played.header, []), []
    for entry in played.log:
        found.append((len(match.game.moves(entry.seat)), dump_save(match), entry.seat, entry.move))
        match.record(entry.seat, entry.move, entry.by)
    return [each[1:] for each in [*found[:: max(1, len(found) // DECISIONS)], max(found)]]


def key_times(file, seat):
    """The seconds from a key to the screen's text: down the list, and into each choice that leads on."""
    browser = Browser(Loop(interpreter(file, seat)).scene())
    browser.catch_up()
    panes = Panes(browser, 80, 23)
    panes.draw()
    for _ in range(KEYS):
        began = time.process_time()
        if browser.row and browser.row.leads_to:
            browser.descend(browser.row)
        else:
            browser.walk(1)
        render_lines(panes.draw().lines, colour=True)
        yield time.process_time() - began


def explain_ratio(name, file, save, seat, move):
    def seconds(*words):
        file.write_bytes(save)
        return measure(TURNPIPE, name, *words, "--as", str(seat), "--json", "-f", file).seconds

    return median(seconds("moves", "--explain") / seconds("move", move) for _ in range(RUNS))


def run(names):
    yield "Game", "A key, median", "A key, slowest", "`moves --explain --json`"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        for name in names:
            found, keys = decisions(name), []
            for save, seat, _ in found:
                file.write_bytes(save)
                keys += key_times(file, seat)
            ratio = explain_ratio(name, file, *found[-1])
            times = (held(f"{each * 1000:.0f} ms", each <= KEY_TARGET) for each in (median(keys), max(keys)))
            yield name, *times, held(f"{ratio:.2f}×", ratio <= EXPLAIN_TARGET)
