"""Move logs, and `turnpipe replay`."""

import json
from pathlib import Path
from unicodedata import normalize
from xml.etree import ElementTree

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support import bash
from toy_game.game import Toy
from turnpipe.engines import FileError, UsageError
from turnpipe.saves import Match, dump_save
from turnpipe.saves.formats.move_log import export, read_log
from turnpipe.saves.formats.text import Document

from .logs import replayed

LOG = """# Friday's game
game: suzie-q
players: ann, bob, cy
seed: 7
mode: different
ann: 882
2: 650 @greedy
431
expect: 10 6 4
"""


@pytest.mark.parametrize(
    "data",
    [
        LOG,
        LOG.upper(),
        LOG.rstrip(),
        LOG.replace("\n", "\r"),
        LOG.replace("\n", "  \r\n\r\n").encode("utf-16"),
        LOG.encode("utf-8-sig"),
        LOG.replace("bob", "Zoë").encode("cp1252"),
        LOG.replace("# Friday's game", "Friday: game night"),
        LOG.replace(": ", " = "),
        LOG.replace(": ", "\t"),
        LOG.replace(": ", "\t: \f"),
        LOG.replace(", ", "; "),
        LOG.replace("10 6 4", "10, 6, 4 # close"),
        LOG.replace("882", "882 # bold! @home"),
        LOG.replace("seed: 7\n", ""),
    ],
)
def test_a_log_reads_the_same_however_it_was_saved(sh, data):
    outcome = {"moves": 3, "scores": [10, 6, 4], "over": False, "winners": []}
    assert replayed(sh, data) == {"path": "a.log", "ok": True, "game": "suzie-q", **outcome}


def test_checks_survive_an_editor_that_decomposes_accents(sh):
    match = Match.new("suzie-q", "José,Zoë", seed="1")
    match.auto(moves=2)
    for text in (export(match), dump_save(match).decode()):
        assert normalize("NFD", text) != text
        assert replayed(sh, normalize("NFD", text))["moves"] == 2


@pytest.mark.parametrize(
    ("old", "new", "move", "line", "message"),
    [
        ("10 6 4", "10 6 5", 3, 9, "expected scores 10 6 5, got 10 6 4"),
        ("650", "650 !00000000", 2, 7, "expected check '00000000', got"),
        ("2: 650", "1: 650", 2, 7, "ann has nothing to decide"),
        ("431", "43", 3, 8, "rule Q2.4"),
    ],
)
def test_a_difference_names_its_place_and_a_command_that_works(sh, old, new, move, line, message):
    report = replayed(sh, LOG.replace(old, new), code=1)
    assert (report["move"], report["line"]) == (move, line)
    assert message in report["message"]
    text = sh("replay a.log", code=1).out
    assert f"a.log:{line}: move {move}" in text
    assert report["show"] in text
    assert "Digits left" in sh(report["show"].removeprefix("turnpipe ")).out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("mode:", "mdoe:", "line 5: 'mdoe' is no player and no header. Did you mean mode?"),
        ("mode: different", "mode: odd", "mode takes different or same"),
        ("mode: different", "seed: 8", "already given on line 4"),
        ("suzie-q", "susie-q", "Did you mean suzie-q?"),
        ("10 6 4", "ten", "one score a seat"),
        ("# Friday's game", "ann: 111", "before the headers"),
        ("431", "<<<<<<< HEAD", "conflict"),
        ("seed: 7", "rules-version: 9", "Upgrade"),
    ],
)
def test_a_log_that_cannot_be_read(sh, old, new, message):
    assert message in replayed(sh, LOG.replace(old, new), code=3)["message"]


def test_a_folder_is_searched_and_every_file_reported(sh):
    Path("games/deep").mkdir(parents=True)
    Path("games/deep/good.LOG").write_text(LOG)
    Path("games/bad<&>.log").write_text(LOG.replace("6 4", "6 5"))
    Path("games/build.log").write_bytes(b"\x00\x01\x81 compiling")
    Path("games/package.json").write_text('{"name": "x"}')
    sh("suzie-q new -f games/save.json")
    report = sh("replay games --json --junit out.xml", code=1).json
    assert (report["passed"], report["failed"], report["skipped"]) == (2, 1, 2)
    Path("games/broken.json").write_text("{")
    sh("replay games --junit out.xml", code=3)
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert suite.find("testcase[failure]").get("name") == "games/bad<&>.log"


def test_finding_no_game_is_exit_3(sh):
    assert sh("replay . --json", code=3).error["code"] == "no-games"
    assert sh("replay missing.log --json", code=3).json["files"][0]["code"] == "no-such-file"


def test_update_touches_only_what_differs(sh):
    good = replayed(sh, LOG)
    stale = LOG.replace("650", "650 !00000000").replace("6 4", "6 5 # end").replace("\n", "\r\n")
    report = replayed(sh, stale.encode("utf-16"), "--update")
    text = Path("a.log").read_bytes().decode("utf-16")
    check = text.partition("!")[2][:8]
    changes = [{"line": 7, "from": "00000000", "to": check}, {"line": 9, "from": [10, 6, 5], "to": [10, 6, 4]}]
    assert report == {**good, "updated": True, "changes": changes}
    assert text == stale.replace("00000000", check).replace("6 5", "6 4")
    sh("replay a.log")


