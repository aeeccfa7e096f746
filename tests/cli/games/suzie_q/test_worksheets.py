"""`suzie-q score` on workbooks: which worksheet is scored, and the cells that only a workbook has."""

import shlex
from pathlib import Path

import pytest

from tests.saves.sheets.books import Shown, ods, xls, xlsx

GAME = [["ann", "bob", "cy"], [882, 650, 431], [975, 141, 7]]
OTHER = [["x", "y"], [111, 222]]
each_kind = pytest.mark.parametrize("workbook", [xlsx, ods, xls])


def score(sh, data, words="", code=0):
    Path("book").write_bytes(data)
    result = sh(f"suzie-q score --sheet book --json {words}", code=code)
    return result.error["message"] if code else (result.json["totals"], result.err)


@each_kind
def test_a_workbook_reads_like_its_csv(sh, workbook):
    game = [["# mode: same"], [], ["round", "ann", "Zoë"], [1, 120, 7], [2, "345", "-"]]
    text = "\n".join(",".join(map(str, row)) for row in game)
    result = sh("suzie-q score --json --sheet -", workbook({"About": [["Fridays"]], "Game": game, "Copy": game}))
    assert result.json == sh("suzie-q score --json --sheet -", text).json
    assert "passed over worksheet 'About' and worksheet 'Copy'" in result.err


@each_kind
def test_a_hidden_worksheet_is_scored_only_by_name(sh, workbook):
    data = workbook({"_Example": OTHER, "Friday": GAME})
    assert score(sh, data) == ([10, 10, 4], "book: passed over hidden worksheet '_Example'.\n")
    assert score(sh, data, "--worksheet _example") == ([1, 4], "")
    assert "--worksheet _Example" in score(sh, workbook({"_Example": OTHER, "Notes": [["none yet"]]}), code=2)
    assert "'_Example' or 'Friday'" in score(sh, data, "--worksheet Monday", code=2)


def test_games_on_several_tabs_are_refused_with_flags_that_work(sh):
    Path("book").write_bytes(xlsx({"3 May": GAME, "Old": OTHER}))
    lines = sh("suzie-q score --sheet book", code=2).err.splitlines()[1:3]
    flags = [shlex.split(line.partition(":")[0]) for line in lines]
    assert [sh(["suzie-q", "score", "--sheet", "book", "--json", *each]).json["totals"] for each in flags] == [
        [10, 10, 4],
        [1, 4],
    ]
    assert sh("suzie-q score --season book --json").json["games"] == 2


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Sheet1", [["ann", "bob", "cy"], [10, 10, 4]]),
        ("Sheet1", [["Name", "Games", "Total"], ["ann", 3, 104], ["bob", 3, 110]]),
        ("Totals", [["ann", "bob", "cy"], [104, 110, 99]]),
        ("Blank", [["round", "ann", "bob"], [1], [2]]),
        ("Far", {1048576: {78: "a note"}}),
    ],
)
def test_a_tab_with_no_game_is_passed_over(sh, name, rows):
    assert score(sh, ods({name: rows, "Friday": GAME})) == ([10, 10, 4], f"book: passed over worksheet '{name}'.\n")


def test_a_faulty_game_on_another_tab_is_still_a_game(sh):
    assert "2 worksheets hold games" in score(sh, ods({"A": [["x", "y"], [111, "22z"]], "B": GAME}), code=2)


@pytest.mark.parametrize("workbook", [xlsx, ods])
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*GAME[:2], ["#REF!"] * 3, GAME[2]], "A3: ann's number is the error '#REF!'"),
        ([*GAME[:2], ["=A2", "=B2", "=C2"]], "A3: ann's number is a formula with no stored value. Open"),
        ([GAME[0], [882, 650, "#N/A"], [975, 141, "#N/A"]], "C2: cy's"),
        ([GAME[0], [882, 650, "=A2"], GAME[2]], "C2: cy's"),
        ([["#REF!"] * 3, *GAME[1:]], "A1"),
        ([GAME[0], [882, 650, 0]], "C2: cy's 0 could be 000"),
    ],
)
def test_a_cell_with_no_number_is_refused_by_its_address(sh, workbook, rows, message):
    refusal = score(sh, workbook({"Game": rows}), code=2)
    assert message in refusal
    assert "--round" not in refusal


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_formats_and_cells_outside_the_rounds(sh, workbook):
    rows = {1: ["ann", "bob", "total"], 2: [Shown(0, "000"), Shown(882, "d-mmm"), "=A2"], 3: ["Total", "#REF!"]}
    totals, passed = score(sh, workbook({"Game": rows | {1048576: {78: "a note"}}}))
    assert totals == [0, 10]
    assert "line 1048576" in passed


@pytest.mark.parametrize("words", ["888 999 111", "--undo", "--round 1 ann=121", "--leave ann", "--live"])
def test_a_workbook_is_never_written(sh, words):
    assert "save the sheet as CSV" in score(sh, data := ods({"Game": GAME}), words, code=2)
    assert Path("book").read_bytes() == data


@each_kind
def test_one_that_is_empty_or_cut_short(sh, workbook):
    assert "no table" in score(sh, workbook({"Game": []}), code=2)
    assert "damaged" in score(sh, workbook({"Game": GAME})[:300], code=3)
