"""`suzie-q new --sheet`: a real game as a save."""

from pathlib import Path

import pytest

from tests.saves.sheets.books import ods

WHOLE = "ann,bob,cy\n999,850,444\n777,999,371\n888,666,660\n655,777,999\n432,432,888\n"
SPENT = "ann,bob\n012,900\n345,833\n678,766\n999,999\n-,555\n"  # ann has no digit left for round 5


def start(sh, text, words="", code=0):
    Path("s.csv").write_bytes(text.encode() if isinstance(text, str) else text)
    return sh(f"suzie-q new --sheet s.csv -f g.json --json {words}", code=code)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (WHOLE, ""),
        (SPENT, ""),
        (WHOLE + "999,850,444\n", "--edition the-number"),
        ("# mode: same\n# bonus: 1,2,3,4,5\nann,bob\n120,325\n", "--link any"),
        ("player,Game 1,Game 2\n1,882,975\n2,650,141\n", "--players-in rows"),
        (ods({"A": [["x", "y"], [111, 222]], "B": [["ann", "bob"], [7, 650]]}), "--worksheet B"),
    ],
    ids=range(6),
)
def test_the_save_holds_the_sheets_game_and_replays(sh, text, words):
    view = start(sh, text, words).json
    sheet = sh(f"suzie-q score --sheet s.csv --json {words}").json
    assert (view["players"], view["scores"], view["over"]) == (sheet["players"], sheet["totals"], sheet["over"])
    assert view["board"]["rounds"] == sheet["rounds"]
    assert sh("replay g.json --json").json["passed"] == 1


def test_such_a_save_is_drawn_reviewed_and_played_on_and_is_never_replaced_unasked(sh):
    assert "title in line 1" in start(sh, "Friday\nann,bob\n882,650\n").err
    assert "<svg" in sh("suzie-q show -f g.json --svg -").out
    assert sh("suzie-q auto --to-end --as next -f g.json --json").json["over"]
    assert start(sh, WHOLE, code=3).error["code"] == "file-exists"
    assert start(sh, WHOLE, "--force").json["scores"] == [44, 43, 60]


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        ("ann,bob\n882,650\n189,999\n", "", "A3: in round 2, ann's 189 uses the crossed-out 8"),
        ("ann,bob,cy\n882,650,\n333,777,999\n", "", "C2: in round 1, cy wrote nothing"),
        ("ann,bob\n882,65x\n", "", "B2"),
        (WHOLE, "--players 3", "Drop --players"),
        (WHOLE, "--sealed", "Drop --sealed"),
        ("# mode: same\n" + WHOLE, "--mode different", "contradicts"),
    ],
)
def test_a_sheet_with_no_legal_game_makes_no_save(sh, text, words, message):
    assert message in start(sh, text, words, code=2).error["message"]
    assert not Path("g.json").exists()


def test_the_flags_belong_to_a_sheet_and_to_this_game(sh):
    assert "Add --sheet" in sh("suzie-q new --worksheet A", code=2).err
    assert "No such option" in sh("shahrazad new --sheet s.csv", code=2).err
