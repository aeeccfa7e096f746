"""`simulate` with bots of the user's own, and its reports for designers."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

from tests.support import ROOT, TURNPIPE, bash, environment
from tests.test_docs import blocks

BOT = """
import json, os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"], stdout=subprocess.DEVNULL)
open(f"pid-{os.getpid()}", "w").write(f"{os.getpid()} {child.pid}")
for line in sys.stdin:
    view = json.loads(line)
    print(line, end="", file=open(f"views-{os.getpid()}", "a"))
    if view["moves_made"] > 4:
        FAULT
    if not view["over"]:
        print(view["moves"][0], flush=True)
"""


def simulate(flags, fault="pass"):
    Path("bot.py").write_text(BOT.replace("FAULT", fault))
    return f"turnpipe toy simulate --program 'mine={sys.executable} bot.py' --seed 1 --json {flags}"


@pytest.fixture
def unhurried(sh, monkeypatch):
    """Runs a command whose programs have time to note their last view, however busy the machine is."""
    monkeypatch.setattr("turnpipe.cli.analysis.simulation.programs._PARTING_SECONDS", 60)
    return lambda line: sh(line.removeprefix("turnpipe "))


def survivors():
    def is_running(pid):
        return subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout[:1] not in "Z"

    pids = [pid for path in Path().glob("pid-*") for pid in path.read_text().split()]
    assert pids
    deadline = time.monotonic() + 10
    while (left := list(filter(is_running, pids))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return left


def test_a_program_plays_every_seat_in_turn_and_its_logs_replay_without_it(sh, unhurried):
    one = unhurried(simulate("--players @mine,@greedy --games 6 --logs logs --csv games.csv")).json
    (views,) = [[*map(json.loads, path.read_text().splitlines())] for path in Path().glob("views-*")]
    assert [view["seat"] for view in views if view["over"]] == [1, 2] * 3
    assert all(view["over"] or view["seat"] in view["to_act"] for view in views)
    assert not any("@greedy draws " in event["text"] for view in views for event in view["events"])
    two = bash(simulate("--players @mine,@greedy --games 6 --logs logs --jobs 2")).json
    assert (one["players"], one["players"][0]["name"]) == (two["players"], "@mine")
    assert (survivors(), Path("games.csv").read_text().count("mine")) == ([], 6)
    Path("bot.py").unlink()
    assert sh("replay logs --json").json["passed"] == 6
    assert not any("bot.py" in path.read_text() for path in Path("logs").iterdir())


def test_no_process_serves_two_seats(unhurried):
    unhurried(simulate("--players @mine,@mine --games 2"))
    assert len(list(Path().glob("views-*"))) == 2
    for path in Path().glob("views-*"):
        assert [view["seat"] for view in map(json.loads, path.read_text().splitlines()) if view["over"]] in (
            [1, 2],
            [2, 1],
        )


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("fault", "flags", "words"),
    [
        ("print('fly', flush=True)", "", "answered 'fly'"),
        ("sys.exit(4)", "", "with exit 4"),
        ("subprocess.Popen(['sleep', '300']); sys.exit(5)", "", "with exit 5"),  # its child still holds the pipe
        ("time.sleep(300)", "--move-time 2", "no answer in 2 seconds"),
    ],
)
def test_a_failure_stops_the_run_with_its_cause_and_a_log(fault, flags, words, jobs, sh):
    result = bash(simulate(f"--players @mine,@greedy --jobs {jobs} {flags}", fault))
    assert (result.code, result.error["code"], words in result.error["message"]) == (1, "program-failed", True)
    assert (sh("replay toy-crash-1.log --json").json["files"][0]["moves"] > 4, survivors()) == (True, [])


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_leaves_no_process(jobs, number, sh):
    words = shlex.split(simulate(f"--jobs {jobs} --move-time 300", "open('asleep', 'w'); time.sleep(300)"))
    running = subprocess.Popen(
        [TURNPIPE, *words[1:]],
        env=environment(),
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # the tests themselves may run under nohup
    )
    while running.poll() is None and not os.path.exists("asleep"):
        time.sleep(0.05)
    (os.killpg if number == signal.SIGHUP else os.kill)(running.pid, number)  # a closed terminal tells the whole job
    assert (running.wait(30) != 0, survivors()) == (True, [])


@pytest.mark.parametrize(
    "flags",
    ["--program mine", "--program greedy=true", "--program mine=no-such-program", "--program 'mine=true \"'",
     "--program mine=true --players @greedy", "--program mine=true --cluster tcp://127.0.0.1:1", "--players @mine",
     "--program seed=true", "--only 3"],
)  # fmt: skip
def test_what_cannot_be_seated(flags, sh):
    sh(f"toy simulate {flags}", code=2)


@pytest.mark.skipif(not shutil.which("node"), reason="there is no node")
def test_the_documented_bot_plays(sh):
    Path("bot.js").write_text(*blocks(ROOT / "docs/bots.md", "js"))
    result = bash("turnpipe suzie-q simulate --program 'mine=node bot.js' --players @mine,@search:20 --games 2 --json")
    assert result.json["games"] == 2


def test_any_game_can_be_had_again_by_the_printed_command(sh):
    again = sh("toy simulate --players @random,@greedy --goal 9 --head-start --games 7 --logs all --json").json["again"]
    words = shlex.split(again.replace("--only 1", "--only 7"))[1:]
    assert sh(words).out == Path("all/toy-000007.log").read_text() + "\n"


def test_a_broken_card_comes_first(sh):
    pack = sh("oz pack").json
    next(card for card in pack["cards"] if card["id"] == "boq").update(cost=0, vitality=9)
    Path("new.json").write_text(json.dumps(pack))
    worst, *others = sh("oz simulate --players 2 --pack new.json --by-card --games 80 --seed 1 --json").json["cards"]
    assert (worst["id"], worst["win_rate_ci"][0] > 0.5) == ("boq", True)
    assert len(others) == len(pack["cards"]) - 1
    assert all(card["played"] <= card["held"] for card in others)
    assert any(card["played"] < card["held"] for card in others)


@pytest.mark.parametrize("name", ["elephant-rally", "zhanguo", "king-charles"])
def test_every_card_game_counts_its_cards(name, sh):
    flags = "--players @random,@random --games 1 --seed 1 --by-card --against default"
    report = sh(f"{name} simulate {flags} --json").json
    assert 0 < sum(card["played"] for card in report["cards"]) <= sum(card["held"] for card in report["cards"])
    assert "Its players win" in sh(f"{name} simulate {flags}").out


def test_two_packs_are_compared_on_the_same_seeds(sh):
    flags = "--games 30 --seed 1 --json"
    same = sh(f"toy simulate --against default {flags}").json
    assert (same["against"]["players"], same["differences"]["moves_ci"]) == (same["players"], [0, 0])
    Path("new.json").write_text(sh("toy pack").out.replace('"value": 1,', '"value": 9,'))
    better = sh(f"toy simulate --pack new.json --against default {flags}").json
    gap = better["differences"]["players"][0]
    assert better["against"]["players"] == same["players"]
    assert gap["mean_score"] == pytest.approx(
        better["players"][0]["mean_score"] - same["players"][0]["mean_score"], abs=0.01
    )
    assert gap["mean_score_ci"][0] < gap["mean_score"] < gap["mean_score_ci"][1]
    assert better["differences"]["moves_ci"][1] < 0  # dearer ants reach the goal sooner


@pytest.mark.parametrize(("fault", "advised"), [("view['over'] and sys.exit()", True), ("print('fly')", False)])
def test_a_program_that_mistakes_the_end_of_a_game_is_told_so(fault, advised, sh):
    message = bash(simulate("--players @mine,@greedy --games 2", fault)).error["message"]
    assert (message.startswith("In game 2"), 'The view before had "over": true' in message) == (advised, advised)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("delay", [0, 0.2], ids=["at once", "when the run is all but over"])
def test_an_answer_that_nobody_asked_for_spoils_the_run(jobs, delay, sh):
    fault = f"view['over'] and (time.sleep({delay}), print('rest', flush=True))"
    result = bash(simulate(f"--players @mine,@greedy --games {jobs} --jobs {jobs} --csv games.csv", fault))
    assert (result.code, result.out, result.error["code"]) == (1, "", "program-failed")
    assert "nobody asked for: 'rest'" in result.error["message"]
    assert (os.path.exists("games.csv"), survivors()) == (False, [])


def test_two_answers_to_one_view_spoil_it_too(sh):
    result = bash(simulate("--players @mine,@greedy --games 1", "view['over'] or print(view['moves'][0])"))
    assert (result.code, result.out, result.error["code"]) == (1, "", "program-failed")


def test_a_flood_is_refused_without_being_held(sh):
    tracemalloc.start()
    result = sh("toy simulate --program m=yes --json", code=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (result.error["code"], peak < 20 << 20) == ("program-failed", True)


STALLED = """
import os, sys, time
from turnpipe.cli.main import main
from turnpipe.cli.analysis.simulation import programs

