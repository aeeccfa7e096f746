"""Laying parts out, and the commands that print a board in a window."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.cli.terminal import Terminal, at_terminal, without_escapes
from tests.support import drawn
from turnpipe.cli.boards.layout import arrange
from turnpipe.cli.boards.part import ASKED, MUST, NEEDED, SPARE, USEFUL, Canvas, Part
from turnpipe.cli.reports.board_check import check_board
from turnpipe.cli.shell.completion import complete
from turnpipe.saves import Match


def rows(word, count):
    return lambda width: [word] * count


def shown(layout):
    return [line.plain.split() for line in layout.board]


PARTS = [
    Part("a", (SPARE, rows("a", 2))),
    Part("b", (MUST, rows("b", 1)), (USEFUL, rows("B", 3))),
    Part("c", (NEEDED, rows("c", 2))),
    Part("empty", (USEFUL, rows("", 0))),
    Part("extra", (ASKED, rows("x", 1))),
]


@pytest.mark.parametrize(
    ("height", "lines", "left_out", "in_brief"),
    [
        (1, "b", ["a", "c"], ["b"]),
        (4, "bcc", ["a"], ["b"]),
        (5, "BBBcc", ["a"], []),
        (7, "aaBBBcc", [], []),
        (None, "aaBBBcc", [], []),
    ],
)
def test_room_goes_by_priority_and_parts_keep_their_order(height, lines, left_out, in_brief):
    layout = arrange(PARTS, 80, height)
    assert (shown(layout), layout.left_out, layout.in_brief) == ([[each] for each in lines], left_out, in_brief)
    assert not layout.cramped


def test_a_wide_window_has_parts_side_by_side_under_a_wide_one():
    parts = [Part("top", (MUST, rows("t", 1)), wide=True), *(Part(name, (USEFUL, rows(name, 2))) for name in "ab")]
    assert shown(arrange(parts, 160, 3)) == [["t"], ["a", "│", "b"], ["a", "│", "b"]]


def test_a_canvas_is_given_the_lines_that_are_left():
    canvas = Part("map", (MUST, Canvas(2, lambda width, height: [f"{width}x{height}"])))
    assert shown(arrange([canvas, PARTS[2]], 70, 9)) == [["70x7"], ["c"], ["c"]]


def test_a_long_story_keeps_what_matters_most_and_says_where_the_rest_is():
    match = Match.new("zhanguo", 2, seed="1")
    match.auto(bot="random", moves=60)
    view = match.view(1)
    text = drawn(view, 80, 23)
    earlier = int(re.search(r"`log` has (\d+) more events", text)[1])
    assert earlier + text.count("• ") == len(view.events)
    assert text.index("Your regions") < text.rindex("• ") < text.index("to move.")
    assert drawn(view).count("• ") == len(view.events)


@pytest.mark.parametrize(("width", "height"), [(80, 9), (30, 40), (20, 4)])
def test_a_window_that_is_too_small_says_so_and_still_asks(width, height):
    text = drawn(Match.new("oz", "ann", seed="1").view(1), width, height)
    assert "too small" in text
    assert "ann to move." in text
    assert len(text.splitlines()) <= height


def test_verify_refuses_a_board_that_cannot_fit(monkeypatch):
    monkeypatch.setattr("turnpipe.cli.games.oz.board.parts", lambda view, move: [Part("tall", (MUST, rows("x", 22)))])
    with pytest.raises(Exception, match="do not fit a window of 80x24"):
        check_board(Match.new("oz", seed="1").view(1))


def test_a_staged_game_says_so():
    view = Match.new("oz", seed="1").view(1)
    assert "Staged" not in drawn(view)
    view.staged = True
    assert "Staged game." in drawn(view, 80, 23)


def test_show_prints_the_parts_that_are_named(sh):
    sh("zhanguo new -f g.json --seed 1")
    text = sh("zhanguo show -f g.json --part wall --part Palaces --part hand").out
    assert re.findall(r"── (\w[\w ]*\w)", text) == ["Great Wall", "Palaces"]
    assert "VP for you now" in text
    assert text.endswith("Nothing is in hand now.\n")
    assert "Did you mean wall" in sh("zhanguo show -f g.json --part walls", code=2).err
    assert "drop --part" in sh("zhanguo show -f g.json --part wall --json", code=2).err
    assert list(complete(["zhanguo", "show", "-f", "g.json", "--part"], "re")) == ["rewards", "regions"]


def test_any_region_of_the_map_is_a_part(sh):
    sh("king-charles new -f g.json --seed 1 --players 2")
    areas = sh("king-charles show -f g.json --json").json["board"]["areas"]
    text = sh("king-charles show -f g.json --part wales").out
    assert all(area["id"] in text for area in areas if area["region"] == "wales")
    assert "london" not in text


def test_a_pipe_gets_the_whole_board_in_the_width_and_colour_asked_for(sh, monkeypatch):
    whole = sh("zhanguo new -f g.json --seed 1") and sh("zhanguo show -f g.json").out
    monkeypatch.setenv("LINES", "24")
    assert sh("zhanguo show -f g.json").out == whole
    assert ("Mausoleum" in whole, "\x1b" in whole) == (True, False)
    monkeypatch.setenv("COLUMNS", "160")
    assert max(map(cell_len, sh("zhanguo show -f g.json").out.splitlines())) in range(150, 161)
    monkeypatch.setenv("FORCE_COLOR", "1")
    coloured = sh("zhanguo show -f g.json").out
    assert "\x1b[1mZhanguo\x1b[0m" in coloured
    monkeypatch.setenv("NO_COLOR", "1")
    assert sh("zhanguo show -f g.json").out == without_escapes(coloured)


@pytest.mark.parametrize(("columns", "lines"), [(80, 24), (160, 50)])
def test_every_command_that_prints_a_board_fits_a_real_terminal(sh, columns, lines):
    commands = ["zhanguo new --seed 1", "zhanguo auto --moves 40 --bot random", "zhanguo undo --force", "zhanguo show"]
    commands += ["replay zhanguo.json --to 20 --show", "king-charles new --seed 1", "oz new --seed 1", "oz move end"]
    script = f"stty rows {lines}; " + " && echo NEXT && ".join(f"turnpipe {each}" for each in commands)
    screens = at_terminal(script, columns=columns).text.split("NEXT\n")
    assert len(screens) == len(commands), screens[-1]
    for text in screens:
        assert text.count("\n") < lines, text
        assert columns - 10 < max(map(cell_len, text.splitlines())) <= columns, text


def test_lines_outranks_the_window_and_all_outranks_both(sh):
    sh("zhanguo new -f g.json --seed 1")
    short, whole = at_terminal(
        "turnpipe zhanguo show -f g.json; echo NEXT; turnpipe zhanguo show -f g.json --all", LINES="20"
    ).text.split("NEXT\n")
    assert (short.count("\n") < 20, "Not shown:" in short) == (True, True)
    assert whole == sh("zhanguo show -f g.json").out


def test_long_rules_are_paged_except_for_a_guest(sh):
    text = at_terminal("turnpipe oz rules all; turnpipe oz rules O4.13", PAGER="cat >> paged").text
    assert ("O4.13" in text, "O9.1" in text, "O9.1" in Path("paged").read_text()) == (True, False, True)
    sh("oz new -f g.json --players bob")
    guest = Terminal("turnpipe oz serve -f g.json --as bob", PAGER="cat > again", SSH_ORIGINAL_COMMAND="rules all")
    assert "O9.1" in guest.finish().text
    assert not Path("again").exists()
