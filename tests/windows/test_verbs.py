"""Every verb on Windows, held to what it does on Linux."""

import json
import shutil
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from tests.support import ROOT
from tests.windows.install import HOME
from tests.windows.wine import TURNPIPE, finish, settings, until
from turnpipe.cli.app.table import VERBS
from turnpipe.engines.registry import GAMES

ALIKE = [
    "demo --json",
    "completion bash",
    "status",
    "suzie-q score 882 650 431",
    "suzie-q show -f g.json --as 2",
    "suzie-q moves -f g.json --as 1",
    "suzie-q hint -f g.json --as 1 --json",
    "suzie-q review -f done.json --as ann --json",
    "suzie-q log -f done.json",
    "suzie-q export -f done.json",
    "suzie-q rules all",
    "suzie-q simulate --help",
    "king-charles describe oxford",
    "king-charles route oxford london",
    "oz pack",
    "oz learn --list",
]
BY_THEMSELVES = ["games", "new", "move", "auto", "undo", "play", "verify", "wait", "invite", "serve", "replay", "merge"]


def test_no_verb_is_left_out():
    assert set(VERBS) <= {*BY_THEMSELVES, *(word for line in ALIKE for word in line.split()[:2])}


@pytest.mark.parametrize("line", ALIKE)
def test_a_verb_prints_what_it_does_on_linux(win, sh, line):
    sh("suzie-q new -f g.json --players José,'Zoë 张' --seed 1")
    sh("suzie-q new -f done.json --players ann,bob --seed 1")
    sh("suzie-q auto -f done.json --to-end")
    assert win(line).out == sh(line).out


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_bytes(win, sh, game):
    for run, name in ((win, "windows"), (sh, "linux")):
        run(f"{game} new --seed 7 -f {name}.json")
        run(f"{game} auto --to-end -f {name}.json")
        run(f"{game} show -f {name}.json --svg {name}.svg")
    assert Path("windows.json").read_bytes() == Path("linux.json").read_bytes()
    assert Path("windows.svg").read_bytes() == Path("linux.svg").read_bytes()


def test_a_game_by_file(win):
    win("suzie-q new -f g.json --players ann,bob")
    assert win("suzie-q move 882 -f g.json --json").json["moves_made"] == 1
    assert win("suzie-q undo -f g.json --as ann --json").json["moves_made"] == 0
    assert [path.name for path in Path().iterdir()] == ["g.json"]


def test_a_piped_game(win, sh):
    new, move = "suzie-q new --players 2 --seed 1", "suzie-q move 882"
    assert win.cmd(f"turnpipe {new} | turnpipe {move} > g.json") == (0, "", "")
    assert Path("g.json").read_bytes() == sh(move, sh(new).out).out.encode()


def test_a_save_that_powershell_5_redirected(win, sh):
    Path("g.json").write_bytes(sh("suzie-q new").out.replace("\n", "\r\n").encode("utf-16"))
    assert win("suzie-q move 882 -f g.json --json").json["moves_made"] == 1


def test_nul_is_no_terminal(win, sh):
    sh("suzie-q new -f suzie-q.json")
    assert win.cmd("turnpipe suzie-q move 882 -f suzie-q.json > NUL") == (0, "", "")
    assert "No save came on stdin" in win.cmd("turnpipe suzie-q move 650 < NUL").err


def test_a_reader_that_leaves_is_no_error(win):
    process = win.start("king-charles rules all")
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_replay_of_every_example_and_release(win, sh):
    shutil.copytree(ROOT / "saves/examples", "games/examples")
    shutil.copytree(ROOT / "tests/compatibility", "games/released")
    assert win("replay games --json --junit r.xml").json["passed"] == sh("replay games --json").json["passed"] > 30
    assert "<testsuite" in Path("r.xml").read_text()


