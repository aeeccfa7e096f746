"""A sheet is read rightly or refused: by construction, and at the edge of each rule."""

from pathlib import Path

import pytest

from tests.cli.games.suzie_q.dressing import dress, fault
from tests.saves.sheets.books import ods

FILE = Path("s.csv")
TRUTH = (["ann", "bob", "cy"], [10, 10, 4])
ROUNDS = "882,650,431\n975,141,007\n"
NUMBERED = "1,882,650,431\n2,975,141,007\n"
ACROSS = "ann,882,975\nbob,650,141\ncy,431,7\n"
WHOLE = "ann,bob,cy\n999,850,444\n777,999,371\n888,666,660\n655,777,999\n432,432,888\n"


def scored(sh, text, words=""):
    FILE.write_text(text, encoding="utf-8")
    document = sh(f"suzie-q score --sheet s.csv --json {words}").json
    return document["players"], document["totals"]


def refusal(sh, text, words=""):
    FILE.write_text(text, encoding="utf-8")
    return sh(f"suzie-q score --sheet s.csv {words}", code=2).err


def test_a_game_in_any_dress_is_scored_truly_unless_a_habit_makes_it_doubtful():
    assert [(seed, found) for seed in range(500) if (found := fault(seed))] == []
    assert sum(not dress(seed).doubts for seed in range(100)) > 80


@pytest.mark.parametrize(
    "text",
    [
        ",ann,bob,cy\n0,882,650,431\n1,975,141,7\n",
        "Unnamed: 0,round,ann,bob,cy\n0,1,882,650,431\n1,2,975,141,7\n",
        ",name,R1,R2\n0,ann,882,975\n1,bob,650,141\n2,cy,431,7\n",
        "Timestamp,Email,ann,bob,cy\n12/18/2026 19:05:11,a123@b,882,650,431\n12/18/2026 19:09:40,a123@b,975,141,7\n",
        "ann;bob;cy;Uhr\n882;650;431;19.00\n975;141;007;19.15\n",
        "| Round | **ann** | **bob** | **cy** |\n|---|---|---|---|\n| 1 | 882 | 650 | 431 |\n| 2 | 975 | 141 | 007 |\n"
        "| **Total** | 10 | 10 | 4 |\n",
        "ann,,bob,,cy,\n882,10,650,6,431,4\n975,,141,4,7,\n",
        ",ann,,bob,,cy,\nRound,Pts,No.,Pts,No.,Pts,No.\n1,10,882,6,650,4,431\n2,0,975,4,141,0,7\n",
        "Player,Round 1,,Round 2,\nann,882,10,975,0\nbob,650,6,141,4\ncy,431,4,7,0\n",
        "Round,ann,bob,cy\n1,882,650,431\n,10,6,4\n2,975,141,007\n,0,4,0\n",
        "Round,ann:,bob:,cy:\nOne,882,650,431\nTwo,975,141,007\n",
        "Venue:,The Crown\nDate:,18/12/2026\nTable:,3\n\nRound,ann,bob,cy\n" + NUMBERED,
        "Round,ann,bob,cy,,Player,Total\n1,882,650,431,,ann,10\n2,975,141,007,,bob,10\n,,,,,cy,4\n",
        "Round,ann,bob,cy,Max,Winning number\n1,882,650,431,882,882\n2,975,141,007,975,141\n",
        "Rank,Player,Game 1,Game 2,Total\n1,ann,882,975,10\n1,bob,650,141,10\n3,cy,431,7,4\n",
        "ann,bob,cy\n8.82E+02,6.50E+02,4.31E+02\n9.75E+02,1.41E+02,7.00E+00\n",
        'notes,ann,bob,cy\n"two\nlines",882,650,431\n,975,141,007\n',
        "Player,3 May,10 May\n" + ACROSS,
        "ann,bob,cy\n1902-05-31,1901-10-11,1901-03-06\n975,141,7\n",
    ],
)
def test_an_ordinary_sheet_is_scored_and_can_be_kept(sh, text):
    assert scored(sh, text) == TRUTH
    assert scored(sh, text, "333 777 999") == (TRUTH[0], [13, 17, 17])
    assert sh("suzie-q score --sheet s.csv --json").json["totals"] == [13, 17, 17]
    assert sh("suzie-q score --sheet s.csv --json --undo").json["totals"] == TRUTH[1]


