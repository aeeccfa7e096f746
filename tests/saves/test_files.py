"""Real processes against one save: races, kills and full disks."""

import errno
import fcntl
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import TURNPIPE, bash, environment
from turnpipe.engines.errors import FileError
from turnpipe.saves.disk.files import LARGEST_FILE, read_file, write_file


def race(commands):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment()}
    return [process.wait() for process in [subprocess.Popen(command, **quiet) for command in commands]]


def test_racing_moves_are_all_applied(sh):
    sh("toy new -f g.json")
    assert race([[sys.executable, "-m", "turnpipe.cli", "toy", "move", "rest", "-f", "g.json"]] * 12) == [0] * 12
    assert sh("toy show -f g.json --json").json["moves_made"] == 12
    assert os.listdir() == ["g.json"]


def test_of_racing_new_games_one_wins(sh):
    codes = race([[TURNPIPE, "suzie-q", "new", "-f", "g.json", "--seed", str(seed)] for seed in range(6)])
    assert sorted(codes) == [0] + [3] * 5
    assert json.loads(Path("g.json").read_text())["seed"] == str(codes.index(0))


def move_with_signal(call, number):
    """A move that is sent a signal just as it calls `os.CALL`."""
    script = (
        f"import os; real = os.{call}; os.{call} = lambda *a: (os.kill(os.getpid(), {int(number)}), real(*a))[1]\n"
        "from turnpipe.cli.main import main; main()"
    )
    command = [sys.executable, "-c", script, "suzie-q", "move", "882", "-f", "g.json"]
    return subprocess.run(command, capture_output=True).returncode


@pytest.mark.parametrize("call", ["fchmod", "fsync", "replace"])
def test_a_kill_leaves_the_old_save_and_the_next_write_clears_up(sh, call):
    sh("suzie-q new -f g.json")
    before = Path("g.json").read_bytes()
    assert move_with_signal(call, signal.SIGKILL) == -signal.SIGKILL
    assert Path("g.json").read_bytes() == before
    assert len(os.listdir()) == 2
    sh("suzie-q move 882 -f g.json")
    assert os.listdir() == ["g.json"]


@pytest.mark.parametrize(("call", "code", "moves"), [("fstat", 130, 0), ("replace", 0, 1)])
def test_after_ctrl_c_the_exit_code_says_whether_the_move_was_made(sh, call, code, moves):
    sh("suzie-q new -f g.json")
    assert move_with_signal(call, signal.SIGINT) == code
    assert sh("suzie-q show -f g.json --json").json["moves_made"] == moves


def test_a_full_disk_loses_nothing(sh):
    sh("suzie-q new -f g.json")
    before = Path("g.json").read_bytes()
    result = bash("ulimit -f 0; turnpipe suzie-q move 882 -f g.json")
    assert (result.code, result.out) == (3, "")
    assert (Path("g.json").read_bytes(), os.listdir()) == (before, ["g.json"])


def test_mode_owner_and_symlink_are_kept(sh):
    sh("suzie-q new -f real.json")
    os.chmod("real.json", 0o640)
    if os.geteuid() == 0:
        os.chown("real.json", 12, 34)
    before = os.stat("real.json")
    os.symlink("real.json", "link.json")
    sh("suzie-q move 882 -f link.json")
    after = os.stat("real.json")
    assert os.path.islink("link.json")
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)
    assert after.st_size > before.st_size


def test_what_cannot_be_written_is_refused(sh):
    sh("suzie-q new -f g.json")
    os.chmod("g.json", 0o444)
    os.mkfifo("fifo")
    for line in ("move 882 -f g.json", "new --force -f g.json", "new -f no/g.json", "new --force -f .", "auto -f fifo"):
        assert sh(f"suzie-q {line} --json", code=3).error["code"] == "not-writable"


def test_a_file_name_that_is_not_utf_8(sh):
    result = bash("f=$'\\xff.json'; turnpipe suzie-q new -f $f && turnpipe replay . --json --junit $f.xml")
    assert (result.code, result.err) == (0, "")


def test_a_save_can_be_locked_by_the_rules_of_nfs(sh, monkeypatch):
    def flock(handle, operation):
        if fcntl.fcntl(handle, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
            raise OSError(errno.EBADF, "Bad file descriptor")

    sh("suzie-q new -f g.json")
    monkeypatch.setattr(fcntl, "flock", flock)
    assert sh("suzie-q move 882 -f g.json --json").json["moves_made"] == 1


def test_a_folders_name_never_becomes_a_save(sh):
    sh("suzie-q new -f games/", code=3)
    assert os.listdir() == []


@pytest.mark.parametrize("supported", [True, False])
def test_macos_flushes_the_drive_before_and_after_a_replacement(sh, monkeypatch, supported):
    def control(handle, request):
        flushed.append((request, os.path.samestat(os.fstat(handle), os.stat(".")), os.path.exists("g.json")))
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    flushed = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    sh("suzie-q new -f g.json")
    assert flushed == [(51, False, False), (51, True, True)]


def test_a_new_save_has_the_mode_that_the_umask_gives(sh):
    assert bash("umask 027; turnpipe toy new -f g.json").code == 0
    assert Path("g.json").stat().st_mode & 0o777 == 0o640


def test_nothing_is_written_that_would_be_too_large_to_read(sh):
    write_file("g.json", b" " * LARGEST_FILE)
    with pytest.raises(FileError, match="over 16 MB"):
        write_file("g.json", b"x" * (LARGEST_FILE + 1))
    assert read_file("g.json").isspace()
