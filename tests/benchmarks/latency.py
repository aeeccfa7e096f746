"""What else a person waits for: Tab, the line protocol and @search."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from turnpipe.engines.bots import make_bot
from turnpipe.saves import Match

from .moves import position
from .page import held
from .processes import TURNPIPE, measure

GAMES = 100
WHOLE_SET = ["999", "850", "444", "777", "999", "371", "888", "666", "660", "655", "777", "999", "432", "432", "888"]


def tab(names):
    yield "Game", "Tab", "Beside the move"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        for name in names:
            _, save, move = position(name)
            tabs, moves = [], []
            for _ in range(15):
                file.write_bytes(save)
                tabs.append(measure(TURNPIPE, "__complete", "words", name, "move", "-f", file, *move[:2], "").seconds)
                moves.append(measure(TURNPIPE, name, "move", "-f", file, "--json", *move).seconds)
            ratio = median(tabs) / median(moves)
            yield name, f"{median(tabs) * 1000:.0f} ms", held(f"{ratio:.2f}×", ratio <= 1)


def protocol(names):
    with tempfile.TemporaryDirectory() as folder:
        command = [TURNPIPE, "suzie-q", "play", "-f", f"{folder}/game.json", "--json"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:

            def ask(line):
                print(line, file=game.stdin, flush=True)
                assert game.stdout.readline().startswith('{"game"')

            ask("show")
            began = time.perf_counter()
            for line in ["new --force --players 3", *WHOLE_SET] * GAMES:
                ask(line)
            rate = GAMES * len(WHOLE_SET) / (time.perf_counter() - began)
    yield "Game", "Moves a second"
    yield "suzie-q", held(f"{rate:,.0f}", rate > 500)


def search(names):
    yield "Game", "Mean", "Longest"
    for name in names:
        played = Match.new(name, 2, seed="bench")
        played.auto(moves=None)
        match, times = Match(played.header), []
        for entry in played.log:
            if len(match.game.moves(entry.seat)) > 1 and len(match.log) >= len(times) * len(played.log) / 12:
                began = time.process_time()
                make_bot("search").choose(match.perspective(entry.seat))
                times.append(time.process_time() - began)
            match.record(entry.seat, entry.move, entry.by)
        yield name, f"{mean(times):.2f} s", f"{max(times):.2f} s"