@pytest.mark.parametrize(
    ("text", "shown", "edit", "result"),
    [
        ("ann,bob\n882,650\n975,141\n18,7\n", "With line 4 as a round", ("18,7\n", ""), [22, 7]),
        ("ann,bob\n882,650\n17,9\n", "Without line 3: ann 10, bob 6", ("17,9", "017,009"), [13, 6]),
        ("ann,bob,cy\nred,blue,green\n" + ROUNDS, "line 2: red 10, blue 10", ("red,blue,green\n", ""), TRUTH[1]),
        ("ann,bob,cy\n1,2,3\n" + ROUNDS, "With line 2 as a round", ("1,2,3\n", ""), TRUTH[1]),
        ("1,2,3\n" + ROUNDS, "No names", ("1,2,3\n", "a,b,c\n"), TRUTH[1]),
        ("ann,bob,cy\n1,650,431\n", "A2 as 001: ann 2", ("\n1,", "\n001,"), [2, 0, 0]),
        ("Kierros,bob,cy\n1,650,431\n", "A2 as round 1: bob 8", ("\n1,", "\nR1,"), [8, 4]),
    ],
)
def test_readings_that_differ_are_shown_and_the_edit_settles_them(sh, text, shown, edit, result):
    lines = refusal(sh, text).splitlines()
    assert (len(lines), lines[0]) == (4, "s.csv: it can be read in two ways.")
    assert shown in lines[1] + lines[2]
    assert scored(sh, text.replace(*edit))[1] == result


@pytest.mark.parametrize(
    ("text", "rows", "columns"),
    [
        ("player,Game 1,Game 2\n1,882,975\n2,650,141\n3,431,007\n", ["p1", "p2", "p3"], ["Game 1", "Game 2"]),
        ("Nimi,Yksi,Kaksi\n" + ACROSS, TRUTH[0], ["Yksi", "Kaksi"]),
        ("882,975,333,111\n650,141,777,999\n431,007,555,222\n", ["p1", "p2", "p3"], ["p1", "p2", "p3", "p4"]),
    ],
)
def test_a_flag_says_which_way_round(sh, text, rows, columns):
    assert "--players-in rows" in refusal(sh, text)
    assert scored(sh, text, "--players-in columns")[0] == columns
    assert scored(sh, text, "--players-in ROWS")[0] == rows
    assert scored(sh, text, "--players-in rows 444 222 666")[0] == rows
    assert "rows or columns" in refusal(sh, text, "--players-in diagonals")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("round,ann,bob,dee\n1,882,650,0\n2,777,999,123\n", "D2: dee's 0 could be 000 or no number. Write 000 or -"),
        ("ann,bob,cy\n882,650,6-Mar\n975,141,7-Jan\n", "C2: cy's '6-Mar'"),
        ("ann,bob,cy\n882,650,0:00\n975,141,0:00\n", "C2: cy's '0:00'"),
        ("ann,bob,cy,Tisch\n882,650,431,3\n975,141,007,3\n", "D3: Tisch's 3 looks like points"),
        ("ann,bob,cy\n882,650,431\n11,6,4\n975,141,007\n", "B3: bob's 6 looks like points"),
        ("ann,bob\n111,222\n444,555\n555,777\n", "line 4 could be totals or a round"),
        ("ann,bob,Time\n882,650,730\n", "C1: 'Time' could be a player"),
        ("ann,bob,cy\n" + ROUNDS + "ann had 333 next\n", "A4"),
        ("ann,bob,cy\n" + ROUNDS + "cy,ann,bob\n111,222,333\n", "A4"),
        ("111,222,333\nann,bob,cy\n" + ROUNDS, "A2"),
        ("ann,bob,notes\n882,650,\n,,then 975 141\n", "line 3 holds numbers"),
        ("ann bob cy\n882     431\n975 141 007\n", "C2: cy has no number"),
        ("round,ann,bob\n1,882,\n2,975,141\n", "C2: bob has no number"),
        ("R3,R2,R1,name\n333,975,882,ann\n777,141,650,bob\n", "A1: expected round 1"),
        ("Friday,3 May\n621,926\n", "B1: '3 May' is a date"),
        ("Name,Total\nann,104\nbob,110\n", "totals, but no round"),
        ("round,player,number\n1,ann,882\n1,bob,650\n2,ann,975\n2,bob,141\n", "Give each a column"),
        ("a,b,c,d,e,f\n111,222,333,444,555,666\n", "not 6"),
    ],
)
def test_with_no_reading_the_cell_and_the_cause_are_named(sh, text, message):
    assert message in refusal(sh, text)