def test_replay_of_stdin_and_of_wildcards(win, sh):
    log = sh("suzie-q export", sh("suzie-q new").out).out
    assert win("replay - --json", log).json["passed"] == 1
    Path("old [1]").mkdir()
    for name in ("a.log", "b.log", "c.txt"):
        Path("old [1]", name).write_text(log)
    assert win(["replay", r"old [1]\*.log", "--update", "--json"]).json["passed"] == 2
    assert win("replay *.log --json", code=3).json["files"][0]["code"] == "no-such-file"


def test_keeping_score(win):
    win("suzie-q score --sheet s.csv ann=882 bob=650")
    win("suzie-q score --sheet s.csv ann=111 bob=222")
    assert Path("s.csv").read_text().count("\n") >= 3
    assert "111" in win("suzie-q score --sheet s.csv").out


def test_a_sealed_game_keeps_its_keys_in_local_app_data(win):
    win("suzie-q new --sealed --private --players ann,bob -f g.json")
    for move in ("ann 882", "bob 650", "bob reveal", "ann reveal"):
        win(f"suzie-q move -f g.json --as {move}")
    assert win("suzie-q show -f g.json --json").json["scores"] == [10, 6]
    keys = (HOME / "wine/drive_c/users").glob("*/AppData/Local/turnpipe/*.json")
    assert any(json.loads(key.read_text())["salt"] in Path("g.json").read_text() for key in keys)


@pytest.mark.parametrize("name", ["my game.json", "a&b (1),@c;^d.json"])
def test_a_printed_command_works_in_cmd(win, sh, name):
    name = "long " * 12 + name
    board = win(["suzie-q", "new", "--players", "ann,@greedy", "-f", name]).out
    assert win.cmd(board.splitlines()[-1].strip()).code == 0
    assert sh(["suzie-q", "show", "--json", "-f", name]).json["moves_made"] >= 2


def test_powershell_is_given_nothing_to_expand(win):
    script = "from turnpipe.cli.quoting import arguments; print(arguments('$(x)`', '@greedy', 'a,b', 'C:\\\\g.json'))"
    assert finish(win.python(script)).out.strip() == r'"`$(x)``" "@greedy" "a,b" C:\g.json'


def test_play_by_lines(win):
    Path("out").mkdir()
    win("suzie-q new --players ann,@greedy -f g.json")
    lines = win("suzie-q play -f g.json --json", "882\r\nshow --svg out\\b.svg\r\nquit\r\n").out.splitlines()
    assert json.loads(lines[-2])["moves_made"] >= 2
    assert Path("out/b.svg").exists()


@pytest.mark.parametrize("flag", ["", "--plain"])
def test_play_in_a_console(win, sh, flag):
    """Wine's console garbles escape sequences, so this looks at what the keys do, and not at the screen."""
    script = f"exec wine {TURNPIPE} suzie-q play {flag} --players ann,@greedy"
    terminal = Terminal(script, NO_COLOR="1", **settings())
    terminal.expect("digits")
    terminal.send("882\r")
    until(lambda: "882" in Path("suzie-q.json").read_text())
    terminal.send("quit\r")
    terminal.finish()
    assert sh("suzie-q show -f suzie-q.json --json").json["moves_made"] >= 2


def test_merge(win, sh):
    sh("suzie-q new --players 3 -f base.json")
    for seat, name in enumerate(("ours.json", "theirs.json"), 1):
        shutil.copy("base.json", name)
        sh(f"suzie-q move 882 --as {seat} -f {name}")
    win("merge base.json ours.json theirs.json")
    assert sh("suzie-q show -f ours.json --json").json["to_act"] == [3]


def test_games(win):
    assert [game["name"] for game in win("games --json").json] == list(GAMES)


def test_verify(win):
    assert win("suzie-q verify").out


@pytest.mark.parametrize("verb", ["serve", "invite bob.pub"])
def test_hosting_is_refused(win, verb):
    assert "under WSL" in win(f"suzie-q {verb} -f g.json --as bob", code=2).err
