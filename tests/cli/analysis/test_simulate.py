import csv
import json
import os
import signal
import statistics
import subprocess
from pathlib import Path

import pytest

from tests.support import TURNPIPE, wait_for
from toy_game.game import Toy
from turnpipe.cli.analysis.simulation.intervals import wilson

from ..terminal import at_terminal

RUN = "suzie-q simulate --players @greedy,@random,@random --seed 1 --json"


def figures(document):
    return {key: value for key, value in document.items() if key != "seconds"}


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def test_wilson_against_published_values():
    assert wilson(81 / 263, 263) == [0.2553, 0.3662]  # Newcombe 1998
    assert wilson(0, 20) == [0.0, 0.1611]


def test_the_figures_the_rows_and_the_logs_agree(sh):
    summary = sh(f"{RUN} --games 30 --csv g.csv --logs logs").json
    table, replayed = rows("g.csv"), sh("replay logs --json").json["files"]
    assert [row["player_1"] for row in table[:4]] == ["greedy", "random", "random", "greedy"]
    assert [[int(row[f"score_{seat}"]) for seat in "123"] for row in table] == [file["scores"] for file in replayed]
    assert sum(file["moves"] for file in replayed) == summary["moves"]
    own = [(row, seat) for row in table for seat in "123" if row[f"player_{seat}"] == "greedy"]
    wins = sum(int(row[f"won_{seat}"]) / sum(int(row[f"won_{s}"]) for s in "123") for row, seat in own)
    greedy = summary["players"][0]
    assert greedy["win_rate"] == round(wins / 30, 4) > 0.5
    assert greedy["mean_score"] == round(sum(int(row[f"score_{seat}"]) for row, seat in own) / 30, 3)
    assert greedy["score_sd"] == round(statistics.stdev(int(row[f"score_{seat}"]) for row, seat in own), 3)
    assert sum(seat["win_rate"] for seat in summary["seats"]) == pytest.approx(1, abs=0.001)
    assert summary["endings"] == {"last-round": 30}


def test_any_number_of_jobs_gives_the_same_figures(sh):
    one = sh(f"{RUN} --games 40 --csv one.csv").json
    three = subprocess.check_output([TURNPIPE, *f"{RUN} --games 40 --jobs 3 --csv three.csv".split()])
    assert figures(json.loads(three)) == figures(one)
    assert rows("one.csv") == rows("three.csv")


def test_an_automaton_has_its_own_figures_and_a_seed_is_no_formula(sh):
    summary = sh("toy simulate --games 4 --json --seed =1+1 --csv g.csv").json
    assert [player["name"] for player in summary["players"]] == ["@greedy", "Clock"]
    assert rows("g.csv")[0]["seed"] == "'=1+1/1"
    sh("toy simulate --players ann", code=2)


def test_a_progress_bar_only_on_a_terminal(sh):
    assert "/50" in at_terminal("turnpipe suzie-q simulate --games 50").text
    result = sh("suzie-q simulate --games 5")
    assert result.err == ""
    assert "█" in result.out


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_so_far(sh, jobs):
    command = [TURNPIPE, *f"{RUN} --games 1000000 --jobs {jobs} --logs logs --csv g.csv".split()]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    wait_for(lambda: len(list(Path().glob("logs/*.log"))) > 3)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    games = json.loads(out)["games"]
    assert (process.returncode, err) == (130, f"Interrupted after {games} of 1000000 games.\n")
    assert len(rows("g.csv")) == len(list(Path("logs").iterdir())) == games


@pytest.mark.parametrize(("seed", "over"), [(0, False), (5, True)], ids=["while a bot looks ahead", "at the end"])
def test_a_game_that_crashes_is_written_out(sh, monkeypatch, seed, over):
    with monkeypatch.context() as broken:
        broken.setattr(Toy, "outcome", lambda game: 1 / 0)
        assert "toy-crash-1.log" in sh(f"toy simulate --games 3 --seed {seed}", code=70).err
    (report,) = sh("replay toy-crash-1.log --json").json["files"]
    assert report["moves"] > 3
    assert report["over"] == over


def test_nobody_wins_a_row_of_a_game_without_winning(sh):
    sh("shahrazad simulate --players @random --games 2 --csv g.csv")
    assert [row["won_1"] for row in rows("g.csv")] == ["", ""]


def test_a_worker_that_is_killed_ends_the_run(sh):
    command = [TURNPIPE, *f"{RUN} --games 1000000 --jobs 2 --logs logs".split()]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    wait_for(lambda: list(Path().glob("logs/*.log")))
    rows = subprocess.check_output(["ps", "-Ao", "ppid=,pid="], text=True).splitlines()
    parents = {int(pid): int(parent) for parent, pid in map(str.split, rows)}
    os.kill(max(pid for pid, parent in parents.items() if process.pid in (parent, parents.get(parent))), signal.SIGKILL)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, json.loads(err)["error"]["code"]) == (3, b"", "workers-failed")
