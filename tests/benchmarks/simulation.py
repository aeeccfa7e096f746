"""`simulate`: random moves a second beside OpenSpiel's pure-Python dominoes, two jobs against one, and memory."""

import json
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from .page import held
from .processes import TURNPIPE, measure

ROUNDS, SECONDS = 3, 1.5
SCALING_ROUNDS = 9

# Players, and the multiple of the peer's rate to reach.
TARGETS = {
    "suzie-q": (3, 5),
    "shahrazad": (1, 1.5),
    "oz": (2, 1),
    "elephant-rally": (3, 2),
    "zhanguo": (2, 1),
    "king-charles": (2, 1),
}


def command(name, games, *flags):
    players = ",".join(["@random"] * TARGETS[name][0])
    words = ["--players", players, "--games", str(games), "--seed", "bench", "--json"]
    return [TURNPIPE, name, "simulate", *words, *flags]


def simulate(name, games, *flags):
    return json.loads(subprocess.check_output(command(name, games, *flags)))


def games_for(name, seconds):
    games = 10
    while (took := simulate(name, games)["seconds"]) < 0.4:
        games *= 4
    return int(games * seconds / took) + 1


def peer_rate():
    """Players' decisions a second; deals take time but are not counted, as on our side."""
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401

    game, pick = pyspiel.load_game("python_block_dominoes"), random.Random(1).choice
    decisions, began = 0, time.perf_counter()
    while (took := time.perf_counter() - began) < SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pick(state.chance_outcomes())[0])  # every tile is as likely
            else:
                state.apply_action(pick(state.legal_actions()))
                decisions += 1
    return decisions / took


def rates(names):
    yield "Game", "Random moves a second", "Beside the peer", "Target"
    for name in names:
        games, ours, theirs = games_for(name, SECONDS), [], []
        for _ in range(ROUNDS):
            summary = simulate(name, games)
            ours.append(summary["moves"] / summary["seconds"])
            theirs.append(peer_rate())
        multiple, target = median(ours) / median(theirs), TARGETS[name][1]
        yield name, f"{round(median(ours), -3):,.0f}", held(f"{multiple:.1f}×", multiple >= target), f"{target}×"


def gains(name, games):
    """Over one job: two jobs, and two separate commands with half the games each, which is all the machine can give."""
    one, two = (simulate(name, games, "--jobs", jobs)["seconds"] for jobs in "12")
    with ThreadPoolExecutor(2) as threads:
        apart = max(summary["seconds"] for summary in threads.map(simulate, [name] * 2, [games // 2] * 2))
    return one / two, one / apart


def scaling(names):
    name = "suzie-q"
    games = games_for(name, 5)
    gain, most = map(median, zip(*(gains(name, games) for _ in range(SCALING_ROUNDS)), strict=True))
    yield "Measure", "Result"
    yield "Two jobs beside one", held(f"{gain:.2f}×", gain >= 1.7)
    yield "Two separate commands beside one", f"{most:.2f}×"
    for jobs in "12":
        few, many = (measure(*command(name, games, "--jobs", jobs)).megabytes for games in (5000, 50_000))
        figure = f"{few:.0f} MB for 5,000 games, {many:.0f} MB for 50,000"
        yield f"The largest process with `--jobs {jobs}`", held(figure, many < min(100, 1.2 * few))
