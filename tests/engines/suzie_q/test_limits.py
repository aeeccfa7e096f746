"""Each rule at its limits: the last case that it covers, and the first that it does not."""

import pytest

from tests.support import play, refusal, start
from turnpipe.engines import UsageError


def results(game):
    return game.board(None).rounds[-1].results


@pytest.mark.parametrize(("edition", "fewest"), [("suzie-q", 2), ("the-number", 3)])
def test_the_player_counts(edition, fewest):
    """Q1.1, Q1.2."""
    assert [len(start("suzie-q", count, edition=edition).to_act) for count in (fewest, 5)] == [fewest, 5]
    for count in (fewest - 1, 6):
        with pytest.raises(UsageError):
            start("suzie-q", count, edition=edition)


@pytest.mark.parametrize("bonus", ["0,0,0,0", "0,0,0,0,0,0", "0,0,-1,0,0"])
def test_the_bonuses_are_five_and_none_is_negative(bonus):
    """Q1.6."""
    game = start("suzie-q", bonus="0,0,0,0,0")
    play(game, "999", "000")
    assert game.scores() == [9, 0]
    with pytest.raises(UsageError):
        start("suzie-q", bonus=bonus)


@pytest.mark.parametrize("move", ["099", "909", "990"])
def test_a_leading_zero_is_crossed_out_and_barred_in_every_place_for_its_writer_alone(move):
    """Q1.7, Q2.3, Q2.5."""
    game = start("suzie-q")
    play(game, "011", "222")
    assert (refusal(game, move, seat=1).rule, move in game.moves(1), move in game.moves(2)) == ("Q2.5", False, True)


@pytest.mark.parametrize(
    ("mode", "numbers", "points"),
    [
        ("different", "555 555", [7, 7]),  # Q3.4, Q5.3
        ("different", "555 556", [7, 0]),  # Q3.2
        ("different", "199 200", [1, 4]),
        ("different", "123 993", [3, 0]),
        ("same", "555 556", [5, 7]),  # Q5.2: the whole number counts, not its first digit
        ("same", "199 200", [3, 0]),  # Q4.1
        ("same", "111 222 222", [3, 0, 0]),  # Q4.4
    ],
)
def test_the_nearest_of_numbers(mode, numbers, points):
    game = start("suzie-q", len(points), mode=mode)
    play(game, *numbers.split())
    assert game.scores() == [result.points for result in results(game)] == points


def test_only_the_fifth_round_of_each_set_doubles_and_adds_the_digits():
    """Q1.2, Q1.5, Q5.4 to Q5.6."""
    game, gains = start("suzie-q", 3, edition="the-number"), []
    for digit in "12345" * 2:
        before = game.scores()[0]
        play(game, *[digit * 3] * 3)
        gains.append(game.scores()[0] - before)
    assert (gains, game.to_act) == ([1 + 2, 2 + 3, 3 + 4, 4 + 6, 2 * 5 + 8 + 5] * 2, ())


def test_the_last_set_keeps_its_crossed_out_digits():
    """Q1.2."""
    game = start("suzie-q")
    play(game, *(digit * 3 for digit in "1122334455"))
    assert game.board(None).digits_left == ["06789"] * 2


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("smallest", "557 shares no digit with 120 (--link smallest)"),
        ("scored", "557 shares no digit with 120 or 426 (--link scored)"),
        ("any", "557 links to the 5 in 345 (--link any)"),
    ],
)
def test_a_number_is_judged_against_the_lower_numbers_that_its_link_names(link, why):
    """Q4.3."""
    game = start("suzie-q", 5, mode="same", link=link)
    play(game, "120", "345", "426", "557", "869")
    assert (results(game)[3].number, results(game)[3].why) == ("557", why)
