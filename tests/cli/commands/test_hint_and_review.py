"""`hint`, `--to` and `review`."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from turnpipe.cli.analysis.review import review
from turnpipe.engines import game_names
from turnpipe.engines.bots import make_bot
from turnpipe.saves import Match, dump_save


def test_hint_labels_its_figure_and_values_any_move(sh):
    sh("shahrazad new --rules osprey --draw '8 5 11' -f g.json")
    assert "share of the top score" in sh("shahrazad hint --bot search:8 -f g.json").out
    assert "only ranks" in sh("shahrazad hint --bot greedy -f g.json").out
    every = sh("shahrazad hint --all --bot search:8 -f g.json --json").json
    assert sorted(hint["move"] for hint in every) == sorted(sh("shahrazad moves -f g.json --json").json)
    assert [hint["value"] for hint in every] == sorted((hint["value"] for hint in every), reverse=True)
    (asked,) = sh("shahrazad hint PLACE 11 l49 --bot search:8 -f g.json --json").json
    assert (asked["move"], 0 < asked["value"] < 1) == ("place 11 l49", True)
    assert sh("shahrazad hint place 3 l49 -f g.json --json", code=1).error["rule"] == "S4.1"


def test_a_number_that_search_would_never_consider_has_a_value(sh):
    sh("suzie-q new -f g.json")
    assert re.search(r"chance of winning. \d{3} has", sh("suzie-q hint 098 --bot search:100 -f g.json").out)


def test_to_looks_at_the_game_as_it_stood(sh):
    sh("oz new --seed 1 -f g.json")
    sh("oz auto --moves 4 -f g.json")
    verbs = ("show", "moves --explain", "hint --bot search:8")
    then = [sh(f"oz {verb} -f g.json --json").json for verb in verbs]
    sh("oz auto --to-end -f g.json")
    assert [sh(f"oz {verb} --to 4 -f g.json --json").json for verb in verbs] == then
    board = sh("oz show --to 4 -f g.json").out
    assert ("after move 4 of" in board, "turnpipe oz move" in board) == (True, False)
    assert "at most" in sh("oz show --to 9999 -f g.json", code=2).err


@pytest.mark.parametrize("players", ["ann,@greedy", "ann,bob"])
def test_looking_back_shows_no_hand_that_is_still_in_play(players, sh, monkeypatch):
    monkeypatch.setenv("TURNPIPE_AS", "next")
    sh(f"oz new --players {players} --seed 3 -f g.json")
    sh("oz move end -f g.json")
    if "bob" in players:
        sh("oz move end -f g.json")
    assert sh("oz moves --to 0 -f g.json").out == sh("oz moves --to 0 --as ann -f g.json").out != ""
    assert sh("oz moves --to 1 -f g.json").out == sh("oz moves --to 1 --explain -f g.json").out == ""
    assert sh("oz hint --to 1 --bot greedy -f g.json --json", code=1).error["code"] == "not-your-turn"
    sh("oz auto --to-end -f g.json")
    assert "play dorothy" in sh("oz moves --to 1 -f g.json").out


def test_every_branch_of_a_review_can_be_made(sh):
    sh("oz new --seed 4 -f g.json")
    sh("oz auto --bot random --moves 25 -f g.json")
    branches = re.findall(r"turnpipe (replay .*)", sh("oz review --bot search:20 -f g.json").out)
    for branch in branches:
        sh(branch)
    assert len(list(Path().glob("g-move-*.json"))) == len(branches) > 1


@pytest.fixture
def blunder(sh):
    """Seat 1 rests, where the cat would have won."""
    sh("toy new --players ann,bob --goal 6 --draw 'cat ant ant ant' --roll '6' --seed 1 -f g.json")
    for move in ("rest", "rest", "roll", "rest"):
        sh(f"toy move {move} -f g.json")


def test_review_names_the_blunder_and_its_command_branches_from_there(blunder, sh):
    worst = sh("toy review --as ann -f g.json --json").json["decisions"][0]
    assert (worst["number"], worst["seat"], worst["move"], worst["best"]) == (2, 1, "rest", "play cat")
    assert worst["loss"] == pytest.approx(worst["best_value"] - worst["value"])
    text = sh("toy review --as ann -f g.json --svg r.svg").out
    branch = shlex.split(re.search(r"turnpipe (replay .*)", text)[1])
    assert "Better was play cat" in "".join(ElementTree.parse("r.svg").getroot().itertext())
    sh(branch)
    assert sh(f"toy move play cat -f {branch[-1]} --json").json["moves_made"] == 2


def test_review_needs_a_seat_and_never_replaces_the_save(blunder, sh):
    assert sh("toy review -f g.json --json", code=2).error["code"] == "seat-needed"
    assert sh("toy review --as 1 -f g.json --svg g.json --json", code=3).error["code"] == "file-exists"


def test_a_review_depends_on_nothing_that_the_seat_could_not_know():
    reviews = []
    for hidden in ("ant ant ant", "cat cat cat"):
        match = Match.new("toy", 2, seed="1", draw=f"bee cat {hidden}")
        for move in ("rest", "roll", "draw", "rest", "rest"):
            match.move(move)
        reviews.append(review(match, 1, make_bot("search:40")))
    assert reviews[0] == reviews[1]
    assert reviews[0].decisions


def test_moves_that_differ_only_by_luck_are_not_named(monkeypatch):
    monkeypatch.setattr("turnpipe.engines.strategy.Strategy.look_ahead", lambda _, game, seat: noise.below(100) / 100)
    match = Match.new("toy", 2, seed="1")
    match.auto(bot="random", moves=None)
    noise = match.game.chance
    found = review(match, 1, make_bot("search:40"))
    assert (found.looked_at > 8, found.decisions) == (True, [])


@pytest.mark.parametrize("name", game_names())
def test_any_game_can_be_reviewed_from_its_start_on(name, sh):
    match = Match.new(name, seed="1")
    for _ in range(2):
        Path("g.json").write_bytes(dump_save(match))
        text = sh(f"{name} review --as 1 --bot search:2 -f g.json --svg r.svg").out
        assert max(len(line) for line in text.splitlines() if "turnpipe" not in line) <= 80
        match.auto(bot="random", moves=6)
