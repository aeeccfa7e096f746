"""The scorekeeper at a club: people who come and go, the live prompt, and the season."""

from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from tests.saves.sheets.books import ods

FILE = Path("s.csv")
SHEET = "round,ann,bob,cy\n1,882,650,431\n2,975,141,007\n"
FULL = "round,a,b,c,d,e\n1,111,222,333,444,555\n"
WHOLE = "ann,bob,cy\n999,850,444\n777,999,371\n888,666,660\n655,777,999\n432,432,888\n"  # 44, 43 and 60


def keep(sh, words, code=0, stdin=""):
    return sh(f"suzie-q score --sheet s.csv {words}", stdin, code=code)


def live(sh, *lines, words=""):
    return keep(sh, f"--live {words}", stdin="".join(f"{line}\n" for line in lines))


def write(files):
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data.encode() if isinstance(data, str) else data)


@pytest.mark.parametrize("text", [SHEET, "name,1,2\nann,882,975\nbob,650,141\ncy,431,007\n"])
def test_renaming_changes_only_the_names(sh, text):
    FILE.write_text(text)
    assert keep(sh, "--rename 'CY=Cy Young' --json").json["players"] == ["ann", "bob", "Cy Young"]
    assert FILE.read_text() == text.replace("cy", "Cy Young")
    assert keep(sh, "--rename ann=bob --rename bob=ann --json").json["players"] == ["bob", "ann", "Cy Young"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--rename cy", "OLD=NEW"),
        ("--rename dee=eve", "Name ann, bob or cy"),
        ("--rename cy=ANN", "given twice"),
        ("--rename cy=total", "heading"),
        ("--leave dee", "Name ann, bob or cy"),
        ("--leave cy --leave cy", "already left"),
        ("--leave cy --leave bob --leave ann", "last at the table"),
        ("--leave cy 111 222 333", "a number each for ann and bob"),
        ("--live 111 222 333", "--live"),
        ("--csv t.csv", "--season"),
        ("--season --undo", "--season"),
        ("--worksheet A", "no worksheets"),
    ],
)
def test_a_refusal_changes_nothing(sh, words, message):
    FILE.write_text(SHEET)
    assert message in keep(sh, words, code=2).err
    assert FILE.read_text() == SHEET


def test_a_leaver_needs_no_dash_and_gets_no_warning_until_back(sh):
    FILE.write_text(SHEET)
    keep(sh, "--leave BOB")
    keep(sh, "--rename bob=rob")
    assert FILE.read_text() == "# left: rob after round 2\n" + SHEET.replace("bob", "rob")
    for words in ("333 999", "666 - 555", "333 rob=- 999 --round 3 --force"):
        result = keep(sh, f"{words} --json")
        assert (result.json["warnings"], result.json["left"], "Warning" in result.err) == ([], [2], False)
    assert FILE.read_text().endswith("\n3,333,-,999\n4,666,-,555\n")
    result = keep(sh, "111 222 rob=777 --json")
    assert ("left" in result.json, result.err) == (False, "rob is back.\n")
    assert keep(sh, "--undo --json").json["left"] == [2]


def test_a_leaver_may_have_blanks_and_is_back_when_the_round_before_is_undone(sh):
    FILE.write_text(f'"# left: bob after round 2",,,\n{SHEET}3,333,,999\n')
    assert keep(sh, "--undo --json").json["left"] == [2]
    assert "bob left after it" in keep(sh, "--undo").out
    assert FILE.read_text() == "round,ann,bob,cy\n1,882,650,431\n"
    FILE.write_text(f"# left: bbo after round 2\n{SHEET}")
    assert "no player is called 'bbo'" in keep(sh, "", code=2).err


def test_a_newcomer_takes_a_leavers_chair(sh):
    FILE.write_text(FULL)
    assert "--leave NAME" in keep(sh, "666 777 888 999 000 f=123", code=2).err
    document = keep(sh, "--leave b 666 888 999 000 f=123 --json").json
    assert [each["number"] for each in document["rounds"][1]["results"]] == ["666", None, "888", "999", "000", "123"]
    assert "not 6" in keep(sh, "222 444 111 777 555 b=333", code=2).err
    keep(sh, "--leave f 222 444 111 777 g=555")
    assert [line.split()[-1] for line in keep(sh, "").out.splitlines() if line[:2] in ("b ", "f ")] == ["left"] * 2
    keep(sh, "--undo")
    assert keep(sh, "--undo --json").json["players"] == [*"abcde"]


