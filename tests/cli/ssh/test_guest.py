"""`serve` and `invite`, without a server."""

import base64
import json
from pathlib import Path

import pytest

from tests.support import bash, keyboard_of
from turnpipe.cli.app.context import Context
from turnpipe.cli.ssh.guest import Guest
from turnpipe.saves.disk.stores import FileStore

BLOB = b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes(32)
KEY = f"ssh-ed25519 {base64.b64encode(BLOB).decode()}"
SAVE = Path("hosts-folder/hosts-file.json")


@pytest.fixture
def guest(sh, monkeypatch):
    SAVE.parent.mkdir()
    sh(f"oz new --players bob,ann --seed 1 --staged -f {SAVE}")

    def run(command, code=0, stdin=""):
        monkeypatch.setenv("SSH_ORIGINAL_COMMAND", command)
        result = sh(f"oz serve -f {SAVE.resolve()} --as bob", stdin, code)
        assert "hosts-f" not in result.out + result.err
        return result

    return run


@pytest.mark.parametrize(
    "command",
    ["show", "show --all --as 1", "moves --explain", "hint --bot search:9", "log --since me", "wait", "rules 4.1",
     "describe lion", "auto", "move draw --at 0", "turnpipe oz show", "help", "help move", "show -h"],
)  # fmt: skip
def test_a_guest_has_the_verbs_of_a_player(command, guest):
    assert guest(command).out


def test_a_guest_gets_what_the_local_verb_gives(guest, sh, monkeypatch):
    monkeypatch.setenv("TURNPIPE_AS", "ann")
    assert guest("show --json").json == sh(f"oz show --json --as bob -f {SAVE}").json
    assert guest("move fly --json", 1).error["code"] == "illegal-move"
    guest("move end")
    assert guest("move end --json", 1).error["code"] == "not-your-turn"
    assert guest("moves").out == ""
    assert guest("auto --json", 1).error["code"] == "not-your-turn"


FORBIDDEN = [
    "show --as ann", "show --as=2", "show --as ' ANN'", "show --as nobody", "move ann: end", "2: end", "ann:",
    "show -f other.json", "show -fother.json", "show --file=other.json", "show -f -", "export", "new --force", "undo",
    "move draw --draw lion", "move end --roll 2", "show --svg out.svg", "show --svg -", "hint --bot search:99999",
    "auto --bot @SEARCH:501", "show --pager",
]  # fmt: skip
OUTSIDE_PLAY = [
    "simulate",
    "verify",
    "review",
    "pack",
    "serve",
    "replay .",
    "play --players 2",
    "sh -c id",
    "move 'end",
    "a\nb",
]


@pytest.mark.parametrize("command", [*FORBIDDEN, *OUTSIDE_PLAY, pytest.param("move " * 9000, id="long")])
def test_all_else_is_not_allowed_and_changes_nothing(command, guest):
    before = SAVE.read_bytes()
    guest(command, 2)
    if "'end" not in command and len(command) < 99:
        assert guest(f"{command} --json", 2).error["code"] == "not-allowed"
    assert (SAVE.read_bytes(), [path.name for path in Path().iterdir()]) == (before, ["hosts-folder"])


def test_the_same_holds_inside_play(guest):
    before = SAVE.read_bytes()
    answers = guest("play --json", stdin="\n".join([*FORBIDDEN, "help", "bob: show"])).out.splitlines()
    *refused, helped, shown = map(json.loads, answers)
    assert [answer["error"]["code"] for answer in refused] == ["not-allowed"] * len(FORBIDDEN)
    assert ("undo" in helped["help"], shown["seat"], SAVE.read_bytes()) == (False, 1, before)


def test_a_refusal_that_speaks_only_of_the_game_reaches_the_guest(guest, sh):
    sh(f"oz new --real-cards --players bob --force -f {SAVE}")
    assert "real cards" in guest("hint", 2).err