@pytest.mark.parametrize(
    ("text", "message", "edit"),
    [
        ("round,ann,bob,cy,Total\n1,882,650,431,120\n2,975,141,007,134\n", "E1: 'Total' could be a player", None),
        ("round,ann,bob,cy,notes\n1,882,650,431,\n2,975,141,007,123\n", "E1: 'notes' could be a player", None),
        ("round,ann,bob,cy,Time\n1,882,650,431,730\n2,975,141,007,745\n", "E1: 'Time' could be a player", None),
        ("ann,bob,cy\n34,51,29\n" + ROUNDS, "Without line 2: ann 10, bob 10, cy 4", ("34,51,29\n", "")),
        ("round,ann,bob,cy\n0,34,51,29\n" + NUMBERED, "Without line 2", ("0,34,51,29\n", "")),
        (",ann,bob,cy\nOld,134,151,129\nR1,882,650,431\nR2,975,141,7\n", "delete line 2", ("Old,134,151,129\n", "")),
        ("Player,Last week,Round 1,Round 2\nann,34,882,975\nbob,51,650,141\ncy,29,431,777\n", "delete column B", None),
        (",ann,bob,cy\nCarried over,34,51,29\nRound 1,882,650,431\n", "delete line 2", None),
        ("Game 1\nann,bob,cy\n882,650,431\n\nSecond game\nann,bob,cy\n975,141,007\n", "its own sheet", None),
        ("Game 1\nann,bob,cy\n882,650,431\n\nGame 2\nann,bob,cy\n975,141,007\n", "its own sheet", None),
        ("Game 1\nann,882\nbob,650\nGame 2\nann,975\nbob,141\n", "its own sheet", None),
        ("round,ann,bob\n1,882,650\nGame 2\nround,ann,bob\n1,975,141\n", "its own sheet", None),
        ("ann,bob,cy\n882,650,431\nann,bob,cy\n975,141,007\n", "line 3 is no new", ("1\nann,bob,cy", "1")),
        ("ann,bob,cy\n882,650,431\n# new game\n975,141,007\n", "line 3 is no new", ("# new game", "")),
        ("round,ann,bob,cy\n2,975,141,007\n1,882,650,431\n", "Sort the rows", None),
        (",R2,R1\nann,975,882\nbob,141,650\n", "Sort the columns", None),
        ("round,ann,bob,cy\n1,882,650,4/3/1\n2,975,141,0/0/7\n", "D2: cy's '4/3/1'", None),
        ("ann,bob,cy\n882 (10),650 (6),431 (4)\n975 (0),141 (4),007 (0)\n", "A2: ann's '882 (10)'", None),
        ("ann;bob;cy\n882 (10);650 (6);431 (4)\n975 (0);141 (4);007 (0)\n", "A2: ann's '882 (10)'", None),
    ],
)
def test_what_would_be_a_guess_is_refused_with_the_right_advice(sh, text, message, edit):
    assert message in refusal(sh, text)
    if edit:
        assert scored(sh, text.replace(*edit)) == TRUTH


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("2024-05-31 20:00", "2024-05-31 20:10"),
        ("23:50", "00:10"),
        ("12:50 PM", "1:10 PM"),
        ("31/05/2024", "01/06/2024"),
        ("12/31/2024 23:50:10", "1/1/2025 0:05:00"),
        ("31 May", "1 Jun"),
    ],
)
def test_times_may_not_run_backwards_unless_the_rounds_are_numbered(sh, early, late):
    text = "Timestamp,ann,bob,cy\n{},882,650,431\n{},975,141,007\n"
    assert scored(sh, text.format(early, late)) == TRUTH
    assert "Sort the rows" in refusal(sh, text.format(late, early))
    assert scored(sh, f"round,at,ann,bob,cy\n1,{late},882,650,431\n2,{early},975,141,007\n") == TRUTH


def test_an_older_sheet_with_a_player_called_like_a_heading_is_renamed_whole(sh):
    text = "round,ann,bob,Time\n" + NUMBERED
    assert "Change the name" in refusal(sh, text)
    assert scored(sh, text, "--rename Time=cy") == TRUTH
    assert FILE.read_text() == text.replace("Time", "cy")


