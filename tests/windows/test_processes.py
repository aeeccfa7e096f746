"""Windows processes that race, wait, and are killed."""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.windows.wine import finish, until

# All are loaded before any begins, so that they truly race.
RACER = """
import os, sys, time
from turnpipe.cli.main import run
open(f'ready-{os.getpid()}', 'w').close()
while not os.path.exists('go'): time.sleep(0.01)
sys.exit(max(run(sys.argv[2:]) for _ in range(int(sys.argv[1]))))
"""
HOLDER = """
import sys
from turnpipe.saves.disk.files import LockedFile
with {}:
    print(flush=True)
    sys.stdin.read()
"""
BOT = """
import json, subprocess, sys, time
subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(300)', sys.argv[1]])
open('started', 'w').close()
for line in sys.stdin:
    if sys.argv[2] == 'hangs':
        time.sleep(300)
    if not (view := json.loads(line))['over']:
        print(view['moves'][0], flush=True)
"""


def race(win, *lines):
    racers = [win.python(RACER, *line.split()) for line in lines]
    until(lambda: len(list(Path().glob("ready-*"))) == len(racers))
    Path("go").touch()
    return racers


def test_racing_moves_are_never_lost_and_readers_never_fail(win, sh):
    sh("suzie-q new --players 5 -f g.json")
    sh("king-charles new --seed 1 -f war.json")
    before = sh("king-charles show -f war.json --json").json["moves_made"]
    alone = sh("king-charles new --seed 1").out
    for _ in range(60):
        alone = sh("king-charles auto --bot random", alone).out
    racers = race(
        win,
        *["15 king-charles auto --bot random -f war.json"] * 4,
        *[f"1 suzie-q move 882 --as {seat} -f g.json" for seat in range(1, 5)],
        "100 status war.json",
    )
    with ThreadPoolExecutor(len(racers)) as threads:
        assert [(result.code, result.err) for result in threads.map(finish, racers)] == [(0, "")] * len(racers)
    assert sh("suzie-q show -f g.json --json").json["to_act"] == [5]
    assert sh("king-charles show -f war.json --json").json["moves_made"] >= before + 60
    assert Path("war.json").read_text() == alone


def test_of_racing_new_games_one_wins(win):
    racers = race(win, *["1 suzie-q new -f g.json --json"] * 4)
    assert sorted(finish(racer).code for racer in racers) == [0, 3, 3, 3]


def test_a_move_waits_for_the_lock_which_dies_with_its_holder(win, sh):
    sh("suzie-q new -f g.json")
    holder = win.python(HOLDER.format("LockedFile('g.json')"))
    holder.stdout.readline()
    (mover,) = race(win, "1 suzie-q move 882 -f g.json --json")
    time.sleep(4)
    assert mover.poll() is None
    holder.kill()
    assert finish(mover).json["moves_made"] == 1
    assert not list(Path().glob(".*"))


def test_a_save_held_open_by_another_program_is_kept(win, sh):
    sh("suzie-q new -f g.json")
    before = Path("g.json").read_bytes()
    holder = win.python(HOLDER.format("open('g.json')"))
    holder.stdout.readline()
    assert "close any program" in win("suzie-q move 882 -f g.json", code=3).err
    finish(holder)
    assert (Path("g.json").read_bytes(), os.listdir()) == (before, ["g.json"])


def test_wait(win, sh):
    sh("suzie-q new --players ann,bob -f g.json")
    win("suzie-q move 882 --as ann -f g.json")
    assert win("suzie-q wait --as ann -f g.json --timeout 0.3 --json", code=1).error["code"] == "timeout"
    (waiter,) = race(win, "1 suzie-q wait --as ann -f g.json --json")
    win("suzie-q move 650 --as bob -f g.json")
    assert finish(waiter).json["moves_made"] == 2


def test_simulate_gives_the_games_of_linux(win, sh):
    line = "suzie-q simulate --games 100 --seed 1"
    win(f"{line} --jobs 2 --csv windows.csv")
    sh(f"{line} --csv linux.csv")
    assert Path("windows.csv").read_bytes() == Path("linux.csv").read_bytes()


def simulation(tmp_path, manner, *flags):
    Path("my bots").mkdir()
    Path("my bots/bot.py").write_text(BOT)
    program = rf'mine=python "my bots\bot.py" {mark(tmp_path)} {manner}'
    return ["suzie-q", "simulate", "--games", "4", "--json", "--program", program, *flags]


def mark(tmp_path):
    return f"mark-{os.getpid()}-{tmp_path.name}"


def survivors(tmp_path):
    return subprocess.run(["pgrep", "-f", mark(tmp_path)], capture_output=True).stdout


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_program_plays_and_leaves_no_process(win, tmp_path, jobs):
    assert win(simulation(tmp_path, "plays", "--jobs", jobs)).json["games"] == 4
    until(lambda: not survivors(tmp_path))


def test_a_silent_program_is_killed_with_its_children(win, tmp_path):
    result = finish(win.start(simulation(tmp_path, "hangs", "--move-time", "3")))
    assert result.code != 0
    assert "gave no answer" in result.out + result.err
    until(lambda: not survivors(tmp_path))


def test_programs_and_workers_die_with_a_killed_simulation(win, tmp_path):
    words = simulation(tmp_path, "hangs", "--move-time", "200", "--jobs", "2")
    process = win.python("from turnpipe.cli.main import main; main()", *words)
    until(Path("started").exists)
    assert survivors(tmp_path)
    process.kill()
    until(lambda: not survivors(tmp_path))
    finish(process)  # a worker that lived on would hold these pipes open
