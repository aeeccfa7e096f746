"""`shahrazad score`, and the board."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.support import drawn
from turnpipe.saves import Match

FULL = "2: 0 2 1 / 1: 4 7 3 13 / 2: 8 6 9 / 1: 11 12 10 5 / 2: 14 15 16 / 1: 18 19 17 / 2: 20 21"
EXAMPLES = [
    (
        "2: 0 1 / 1: 2 4 3 / 2: 7 6 5 / 1: 8 10 9 / 2: 11 12 13 / 1: 14 15 16 / 2: 18 17 / 1: 19 20 21",
        [],
        [],
        "4567",
        0,
        22,
        22,
    ),
    ("2: 1 / 1: 12 3 / 2: 6", [12], [], "0003", 0, 2, 3),
    ("1: 12 0 1 / 2: 10 2 / 1: 6 11 4", [10, 12], [6], "0041", 0, 2, 5),
    ("2: 19 0 / 3: 8 / 2: 15", [19], [], "0021", 0, 2, 3),
    ("1: 0 2 4 / 2: 7 / 3: 8", [], [4], "0040", 0, 3, 4),
    ("1: 0 2 4 / 2: 7 . 11 / 3: 14 18", [], [], "0250", 1, 6, 7),
    ("1: 0 2 4 7 / 2: 8 . . 11", [], [4], "0030", 2, 0, 3),
    ("3: 10 2 / 2: 8 4 / 1: 6 . 7", [8, 10], [6], "0030", 1, 0, 3),
    ("2: 1 3 / 3: 20 / 2: 10 12", [20], [1, 3, 10, 12], "0000", 0, 0, 0),
    ("1: 1 3 / 2: 5 / 1: 6 10 / 2: 12", [], [], "1003", 0, 4, 4),
    ("1: 1 3 / 2: 5r / 1: 6 10 / 2: 12", [], [], "0006", 0, 6, 6),
    (FULL, [7, 9, 13], [5], "1557", 0, 14, 18),
]


@pytest.mark.parametrize(("layout", "order", "path", "groups", "gaps", "osprey", "basic"), EXAMPLES)
def test_examples_1_to_12(sh, layout, order, path, groups, gaps, osprey, basic):
    sizes = dict(zip(("black", "yellow", "blue", "red"), map(int, groups), strict=True))
    parts = {"groups": sizes, "out_of_order": order, "off_path": path, "gaps": gaps}
    for words, rules, score in ((f"--rules osprey '{layout}'", "osprey", osprey), (layout, "basic", basic)):
        assert sh(f"shahrazad score --json {words}").json["rounds"] == [{"rules": rules, "score": score, **parts}]


def test_example_1_is_legal_for_two(sh):
    assert sh(f"shahrazad score --json --players 2 '{EXAMPLES[0][0]}'").json["score"] == 22


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("'1: 0 / 3: 2'", "Column 2 starts at 3"),
        ("'1: 0 / 6: 2'", "Column 2 has tile 2, which does not touch"),
        ("'1: 0 . / 2: 2'", "Column 1 ends with a hole"),
        ("'1: 4 / 2: 4r'", "Column 2 has tile 4, which was already given"),
        ("--players 2 '1: 0 1 2 3'", "Column 1 has 4 tiles"),
        ("'1: 0 / 999999998: 2'", "does not touch"),
        ("'1: . 0'", "starts with a hole"),
        ("'1: 0 / 2:'", "Column 2 is empty"),
        ("'0: 1'", "from 1 up"),
        ("'x: 1 / 2: 3'", "Column 1 must begin"),
        ("'1: 22'", "0 to 21"),
        ("'1: 9g'", "no tile"),
        ("'# nothing'", "no columns"),
        ("--colours kybr '1: 0'", "4 k, 5 y, 6 b and 7 r"),
    ],
)
def test_example_16_and_other_refused_layouts(sh, words, message):
    assert message in sh(f"shahrazad score {words}", code=2).err


LINES = FULL.replace(" / ", "\n") + "\n"


@pytest.mark.parametrize(
    "data",
    [
        LINES.encode("utf-8-sig"),
        LINES.replace("\n", "\r\n\r\n").encode("utf-16"),
        LINES.replace("\n", " # a/b: c\r").encode(),
        LINES.replace(" ", "\t").encode(),
        LINES.replace(" ", ",").replace("\n", ",,\n").encode(),
        LINES.replace(" ", "\xa0").encode("cp1252"),
        f"Friday 25/12: our table\n\n{LINES}".replace(" 9", " 9K").encode(),
    ],
)
def test_a_layout_reads_the_same_however_it_was_saved(sh, data):
    Path("t.txt").write_bytes(data)
    expected = sh(f"shahrazad score --json '{FULL}'").json
    assert sh("shahrazad score --json -f t.txt").json == sh("shahrazad score --json", data).json == expected


@given(st.integers(0, len(FULL)), st.integers(0, 12), st.text("0129 .:/#kx\n", max_size=5))
def test_a_slip_is_scored_or_refused(sh, at, cut, junk):
    result = sh.run("shahrazad score", FULL[:at] + junk + FULL[at + cut :])
    assert "Score:" in result.out if result.code == 0 else (result.code, "S8.4" in result.err) == (2, True)


def test_the_scorer_says_why_tiles_flipped_and_how_the_score_adds_up(sh):
    text = sh(f"shahrazad score --rules osprey '{FULL}'").out
    for part in ("osprey rules", "( 7b)", "[ 8b]", "7: higher than the 6 on its right", "5: no path to the leftmost"):
        assert part in text
    assert "black 1 + yellow 5 + blue 5 + red 7 - 4 face down = 14" in text


SECOND = "2: 0 1 / 1: 2 4 3 / 2: 8 6 / 1: 11 10 / 2: 14 12 / 1: 18 15 16 / 2: 19 17 / 1: 20 21"
LINES_2 = SECOND.replace(" / ", "\n") + "\n"


def test_one_round_has_the_same_keys_and_a_verdict_only_if_it_ends_the_game(sh):
    one, collapse = (sh(f"shahrazad score --json '{each}'").json for each in (FULL, "2: 1 3 / 3: 20 / 2: 10 12"))
    assert one == {**one["rounds"][0], "rounds": one["rounds"][:1], "total": one["score"], "verdict": None}
    assert collapse["verdict"] == "The tale falls apart"


def test_a_whole_game(sh):
    rounds = [sh(f"shahrazad score --json --rules osprey '{each}'").json["rounds"][0] for each in (FULL, SECOND)]
    assert [each["score"] for each in rounds] == [14, 18]
    game = sh(f"shahrazad score --json --rules osprey '{FULL}' '{SECOND}'").json
    assert game == {**rounds[1], "rounds": rounds, "total": 32, "verdict": "The King is intrigued"}
    text = sh(f"shahrazad score --rules osprey '{FULL}' '{SECOND}'").out
    assert "Going on to round 2: 0 1 2 3 4 6 8 10 11 12 14 15 16 17 18 19 20 21" in text
    assert text.endswith("Total: 14 + 18 = 32. The King is intrigued.\n")
    assert "Missing" not in text


@pytest.mark.parametrize(
    "text",
    [
        f"{LINES}\n{LINES_2}",
        f"Friday\n\nRound 1\n{LINES}Round 2\n{LINES_2}",
        f"# round one\n{LINES}\n# Round two\n\n{LINES_2}",
        f"Round 1: {FULL}\nRound 2: {SECOND}\n",
        f"{LINES}---\n{LINES_2}",
        f"{FULL}\n{SECOND}\n",
    ],
)
def test_one_file_holds_both_rounds_and_the_options(sh, text):
    Path("t.txt").write_text(f"# Rules: Osprey\n# colours: brbrbkrbbkrbrkyrkryyyy\n{text}")
    assert sh("shahrazad score --json -f t.txt").json["total"] == 32
    assert "contradicts --rules basic" in sh("shahrazad score --rules basic -f t.txt", code=2).err


def test_a_file_for_each_round(sh):
    Path("a").write_text("# rules: osprey\n" + LINES)
    Path("b").write_text(LINES_2)
    assert sh("shahrazad score --json a b").json["total"] == sh("shahrazad score --json -f a -f b").json["total"] == 32


def test_an_owners_colours_are_used_and_last_into_round_two(sh):
    layout = "1: 1 3 / 2: 5 / 1: 6 10 / 2: 12"
    assert sh("shahrazad score --json", f"# colours: brbrbrrbbkrbrkykkryyyy\n{layout}").json["score"] == 6
    assert sh(f"shahrazad score --json '{layout.replace('5', '5r')}' '{layout}'").json["total"] == 12


@pytest.mark.parametrize(
    ("words", "text", "message"),
    [
        (f"'{FULL}' '1: 0 / 2: 7 9'", "", "Round 2 uses the 7 and 9, which flipped"),
        ("'2: 1 3 / 3: 20 / 2: 10 12' '1: 0'", "", "Round 1 scores 0"),
        (f"'{FULL}' '1: 0 / 3: 2'", "", "Round 2: Column 2 starts at 3"),
        ("'1: 0' '1: 0' '1: 0'", "", "two rounds"),
        ("", "Round 2\n1: 0\nRound 1\n1: 0", "Round 2 comes first"),
        ("", "1:\t12\t\t1\n2:\t10\t2\n", "Column 1 has an empty cell"),
        ("", "1:,12,,1\n2:,10,2\n", "Column 1 has an empty cell"),
        ("", "one: 12 0 1\n2: 10 2\n", "Column 1 must begin"),
        ("", "top 12 0 1\n2: 10 2\n", "Column 1 must begin"),
        ("", "# rules: ospery\n1: 0", "line 1: rules takes basic or osprey"),
        ("", "# colors: brbrbkrbbkrbrkyrkryyyy\n1: 0", "Did you mean colours?"),
    ],
)
def test_refused_games(sh, words, text, message):
    assert message in sh(f"shahrazad score {words}", text, code=2).err


def test_a_mistyped_file_name_is_no_title(sh):
    assert sh("shahrazad score --json tabel.txt", code=3).error["code"] == "no-such-file"


def test_columns_given_as_rounds_are_queried(sh):
    assert "put / between them" in sh("shahrazad score '2: 0 1' '1: 2 4 3'").err
    assert sh(f"shahrazad score '{FULL}' '{SECOND}'").err == ""


def test_an_option_line_needs_no_colon(sh):
    assert sh("shahrazad score --json", f"# rules osprey\n{LINES}").json["score"] == 14


def test_missing_tiles_and_a_title_are_reported(sh):
    result = sh("shahrazad score --json", "Our table\n" + LINES.replace(" 21", ""))
    assert result.json["score"] == 15
    assert result.err.splitlines() == [
        "stdin: passed over the title in line 1 ('Our table').",
        "Not on the table: 21",
        "Going on to round 2: 0 1 2 3 4 6 8 10 11 12 14 15 18 19 20",
    ]
    assert "Missing from round 2: 21\n" in sh(f"shahrazad score '{FULL}' '{SECOND.removesuffix(' 21')}'").out


@pytest.mark.parametrize("width", [80, 40])
def test_a_wide_table_folds_with_every_open_cell_named(width):
    match = Match.new("shahrazad", seed="1")
    for _ in range(20):
        match.move([move for move in match.view(1).moves if move.startswith("place")][-1])
    view = match.view(1)
    text = drawn(view, width)
    assert "continued" in text
    assert max(map(cell_len, text.splitlines())) <= width
    assert all(f"+{spot.cell}" in text for spot in view.board.open_cells)
    assert {spot.cell[0] for spot in view.board.open_cells} >= {"z", "a"}
    match.move(view.moves[-1])


def test_the_board_says_why_a_tile_would_flip():
    match = Match.new("shahrazad", seed="5")  # the 1 is on the table, and the 5, 8, 13 and 18 are drawn in turn

    def after(move):
        match.move(move)
        return drawn(match.view(1))

    assert "path" not in after("place 5 n49")
    text = after("place 8 m52")
    assert "On no path across the table yet: 8." in text
    assert "higher" not in text
    text = after("place 13 l49")
    assert "The 13 at l49 is higher than the 1 on its right." in text
    assert "No path crosses the table yet" in text


def test_the_tiles_to_come_are_the_deck_and_the_unseen_hands():
    match = Match.new("shahrazad", 2, seed="1", options={"rules": "osprey"})
    assert "To come (deck 17, in hand 2):" in drawn(match.view(1))
    assert "To come (deck 17, in hand 4):" in drawn(match.view(None))


@pytest.mark.parametrize("line", ["colours: brbrb krbbk rbrky rkryy yg", "rules: boxed game", "osprey rules"])
def test_a_comment_that_sets_no_option_is_named(sh, line):
    result = sh("shahrazad score --json", f"# {line}\n{LINES}")
    assert (result.json["rules"], f"passed over the comment in line 1 ('{line[:12]}" in result.err) == ("basic", True)
