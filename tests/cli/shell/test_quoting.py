"""Every command that turnpipe prints is run, as a shell would read it."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.terminal import at_terminal
from tests.saves.logs import ROUND
from tests.support import bash
from turnpipe.engines import game_names
from turnpipe.engines.registry import find_game
from turnpipe.saves import Match, dump_save

FILE = "-Ann's $game.json"
NAMED = shlex.quote(f"./{FILE}")


def offered(text):
    return re.findall(r"(?:^ +|: )(turnpipe .*)", text.replace("\\\n", ""), re.MULTILINE)


def follow(sh, text, flags=""):
    (command,) = offered(text)
    words = bash(f"printf '%s\\0' {command}").out.split("\0")[1:-1]
    return sh([*words, *flags.split()])


def moves_in(path):
    return len(json.loads(Path(path).read_text())["log"])


@pytest.mark.parametrize("game", game_names())
def test_the_boards_commands_play_the_game_for_the_right_file_and_seat(sh, game):
    counts = find_game(game).player_counts
    for players in [["O'Neil $x", "bob"], *([["ann"]] if 1 in counts else [])]:
        board = sh([game, "new", f"--file={FILE}", "--force", "--seed", "1", "--players", ",".join(players)]).out
        for _ in range(8):
            assert ("--as" in offered(board)[0]) == (len(players) == 2)
            board = follow(sh, board).out
        assert moves_in(FILE) >= 4


def test_the_view_says_what_holds_each_seat():
    assert Match.new("oz", "ann").view().kinds == ["person", "rules"]
    assert Match.new("oz", "Frank,@random").view().kinds == ["person", "bot"]


def test_a_waiting_bot_is_addressed_whoever_turnpipe_as_names(sh, monkeypatch):
    monkeypatch.setenv("TURNPIPE_AS", "ann")
    Path("a.log").write_text("game: suzie-q\nplayers: ann, @greedy\n882\n")
    follow(sh, sh("replay a.log --save g.json --show").out)
    assert json.loads(Path("g.json").read_text())["log"][1]["seat"] == 2


def test_a_board_that_no_file_holds_offers_no_move(sh):
    assert offered(sh("suzie-q show", sh("suzie-q new").out).out) == []
    Path("a b.log").write_text(ROUND)
    follow(sh, sh("replay 'a b.log' --to 2 --show").out)
    assert moves_in("a b.json") == 2
    follow(sh, sh("replay 'a b.json' --show").out)
    assert moves_in("a b-2.json") == 2


def test_turnpipe_file_set_for_one_command_is_named_in_its_advice(sh):
    for verb, moves in (("show", 0), ("show --as 1", 1)):
        follow(sh, at_terminal(f"turnpipe suzie-q {verb}", TURNPIPE_FILE=FILE).text)
        assert moves_in(FILE) == moves
    assert "Suzie-Q" in follow(sh, at_terminal("turnpipe oz show", TURNPIPE_FILE=FILE).text).out


def test_empty_stdin_names_the_usual_file(sh, monkeypatch):
    monkeypatch.setenv("TURNPIPE_FILE", FILE)
    follow(sh, sh("oz show", code=3).err)
    sh(f"oz show {sh('oz show', code=3).err.rpartition(': ')[2]}")


def spoilt(change):
    match = Match.new("suzie-q", "Zoë,bob", seed="1")
    match.auto(moves=4)
    save = json.loads(dump_save(match))
    change(save)
    return json.dumps(save, ensure_ascii=False)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (spoilt(lambda save: save["state"].update(checksum="0")), 4),
        (spoilt(lambda save: save["log"].pop()), 3),
        (spoilt(lambda save: save["log"][2].update(move="x")), 2),
        (spoilt(lambda save: (save.pop("state"), save.update(seed="2"))), 4),
        (spoilt(lambda save: None).encode().decode("cp437"), 4),
        (ROUND, 3),
    ],
    ids=["state", "shortened", "illegal", "stateless", "re-encoded", "log"],
)
def test_a_save_that_is_refused_can_be_rebuilt_as_advised(sh, text, moves):
    Path(FILE).write_text(text, encoding="utf-16")
    report = follow(sh, sh(f"suzie-q show -f {NAMED}", code=3).err, "--json").json
    assert report["files"][0]["moves"] == moves_in("-Ann's $game-2.json") == moves
    assert Path(FILE).read_text(encoding="utf-16") == text


@pytest.mark.parametrize(
    "text", [None, "", '{"format": 1, "ga', dump_save(Match.new("oz", seed="1")).decode()], ids=range(4)
)
def test_a_missing_empty_cut_or_other_games_save(sh, text):
    if text is not None:
        Path(FILE).write_text(text)
    follow(sh, sh(f"suzie-q show -f {NAMED}", code=3).err)
    assert moves_in(FILE) == 0


@pytest.mark.parametrize("path", ["missing/g.json", "tsconfig.json", "friday.csv", "friday.xlsx", "board.svg"])
def test_no_command_is_offered_that_would_fail_or_destroy(sh, path):
    Path("friday.csv").write_text("round,ann,bob\n1,882,650\n")
    Path("friday.xlsx").write_bytes(b"PK\3\4" + bytes(range(256)))
    Path("board.svg").write_text("<svg/>")
    Path("tsconfig.json").write_text('{ // mine\n"strict": true}')
    assert offered(sh(f"suzie-q show -f {path}", code=3).err) == []


@pytest.mark.parametrize("name", ["a b.log", "-a.log", "tab\there's\\.log"])
@pytest.mark.parametrize(("line", "code"), [("expect: 1 2 3", 1), ("expect winners:", 3)])
def test_replays_own_advice(sh, name, line, code):
    Path(name).write_text(f"{ROUND}{line}\n")
    follow(sh, sh(["replay", "--", name], code=code).out)


def test_a_merge_conflict_is_settled_as_advised(sh):
    script = """set -e; git init -q; git config user.name a; git config user.email a@example.org
        turnpipe suzie-q new -f 'a b.json'; git add .; git commit -qm new; git branch other
        turnpipe suzie-q move 111 -f 'a b.json'; git commit -qam one; git checkout -q other
        turnpipe suzie-q move 222 -f 'a b.json'; git commit -qam two; git merge - || true"""
    assert bash(script).code == 0
    assert bash(sh("suzie-q show -f 'a b.json'", code=3).err.partition("yours: ")[2].splitlines()[0]).code == 0
    sh("suzie-q show -f 'a b.json'")


def test_describe_in_a_loop(sh):
    loop = "printf 'dorothy\\nboq\\n' | while read -r id; do turnpipe oz describe {} $id || exit; done"
    assert "Dorothy" in follow(sh, bash(loop.format("")).err).out
    assert re.search("Dorothy.*Boq", bash(loop.format("--no-save")).out, re.DOTALL)


@pytest.mark.parametrize("line", ["oz replay a.log", "oz status", "oz demo", "oz score 1", "score 882", "oz route a b"])
def test_a_verb_of_another_game_or_of_none_is_pointed_to(sh, line):
    (verb,) = {"replay", "status", "demo", "score", "route"} & set(line.split())
    assert f" {verb} [OPTIONS]" in follow(sh, sh(line, code=2).err).out


def test_usage_and_the_demo_point_somewhere(sh):
    follow(sh, sh("oz move --bogus", code=2).err)
    follow(sh, sh("demo").out)