def test_live_asks_by_name_and_saves_each_round(sh):
    result = live(sh, "", "ann", "ann, bob, cy", "882", "65", "650", "431", "975 141", "007", "333")
    assert FILE.read_text() == SHEET
    for told in ("Round 1, bob: ", "'65' is not three digits", "not 1", "not whole, and was not saved: ann=333"):
        assert told in result.err
    assert "falls to the 7 in 007" in result.out
    assert "Round 3, ann: " in live(sh).err


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        (["undo"], "round,ann,bob,cy\n1,882,650,431\n"),
        (["111", "undo", "333", "cy=999", "777"], SHEET + "3,333,777,999\n"),
        (["111", "ann=333", "777 999"], SHEET + "3,333,777,999\n"),
        (["333", "round 1 cy=413", "777", "-"], SHEET.replace("431", "413") + "3,333,777,-\n"),
        (["333", "rename ann=Ann Lee", "777 999"], SHEET.replace("ann", "Ann Lee") + "3,333,777,999\n"),
        (["333 777", "leave cy"], f"# left: cy after round 2\n{SHEET}3,333,777,-\n"),
        (["leave cy", "join cy", "333 777 999"], f"# left: cy after round 2\n{SHEET}3,333,777,999\n"),
        (["round 1 cy=413", "leave cy", "333 777", "undo", "undo", "undo"], SHEET),
        (["bbo=777", "undo", "333 777 999"], SHEET + "3,333,777,999\n"),
        (
            ["333 777 999 111", "round 9 cy=111", "round 1 111", "join", "join ann", "what", "help", "quit", "111"],
            SHEET,
        ),
        (
            ["join dee", "333 777 999", "111"],
            "round,ann,bob,cy,dee\n1,882,650,431,-\n2,975,141,007,-\n3,333,777,999,111\n",
        ),
    ],
)
def test_live_corrections_and_comings_and_goings(sh, lines, after):
    FILE.write_text(SHEET)
    live(sh, *lines)
    assert FILE.read_text() == after


def test_live_can_undo_the_last_round_of_a_game_and_skips_a_player_with_no_digits(sh):
    FILE.write_text(WHOLE)
    result = live(sh, "111", "undo", "432 432 111", "", "undo", words="--json")
    assert [line.count('"over":true') for line in result.out.splitlines()] == [1, 0, 1]
    assert FILE.read_text().endswith("\n432,432,111\n")
    FILE.write_text("ann,bob\n012,-\n345,-\n678,-\n999,-\n")
    live(sh, "555")
    assert FILE.read_text().endswith("\n-,555\n")


def test_live_at_a_terminal_stops_at_ctrl_d(sh):
    typed = [("playing? ", "ann bob\r"), ("ann: ", "882\r"), ("bob: ", "650\r"), ("2, ann: ", "\x04")]
    run = Terminal("turnpipe suzie-q score --sheet s.csv --live --mode same")
    for prompt, keys in typed:
        run.expect(prompt)
        run.send(keys)
    assert (run.finish().code, FILE.read_text()) == (0, "# mode: same\nround,ann,bob\n1,882,650\n")


def test_a_season_of_sheets_folders_and_workbooks(sh):
    rows = [line.split(",") for line in WHOLE.replace("ann,bob,cy", "dee,Bob,+eve").splitlines()]
    book = ods({"May": rows, "Totals": [["dee", "Bob"], [104, 110]], "_Example": rows})
    write({"club/a.csv": WHOLE, "club/old/b.tsv": WHOLE.replace("ann,bob,cy", "CY,bob,Ann"), "book.ods": book})
    document = sh("suzie-q score --season club book.ods club/a.csv --json --csv club/table.csv").json
    assert document["games"] == 3
    assert [list(each.values()) for each in document["standings"]] == [
        ["bob", 1, 3, 0, 129, 43, 43],
        ["ann", 2, 2, 1, 104, 52, 60],
        ["cy", 2, 2, 1, 104, 52, 60],
        ["+eve", 4, 1, 1, 60, 60, 60],
        ["dee", 5, 1, 0, 44, 44, 44],
    ]
    assert list(document["standings"][0]) == ["name", "place", "games", "wins", "total", "average", "best"]
    lines = Path("club/table.csv").read_text().splitlines()
    assert (lines[0], lines[4]) == ("place,name,games,wins,total,average,best", "4,'+eve,1,1,60,60.00,60")
    again = sh("suzie-q score --season club book.ods --csv club/table.csv")
    assert again.out.splitlines()[2].split() == ["1", "bob", "3", "0", "129", "43.0", "43"]
    assert all(part in again.err for part in ("table.csv: passed over", "'Totals'", "hidden worksheet '_Example'"))


