"""A terminal gets lines that fit it; a pipe gets them whole."""

import pytest
from rich.cells import cell_len

from tests.cli.terminal import at_terminal
from turnpipe.cli.boards import hanging

NAME = "漢字" * 10


@pytest.mark.parametrize("words", ["log", "moves --explain", "move 883", "describe 882"])
def test_a_terminal_gets_the_same_words_on_lines_that_fit(sh, words):
    sh(f"suzie-q new -f g.json --players {NAME},bob")
    for number in ("882", "650"):
        sh(f"suzie-q move -f g.json {number}")
    piped = sh.run(f"suzie-q {words} -f g.json")
    whole, shown = piped.out + piped.err, at_terminal(f"turnpipe suzie-q {words} -f g.json", columns=50).text
    assert max(map(cell_len, shown.splitlines())) <= 50 < max(map(cell_len, whole.splitlines()))
    assert shown.split() == whole.split()


def test_explanations_stand_in_one_column_at_a_terminal_and_after_a_tab_in_a_pipe(sh):
    sh("toy new -f g.json")
    shown = at_terminal("turnpipe toy moves --explain -f g.json").text
    assert {line.index("you") for line in shown.splitlines()} == {len("play ant  ")}
    assert sh("toy moves --explain -f g.json").out.startswith("roll\tyou roll\n")


def test_a_command_in_an_error_can_be_pasted(sh):
    shown = at_terminal("turnpipe suzie-q show -f friday.json", columns=60).text
    assert shown.splitlines()[-1] == "  turnpipe suzie-q new -f friday.json"


def test_wide_characters_keep_their_indent():
    lines = [line.plain for line in hanging("• ", f"{NAME} {NAME * 2} and é", 50)]
    assert all(cell_len(line) <= 50 for line in lines)
    assert [line[:2] for line in lines] == ["• ", "  ", "  "]
    assert "".join("".join(lines).split()) == f"•{NAME * 3}andé"