def test_update_never_hides_an_illegal_move(sh):
    log = LOG.replace("431", "43")
    replayed(sh, log, "--update", code=1)
    assert Path("a.log").read_text() == log


def test_save_makes_a_game_to_go_on_with(sh):
    replayed(sh, LOG, "--to 2 --save g.json")
    assert sh("suzie-q move 431 -f g.json --json").json["scores"] == [10, 6, 4]
    sh("replay a.log --save g.json", code=3)
    sh("replay a.log --save g.json --force")
    sh("replay . --save h.json", code=2)


def test_an_edited_save_is_named_and_can_be_rebuilt(sh):
    replayed(sh, LOG, "--save g.json")
    whole = Path("g.json").read_text()
    Path("g.json").write_text(whole.replace('"move": "650"', '"move": "651"'))
    assert sh("replay g.json --json", code=1).json["files"][0]["move"] == 2
    Path("g.json").write_text(whole.replace("[10, 6, 4]", "[99, 6, 4]"))
    sh("replay g.json", code=3)
    sh("replay g.json --save new.json")
    assert Path("new.json").read_text() == whole


def test_replay_never_asks_a_bot(sh):
    replayed(sh, "game: suzie-q\nplayers: @greedy, ann\n", "--save g.json --salvage")
    assert json.loads(Path("g.json").read_text())["log"] == []
    sh("suzie-q move 882 -f g.json")
    assert json.loads(Path("g.json").read_text())["log"][0]["seat"] == 2


awkward = st.text(st.sampled_from(" #\"\\:;!@=|'{}ßİé中x1\xa0") | st.characters(), min_size=1, max_size=8)


@given(st.lists(awkward, min_size=1, max_size=2), awkward, st.booleans())
def test_any_name_and_seed_survive_export(names, seed, private):
    try:
        match = Match.new("toy", names, seed=seed, private=private, options={"head-start": True})
    except UsageError:
        assume(False)
    match.move("roll", 1)
    log = read_log(Document(export(match)))
    again = Match(log.header)
    again.record(log.lines[0].seat, log.lines[0].move)
    assert dump_save(again) == dump_save(match)


@given(st.integers(0, len(LOG)), st.integers(0, 12), awkward | st.just("\n"))
def test_a_slip_in_a_log_is_read_or_refused(at, cut, junk):
    try:
        log = read_log(Document(LOG[:at] + junk + LOG[at + cut :]))
    except FileError:
        return
    assert log.header.game_type.name == "suzie-q"


@pytest.mark.parametrize("name", ["rules version", "Rules_Version"])
def test_a_name_that_resembles_a_header_survives_export(sh, name):
    match = Match.new("suzie-q", [name, "bob"])
    match.move("882")
    assert replayed(sh, export(match))["moves"] == 1


def test_a_misspelt_first_header_is_not_taken_for_a_title(sh):
    assert "Did you mean mode?" in replayed(sh, "mdoe: same\ngame: suzie-q\n882\n650\n", code=3)["message"]
    assert replayed(sh, "Name: Friday\nPlayed: at home\n" + LOG)["ok"]


def test_a_log_that_lost_its_game_line_is_not_skipped(sh):
    Path("good.log").write_text(LOG)
    Path("bad.log").write_text(LOG.replace("game:", "gmae:"))
    report = sh("replay . --json", code=3).json
    assert (report["skipped"], report["files"][0]["code"]) == (0, "damaged-log")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_written_save_is_exit_0_even_if_the_report_cannot_be_printed(sh):
    Path("a.log").write_text(LOG)
    assert bash("turnpipe replay a.log --save a.json >/dev/full").code == 0
    assert sh("suzie-q show -f a.json --json").json["moves_made"] == 3
    assert bash("turnpipe replay a.log --save b.json --junit /dev/full").code == 3


@pytest.mark.parametrize("line", ["650 @search:40", "@search:40: 650 @search:40", "1:650 @search:40 # mine"])
def test_a_bots_budget_is_not_taken_for_the_colon_after_a_seat(sh, line):
    replayed(sh, f"game: suzie-q\nplayers: @search:40, ann@home\n{line}\nann@home:882\n", "--save g.json")
    first, second = json.loads(Path("g.json").read_text())["log"]
    assert (first["seat"], first["move"], first["by"], second["move"]) == (1, "650", "search:40", "882")


def test_no_terminal_escape_gets_in_as_a_bots_name(sh):
    assert "\x1b" not in replayed(sh, LOG.replace("@greedy", "@\x1b[2J"), code=1)["message"]


@pytest.mark.parametrize("pack", ["", "pack: default\n"])
def test_a_log_that_names_no_version_keeps_the_first_in_a_later_release(monkeypatch, pack):
    monkeypatch.setattr(Toy, "pack_version", 2)
    header = read_log(Document(f"game: toy\n{pack}roll\n")).header
    assert (header.rules, header.pack.version) == (1, 1)
