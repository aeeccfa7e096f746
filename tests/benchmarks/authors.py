"""For a bot's author: random play in imagined matches beside `simulate`, and a trivial outside bot."""

import json
import random
import subprocess
import sys
import time
from statistics import median

from turnpipe.saves import Match

from .page import held
from .processes import TURNPIPE
from .simulation import ROUNDS, SECONDS, TARGETS, games_for, simulate

BOT = """
import json, sys
for line in sys.stdin:
    moves = json.loads(line)["moves"]
    if moves: print(moves[len(line) % len(moves)], flush=True)
"""


def imagined_rate(name):
    match, pick = Match.new(name, TARGETS[name][0], seed="bench"), random.Random(1).choice
    moves, began = 0, time.perf_counter()
    while (took := time.perf_counter() - began) < SECONDS:
        world = match.imagine(1, seed=moves)
        while legal := world.moves():
            world.move(pick(legal))
            moves += 1
    return moves / took


def program_rate(name):
    players = ",".join(["@mine"] * TARGETS[name][0])
    command = [TURNPIPE, name, "simulate", "--program", f"mine={sys.executable} -c '{BOT}'", "--players", players]
    games = max(2, games_for(name, SECONDS) // 20)
    report = json.loads(subprocess.check_output([*command, "--games", str(games), "--seed", "bench", "--json"]))
    return report["moves"] / report["seconds"]


def run(names):
    yield "Game", "An imagined match beside `simulate`", "An outside bot's moves a second"
    for name in names:
        games, shares = games_for(name, SECONDS), []
        for _ in range(ROUNDS):
            report = simulate(name, games)
            shares.append(imagined_rate(name) / (report["moves"] / report["seconds"]))
        share, rate = median(shares), program_rate(name)
        yield name, held(f"{share:.2f}×", share >= 0.5), held(f"{rate:,.0f}", rate > 1000)
