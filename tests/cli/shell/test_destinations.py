"""--junit, --svg, --csv, --logs and --save all write in one way; and what waits or fails for an outside cause."""

import errno
import fcntl
import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.saves.logs import ROUND
from tests.support import TURNPIPE, bash
from toy_game.game import Toy

SIMULATE = "suzie-q simulate --games 2 --players @random,@random"
# Each command, and how its output begins.
OUTPUTS = {
    "replay a.log --junit": "<?xml",
    "replay a.log --save": '{\n  "format"',
    "suzie-q show -f g.json --svg": "<svg",
    f"{SIMULATE} --csv": "game,seed,moves",
    f"{SIMULATE} --logs": "game: suzie-q",
}
each_output = pytest.mark.parametrize("line", OUTPUTS)


@pytest.fixture(autouse=True)
def _inputs(sh):
    Path("a.log").write_text(ROUND)
    sh("suzie-q new -f g.json")


def written(line, name):
    return Path(name, "suzie-q-000002.log") if line.endswith("--logs") else Path(name)


@each_output
def test_folders_are_made_and_only_its_own_kind_or_an_empty_file_is_replaced(sh, line):
    file = written(line, "new/deep/out")
    sh(f"{line} new/deep/out")
    sh(f"{line} new/deep/out", code=3 if line.endswith("--save") else 0)
    file.write_text("")
    sh(f"{line} new/deep/out")
    assert file.read_text().startswith(OUTPUTS[line])
    others = [sh(f"{other} -").out for other in OUTPUTS if other != line]
    for old in [*others, ROUND.replace(":", " ="), sh("oz pack").out, "<html><svg/></html>", "notes"]:
        file.write_text(old)
        result = sh(f"{line} new/deep/out --json", code=3)
        assert (result.error["code"], result.out, file.read_bytes()) == ("file-exists", "", old.encode())
    sh(f"{line} new/deep/out --force")
    assert file.read_text().startswith(OUTPUTS[line])


def test_an_input_is_not_lost_to_an_output(sh):
    pack = sh("oz pack").out
    Path("mine.json").write_text(pack)
    sh("oz simulate --games 1 --pack mine.json --csv mine.json", code=3)
    sh("replay a.log --junit a.log", code=3)
    sh("replay a.log --junit x --save ./x --force", code=2)
    assert (Path("mine.json").read_text(), Path("a.log").read_text()) == (pack, ROUND)


@pytest.mark.parametrize(
    "edit", [lambda log: f"# keep\n{log}", lambda log: log.partition("expect")[0], lambda log: log.replace(" !", " # ")]
)
def test_an_edited_log_stops_simulate_before_any_is_replaced(sh, edit):
    sh(f"{SIMULATE} --logs logs")
    second = written("--logs", "logs")
    second.write_text(edit(second.read_text()))
    before = {path: path.read_text() for path in Path("logs").iterdir()}
    sh(f"{SIMULATE} --logs logs", code=3)
    assert {path: path.read_text() for path in Path("logs").iterdir()} == before


def test_a_table_with_a_users_column_is_kept(sh):
    Path("g.csv").write_text(sh(f"{SIMULATE} --csv -").out.replace("won_2", "won_2,notes"))
    sh(f"{SIMULATE} --csv g.csv", code=3)


@each_output
def test_the_old_file_stays_until_the_new_one_is_whole(sh, line):
    sh(f"{line} out")
    before = written(line, "out").read_bytes(), sorted(Path().rglob("*"))
    assert bash(f"ulimit -f 0; turnpipe {line} out --force").code == 3
    assert (written(line, "out").read_bytes(), sorted(Path().rglob("*"))) == before


def test_a_crash_keeps_the_old_table_and_an_older_crashs_log(sh, monkeypatch):
    sh("toy simulate --games 2 --csv g.csv")
    before = Path("g.csv").read_bytes()
    Path("toy-crash-1.log").write_text("mine")
    monkeypatch.setattr(Toy, "outcome", lambda game: 1 / 0)
    assert "toy-crash-1-2.log" in sh("toy simulate --games 2 --csv g.csv", code=70).err
    assert (Path("g.csv").read_bytes(), Path("toy-crash-1.log").read_text()) == (before, "mine")


@each_output
def test_a_dash_is_stdout_and_the_usual_output_goes_to_stderr(sh, line):
    result = sh(f"{line} - --json")
    assert result.out.startswith(OUTPUTS[line])
    assert result.err.startswith('{"')
    assert result.err not in result.out
    assert not Path("-").exists()


