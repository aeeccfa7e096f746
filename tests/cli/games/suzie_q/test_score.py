"""`suzie-q score`: one round, and reading a sheet."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import modules_loaded

SHEET = "ann,bob,cy\n882,650,431\n975,141,007\n"
NUMBERED = "round,ann,bob,cy\n1,882,650,431\n2,975,141,007\n"
TOTALS = [10, 10, 4]  # 975 falls to 007, and the bonus drops to 141


def score(sh, data, words="", code=0):
    Path("s.csv").write_bytes(data.encode() if isinstance(data, str) else data)
    result = sh(f"suzie-q score --sheet s.csv --json {words}", code=code)
    return result.error["message"] if code else result.json


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        ("882 650 431", ""),
        ("882,650,431", ""),
        ("882, 650, 431", ""),
        ("", "882 650\r\n431\r\n"),
        ("", "882;650;431".encode("utf-16")),
    ],
)
def test_ways_to_give_numbers(sh, words, stdin):
    document = sh(f"suzie-q score --json {words}", stdin).json
    first = {"name": "p1", "number": "882", "passed": True, "points": 10, "bonus": 2, "crossed": "28"}
    assert document["round"] == 1
    assert first.items() <= document["results"][0].items()


def test_names_a_dash_and_reasons(sh):
    results = sh("suzie-q score --json --round 5 'Mary Ann=975' - cy=541").json["results"]
    assert [(each["name"], each["number"], each["points"]) for each in results] == [
        ("Mary Ann", "975", 0), ("p2", None, 0), ("cy", "541", 18),
    ]  # fmt: skip
    assert "975 falls to the 5 in 541" in sh("suzie-q score 975 541 310").out


@pytest.mark.parametrize(
    "words",
    ["", "882", "7 650", "882 65O", "1 2 3 4 5 6", "111 " * 6, "a=111 A=222", "ann= 650", "ann=882 650 bob=",
     "=882 650",
     "--round 6 882 650", "--round 0 882 650", "--link any 882 650", "--edition the-number 882 650"],
)  # fmt: skip
def test_bad_numbers_are_exit_2(sh, words):
    assert sh(f"suzie-q score {words}", code=2).out == ""


@pytest.mark.parametrize(
    "data",
    [
        SHEET,
        NUMBERED,
        *(NUMBERED.replace(",", separator) for separator in (";", "\t", "|", " ", ", ", "   ")),
        NUMBERED.replace("round", "Runde"),
        NUMBERED.replace("round", ""),
        "ann,bob,cy,Round\n882,650,431,1\n975,141,007,2\n",
        NUMBERED.replace("\n1", "\nRound 1").replace("\n2", "\nRound 2"),
        NUMBERED + "3,,,\n4,,,\n",
        NUMBERED + "Total,10,10,4\n",
        "Friday, 3 May\n\n" + SHEET,
        "Game night 2026,,\n,,\n" + SHEET + ",,\nPlayed at home\n",
        "sep=;\r\n" + SHEET.replace(",", ";").replace("\n", "\r\n"),
        SHEET.replace("007", "7"),
        SHEET.replace("007", "7.0"),
        SHEET.replace("007", '="007"'),
        SHEET.replace("007", "'007"),
        SHEET.replace("\n", ",,\n"),
        "," + SHEET.replace("\n", "\n,"),
        '"ann","bob","cy"\r"882","650","431"\r"975","141","007"',
        "| ann | bob | cy |\n|---|---|---|\n| 882 | 650 | 431 |\n| 975 | 141 | 007 |\n",
        SHEET.encode("utf-8-sig"),
        SHEET.replace(",", "\t").encode("utf-16"),
    ],
)
def test_a_sheet_reads_and_grows_the_same_however_it_was_saved(sh, data):
    document = score(sh, data)
    assert (document["players"], document["totals"], document["winners"]) == (["ann", "bob", "cy"], TOTALS, [])
    grown = sh("suzie-q score --sheet s.csv --json CY=555 999 777").json
    assert grown == sh("suzie-q score --sheet s.csv --json").json
    assert [result["number"] for result in grown["rounds"][2]["results"]] == ["999", "777", "555"]


def test_a_sheet_without_names(sh):
    assert score(sh, SHEET.partition("\n")[2])["totals"] == TOTALS


def test_keeping_score_for_a_whole_game(sh):
    for words in ("+ann=999 Zoë=850 cy=444", "777 999 371", "888 666 660", "655 777 999", "432 432 888"):
        document = sh(f"suzie-q score --sheet s.csv --json {words}").json
    assert (document["players"][:2], document["totals"], document["winners"]) == (["+ann", "Zoë"], [44, 43, 60], [3])
    assert Path("s.csv").read_text(encoding="utf-8-sig").startswith("round,'+ann,Zoë,cy\n1,999,850,444\n")
    assert "wins" in sh("suzie-q score --sheet s.csv").out
    sh("suzie-q score --sheet s.csv 111 222 333", code=2)
    assert sh("suzie-q score --sheet s.csv --json --edition the-number 999 850 444").json["totals"] == [55, 51, 64]


def test_a_crossed_out_digit_scores_nothing_and_blocks_nobody(sh):
    Path("s.csv").write_text("ann,bob\n882,650\n189,999\n")
    result = sh("suzie-q score --sheet s.csv --json")
    assert result.json["totals"] == [10, 18]
    assert "ann's 189 uses the crossed-out 8" in result.err


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SHEET.replace("141", "14l"), "B3: bob's '14l'"),
        (SHEET.replace("141", "1410"), "B3"),
        (SHEET.replace("141", ""), "B3: bob has no number"),
        ("ann,bob\n88x,650\n975,141\n", "A2: ann's '88x'"),
        ("88x,650\n975,141\n", "A1"),
        ("ann,bob\n882,650\nx,y\n975,141\n", "line 3"),
        (NUMBERED.replace("\n2", "\n3"), "expected round 2"),
        ("just words\n", "no table"),
    ],
)
def test_a_slip_names_its_line_and_nothing_is_added(sh, data, message):
    assert message in score(sh, data, code=2)
    score(sh, data, "111 222 333", code=2)
    assert Path("s.csv").read_text() == data


def test_a_bad_round_is_not_added(sh):
    for words in ("111 222", "dee=111 222 333", "--round 2 111 222 333"):
        score(sh, SHEET, words, code=2)
        assert Path("s.csv").read_text() == SHEET


def test_a_sheet_that_is_no_text(sh):
    assert "CSV" in score(sh, b"PK\3\4...", code=3)
    assert "not text" in score(sh, bytes(range(256)), code=3)
    sh("suzie-q score --sheet missing.csv", code=3)


@given(st.integers(0, len(NUMBERED)), st.integers(0, 30), st.text(',;\t"\n\r -17a=\0', max_size=8))
def test_a_slip_in_a_sheet_is_never_a_crash(sh, at, cut, junk):
    assert sh.run("suzie-q score --sheet -", NUMBERED[:at] + junk + NUMBERED[at + cut :]).code in (0, 2, 3)


@pytest.mark.parametrize(
    "data",
    [
        "Set,Round,ann,bob,cy\n1,1,882,650,431\n1,2,975,141,007\n",
        "Round,Bonus,ann,bob,cy\n1,2,882,650,431\n2,3,975,141,007\n",
        "round,ann,bob,cy,Total,Winner\n1,882,650,431,20,ann\n2,975,141,007,4,bob\n",
        "ann,ann points,bob,pts,cy,Score (cy)\n882,10,650,6,431,4\n975,0,141,4,7,0\n",
        "Friday, 3 May, at home, rainy\n" + SHEET,
        "Suzie-Q,Friday,3 May,home\n" + NUMBERED.replace("round", ""),
        SHEET.replace("cy\n", "cy\nSet 1\n"),
        'ann,bob,cy,notes\n882,650,431,"a note\non two lines"\n975,141,007,\n',
    ],
)
def test_what_stands_beside_the_numbers_is_no_player(sh, data):
    document = score(sh, data)
    assert (document["players"], document["totals"]) == (["ann", "bob", "cy"], TOTALS)
    assert sh("suzie-q score --sheet s.csv --json 999 777 555").json == sh("suzie-q score --sheet s.csv --json").json


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Runde,ann,bob\n1,882,650\n2,975,141\n2,333,777\n", "A4: expected round 3"),
        (",ann,bob\n1,882,650\n3,975,141\n", "A3: expected round 2"),
        ("Rd,ann,bob\n2,882,650\n1,975,141\n", "A2: expected round 1"),
        (",R1,R3\nann,882,975\nbob,650,141\n", "C1: expected round 2"),
        ("ann,882,975\nbob,650,14l\n", "C2: bob's '14l'"),
        ("name,1,x\nann,882,975\nbob,650,141\n", "C1"),
        ("ann,bob\n882,xyz\nthanks,all\n", "B2: bob's 'xyz'"),
        ("ann,882,975\nbob,650\n", "C2: bob has no number"),
        ("ann,bob\n882,650\n10,6\n", "Without line 3"),
        ("Ort,ann,bob\nhome,882,650\npub,975,141\n", "--players-in"),
        ("Ort,ann,bob\nhome,882,650\n", "head it notes"),
        ("ann,bob\n882,650\n\u0663\u0663\u0663,\u0667\u0667\u0667\n", "line 3"),
        ("ann,bob\n882,650\n333\uff0c777\n", "line 3"),
        ("ann,bob\n882,650\n975 141\n333,777\n", "line 3"),
        ("ann,bob\n882,650\n975;141\n", "line 3"),
        ("round,ann,bob\n1,882,650\n2;975;141\n", "line 3"),
        ("ann,bob\n882,650\n975 141\n333 777\n", "A3"),
        ('ann,bob,notes\n882,650,"oops\n975,141,\n', "quotation mark"),
        ("ann,bob\n882*,650*\n975,141\n", "line 2"),
        ("882*,650*\n975,141\n", "line 1"),
        ("1,2,3\n882,650,431\n", "If line 1 is a round"),
        ("ann,bob\n882,650,16\n", "column C has numbers but no name"),
        ("ann,bob\n1,882,650\n", "column C has numbers but no name"),
    ],
)
def test_a_doubtful_sheet_is_refused_rather_than_misread(sh, data, message):
    assert message in score(sh, data, code=2)


def test_no_sheet_is_begun_with_a_player_called_like_a_heading(sh):
    assert "Choose another name" in sh("suzie-q score --sheet s.csv ann=007 Date=650", code=2).err
    assert not Path("s.csv").exists()


def test_a_name_may_end_in_a_number(sh):
    results = sh("suzie-q score --json 'Player 1=882' 'Player 2=650'").json["results"]
    assert [result["name"] for result in results] == ["Player 1", "Player 2"]


def test_only_stdin_has_comments(sh):
    sh("suzie-q score 882 650 '#431'", code=2)
    assert len(sh("suzie-q score --json", "882 650 # 431 left\n").json["results"]) == 2


def test_a_first_player_who_keeps_writing_low_is_no_round_column(sh):
    document = score(sh, "ann,bob\n7,005\n7,111\n")
    assert [each["results"][0]["number"] for each in document["rounds"]] == ["007", "007"]


@pytest.mark.parametrize("words", ["-,882,650", "'-;882;650'", "'- 882 650'", "-, 882, 650", "-,hal=882,650"])
def test_a_list_may_begin_with_a_dash(sh, words):
    assert [each["number"] for each in sh(f"suzie-q score {words} --json").json["results"]] == [None, "882", "650"]


def test_no_number_is_lost_from_a_long_line(sh):
    assert len(sh("suzie-q score --json", "882 650" + " " * 2000 + "431").json["results"]) == 3


def test_the_bonus_is_shown_apart(sh):
    assert sh("suzie-q score 882 650 431").out.splitlines()[1].split()[:3] == ["p1", "882", "8+2"]


def test_mode_same_names_each_link_and_the_reading_that_decided(sh):
    text = " ".join(sh("suzie-q score --mode same --round 2 120 345 426 557 869").out.split())
    assert text.startswith("Scored with mode: same ")
    assert "426 links to the 2 in 120 p4" in text  # under every reading
    assert "557 shares no digit with 120 or 426 (--link scored)" in text
    assert "869 links to the 6 in 426 (--link scored)" in text
    results = sh("suzie-q score --mode same --link any 120 345 557 --json").json["results"]
    assert results[2]["why"] == "557 links to the 5 in 345 (--link any)"


@pytest.mark.parametrize(
    ("data", "totals"),
    [
        ("ann,882,333,111\nbob,650,777,999\n", [14, 29]),
        ("Player,1,2,3,Total\nann,882,333,111,14\nbob,650,777,999,29\n", [14, 29]),
        ("Friday\n,,R1,R2\n,ann,882,333\n,bob,650,777\n,Total,1532,1110\nthanks,all\n", [13, 16]),
        ("ann\t7\nbob\t650\n", [2, 0]),
        ("Date,Round no.,ann,bob\n25/12,1,882,431\n", [10, 4]),
        ("ann,bob\n882,650\n\uff13\uff13\uff13,\uff17\uff17\uff17\n", [13, 16]),
        ("round,ann,bob\n1,882,650\nTotal,=SUM(B2),=SUM(C2)\n", [10, 6]),
        ("| round | ann | bob |\n| - | - | - |\n| 1 | 882 | 650 |\n", [10, 6]),
        ("round,ann,bob\n1,882,650\nround,ann,bob\n2,333,777\n", [13, 16]),
        ("notes,ann,bob\nscore was close,882,650\n", [10, 6]),
        ("round,ann,bob,Total\n1,111,222,333\n", [1, 4]),
    ],
)
def test_more_shapes_of_sheet(sh, data, totals):
    document = score(sh, data)
    assert (document["players"], document["totals"]) == (["ann", "bob"], totals)


def test_one_line_says_what_was_passed_over(sh):
    data = "Friday\nround,ann,bob,notes\n1,882,650,close\n# 333 777\nTotal,10,6\nthanks all\n"
    (line,) = sh("suzie-q score --sheet -", data).err.splitlines()
    for part in ("title in line 1", "column D ('notes')", "comment in line 4", "totals in line 5", "note in line 6"):
        assert part in line
    assert "line 32 ('# 333 777')" in sh("suzie-q score --sheet -", "a note\n" * 28 + SHEET + "# 333 777\n").err
    assert sh("suzie-q score --sheet -", NUMBERED).err == ""


def test_naming_a_player_shows_that_her_1_was_001(sh):
    assert score(sh, "ann,bob,cy\n1,650,431\n", "ann=999 888 777")["players"] == ["ann", "bob", "cy"]


def test_a_heading_alone_may_say_round_in_another_language(sh):
    assert score(sh, "Runde;ann;bob\n", "ann=882 bob=650")["totals"] == [10, 6]
    assert Path("s.csv").read_text() == "Runde;ann;bob\n1;882;650\n"


@pytest.mark.parametrize(("names", "encoding"), [("小明,小红,李雷", "gbk"), ("Анна,Борис,Вера", "cp1251")])
def test_another_encoding_must_be_named_and_is_kept(sh, names, encoding):
    text = f"round,{names}\r\n1,882,650,431\r\n"
    assert "--encoding" in score(sh, text.encode(encoding), code=3)
    assert score(sh, text.encode(encoding), f"--encoding {encoding} 975 141 007")["players"] == names.split(",")
    assert Path("s.csv").read_bytes() == f"{text}2,975,141,007\r\n".encode(encoding)
    assert "utf-8" in score(sh, text.encode(encoding), "--encoding utf-8", code=3)


@pytest.mark.parametrize("name", ["nonsense", "rot13", "hex"])
def test_an_unknown_encoding(sh, name):
    assert "no encoding" in score(sh, SHEET, f"--encoding {name}", code=2)


def test_a_sheet_taken_for_windows_1252_says_so(sh):
    data = SHEET.replace("cy", "Zoë").encode("cp1252")
    assert "Windows-1252" in sh("suzie-q score --sheet -", data).err
    assert sh("suzie-q score --sheet - --encoding cp1252", data).err == ""


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_accents_side_by_side_are_still_text(sh, encoding):
    assert score(sh, "round,JOSÉ,Émile\r\n1,882,650\r\n".encode(encoding))["players"] == ["JOSÉ", "Émile"]


def test_a_huge_file_is_refused_but_empty_rows_do_not_count(sh):
    assert "too large" in score(sh, "a note\n" * 5000 + SHEET, code=3)
    assert "too large" in score(sh, "x," * 201 + "\n" + SHEET, code=3)
    assert score(sh, f"# left:{' ' * 4900}x\n{SHEET}")["totals"] == TOTALS
    assert score(sh, SHEET + ",,\n" * 100_000)["totals"] == TOTALS


def test_utf_8_text_loads_neither_library(sh):
    Path("s.csv").write_text(SHEET.replace("cy", "Zoë"), encoding="utf-8-sig")
    result, loaded = modules_loaded("suzie-q score --sheet s.csv --json")
    assert result.json["totals"] == TOTALS
    assert not {"charset_normalizer", "openpyxl", "rich"} & loaded