def test_the_seasons_table_costs_no_other_file(sh):
    write({"a.csv": WHOLE, "b.csv": SHEET})
    assert sh("suzie-q score --season a.csv --csv b.csv --json", code=3).error["code"] == "file-exists"
    assert Path("b.csv").read_text() == SHEET
    assert sh("suzie-q score --season a.csv --csv -").out.splitlines()[1] == "1,cy,1,1,60,60.00,60"
    sh("suzie-q score --season a.csv --csv b.csv --force")
    assert Path("b.csv").read_text().startswith("place,")


def test_a_file_that_is_no_sheet_is_named(sh):
    others = {
        "README.md": "# The club\n\nWe meet in room 101, on Fridays, at 19:30.\n",
        "members.csv": "name,phone\nann,555-1234\nbob,555-9876\n",
        "blank.csv": "round,ann,bob\n",
        "photo.jpg": bytes(range(256)),
        "~$book.xlsx": b"\0lock",
        "game.json": sh("suzie-q auto --to-end", sh("suzie-q new --seed 1").out).out,
    }
    others["game.log"] = sh("suzie-q export", others["game.json"]).out
    write({f"club/{name}": data for name, data in (others | {"a.csv": WHOLE}).items()})
    result = sh("suzie-q score --season club --json")
    assert result.json["games"] == 1
    assert sorted(line.partition(":")[0] for line in result.err.splitlines()) == sorted(f"club/{n}" for n in others)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("b.csv", SHEET.replace("141", "14l")),
        ("b.txt", "ann,bob\n882,650\n17,9\n"),
        ("b.csv", "ann,bob\n882,\n"),
        ("b.csv", "ann,bob\n882,7\n,,9\n"),
        ("b.csv", "# mode: smae\n" + SHEET),
        ("b.csv", "round,Анна,Борис,Вера\n1,882,650,431\n".encode("cp1251")),
        ("b.xlsx", b"PK\3\4 cut off"),
        ("b.ods", ods({"A": [["x", "y"], [111, 222]], "B": [["x", "y"], ["#REF!", "#REF!"]]})),
    ],
    ids=range(8),
)
def test_a_faulty_sheet_stops_the_season(sh, name, data):
    write({"club/a.csv": WHOLE, f"club/{name}": data})
    result = sh.run("suzie-q score --season club --csv t.csv")
    assert (result.code in (2, 3), result.out, result.err.startswith(f"club/{name}: ")) == (True, "", True)
    assert not Path("t.csv").exists()


def test_a_flag_settles_the_doubtful_sheets_of_a_season_and_no_others(sh):
    write({"club/a.csv": WHOLE, "club/b.csv": "player,Game 1,Game 2\n1,882,975\n2,650,141\n"})
    assert "--players-in" in sh("suzie-q score --season club", code=2).err
    standings = sh("suzie-q score --season club --players-in rows --json").json["standings"]
    assert [each["name"] for each in standings] == ["cy", "ann", "bob", "p1", "p2"]


def test_what_a_season_points_out(sh):
    names = {"a": "ann,bob,rob", "b": "Anne,bbo,p1", "c": "ann,p2,carl", "d": "ann,bob,rob"}
    write({f"club/{name}.csv": WHOLE.replace("ann,bob,cy", heading) for name, heading in names.items()})
    write({"club/e.csv": "xavier,yves\n882,650\n888,111\n"})
    unfinished, broken, copied, *alike = sh("suzie-q score --season club").err.splitlines()
    assert ("Unfinished" in unfinished, "e.csv" in broken, "d.csv (as in club/a.csv)" in copied) == (True, True, True)
    assert [line.partition(" never")[0] for line in alike] == ["ann and Anne", "bob and bbo"]


def test_a_season_needs_a_game(sh):
    Path("club").mkdir()
    assert "no game in club" in sh("suzie-q score --season club", code=2).err
    assert "--season in place" in sh("suzie-q score --sheet club", code=3).err
    assert "Name the season's" in sh("suzie-q score --season", code=2).err
    assert sh("suzie-q score --season none --json", code=3).error["code"] == "no-such-file"