@each_output
def test_streams_are_written_to_and_never_replaced(sh, line):
    script = f"""set -e; mkfifo fifo; ln -s /dev/stdout link; echo first > build.txt
        turnpipe {line} /dev/stdout >> build.txt
        {{ echo first; turnpipe {line} link; echo last; }} > shared.txt
        cat fifo > piped.txt & turnpipe {line} fifo; wait"""
    assert bash(script).code == 0
    for name in ("build.txt", "shared.txt"):
        assert Path(name).read_text().startswith("first\n")
    for name in ("build.txt", "shared.txt", "piped.txt"):
        assert OUTPUTS[line] in Path(name).read_text()
    assert Path("shared.txt").read_text().endswith("last\n")
    assert Path("fifo").is_fifo()
    sh(f"{line} /dev/null")
    assert Path("/dev/null").is_char_device()


@each_output
def test_no_path_makes_it_spin(sh, line):
    os.symlink("loop", "loop")
    os.symlink("missing/../g.json", "astray")
    before = Path("g.json").read_bytes()
    assert line.split()[-1] in sh(f"{line} ''", code=2).err
    for path in ("loop", "a.log/x", "gone/../g.json", "astray", "x" * 5000):
        sh(f"{line} {path}", code=3)
    assert Path("g.json").read_bytes() == before


@pytest.mark.parametrize("path", ["missing/..", "missing/../g.json", "missing/."])
def test_nor_does_a_saves(sh, path):
    assert sh(f"suzie-q new --force -f {path} --json", code=3).error["code"] == "not-writable"


@contextmanager
def started(line, **streams):
    with subprocess.Popen([TURNPIPE, *line.split()], **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def interrupted(process):
    """One Ctrl-C, once the process has gone to sleep."""
    asleep = 0
    while asleep < 3:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.1)
        state = subprocess.check_output(["ps", "-o", "stat=", "-p", str(process.pid)]).strip()
        asleep = asleep + 1 if state.startswith(b"S") else 0
    process.send_signal(signal.SIGINT)
    return process.wait(60)


@pytest.mark.parametrize("line", ["suzie-q new --force -f g.json", "replay a.log --force --save g.json"])
def test_ctrl_c_ends_the_wait_for_a_lock(line):
    with open("g.json") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with started(line) as process:
            assert interrupted(process) == 130


@pytest.mark.parametrize("line", ["replay a.log --save fifo", "suzie-q simulate --games 99999 --logs -"])
def test_ctrl_c_ends_the_wait_for_a_reader(line):
    os.mkfifo("fifo")
    with started(line, stdout=subprocess.PIPE) as process:
        assert interrupted(process) == 130


def test_ctrl_c_ends_the_printing_of_a_saved_move_with_exit_0(sh):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    os.write(writer, bytes(1 << 22))  # as much as fits
    os.set_blocking(writer, True)
    with started("suzie-q move 882 -f g.json", stdout=writer) as process:
        assert interrupted(process) == 0
    os.close(reader)
    os.close(writer)
    assert sh("suzie-q show -f g.json --json").json["moves_made"] == 1


@pytest.mark.parametrize("line", ["suzie-q new -f x.json", f"{SIMULATE} --csv x.csv", "replay $OLDPWD/a.log --junit x"])
def test_a_deleted_folder_is_no_bug(line):
    result = bash(f"mkdir gone; cd gone; rmdir ../gone; turnpipe {line}")
    assert result.code == 3
    assert "current folder has been deleted" in result.err


def test_running_out_of_file_handles_is_no_bug():
    result = bash(f"ulimit -n 12; turnpipe {SIMULATE} --games 40 --jobs 30 --json")
    assert (result.code, result.error["code"]) == (3, "no-resources")


@pytest.mark.parametrize("failure", [MemoryError(), OSError(errno.EMFILE, "Too many open files")])
def test_a_shortage_in_mid_game_is_not_blamed_on_the_game(sh, monkeypatch, failure):
    def fail(game):
        raise failure

    monkeypatch.setattr(Toy, "outcome", fail)
    assert sh("toy simulate --games 1 --json", code=3).error["code"] == "no-resources"


def test_a_game_past_the_move_limit_is_no_bug(sh, monkeypatch):
    monkeypatch.setattr("turnpipe.cli.analysis.simulation.games.MOST_MOVES", 3)
    assert sh("toy simulate --games 1 --json", code=1).error["code"] == "too-many-moves"
