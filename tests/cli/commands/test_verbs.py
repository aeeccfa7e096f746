import json
from pathlib import Path

import pytest

from toy_game.game import Toy
from turnpipe.cli import __version__


@pytest.fixture
def game(sh):
    """Runs verbs on a three-player Suzie-Q save."""
    sh("suzie-q new -f g.json --players ann,bob,cy --seed 7")
    return lambda words, code=0: sh(f"suzie-q {words} -f g.json", code=code)


def test_the_view(game):
    for words in ("--as CY 431", "--as 2 650"):
        game(f"move {words}")
    view = game("move 882 --as next --json").json
    expected = {
        "game": "suzie-q", "seat": 1, "moves_made": 3, "to_act": [1, 2, 3], "prompt": "Round 2: write three digits",
        "over": False, "scores": [10, 6, 4], "winners": [], "result": None, "players": ["ann", "bob", "cy"],
    }  # fmt: skip
    assert {key: view[key] for key in expected} == expected
    assert view["moves"][:2] == ["000", "001"]
    passed = {"type": "passed", "seat": 1, "text": "ann's 882 scores 8 and the bonus of 2", "rule": "Q5.1"}
    assert any(passed.items() <= event.items() for event in view["events"])
    assert game("show --json").json["events"] == []


def test_a_pending_number_reaches_nobody_else(game, monkeypatch):
    assert "wrote 882" in game("move 882 --as next").out
    for words in (
        "show",
        "show --json",
        "show --as bob",
        "log",
        "log --json --as cy",
        "auto",
        "undo --force",
        "undo --force --json",
    ):
        assert "882" not in game(words).out
    game("move 882")
    monkeypatch.setenv("TURNPIPE_AS", "ann")
    assert "882" in game("log").out


@pytest.mark.parametrize(
    ("flags", "seat"), [("--players ann,@random", 1), ("", None), ("--private --players a,@random", None)]
)
def test_whom_the_board_is_for(sh, flags, seat):
    assert sh(f"suzie-q new -f g.json --json {flags}").json["seat"] == seat


def test_the_boards_last_line_is_a_command_that_works(sh):
    board = sh(["suzie-q", "new", "-f", "my game.json", "--players", "O'Neil,bob"]).out.splitlines()
    board = sh(board[-1].strip().removeprefix("turnpipe")).out.splitlines()
    assert "O'Neil writes 000" in sh(board[-1].strip().removeprefix("turnpipe")).out


def test_names_are_text(sh):
    assert "[red]x[/red]" in sh("suzie-q new -f g.json --players '[red]x[/red],{who}'").out
    assert "{who} writes 882" in sh("suzie-q move --as {who} 882 -f g.json").out


@pytest.mark.parametrize(
    ("words", "code", "name"),
    [
        ("move 88", 1, "illegal-move"),
        ("move ''", 1, "illegal-move"),
        ("move 882 --at 1", 1, "stale"),
        ("undo", 1, "nothing-to-undo"),
        ("move 882 --as dee", 2, "bad-seat"),
        ("move 882 --bogus", 2, "usage"),
        ("move", 2, "usage"),
        ("mvoe 882", 2, "usage"),
        ("auto --moves 2 --to-end", 2, "usage"),
        ("auto --bot smart", 2, "unknown-bot"),
        ("describe 12", 2, "unknown-id"),
        ("new", 3, "file-exists"),
    ],
)
def test_a_failed_command_changes_and_prints_nothing(game, words, code, name):
    before = Path("g.json").read_bytes()
    plain, structured = game(words, code), game(f"{words} --json", code)
    assert plain.out == structured.out == ""
    assert 1 <= plain.err.count("\n") <= 2
    assert structured.error["code"] == name
    assert Path("g.json").read_bytes() == before


def test_a_near_miss_is_offered_and_not_played(sh):
    sh("toy new -f g.json")
    assert "roll" in sh("toy move rol -f g.json", code=1).err.splitlines()[1]


def test_json_cannot_replace_a_piped_save(sh):
    sh("suzie-q new --json", code=2)
    sh("suzie-q move 882 --json -f -", sh("suzie-q new").out, code=2)


