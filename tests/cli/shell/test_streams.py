"""Where saves come from and go to, with real pipes and terminals."""

import json
import os
from pathlib import Path

import pytest

from tests.cli.terminal import at_terminal
from tests.support import bash


def moves_in(path):
    return len(json.loads(Path(path).read_text())["log"])


def test_the_save_flows_through_a_pipeline_and_no_file_is_touched(sh):
    move = "turnpipe suzie-q move"
    script = f"turnpipe suzie-q new --players 3 | {move} 882 | {move} 650 | {move} 431 > round1.json"
    assert bash(script, TURNPIPE_FILE="hijack.json") == (0, "", "")
    assert os.listdir() == ["round1.json"]
    assert sh("suzie-q show -f round1.json --json").json["scores"] == [10, 6, 4]


@pytest.mark.parametrize(("variables", "file"), [({}, "suzie-q.json"), ({"TURNPIPE_FILE": "x.json"}, "x.json")])
def test_a_terminal_keeps_its_own_file(sh, variables, file):
    run = at_terminal("turnpipe suzie-q new && turnpipe suzie-q move --as 1 882", **variables)
    assert (run.code, os.listdir(), moves_in(file)) == (0, [file], 1)
    assert "wrote 882" in run.text
    assert "\x1b[" in run.raw
    assert at_terminal("turnpipe suzie-q new", **variables).code == 3


def test_a_terminal_in_and_a_pipe_out_may_read_but_not_change(sh):
    sh("suzie-q new -f suzie-q.json")
    assert at_terminal("turnpipe suzie-q moves | wc -l").text.strip() == "1000"
    assert at_terminal("turnpipe suzie-q move 882 > out").code == 2
    assert (moves_in("suzie-q.json"), Path("out").read_text()) == (0, "")


def test_a_pipeline_that_ends_at_a_terminal_says_that_nothing_was_saved(sh):
    run = at_terminal("turnpipe suzie-q new | turnpipe suzie-q move 882", NO_COLOR="1")
    assert "Digits left" in run.text
    assert "Nothing was saved" in run.text
    assert "\x1b" not in run.raw
    assert (run.code, os.listdir()) == (0, [])


@pytest.mark.parametrize("stdin", ["< /dev/null", "<&-"])
def test_empty_stdin_never_falls_back_to_a_file(sh, stdin):
    sh("suzie-q new -f suzie-q.json")
    result = bash(f"turnpipe suzie-q move 882 {stdin}")
    assert (result.code, result.out, moves_in("suzie-q.json")) == (3, "", 0)
    assert "-f" in result.err


@pytest.mark.parametrize("words", ["moves --explain -f g.json", "show -f g.json", "new", "move --help", "rules"])
def test_a_closed_pipe_is_no_error(sh, words):
    sh("suzie-q new -f g.json")
    assert bash(f"exec > >(true); wait $!; turnpipe suzie-q {words}") == (0, "", "")


def test_a_saved_move_exits_0_though_printing_fails_but_a_lost_save_does_not(sh):
    sh("suzie-q new -f g.json")
    assert bash("turnpipe suzie-q move 882 -f g.json > /dev/full").code == 0
    assert bash("turnpipe suzie-q move 650 -f g.json >&- 2>&-").code == 0
    assert moves_in("g.json") == 2
    assert bash("turnpipe suzie-q move 111 < g.json > /dev/full").code == 3


def test_boards_fall_back_to_ascii_and_saves_do_not(sh):
    script = "turnpipe suzie-q new --players Zoë,中 | tee g.json | turnpipe suzie-q show"
    result = bash(script, PYTHONIOENCODING="ascii")
    assert result.out.isascii()
    assert "-- Suzie-Q" in result.out
    assert "Zoe" in result.out
    assert "中" in Path("g.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["auto < a.json", "export -f a.json", "pack"])
def test_output_is_written_whole_or_the_exit_is_3(sh, words, unbuffered):
    sh("king-charles new --players ann,@random --seed 1 -f a.json")
    sh("king-charles auto --bot random --moves 40 -f a.json")
    settings = {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}  # the limit would cut a .pyc short
    result = bash(f"ulimit -f 1; turnpipe king-charles {words} > b.json", **settings)
    assert (result.code, "cannot be written" in result.err) == (3, True)
