"""No log passes for more than it holds: when it is cut short, when the replay stops early, or by older rules."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import ROOT
from toy_game.game import Toy
from turnpipe.saves import Match, dump_save, load_save
from turnpipe.saves.formats.move_log import export, log_of_fault
from turnpipe.saves.match import Entry

from .logs import HEAD, ROUND, replayed


def played(moves, game="suzie-q", players="Zoë,bob", **flags):
    match = Match.new(game, players, seed="7", **flags)
    match.auto(moves=moves)
    return match


def staged():
    match = Match.new("oz", "ann,bob", seed="1", staged=True)
    match.move("draw", draw="toto")
    return export(match)


def of_a_fault():
    match = played(3)
    return log_of_fault(match.header, [Entry(entry.seat, entry.move, by=entry.by) for entry in match.log])


LOGS = {
    "an export": lambda: export(played(4)),
    "an export before any move": lambda: export(played(0)),
    "luck for the first move": staged,
    "a fault's": of_a_fault,
    "format 1": (ROOT / "tests/compatibility/format-1/suzie-q-sealed.log").read_text,
    "format 2": (ROOT / "tests/compatibility/0.2.0/staged-oz-later-rolls.log").read_text,
}


@pytest.mark.parametrize("flags", ["", "--update"])
@pytest.mark.parametrize("name", LOGS)
def test_a_log_of_ours_fails_wherever_it_is_cut(sh, name, flags):
    whole = LOGS[name]().encode().removesuffix(b"\n")
    for end in range(len(whole) + 1):
        Path(f"{end}.log").write_bytes(whole[:end])
    report = sh(f"replay . --json {flags}", code=3).json
    assert ([file["path"] for file in report["files"] if file["ok"]], report["skipped"]) == ([f"./{len(whole)}.log"], 0)
    assert all(Path(f"{end}.log").read_bytes() == whole[:end] for end in range(len(whole)))


def test_salvage_opens_the_whole_moves_of_a_cut_log(sh):
    match = played(3)
    whole, moves = export(match), [entry.move for entry in match.log]
    for end in range(whole.index("Zoë: "), len(whole)):
        replayed(sh, whole[:end], "--salvage --save g.json --force")
        kept = [entry.move for entry in load_save(Path("g.json").read_bytes()).log]
        assert kept == moves[: sum(entry.check in whole[:end] for entry in match.log)]


def test_the_remedy_for_a_cut_log_works(sh):
    report = replayed(sh, export(played(4)).partition("expect")[0], code=3)
    assert report["code"] == "damaged-log"
    assert "4 moves" in sh(report["message"].partition(": turnpipe ")[2]).out


@pytest.mark.parametrize("more", ["111", "111\n222\n", "111 !0\n"])
def test_moves_added_by_hand_after_an_export_play(sh, more):
    assert replayed(sh, export(played(2)) + more, "--update")["moves"] > 2
    sh("replay a.log")


@pytest.mark.parametrize("text", ["", "\n", "game: suzie-q\n", HEAD + "# 882\n", "game: oz\ndraw: toto\n"])
def test_a_log_with_no_move_and_no_assertion_fails(sh, text):
    Path("good.log").write_text(ROUND)
    Path("a.log").write_text(text)
    assert sh("replay . --json", code=3).json["files"][0]["code"] == "damaged-log"


def test_update_closes_a_log_that_its_checks_make_look_like_an_export(sh):
    replayed(sh, f"rules-version: 1\n{HEAD}882 !0\n650 !0\n431 !0\n--\nAnn\n", "--update")
    assert Path("a.log").read_text().endswith("\nexpect: 10 6 4\n--\nAnn\n")
    sh("replay a.log")


def test_verify_takes_no_cut_log(sh):
    Path("a.log").write_text(of_a_fault().partition("expect")[0])
    assert sh("suzie-q verify --log a.log --json", code=3).error["code"] == "damaged-log"


@pytest.mark.parametrize("to", [3, 4])
@pytest.mark.parametrize(("line", "code"), [("expect: 1 2 3", 1), ("refuse: ann: 111", 1), ("expect over:", 3)])
def test_reaching_the_end_checks_everything(sh, to, line, code):
    replayed(sh, f"{ROUND}{line}\n", f"--to {to}", code=code)
    assert "stopped_at" not in replayed(sh, ROUND, f"--to {to}")


def test_it_checks_the_state_of_a_save_too(sh):
    Path("g.json").write_bytes(dump_save(played(2)).replace(b'"checksum": "', b'"checksum": "0'))
    sh("replay g.json --to 2", code=3)


def test_a_failure_at_the_end_can_still_be_looked_at(sh):
    show = replayed(sh, f"{ROUND}expect over: true\n", code=1)["show"]
    shown = sh(show.removeprefix("turnpipe ")).out
    assert (shown.startswith("part "), "Digits left" in shown) == (True, True)
    sh(shown.partition("from here: turnpipe ")[2].splitlines()[0])
    assert load_save(Path("a.json").read_bytes()).moves_made == 3


def test_stopping_early_is_no_plain_ok(sh):
    report = replayed(sh, f"{ROUND}expect: 1 2 3\n", "--to 1 --junit out.xml")
    assert (report["stopped_at"], report["unchecked"]) == (1, {"moves": 2, "assertions": 1})
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert (suite.get("skipped"), len(suite.findall("testcase/skipped"))) == ("1", 1)
    text = sh("replay a.log --to 1").out
    assert (text.startswith("part "), "2 moves and 1 assertion unchecked" in text) == (True, True)


def test_the_moves_of_a_chain_are_counted(sh):
    assert replayed(sh, "game: oz\ndraw, end\n", "--to 0")["unchecked"]["moves"] == 2


@pytest.mark.parametrize("quoting", ["", "> "])
def test_unsaid_versions_are_named_and_written_in(sh, monkeypatch, quoting):
    monkeypatch.setattr(Toy, "pack_version", 2)
    assumed = {"rules-version": "1", "pack": "default@1"}
    assert replayed(sh, f"{quoting}game: toy\r\n{quoting}rest")["assumed"] == assumed
    assert "rules-version 1 and pack default@1" in sh("replay a.log").out
    sh("replay a.log --update")
    lines = ["game: toy", "rules-version: 1", "pack: default@1", "rest"]
    assert Path("a.log").read_bytes().decode() == "\r\n".join(quoting + line for line in lines)
    assert not {"assumed", "updated"} & sh("replay a.log --update --json").json["files"][0].keys()