def test_a_guest_is_not_told_to_start_another_game(guest, sh):
    sh(f"oz auto --to-end -f {SAVE}")
    refusal = guest("move end", 1).err
    assert ("wins" in refusal, "host" in refusal, "new" in refusal) == (True, True, False)


def test_a_guest_can_route_without_the_save(sh, monkeypatch):
    sh("king-charles new --players bob,ann -f g.json")
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "route york london --no-save --json")
    assert sh("king-charles serve -f g.json --as bob").json["route"][-1] == "london"


def test_tab_offers_a_guest_only_the_flags_that_they_may_give(guest, monkeypatch):
    context = Context(FileStore(str(SAVE)), "bob")
    assert set(keyboard_of(context.match, 1, Guest(context)).next_words("show --")) == {
        "--part",
        "--all",
        "--to",
        "--json",
    }


def test_words_never_reach_a_shell(guest):
    guest("move $(touch made) `touch made`; touch made", 1)
    assert not Path("made").exists()


def test_no_fault_names_the_hosts_files(guest, monkeypatch):
    with monkeypatch.context() as planted:
        planted.setattr("turnpipe.cli.app.shown.Shown.view", lambda session: {}[str(SAVE)])
        assert guest("show --json", 70).error["code"] == "internal"
        assert "internal" in guest("play", stdin="show").err
    SAVE.write_text("{")
    assert guest("show --json", 3).error["code"] == "damaged-save"
    SAVE.unlink()
    guest("", 3)
    assert not SAVE.exists()


def test_an_invitation_is_one_line_with_whole_quoted_paths(sh):
    sh("oz new --players ann,bob -f 'our \"duel\".json'")
    Path("bob.pub").write_text(f"\ufeff{KEY} bob@home\r\n\r\n")
    result = sh("oz invite -f 'our \"duel\".json' --as 2 bob.pub")
    assert result.out.startswith('restrict,pty,command="exec /')
    assert result.out.endswith(f""" oz serve -f '{Path.cwd()}/our \\"duel\\".json' --as=bob" {KEY} bob@home\n""")
    assert "authorized_keys" in result.err


@pytest.mark.parametrize(
    ("key", "flags", "code"),
    [
        ("-----BEGIN OPENSSH PRIVATE KEY-----", "--as ann", "bad-key"),
        (KEY[:-4], "--as ann", "bad-key"),
        (KEY.replace("ssh-ed25519", "ssh-rsa"), "--as ann", "bad-key"),
        (f"{KEY}\n{KEY}", "--as ann", "bad-key"),
        (f'command="id" {KEY}', "--as ann", "bad-key"),
        ("", "--as ann", "bad-key"),
        (KEY, "--as bob", "bad-seat"),
        (KEY, "--as 2", "bad-seat"),
        (KEY, "--as ann -f none.json", "no-such-file"),
    ],
)
def test_a_bad_invitation_prints_nothing(key, flags, code, sh):
    sh("oz new --players ann,@greedy -f g.json")
    Path("k.pub").write_text(key)
    result = sh.run(f"oz invite -f g.json {flags} k.pub --json")
    assert (result.out, result.error["code"]) == ("", code)


@pytest.mark.parametrize("before", ["", f"{KEY} ann", f"{KEY} ann\n"])
def test_an_invitation_never_joins_the_last_key_of_a_file(sh, before):
    sh("oz new --players ann,bob -f g.json")
    Path("k.pub").write_text(KEY)
    Path("keys").write_text(before)
    assert bash("turnpipe oz invite -f g.json --as bob k.pub >> keys").code == 0
    *old, new = filter(None, Path("keys").read_text().splitlines())
    assert (old, new.startswith("restrict,")) == (before.splitlines(), True)


def test_an_invitation_needs_files_and_says_so(sh):
    sh("oz new --players ann,bob --seed 1 -f g.json")
    assert "Name the file" in sh(f"oz invite -f g.json --as bob '{KEY}'", code=3).err
    Path("k.pub").write_text(KEY)
    piped = bash("turnpipe oz invite -f <(cat g.json) --as bob k.pub")
    assert (piped.code, piped.out) == (2, "")
