"""Two guests, and a real sshd on loopback."""

import fcntl
import getpass
import json
import os
import shlex
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from tests.support import TURNPIPE, wait_for

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
SAVE = 'our "duel".json'
pytestmark = pytest.mark.skipif(not SSHD, reason="there is no sshd: install openssh-server")


def start_sshd(folder):
    """It cannot choose a port itself, and another test may take a free one before it does."""
    log = folder / "sshd.txt"
    for _ in range(5):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        log.write_text("")
        server = subprocess.Popen([SSHD, "-D", "-f", folder / "config", "-E", log, f"-oListenAddress=127.0.0.1:{port}"])
        wait_for(lambda server=server: "listening" in log.read_text() or server.poll() is not None)
        if server.poll() is None:
            return server, port
    pytest.fail(log.read_text())


@pytest.fixture
def ssh(sh, tmp_path):
    """The command by which a guest connects."""
    sh(["oz", "new", "--players", "ann,bob", "--seed", "1", "-f", SAVE])
    for name in ("host", "ann", "bob"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", name], check=True)
    invitations = [[TURNPIPE, "oz", "invite", "-f", SAVE, "--as", name, f"{name}.pub"] for name in ("ann", "bob")]
    Path("keys").write_bytes(b"".join(map(subprocess.check_output, invitations)))
    Path("config").write_text(
        f"HostKey {tmp_path}/host\nAuthorizedKeysFile {tmp_path}/keys\n"
        "PidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
    )
    with suppress(OSError):
        os.makedirs("/run/sshd", exist_ok=True)  # which sshd needs, if it runs as root
    server, port = start_sshd(tmp_path)
    Path("known").write_text(f"[127.0.0.1]:{port} {Path('host.pub').read_text()}")
    options = ["-F", "none", "-p", str(port), "-oUserKnownHostsFile=known", "-oIdentitiesOnly=yes", "-oBatchMode=yes"]
    options += ["-oKexAlgorithms=curve25519-sha256", "-l", getpass.getuser()]
    yield lambda name, *words: ["ssh", *options, "-i", name, "127.0.0.1", *words]
    server.terminate()
    server.wait()


def run(command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)


def test_two_guests_play_a_whole_duel(ssh, sh):
    assert run(ssh("bob", "move", "end")).returncode == 1
    assert run(ssh("bob", "show", "--as", "ann")).returncode == 2
    assert json.loads(run(ssh("ann", "move", "draw", "--json")).stdout)["moves_made"] == 1
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    guests = [subprocess.Popen(ssh(name, "play", "--json"), **pipes) for name in ("ann", "bob")]

    def ask(seat, line):
        print(line, file=guests[seat - 1].stdin, flush=True)
        return json.loads(guests[seat - 1].stdout.readline())

    view = ask(1, "show")
    while not view["over"]:
        seat = view["to_act"][0]
        view = ask(seat, ask(seat, "hint --bot greedy")[0]["move"])
        assert view["seat"] == seat
    for each in guests:
        each.communicate("quit\n")
    assert sh(["replay", SAVE, "--json"]).json["files"][0]["winners"] == view["winners"]


def test_with_a_terminal_and_no_command_play_opens(ssh):
    command = ssh("ann")
    terminal = Terminal(shlex.join([command[0], "-t", *command[1:]]))
    terminal.expect("ann>")
    terminal.send("draw\r")
    wait_for(lambda: '"move": "draw"' in Path(SAVE).read_text())
    terminal.send("quit\r")
    assert terminal.finish().code == 0
    assert "duel" not in terminal.text


@pytest.mark.skipif(not Path("/proc/locks").exists(), reason="it needs Linux's list of locks")
@pytest.mark.parametrize("terminal", ["-T", "-tt"])
def test_a_connection_dropped_in_mid_move_loses_nothing(terminal, ssh, sh):
    def waiters():
        return [line for line in Path("/proc/locks").read_text().splitlines() if "->" in line and f":{inode} " in line]

    command, inode = ssh("ann", "move", "draw"), os.stat(SAVE).st_ino
    with open(SAVE) as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        client = subprocess.Popen([command[0], terminal, *command[1:]], stdin=subprocess.PIPE)
        wait_for(waiters)
        client.kill()
        client.communicate()
    wait_for(lambda: not waiters())
    assert run(ssh("ann", "move", "end")).returncode == 0
    assert [entry["move"] for entry in json.loads(Path(SAVE).read_text())["log"]] in (["end"], ["draw", "end"])
    sh(["replay", SAVE])