@pytest.mark.parametrize("option", ["mode,same", "Mode,Same,,", "bonus,1,1,1,1,1"])
def test_an_option_needs_neither_hash_nor_colon(sh, option):
    game = "\nann,bob,cy\n" + ROUNDS
    assert scored(sh, option + game) == scored(sh, "# " + option.replace(",", ": ", 1) + game) != TRUTH


def test_a_column_of_only_small_numbers_may_be_no_player(sh):
    text = "ann,bob,cy,Tisch\n882,650,431,3\n"
    assert "D2: Tisch's 3 could be 003, or no player's number" in refusal(sh, text)
    assert scored(sh, text.replace("Tisch", "notes")) == (TRUTH[0], [10, 6, 4])
    assert scored(sh, text, "--round 1 Tisch=003")[0] == [*TRUTH[0], "Tisch"]


@pytest.mark.parametrize("cells", ["882+,650+,431+", "882/10,650/6,431/4", "8 8 2,6 5 0,4 3 1", "882pt,650pt,431pt"])
@pytest.mark.parametrize("lead", ["ann,bob,cy\n", "round,ann,bob,cy\n1,"])
def test_a_sheet_with_every_number_marked_is_still_a_game(sh, lead, cells):
    Path("k").mkdir()
    Path("k/a.csv").write_text(WHOLE)
    Path("k/b.csv").write_text(lead + cells)
    assert sh("suzie-q score --season k", code=2).err.startswith("k/b.csv: ")
    tabs = {name: [line.split(",") for line in text.splitlines()] for name, text in (("A", WHOLE), ("B", lead + cells))}
    Path("book").write_bytes(ods(tabs))
    assert "2 worksheets hold games" in sh("suzie-q score --sheet book", code=2).err
    assert "worksheet 'B'" in sh("suzie-q score --season book", code=2).err


def test_what_can_only_be_totals_or_only_be_a_round(sh):
    assert scored(sh, WHOLE + "44,43,61\n")[1] == [44, 43, 60]
    assert scored(sh, "round,ann,bob\n1,882,650\n,11,7\n")[1] == [10, 6]
    assert scored(sh, "round,ann,bob\n1,882,650\n2,17,9\n")[1] == [13, 6]
    assert scored(sh, "round,ann,bob,cy\n1,882,650,431\n2,975,0,222\n")[1] == [22, 6, 6]  # bob has no 0 left


def test_a_latecomer_may_have_blanks_but_only_before_a_first_number(sh):
    text = "round,ann,bob,dee\n1,882,650,\n2,975,141,\n3,333,777,999\n"
    assert scored(sh, text) == (["ann", "bob", "dee"], [25, 14, 13])
    assert sh("suzie-q score --sheet s.csv").err == ""
    assert "D5: dee has no number" in refusal(sh, text + "4,111,222,\n")
    assert "--round 1 dee=NUMBER" in refusal(sh, text := text.partition("3,")[0])
    assert scored(sh, text, "--round 1 dee=-")[1] == [22, 7, 0]
    assert scored(sh, text, "333 777 999")[1] == [25, 14, 13]


def test_a_correction_is_offered_only_if_it_mends_the_whole_sheet(sh):
    assert "--round 1 ann=NUMBER bob=NUMBER" in refusal(sh, "round,ann,bob,cy\n1,88x,6S0,431\n2,975,141,007\n")
    assert scored(sh, FILE.read_text(), "--round 1 ann=882 bob=650") == TRUTH
    text = "round,ann,bob,cy\n1,88x,650,431\n2,975,14l,007\n"
    for words in ("", "--round 1 ann=882"):
        message = refusal(sh, text, words)
        assert ("B2" in message, "C3" in message, "--round" in message) == (True, True, False)


@pytest.mark.parametrize("names", ["R1,R2", "Game 1,Game 2", "May 3,Tot", "3D,4x", "**a**,No", "Min,Max"])
def test_whatever_names_turnpipe_wrote_are_the_players(sh, names):
    one, other = names.split(",")
    for numbers in ([f"{one}=882", f"{other}=650"], ["975", "141"]):
        sh(["suzie-q", "score", "--sheet", "s.csv", *numbers])
    assert scored(sh, FILE.read_text()) == ([one, other], [22, 7])
