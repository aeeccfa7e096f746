"""E7.9: tricks work only ahead, and what the first rules did instead."""

import pytest

from tests.support import play, refusal, start, story

from .drawings import picture, table

FIELD = "..C.o...C. .o..1..o.. ...2...... ....3..... .....4...."


@pytest.mark.parametrize("card", ["tiger", "monkey", "charmer"])
@pytest.mark.parametrize(("version", "seats"), [(2, "4"), (1, "234")])
def test_a_trick_picks_only_a_rival_in_a_higher_column(card, version, seats):
    game = table(FIELD, card, "g1", "g1", "g1", version=version)
    play(game, f"play {card}")
    assert game.moves(1) == [f"target {seat}" for seat in seats]


@pytest.mark.parametrize(
    ("made", "move"),
    [
        ("play tiger", "target 3"),
        ("play mouse", "hole a5"),
        ("play mouse", "hole b2"),
        ("play cow", "cow a3"),
        ("play g1", "play tiger"),
    ],
)
def test_what_is_level_or_behind_is_refused(made, move):
    game = table(FIELD, "tiger mouse cow g1")
    play(game, made)
    assert move not in game.moves(1)
    assert refusal(game, move).rule == "E7.9"


def test_a_cow_may_come_from_behind_but_must_land_ahead():
    game = table("...C...... ....1..... 2.........", "cow")
    play(game, "play cow", "cow a4")
    assert game.moves(1) == ["to a6", "to b6", "to c6"]
    assert refusal(game, "to a5").rule == "E7.9"


@pytest.mark.parametrize(("version", "after"), [(2, "..2..... ..1....."), (1, ".2...... ..1.....")])
def test_a_retreat_stops_level_with_the_trickster(version, after):
    game = table("....2... ..1.....", "tiger", under="t", version=version)
    play(game, "play tiger", "target 2")
    assert picture(game, 2).replace("t", ".") == after


@pytest.mark.parametrize(("column", "after"), [(4, 4), (5, 2), (9, 6), (10, 10)])
def test_the_mouse_frightens_its_own_column_and_the_four_behind(column, after):
    game = table(f"1.......o. {'2'.rjust(column, '.').ljust(10, '.')}", "mouse")
    play(game, "play mouse", "hole a9")
    assert game.scores() == [1, after]


@pytest.mark.parametrize(("version", "asked"), [(2, False), (1, True)])
def test_a_cobra_that_leaves_nothing_asks_nothing(version, asked):
    game = table("1....... 2.......", "g1 g1 g2 g2 g3 g3", version=version)
    game.state.chips[0] = 0
    play(game, "pass")
    assert game.to_act == ((1,) if asked else (2,))
    assert asked or story(game)[-1] == "The cobra bites: p1 loses Green 1 (g1) x2, Green 2 (g2) x2 and Green 3 (g3) x2"
    game.check_invariants()


def test_two_race_on_a_course_of_their_own():
    board = start("elephant-rally", 2).board(None)
    assert (board.course, board.mouse, board.length, len(board.cows)) == ("backstreets", "b11", 69, 10)
