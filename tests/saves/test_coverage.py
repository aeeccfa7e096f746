"""`replay --coverage`."""

from pathlib import Path

import pytest

from turnpipe.engines.registry import find_game
from turnpipe.engines.rulebook import Rulebook

from .logs import ROUND

TOY = "game: toy\nplayers: ann, bob\nroll\n"


def coverage(sh, text, flags="", code=0):
    Path("a.log").write_text(text)
    return sh(f"replay a.log --coverage --json {flags}", code=code).json["coverage"]


def test_every_rule_is_in_one_list(sh):
    found = coverage(sh, ROUND)["suzie-q"]
    assert sorted(found["covered"] + found["missed"] + found["untestable"]) == sorted(
        Rulebook(find_game("suzie-q")).rules
    )
    assert found["percent"] == pytest.approx(100 * len(found["covered"]) / 38, abs=0.01)
    assert "Q7.1" in found["untestable"]
    assert "coverage" not in sh("replay a.log --json").json


def test_a_rule_counts_once_it_takes_effect_or_refuses(sh):
    assert {"Q2.5", "Q3.3", "Q3.4", "Q4.1", "Q5.4"} <= set(coverage(sh, f"# Q2.5\n{ROUND}")["suzie-q"]["missed"])
    assert "Q2.5" in coverage(sh, f"{ROUND}refuse: ann: 883\n")["suzie-q"]["covered"]
    assert "Q3.3" in coverage(sh, f"{ROUND}999\n793\n700\n")["suzie-q"]["covered"]


def test_a_log_that_fails_or_stops_early_counts_for_nothing(sh):
    assert coverage(sh, f"{ROUND}expect over: true\n", code=1)["suzie-q"]["covered"] == []
    assert coverage(sh, f"{ROUND}expect over: true\n", "--to 2")["suzie-q"]["covered"] == []
    scenarios = f"{ROUND}test: a\nrefuse: ann: 883\nexpect over: true\ntest: b\nrefuse: ann: 88\n"
    assert [rule for rule in coverage(sh, scenarios, code=1)["suzie-q"]["covered"] if rule in ("Q2.4", "Q2.5")] == [
        "Q2.4"
    ]


def test_a_third_partys_game_is_reported_by_topic_with_what_was_missed(sh):
    Path("a.log").write_text(TOY)
    text = sh("replay a.log --coverage").out
    assert "toy: 1 of 5 rules covered (20%)" in text
    assert "1/5  Turns" in text
    assert "missed T1.3 Alone, you race Clock" in text


def test_fail_under_holds_each_game_to_its_share(sh):
    Path("a.log").write_text(TOY)
    Path("b.log").write_text(ROUND)
    sh("replay . --fail-under 20")
    assert sh("replay . --fail-under 20.1", code=1).err == "toy has 20% of its rules covered, under 20.1%.\n"
    sh("replay . lost.log --fail-under 100", code=3)


def test_the_table_is_added_to_githubs_step_summary(sh, monkeypatch):
    Path("summary.md").write_text("Earlier\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    coverage(sh, TOY)
    sh("replay a.log")
    summary = Path("summary.md").read_text()
    assert summary.startswith("Earlier\n### toy: 1 of 5")
    assert summary.count("| Turns | 1/5 | T1.2 The next player") == 1


@pytest.mark.parametrize(
    ("method", "rule", "message"),
    [("set_up", "T9.9", "cites T9.9, which is not in"), ("board", "T1.1", "looking cited T1.1")],
)
def test_verify_refuses_a_citation_of_no_rule_or_from_a_look(sh, monkeypatch, method, rule, message):
    toy = find_game("toy")
    sound = getattr(toy, method)
    monkeypatch.setattr(toy, method, lambda game, *seat: game.cite(rule) or sound(game, *seat))
    assert message in sh("toy verify --games 1", code=1).err


def rewrite_rules(monkeypatch, old, new):
    toy = find_game("toy")
    resource = toy.resource
    Path("rules.md").write_text(Path(resource("rules.md")).read_text().replace(old, new))
    monkeypatch.setattr(toy, "resource", lambda *parts: "rules.md" if parts == ("rules.md",) else resource(*parts))


@pytest.mark.parametrize(
    ("marked", "message"),
    [("T1.5 [H]", "T1.5 takes effect in play"), ("T1.4 [H]", "T1.4 refuses a move"), (" [H]", "more than a quarter")],
)
def test_verify_refuses_a_false_mark_or_too_many(sh, monkeypatch, marked, message):
    rewrite_rules(monkeypatch, marked, f"{marked} [untestable]")
    assert message in sh("toy verify", code=1).err


def test_a_rule_without_its_mark_does_not_raise_the_percentage(sh, monkeypatch):
    rewrite_rules(monkeypatch, "T1.2 [H]", "T1.2")
    Path("a.log").write_text(TOY)
    assert "turnpipe toy verify" in sh("replay a.log --coverage", code=3).err