def test_moves(game):
    assert game("moves").out.splitlines() == game("moves --json").json == [f"{n:03}" for n in range(1000)]
    assert "882\tif it passes: 8 points" in game("moves --explain").out
    game("move 882")
    assert game("moves --as ann").out == ""
    game("auto --to-end")
    assert game("moves --json").json == []
    assert game("move 882 --json", 1).error["code"] == game("hint --json", 1).error["code"] == "game-over"


def test_a_hint_changes_nothing(game):
    before = Path("g.json").read_bytes()
    hints = game("hint --json").json
    assert [hint["value"] for hint in hints] == sorted((hint["value"] for hint in hints), reverse=True)
    assert game("hint").out.startswith(hints[0]["move"])
    assert Path("g.json").read_bytes() == before


def test_export_warns_until_the_game_is_over(game):
    assert "secret" in game("export").err
    game("auto --to-end")
    result = game("export")
    assert result.err == ""
    assert result.out.splitlines()[-1].startswith("expect: ")


def test_rules(sh):
    assert "How to play" in sh("suzie-q rules").out
    assert "[published]" in sh("suzie-q rules q3.2").out
    assert "[house rule]" in sh("suzie-q rules Q2.5").out
    assert [rule["number"] for rule in sh("suzie-q rules hidden --json").json["rules"]] == ["Q6.1", "Q6.2", "Q6.3"]
    assert "Did you mean" in sh("suzie-q rules Q3.9", code=2).err


def test_describe_needs_no_game(sh, game):
    assert "crosses out 2 and 8" in " ".join(sh("suzie-q describe 882").out.split())
    assert "ann, bob and cy" in game("describe 882").out


def test_general_commands(sh):
    assert {"name": "suzie-q", "players": [2, 3, 4, 5]}.items() <= sh("games --json").json[0].items()
    assert sh("--version").out == f"turnpipe {__version__}\n"
    assert "Game over" in sh("demo").out
    assert sh("--help").out.startswith("Examples:")
    assert "--mode different|same" in sh("suzie-q new --help").out
    assert "Did you mean suzie-q?" in sh("susie-q new", code=2).err


def test_a_bug_shows_no_hand_and_keeps_the_save(sh, monkeypatch):
    sh("toy new -f g.json")
    before = Path("g.json").read_bytes()
    monkeypatch.setattr(Toy, "fingerprint", lambda game: 1 / 0)
    result = sh.run("toy move roll -f g.json")
    assert (result.code, Path("g.json").read_bytes()) == (70, before)
    assert repr(json.loads(before)["state"]["game"]["hands"][0][0]) not in result.err


def test_an_unknown_id_gets_those_that_hold_the_word(sh):
    assert "Did you mean monkey-king?" in sh("oz describe king", code=2).err
    assert "west-witch, east-witch and north-witch." in sh("oz describe witch").out  # a keyword


def test_errors_name_a_stray_variable_and_a_misplaced_flag(sh, game, monkeypatch):
    assert "after the command" in sh("suzie-q -f g.json show", code=2).err
    monkeypatch.setenv("TURNPIPE_AS", "dee")
    assert "TURNPIPE_AS" in game("show", 2).err
    assert "TURNPIPE_AS" not in game("show --as eve", 2).err


@pytest.mark.parametrize(("flag", "wanted"), [("show --to x", "a whole number"), ("wait --timeout 5m", "a number")])
def test_a_flag_says_what_kind_of_number_it_takes(sh, flag, wanted):
    assert f"is not {wanted}." in sh(f"toy {flag}", code=2).err


@pytest.mark.parametrize(("text", "is_json"), [("[1, 2]", True), ("# Notes\n", False), ("- crisps\n", False)])
def test_only_json_is_called_json(sh, text, is_json):
    error = sh("toy show --json", text, code=3).error
    assert (error["code"], "it is JSON" in error["message"]) == ("not-a-game", is_json)


def test_the_default_pack_can_be_named_unless_a_file_has_its_name(sh):
    assert sh("toy new --seed 1 --pack default").out == sh("toy new --seed 1").out
    Path("default").write_text(sh("toy pack").out)
    assert "cards" in sh("toy new --pack default").json["pack"]


@pytest.mark.parametrize(
    ("words", "is_json"),
    [("--seed --json --players 9", False), ("--seed --json --bogus", False), ("--bogus --json", True)],
)
def test_json_as_a_flags_value_asks_for_no_json(words, is_json, sh):
    assert sh(f"suzie-q new -f g.json {words}", code=2).err.startswith("{") == is_json
