"""Our own logs exercise our rules."""

import re
from functools import cache

import pytest

from tests.support import ROOT
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.saves.replay.coverage import Coverage
from turnpipe.saves.replay.files import replay_file
from turnpipe.saves.replay.report import Plan

each_game = pytest.mark.parametrize("name", list(GAMES))


@cache
def rule_tests(name):
    paths = sorted((ROOT / "saves/examples" / name / "rules").glob("*.log"))
    return [game for path in paths for game in replay_file(str(path), Plan(coverage=True))]


@each_game
def test_the_rule_tests_alone_cover_every_published_rule_and_nine_in_ten_of_all(name):
    """Whole games would cover much of it in passing, and hold it only to what the engine once did."""
    assert [game.report for game in rule_tests(name) if not game.report.ok] == []
    coverage = Coverage(find_game(name))
    coverage.exercised.update(*(game.exercised for game in rule_tests(name)))
    assert [rule.number for rule in coverage.missed if rule.published] == []
    assert coverage.percent >= 90, [rule.number for rule in coverage.missed]


@each_game
def test_a_rule_test_exercises_the_rules_in_its_name(name):
    for game in rule_tests(name):
        named = set(re.findall(r"\b[A-Z]\d+\.\d+\b", game.report.test))
        assert named, game.report.test
        assert named <= game.exercised, game.report.test


@each_game
def test_every_rule_that_the_source_names_is_in_the_rules_page(name):
    known = {rule.number for rule in Coverage(find_game(name)).rules}
    for path in (ROOT / "engines" / name.replace("-", "_")).rglob("*.py"):
        assert set(re.findall(r'"([A-Z]\d+\.\d+)"', path.read_text(encoding="utf-8"))) <= known, path