start = programs.ProcessGroup.__init__

def stalled(group, command):
    start(group, command)
    try:
        os.mkdir("first")
    except FileExistsError:
        pass
    else:
        while not any(name.startswith("pid-") for name in os.listdir()):
            time.sleep(0.01)
        os.kill(int(os.environ["MAIN"]), SIGNAL)
        time.sleep(0.5)

programs.ProcessGroup.__init__ = stalled
if __name__ == "__main__":
    os.environ["MAIN"] = str(os.getpid())
    main()
"""


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_run_that_ends_while_a_program_is_starting_leaves_none_behind(jobs, number, sh):
    Path("stalled.py").write_text(STALLED.replace("SIGNAL", str(int(number))))
    result = bash(simulate(f"--games 9999 --jobs {jobs}").replace("turnpipe", "python stalled.py", 1))
    assert (result.code != 0, survivors()) == (True, [])


@pytest.mark.parametrize(
    ("command", "mode", "words"),
    [("bot.py", 0o644, "not executable"), ("./bot.py", 0o644, "not executable"), ("bot.py", 0o755, "as './bot.py'")],
)
def test_a_file_that_cannot_be_run_is_not_called_missing(command, mode, words, sh):
    Path("bot.py").touch(mode)
    assert words in sh(f"oz simulate --program mine={command}", code=2).err


def test_the_printed_command_gives_a_slow_program_its_time(sh):
    assert " --move-time=90 " in bash(simulate("--games 1 --move-time 90")).json["again"]
