"""`suzie-q score --sheet` through an evening: mending, remembered rules, latecomers and several games."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

SHEET = "round,ann,bob,cy\n1,882,650,431\n2,975,141,007\n"
WHOLE = "ann,bob,cy\n999,850,444\n777,999,371\n888,666,660\n655,777,999\n432,432,888\n"  # 44, 43 and 60
FILE = Path("s.csv")


def keep(sh, data, words):
    FILE.write_bytes(data.encode() if isinstance(data, str) else data)
    return sh(f"suzie-q score --sheet s.csv {words}")


def refused(sh, data, words):
    FILE.write_text(data)
    message = sh(f"suzie-q score --sheet s.csv --json {words}", code=2).error["message"]
    assert FILE.read_text() == data
    return message


def test_mending_rescores_and_says_what_changed(sh):
    text = keep(sh, SHEET, "--round 2 CY=222").out
    assert FILE.read_text() == SHEET.replace("007", "222")
    assert "Round 2: cy's 007 is now 222." in text
    assert "Totals: ann 10 → 22, bob 10 → 7, cy 4 → 6." in text
    document = keep(sh, SHEET, "--round 1 bob=- cy=431 --json").json
    assert document.pop("changes") == [{"round": 1, "name": "bob", "from": "650", "to": None}]
    assert document == sh("suzie-q score --sheet s.csv --json").json


def test_a_finished_game_and_an_unreadable_cell_can_be_mended(sh):
    assert keep(sh, WHOLE.replace("371", "317"), "--round 2 cy=371 --json").json["totals"] == [44, 43, 60]
    for slip in ("14l", ""):
        assert "--round 2 bob=NUMBER" in refused(sh, SHEET.replace("141", slip), "")
        sh("suzie-q score --sheet s.csv --round 2 bob=141")
        assert FILE.read_text() == SHEET


def test_a_whole_round_is_replaced_only_by_name_or_by_force(sh):
    assert "--force" in refused(sh, SHEET, "--round 2 111 222 333")
    keep(sh, SHEET, "--round 2 111 222 333 --force")
    assert FILE.read_text().endswith("\n2,111,222,333\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--round 2 cyy=797", "Did you mean cy?"),
        ("ann=111 bbo=222 cy=333", "Did you mean bob?"),
        ("--round 2 cy=797 Cy=111", "given twice"),
        ("--round 4 111 222 333", "next round is 3"),
        ("--round 3 cy=797", "a number each"),
        ("--round 0 cy=797", "1 or more"),
        ("--round 2", "Add the numbers"),
        ("111 222 333 444", "NAME=444"),
        ("111 222 333 d=444 e=555 f=666", "not 6"),
        ("--undo 111 222 333", "no numbers"),
        ("--sheet t.csv 111 222 333", "one --sheet"),
        ("--sheet ./s.csv", "twice"),
        ("975 141 007", "round 2's numbers again"),
    ],
)
def test_a_refusal_changes_nothing(sh, words, message):
    assert message in refused(sh, SHEET, words)


def test_a_repeat_is_added_by_force_or_when_it_is_legal(sh):
    assert len(keep(sh, SHEET, "975 141 007 --force --json").json["rounds"]) == 3
    assert "repeats round 5" in keep(sh, WHOLE, "--edition the-number 432 432 888").out


def test_undo(sh):
    assert "Removed round 2: ann=975 bob=141 cy=007" in keep(sh, SHEET, "--undo").out
    assert sh("suzie-q score --sheet s.csv --undo --json").json["totals"] == [0, 0, 0]
    assert "no round" in refused(sh, FILE.read_text(), "--undo")
    sh("suzie-q score --undo", code=2)
    assert sh("suzie-q score --sheet none.csv --json --undo", code=3).error["code"] == "no-such-file"
    assert not Path("none.csv").exists()


def test_the_only_round_of_players_called_like_notes_can_be_undone(sh):
    FILE.write_text("round,Bonus,Date\n1,007,650\n")
    sh("suzie-q score --sheet s.csv --undo")
    assert sh("suzie-q score --sheet s.csv Bonus=111 Date=650 --json").json["totals"] == [1, 8]


@pytest.mark.parametrize("words", ["123 456", "ann=123 bob=456"])
def test_no_round_is_written_that_the_next_command_could_read_in_two_ways(sh, words):
    assert "Delete the one that does not hold the players' names" in refused(sh, "name,1 abc\nann,bob\n", words)
    keep(sh, "ann,bob\n", words)
    assert sh("suzie-q score --sheet s.csv --json").json["totals"] == [1, 6]


def test_a_latecomer_has_no_number_in_the_rounds_missed(sh):
    result = keep(sh, SHEET, "dee=555 111 999 666 --json")
    assert (result.json["players"][3], result.json["totals"][3]) == ("dee", 5)
    assert [each["results"][3]["number"] for each in result.json["rounds"]] == [None, None, "555"]
    assert result.err == "dee joins, with no number in the rounds missed.\n"
    assert "Add a row of names" in refused(sh, "882,650\n", "111 222 dee=333")


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ("round,ann,bob,total,notes\n1,882,650,=B2+C2,\n2,,,=B3+C3,19.00\n", "333 777",
         "round,ann,bob,total,notes\n1,882,650,=B2+C2,\n2,333,777,=B3+C3,19.00\n"),
        ("round,ann,bob,total\n1,882,650,=B2+C2\n", "333 777 cy=111",
         "round,ann,bob,total,cy\n1,882,650,=B2+C2,-\n2,333,777,,111\n"),
        ('"ann";"bob";notes\r\n"882";7;"a;\r\nb"\r\nTotal;1', "333 555 cy=111",
         '"ann";"bob";cy;notes\r\n"882";7;-;"a;\r\nb"\r\n333;555;111;\r\nTotal;1'),
        ("ann, bob\n882, 650", "333 777", "ann, bob\n882, 650\n333, 777"),
        ("ann  bob\n882  650\n", "333 777 'Mary Ann=111'", 'ann  bob "Mary Ann"\n882  650 -\n333 777 111\n'),
        ("| # | ann | bob |\n|--|--|--|\n| R1 | 882 | 650 |\n", "333 777 cy=111",
         "| # | ann | bob | cy |\n|--|--|-- | --|\n| R1 | 882 | 650 | - |\n| R2 | 333 | 777 | 111 |\n"),
        ("| ann | bob |\n|--|--|\n", "333 777", "| ann | bob |\n|--|--|\n| 333 | 777 |\n"),
        ("ann,882\nbob,650\n", "333 777 cy=111", "ann,882,333\nbob,650,777\ncy,-,111\n"),
        ("name,1,total\nann,882,10\nbob,650,6\n", "333 777", "name,1,2,total\nann,882,333,10\nbob,650,777,6\n"),
        ("name,R1\nann,\nbob,\n", "333 777", "name,R1\nann,333\nbob,777\n"),
        ("name,1,2,3\nann,882,,\nbob,650,,\n", "333 777", "name,1,2,3\nann,882,333,\nbob,650,777,\n"),
    ],
)  # fmt: skip
def test_a_write_and_its_undo_touch_only_their_cells(sh, before, words, after):
    keep(sh, before, words)
    assert FILE.read_bytes() == after.encode()
    sh("suzie-q score --sheet s.csv --undo")
    assert FILE.read_bytes() == before.encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_write_keeps_the_encoding_and_its_marks(sh, encoding, mark):
    text = f"{mark}ann , Zoë\r\n'882 ,  650.0 \r\n\x1a"
    keep(sh, text.encode(encoding), "--round 1 zoë=651")
    assert FILE.read_bytes() == text.replace("650.0", "651").encode(encoding)


def test_a_name_that_the_encoding_lacks_is_refused(sh):
    FILE.write_bytes(data := SHEET.replace("cy", "Zoë").encode("cp1252"))
    assert "UTF-8" in sh("suzie-q score --sheet s.csv 111 222 333 小明=444", code=2).err
    assert FILE.read_bytes() == data


def test_a_sheet_remembers_its_rules(sh):
    sh("suzie-q score --sheet s.csv --mode same --bonus 1,2,3,4,5 --edition suzie-q ann=120 bob=345")
    data = FILE.read_text()
    assert data == "# mode: same\n# bonus: 1,2,3,4,5\nround,ann,bob\n1,120,345\n"
    result = sh("suzie-q score --sheet s.csv 777 789 --json")
    assert (result.json["totals"], result.err) == ([9, 9], "")
    assert result.json["options"] == {"mode": "same", "bonus": [1, 2, 3, 4, 5]}
    assert "Scored with mode: same · bonus: 1,2,3,4,5" in sh("suzie-q score --sheet s.csv --mode SAME").out
    for words in ("--mode different", "--mode different 777 789", "--bonus 2,3,4,6,8 --undo"):
        assert "contradicts" in refused(sh, data, words)
    assert "now remembers link: any" in keep(sh, data, "--link any 777 789").out


def test_a_flag_on_a_sheet_with_no_lines_is_written_only_with_a_change(sh):
    assert keep(sh, SHEET, "--mode same --json").json["totals"] != keep(sh, SHEET, "--json").json["totals"]
    assert FILE.read_text() == SHEET
    keep(sh, "sep=;\nann;bob\n", "--mode same 120 345")
    assert FILE.read_text() == "sep=;\n# mode: same\nann;bob\n120;345\n"
    keep(sh, "ann,bob,sum\n120,345,=A2+B2\n", "--mode same 777 789")
    assert FILE.read_text() == "ann,bob,sum\n120,345,=A2+B2\n777,789,\n# mode: same\n"


@pytest.mark.parametrize(
    "line", ["#MODE = Same", '"# mode: same",,', "# mode:;same;", "Mode: same", "# mode: same # Q4"]
)
def test_an_option_line_as_people_and_spreadsheets_write_it(sh, line):
    assert keep(sh, f"{line}\nann,bob\n120,345\n", "--json").json["totals"] == [3, 0]
    assert keep(sh, f"{line}\n", "120 345 --json").json["totals"] == [3, 0]


@pytest.mark.parametrize("line", ["# mode: smae", "# mdoe: same", "# mode: same\n# mode: different", "# bonus: 1,2"])
def test_a_slip_in_an_option_line_is_refused(sh, line):
    refused(sh, f"{line}\n{SHEET}", "")


def test_a_comment_may_begin_like_an_option(sh):
    assert "comment in line 1" in keep(sh, f"# bonus: pizza for the winner\n{SHEET}", "").err


def test_a_finished_sheet_advises_a_file_that_is_new(sh):
    assert "--sheet s-2.csv" in keep(sh, WHOLE, "").out
    Path("s-2.csv").touch()
    assert "--sheet s-3.csv" in refused(sh, WHOLE, "111 222 333")


def test_an_evening(sh):
    files = {"a": WHOLE, "b": WHOLE.replace("ann,bob,cy", "Cy,dee,ANN"), "c": "# mode: same\nbob,dee\n120,345\n"}
    for name, text in files.items():
        Path(name).write_text(text)
    assert sh("suzie-q score --sheet a --sheet b --sheet c --json").json == {
        "games": [sh(f"suzie-q score --sheet {name} --json").json for name in files],
        "players": ["ann", "bob", "cy", "dee"],
        "totals": [104, 46, 104, 43],
        "wins": [1, 0, 1, 0],
    }
    text = sh("suzie-q score --sheet a --sheet b --sheet c").out
    assert "unfinished: 1 of 5 rounds" in text
    assert "Scored with mode: same" in text
    assert [line.split() for line in text.splitlines()[-2:]] == [["bob", "2", "0", "46"], ["dee", "2", "0", "43"]]


@given(
    st.sampled_from([SHEET, "name,1,2\nann,882,975\nbob,650,141\ncy,431,007\n"]),
    st.integers(0, len(SHEET)),
    st.integers(0, 9),
    st.text(',;|"\n\r -17a=#', max_size=4),
    st.sampled_from(["111 222 333", "111 222 333 dee=444", "--undo", "--round 1 bob=111"]),
)
def test_a_change_to_any_sheet_is_made_or_refused_whole(sh, sheet, at, cut, junk, words):
    FILE.write_bytes(data := (sheet[:at] + junk + sheet[at + cut :]).encode())
    result = sh.run(f"suzie-q score --sheet s.csv --json {words}")
    if result.code:
        assert (result.code, FILE.read_bytes()) == (2, data)
    elif result.json["rounds"]:
        assert sh("suzie-q score --sheet s.csv --json").json["rounds"] == result.json["rounds"]


def test_a_wrong_guess_at_the_names_gets_advice_that_works(sh):
    assert "head the rounds with the word round" in refused(sh, "Kierros,ann,bob\n", "ann=882 bob=650")
    assert keep(sh, "round,ann,bob\n", "").err == ""
    assert sh("suzie-q score --sheet s.csv --json ann=882 bob=650").json["totals"] == [10, 6]


def test_the_names_stand_above_rounds_numbered_in_advance(sh):
    data = ",ann,bob\nRound 1,,\nRound 2,,\n\nthanks,all\n"
    keep(sh, data, "882 650")
    assert FILE.read_text() == data.replace("1,,", "1,882,650")


@pytest.mark.parametrize(
    ("line", "options"),
    [("# mode same", {"mode": "same"}), ("# --mode same", {"mode": "same"}), ("# mode of play", None)],
)
def test_an_option_line_without_its_colon(sh, line, options):
    assert keep(sh, f"{line}\n{SHEET}", "--json").json.get("options") == options


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("other.csv", "put --sheet before it"),
        ("undo", "--undo"),
        ("ann 111 bob 222 cy 333", "ann=882"),
        ("111 222 333 Total=444", "Choose another name"),
        ("ann=111 bbo=222 cy=333", "correct the name there"),
    ],
)
def test_a_slip_on_the_command_line_gets_its_own_advice(sh, words, advice):
    assert advice in refused(sh, SHEET, words)


def test_a_late_round_starts_no_sheet(sh):
    assert "no such sheet" in sh("suzie-q score --sheet s.csv --round 2 111 222", code=2).err
    assert not FILE.exists()


def test_the_next_file_ends_its_line_so_that_it_can_be_copied(sh):
    FILE.write_text(WHOLE)
    assert sh(f"suzie-q score --sheet {FILE} 111 222 333", code=2).err.endswith(f"--sheet {FILE.stem}-2.csv\n")


@pytest.mark.parametrize(("line", "advised"), [("bob,ann", True), ("# 333,777", True), ("3x3,777", False)])
def test_words_among_the_rounds_are_not_only_to_be_mended_into_a_round(sh, line, advised):
    FILE.write_text(f"ann,bob\n882,650\n{line}\n111,999\n")
    assert ("If line 3 is no round, delete it." in sh(f"suzie-q score --sheet {FILE}", code=2).err) == advised
