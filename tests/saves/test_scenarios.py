"""Several tests in one log, `--fill`, the changes of `--update`, and `--pack`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from turnpipe.saves import Match, dump_save
from turnpipe.saves.formats.move_log import export

from .logs import ROUND, replayed

HEAD = "game: suzie-q\nplayers: ann, bob\n"
CLASH = "test: a clash\n882\n218\nexpect: 0 4\n"
CLEAR = "test: no clash  # both pass\n882\n650\nexpect: 10 6\n"


def games(sh, text, flags="", code=0):
    Path("a.log").write_text(text)
    return sh(f"replay a.log --json {flags}", code=code).json["files"]


def test_each_is_played_from_the_start_and_has_its_own_line_and_case(sh):
    Path("a.log").write_text(HEAD + CLASH.replace("0 4", "1 4") + CLEAR)
    lines = sh("replay a.log --junit r.xml", code=1).out.splitlines()
    assert lines[0] == "FAIL  a.log:6 [a clash]: move 2: expected scores 1 4, got 0 4"
    assert lines[2:] == ["ok    a.log [no clash]  2 moves, scores 10 6", "1 passed, 1 failed, 0 skipped"]
    cases = ElementTree.parse("r.xml").findall(".//testcase")
    assert [(case.get("name"), len(case)) for case in cases] == [("a.log [a clash]", 1), ("a.log [no clash]", 0)]
    (shown,) = sh(lines[1].partition("turnpipe")[2] + " --json").json["files"]
    assert (shown["test"], shown["view"]["moves_made"]) == ("a clash", 1)


def test_all_above_the_first_is_shared_and_a_header_can_be_overridden(sh):
    assert games(sh, f"{HEAD}882\ntest: a\n218\nexpect: 0 4\nTEST = b\n650\nexpect: 10 6\n")[1]["moves"] == 2
    own = "test: three\nplayers: 3\nmode: same\nexpect scores.length: 3\nexpect board.mode: same\n"
    assert len(games(sh, HEAD + own + CLEAR)) == 2
    luck = "game: shahrazad\nrules: osprey\ndraw: 8\ntest: a\ndraw: 5 11\nexpect as 1 board.hand: [5, 11]\n"
    assert games(sh, luck)[0]["ok"]


@pytest.mark.parametrize(
    ("middle", "line", "message"),
    [
        ("test:\n882\n", 7, "has no name"),
        ("test: a clash\n882\n", 7, "line 3 has this name too"),
        ("test: empty\n# to do\n", 7, "no move and no assertion"),
        ("test: b\nexpect a[: 1\n", 8, "expect PATH: VALUE"),
        ("test: b\ngame: oz\n882\n", 8, "already given"),
        ("test: b\nmode: same\nmode: same\n882\n", 9, "already given"),
        ("test: b\nexpect over:\n", 8, "has no value"),
    ],
)
def test_a_malformed_one_names_its_line_and_hides_no_other(sh, middle, line, message):
    first, bad, last = games(sh, HEAD + CLASH + middle + CLEAR, code=3)
    assert (first["ok"], bad["ok"], last["ok"], bad["line"]) == (True, False, True, line)
    assert message in bad["message"]


def test_a_header_cannot_change_what_shared_moves_meant(sh):
    assert games(sh, f"{HEAD}882\ntest: a\nmode: same\n650\n", code=3)[0]["line"] == 5


def test_a_crash_hides_no_other(sh, monkeypatch):
    monkeypatch.setattr("toy_game.game.Toy.fingerprint", lambda game: 1 / 0)
    Path("a.log").write_text("game: toy\ntest: a\nrest\ntest: b\nexpect over: false\n")
    result = sh.run("replay a.log")
    assert (result.code, result.out.splitlines()[-1]) == (70, "1 passed, 1 failed, 0 skipped")


def test_a_seat_called_test_outranks_the_key_word_and_a_title_stays_a_title(sh):
    assert replayed(sh, "game: suzie-q\nplayers: Test, bob\ntest: 882\nbob: 650\n")["scores"] == [10, 6]
    assert "test" not in replayed(sh, f"Test: our first game\n{ROUND}")
    assert replayed(sh, f"test: a\n{HEAD}882\n{CLEAR}", code=3)["line"] == 1


def test_one_can_be_picked_and_saved(sh):
    Path("a.log").write_text(HEAD + CLASH + CLEAR)
    assert "--test" in sh("replay a.log --save g.json", code=2).err
    assert not Path("g.json").exists()
    sh("replay a.log --save g.json --test 'no clash'")
    assert sh("suzie-q show -f g.json --json").json["scores"] == [10, 6]
    assert "No test is called 'clash'" in sh("replay . --test clash", code=3).err


def test_fill_fills_blanks_and_approves_nothing(sh):
    assert "--fill" in replayed(sh, f"{ROUND}expect over:\n", code=3)["message"]
    assert replayed(sh, f"{ROUND}expect over:\n", "--fill")["changes"] == [{"line": 7, "from": None, "to": False}]
    assert Path("a.log").read_text() == f"{ROUND}expect over: false\n"
    for wrong in ("expect: 10 6 5", "111 !00000000"):
        for log in (f"{ROUND}expect over:\n{wrong}\n", f"{ROUND}{wrong}\nexpect over:\n"):
            replayed(sh, log, "--fill", code=1)
            assert Path("a.log").read_text() == log


def test_fill_adds_no_header_and_leaves_a_failing_scenario_alone(sh):
    log = "game: oz\nexpect over:\ntest: a\nexpect moves_made:\nexpect staged: true\ntest: b\nexpect private:\n"
    games(sh, log, "--fill", code=1)
    assert Path("a.log").read_text() == log.replace("over:", "over: false").replace("private:", "private: false")


def test_update_lists_each_change_at_its_new_line(sh):
    Path("a.log").write_text("game: oz\ntest: a\nexpect over: true\ntest: b\nexpect moves_made:\n")
    assert [line.strip() for line in sh("replay a.log --update").out.splitlines() if "->" in line] == [
        'line 2: nothing -> "rules-version: 1"',
        'line 3: nothing -> "pack: default@1"',
        "line 5: true -> false",
        "line 7: nothing -> 0",
    ]
    assert Path("a.log").read_text().splitlines()[4::2] == ["expect over: false", "expect moves_made: 0"]
    assert [game["changes"] for game in sh("replay a.log --update --json").json["files"]] == [[], []]


def test_another_pack_keeps_the_assertions_and_sets_the_checks_aside(sh):
    match = Match.new("elephant-rally", "ann,bob", seed="1")
    match.auto(moves=2)
    pack = json.loads(sh("elephant-rally pack").out)
    Path("renamed.txt").write_text(json.dumps({**pack, "name": "mine"}))
    Path("smaller.txt").write_text(json.dumps({**pack, "hand_size": 5}))
    Path("g.json").write_bytes(dump_save(match))
    Path("g.log").write_text(export(match) + "expect as ann board.hand.length: 6\n")
    Path("q.log").write_text(ROUND)
    assert sh("replay . --pack renamed.txt --json").json["skipped_files"] == ["./q.log"]
    report = sh("replay g.log --pack smaller.txt --json", code=1).json["files"][0]
    assert report["message"] == "expected board.hand.length 6, got 5"
    assert (
        len(sh(report["show"].removeprefix("turnpipe") + " --as ann --json").json["files"][0]["view"]["board"]["hand"])
        == 5
    )
    assert "uses no pack" in sh("replay q.log --pack renamed.txt", code=3).out
    Path("z.log").write_text("game: zhanguo\nexpect over: false\n")
    assert "is no pack for zhanguo" in sh("replay z.log --pack renamed.txt", code=3).out
    assert "no such file" in sh("replay g.log --pack lost.json", code=3).err


@pytest.mark.parametrize(
    "flags",
    [
        "--pack default --update",
        "--pack default --fill",
        "--fill --update",
        "--fill --to 1",
        "--fill --save g.json",
        "--fill --show --as zed",
        "--fail-under nan",
    ],
)
def test_flags_that_do_not_go_together_change_nothing(sh, flags):
    Path("a.log").write_text("game: oz\nexpect over:\n")
    sh(f"replay a.log {flags}", code=2)
    assert Path("a.log").read_text() == "game: oz\nexpect over:\n"


@pytest.mark.parametrize("players", ["test; bob", "test\tbob", "test | bob"])
def test_a_seat_called_test_is_known_whatever_parts_the_names(sh, players):
    assert replayed(sh, f"game: suzie-q\nplayers: {players}\ntest: 882\nbob: 650\n")["scores"] == [10, 6]


def test_none_is_lost_below_a_signature(sh):
    assert games(sh, f"{HEAD}{CLASH}--\ntest: b\nrefuse: 650\n", code=3)[0]["line"] == 8


def test_luck_in_one_does_not_make_a_shared_check_differ(sh):
    games(sh, "game: toy\nrest !0\ntest: plain\nrest\ntest: lucky\nroll: 6\nroll\n", "--update")
    assert sh("replay a.log --json").json["passed"] == 2


def test_one_that_uses_no_pack_hides_no_other_from_a_trial(sh):
    Path("a.log").write_text("game: oz\ntest: a\nexpect moves_made: 9\ntest: b\nreal-cards: true\nexpect over: false\n")
    report = sh("replay . --pack default --json", code=1).json
    assert (report["failed"], report["skipped"]) == (1, 1)


def test_fill_keeps_every_character_of_a_comment(sh):
    replayed(sh, f"{ROUND}expect over:  # not\xa0yet\u200e\n", "--fill")
    assert Path("a.log").read_text() == f"{ROUND}expect over: false  # not\xa0yet\u200e\n"


def test_a_long_change_is_listed_where_it_differs(sh):
    replayed(sh, f"{ROUND}expect board.rounds:\n", "--fill")
    Path("a.log").write_text(Path("a.log").read_text().replace('"points": 4', '"points": 5'))
    assert "line 7: first at [0].results[2].points, 5 -> 4" in sh("replay a.log --update").out
