import json
from pathlib import Path

import pytest

from tests.support import drawn, play
from turnpipe.engines.elephant_rally.rules.course import space_of
from turnpipe.saves import Match, load_save


@pytest.fixture
def game(sh):
    sh("elephant-rally new -f g.json --seed 3 --players ann,bob --course village")
    sh("elephant-rally auto -f g.json --moves 2")
    return lambda line, **how: sh(f"elephant-rally {line} -f g.json", **how)


def own_pack(sh, segments, cards=None):
    pack = sh("elephant-rally pack").json
    pack["segments"]["plain"] = ["." * 9] * 5
    pack["courses"]["mine"] = {"default_for": [], "segments": segments}
    pack["cards"] = cards or pack["cards"]
    Path("mine.json").write_text(json.dumps(pack))
    sh("elephant-rally new -f g.json --seed 1 --players 3 --pack mine.json --course MINE")
    return load_save(Path("g.json").read_bytes())


def sign_at(text, space):
    """On a board wide enough for the whole course."""
    return next(line for line in text.splitlines() if line.startswith(f"{space[0]} "))[2 * int(space[1:]) :][:2].strip()


def test_the_board_puts_every_piece_in_its_column_and_shows_one_hand(game, monkeypatch):
    monkeypatch.setenv("COLUMNS", "140")
    board, text = game("show --as ann --json").json["board"], game("show --as ann").out
    signs = {racer["space"]: f"#{racer['seat']}" for racer in board["elephants"]}
    signs |= dict.fromkeys(board["cows"], "C") | {board["mouse"]: "M"}
    assert {space: sign_at(text, space) for space in signs} == signs
    assert text.splitlines()[1].index("20") == 2 * 20
    assert len(board["hand"]) == 6
    assert all(card["text"] in text for card in board["hand"])
    assert "Your hand" not in game("show").out


def test_a_cow_being_moved_is_marked_with_its_destinations():
    match = Match.new("elephant-rally", 3, seed="1")
    match.auto(moves=3)
    seat = match.game.to_act[0]
    match.game.state.hands[seat - 1] = ["cow"]
    play(match.game, "play cow", "cow b5")
    view = match.view(seat)
    assert sign_at(drawn(view), "b5") == "*"
    assert {sign_at(drawn(view), move.split()[1]) for move in view.moves} == {"+"}


@pytest.mark.parametrize("width", [80, 44])
def test_a_long_course_scrolls_to_every_elephant(sh, width):
    match = own_pack(sh, ["gate", *["plain"] * 21])
    match.auto(moves=3)
    match.game.state.pieces.elephants[:] = [21, 1002, 1903]
    lines = drawn(match.view(1), width, 23).splitlines()
    assert max(map(len, lines)) <= width
    lanes = "".join(line for line in lines if line[:2] in ("a ", "b ", "c "))
    assert [lanes.count(sign) for sign in ("#1", "#2", "#3")] == [1, 1, 1]
    assert "┆" in lanes


def cornered(sh, cows, hand):
    """The seat to move is in lane c of an open road, with a cow at each (lane, columns ahead)."""
    Path("g.json").unlink(missing_ok=True)
    pack = sh("elephant-rally pack").json
    start = len(pack["segments"]["gate"][0])
    match = own_pack(sh, ["gate", "plain", "plain"])
    match.auto(moves=3)
    state, column = match.game.state, start + 3
    seat = match.game.to_act[0]
    state.pieces.elephants[seat - 1] = space_of(f"c{column}")
    state.pieces.cows[:] = [space_of(f"{lane}{column + ahead}") for lane, ahead in cows]
    state.hands[seat - 1] = hand
    match.game.advance()
    return match.view(seat), seat


def test_a_boxed_in_elephant_is_told_which_cards_would_free_it(sh):
    view, seat = cornered(sh, [("c", 1), ("b", 0), ("d", 0)], ["g1", "charge"])
    assert sorted(view.board.elephants[seat - 1].freed_by) == ["carpet", "charge", "cow", "diagonal"]
    assert all(words in drawn(view, 80, 23) for words in ("You are boxed in.", "charge (in hand)"))
    view, seat = cornered(sh, [("c", 1), ("b", 0), ("d", 0), ("b", 1), ("d", 1)], ["g1"])
    assert "diagonal" not in view.board.elephants[seat - 1].freed_by


def test_an_elephant_that_can_dodge_is_not_boxed_in(sh):
    view, _ = cornered(sh, [("c", 1), ("b", 0)], ["g1"])
    assert "boxed in" not in drawn(view)


def test_an_elephant_ends_its_move_on_a_space_that_the_view_foretold():
    match, checked = Match.new("elephant-rally", 4, seed="2"), 0
    while match.game.to_act:
        seat = match.game.to_act[0]
        landings = match.view(seat).board.landings
        match.auto()
        after = match.view(seat).board
        if (spaces := landings.get(match.log[-1].move)) and after.decision and after.decision.points is None:
            assert after.elephants[seat - 1].space in spaces
            checked += 1
    assert checked > 20


def test_a_short_course_with_no_mouse_or_cow_is_played_with_cards_of_ones_own(sh):
    cards = {
        "trot": {"colour": "green", "count": 30, "points": 2},
        "squeak": {"colour": "yellow", "count": 9, "effect": "mouse", "range": 1, "retreat": 1},
        "hiss": {"colour": "yellow", "count": 9, "effect": "charmer", "keep": 0},
    }
    own_pack(sh, ["gate", "plain", "plain"], cards)
    assert "Game over" in sh("elephant-rally auto -f g.json --to-end").out
    log = sh("elephant-rally log -f g.json").out
    assert "The cobra bites" in log
    assert "plays squeak" not in log


def test_an_unknown_course_gets_the_nearest(sh):
    assert "Did you mean village?" in sh("elephant-rally new --course vilage", code=2).err


def test_describe_covers_cards_spaces_and_players(game, sh):
    assert "retreats 2, or 4" in game("describe TIGER").out
    assert "A cow stands there" in game("describe b5").out
    assert "Mango stall" in game("describe a7").out
    assert "Carpet stall" in sh("elephant-rally describe village e6").out
    assert "among them" in game("describe ann --as ann").out
    assert "among them" not in game("describe ann --as bob").out
