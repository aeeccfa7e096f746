"""No game ends for a seat that was not warned at its last decision."""

import random

import pytest

from tests.support import play, start
from turnpipe.saves import Match


def last_warnings(game, luck):
    """Each seat's, at the last decision that it makes in a random game."""
    last = {}
    while game.to_act:
        seat = game.to_act[0]
        last[seat] = game.warnings(seat)
        game.apply(seat, luck.choice(game.moves(seat)))
    return last


@pytest.mark.parametrize(
    ("name", "games"),
    [("suzie-q", 40), ("shahrazad", 5), ("oz", 5), ("elephant-rally", 10), ("zhanguo", 2), ("king-charles", 2)],
)
def test_every_seat_is_warned_at_its_last_decision(name, games):
    for seed in range(games):
        assert all(last_warnings(start(name, "ann,bob", str(seed)), random.Random(seed)).values()), seed


def test_a_war_that_isolation_ends_is_warned_of_by_the_town():
    match, luck = Match.new("king-charles", "@random,me", seed="10"), random.Random(10)
    while match.to_act:
        warnings = match.view(2).warnings
        match.move(luck.choice(match.moves()))
    assert match.game.outcome().reason == "power-base"
    assert any("royalist score will miss" in each and "sheffield" in each for each in warnings), warnings


def test_a_score_within_a_region_of_the_minimum_is_warned_of_only_as_the_turn_ends():
    game = start("king-charles", seed="2")
    play(game, "first royalist")
    game.state.turn = 6  # the Royalist has 8, and needs 7
    assert not game.warnings(1)
    game.side(1).hand = ["core1"]
    assert "The royalist score is near the minimum of 7" in game.warnings(1)[0]
    game.state.turn = 3  # he needs 5, and could spare the 3 for his region
    assert not game.warnings(1)


def test_a_player_is_warned_of_running_out_of_digits_only_where_it_ends_their_game():
    game = start("suzie-q", "ann,bob")
    play(game, "012", "210", "345", "543")
    assert not game.warnings(1)
    play(game, "666", "766")
    assert (game.warnings(2), game.warnings(1)) == (
        [],
        ["ann has 3 digits left. A number that crosses out the rest is the last."],
    )
    assert game.decision.explain(game, 1, "789").endswith("leaving no digit")
    assert "leaving no digit" not in game.decision.explain(game, 1, "788")
    first_set = start("suzie-q", "ann,bob,cy", edition="the-number")
    play(first_set, *["012"] * 3, *["345"] * 3, *["666"] * 3)
    assert not first_set.warnings(1)
