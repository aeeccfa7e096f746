"""Selectors, lengths and comparisons in `expect`, and what a failure says."""

import json
from pathlib import Path

import pytest

from .logs import ROUND, replayed

RESULTS = "board.rounds[0].results"


@pytest.mark.parametrize(
    "line",
    [
        f"expect {RESULTS}[name=bob].points: 6",
        f'expect {RESULTS}[NAME = "Bob"].points = 6',
        f"expect {RESULTS}[number=650].points\t6",
        f"expect {RESULTS}[passed=true,bonus=2].name: ann",
        'expect board.rounds[round=1].results[name=cy].crossed: "134"  # 431',
        "expect as bob events[type=passed,seat=2].rule: Q5.1",
        "expect scores.length: 3",
        "expect board.digits_left[0].length = 8",
        "expect scores[0] > 9",
        "expect scores[0] >= 10",
        "expect scores[0] <= 10  # at the limit",
        "expect scores[0] <: 11",
        "expect scores[0] != 11",
        'expect game != "oz"',
        "expect prompt != null",
        "expect scores has 6",
        "expect scores HAS: 6",
        "expect scores lacks 7",
        "expect winners lacks 1",
        'expect prompt has "round 2"',
        'expect board.rounds has {"results": [{"name": "ann"}, {"points": 6}, {"rule": "q3.2"}]}',
        "expect board has mode",
        'expect as ann moves lacks "882"',
        'expect events has {"type": "passed", "seat": 3}',
        'expect events lacks {"type": "failed"}',
    ],
)
def test_what_holds_passes(sh, line):
    assert replayed(sh, f"{ROUND}{line}\n")["ok"]


@pytest.mark.parametrize("flag", ["", "--update", "--fill"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"expect {RESULTS}[name=dee].points: 6", "has no [name=dee], but has ann, bob and cy"),
        (f"expect {RESULTS}[nmae=bob].points: 6", "Did you mean name"),
        (f"expect {RESULTS}[passed=true].points: 10", "has 3 items with passed=true"),
        ("expect scores[seat=1]: 10", "scores is no list of objects"),
        ("expect news[seat=1]: 10", "it is empty"),
        ("expect board.length: 11", "board has no key 'length'"),
        ("expect scores[0] > 10", "expected scores[0] > 10, got 10"),
        ("expect scores[0] < 10", "got 10"),
        ("expect scores[0] != 10", "got 10"),
        ("expect scores has 7", "expected scores has 7, got [10, 6, 4]"),
        ("expect scores lacks 6", "got [10, 6, 4]"),
        ('expect events has {"type": "passed", "seat": 4}', "expected events has"),
        # No game could fail these.
        (f"expect {RESULTS}[0].number != 882", "is text, and cannot be compared with a number"),
        ("expect as ann moves lacks 111", "never a number"),
        ('expect events lacks {"tpye": "passed"}', "no item with the key 'tpye'"),
        ('expect events lacks {"seat": "1"}', "never text"),
        ("expect result lacks wins", "is null"),
        ('expect board.number != "882"', "is null"),
        ('expect events lacks {"type": "Passed"}', "expected events lacks"),
        ("expect scores[0]: > 3", "To compare, write"),
        ("expect scores[0] == 10", "To compare, write"),
        ("expect over < 1", "is true or false"),
    ],
)
def test_what_does_not_hold_fails_and_is_never_rewritten(sh, line, message, flag):
    report = replayed(sh, f"{ROUND}{line}\n", flag, code=1)
    assert (report["line"], Path("a.log").read_text()) == (7, f"{ROUND}{line}\n")
    assert message in report["message"]


@pytest.mark.parametrize(
    "line",
    [
        "expect scores[seat=]: 1",
        "expect scores[=1]: 1",
        "expect scores[a=1: 1",
        "expect scores[a=1,a=2]: 1",
        "expect scores[a==1]: 1",
        "expect scores[]: 1",
        "expect scores..length: 3",
        "expect scores[0]>=1",
        "expect scores[0] >",
        "expect scores[0] > ten",
        "expect scores has",
        "expect scores contains 6",
        "expect > 3",
        'expect moves lacks "111"',
        "expect as ann moves lacks '111'",
        "expect as ann moves lacks 111 or 777",
        'expect game !== "oz"',
        "expect events has {}",
    ],
)
def test_a_malformed_path_or_comparison_names_its_line(sh, line):
    assert replayed(sh, f"{ROUND}{line}\n", "--fill", code=3)["line"] == 7


def test_a_sign_after_the_colon_is_still_text(sh):
    assert replayed(sh, "game: suzie-q\nplayers: ann, > 3\nexpect players[1]: > 3\n")["ok"]


def test_a_comparison_is_not_taken_for_a_title(sh):
    assert "before the headers" in replayed(sh, f"expect scores has 3\n{ROUND}", code=3)["message"]


def test_a_failure_names_the_innermost_path_that_differs(sh):
    rounds = replayed(sh, ROUND, "--show")["view"]["board"]["rounds"]

    def fault(change):
        wrong = json.loads(json.dumps(rounds))
        change(wrong[0]["results"])
        return replayed(sh, f"{ROUND}expect board.rounds: {json.dumps(wrong)}\n", code=1)["message"]

    assert fault(lambda results: results[2].update(points=5)) == f"expected {RESULTS}[2].points 5, got 4"
    assert fault(lambda results: results[2].pop("bonus")) == f"expected {RESULTS}[2].bonus nothing, got 0"
    assert fault(lambda results: results.append(1)) == f"expected {RESULTS}[3] 1, got nothing"


def test_two_long_texts_are_shown_where_they_differ():
    from turnpipe.saves.formats.comparisons import difference

    assert difference("why", "a" * 300 + "b", "a" * 300 + "c") == f'expected why ...{"a" * 60}b", got ...{"a" * 60}c"'
