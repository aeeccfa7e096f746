"""Each rule at its limits: the last case that it covers, and the first that it does not."""

import pytest

from tests.support import play, refusal, start


def scored(sh, layout, rules="osprey"):
    return sh(["shahrazad", "score", "--json", "--rules", rules, layout]).json


def place(game, cell):
    play(game, f"place {game.board(game.to_act[0]).hand[0]} {cell}")


@pytest.mark.parametrize(("players", "limit"), [(1, 4), (2, 3)])
def test_a_column_fills_at_four_tiles_or_three_with_a_partner(players, limit):
    """S2.2."""
    game = start("shahrazad", players, rules="osprey")
    for row in range(1, limit):
        place(game, f"m{50 + 2 * row}")
    tile = game.board(game.to_act[0]).hand[0]
    assert {refusal(game, f"place {tile} m{row}").rule for row in (48, 50 + 2 * limit)} == {"S2.2"}


@pytest.mark.parametrize(("cells", "able"), [("n49 n53 n55", True), ("n49 n53 n55 n47", False)])
def test_a_hole_is_filled_only_while_its_column_is_under_the_limit(cells, able):
    """S2.3."""
    game = start("shahrazad", rules="osprey")
    for cell in ["m52", *cells.split()]:
        place(game, cell)
    assert any(move.endswith("n51") for move in game.moves(1)) == able


@pytest.mark.parametrize(("held", "able"), [([5], False), ([5, 11], True)])
def test_a_swap_needs_two_tiles_in_hand_but_no_deck(held, able):
    """S4.7."""
    game = start("shahrazad", rules="osprey", start="10")
    game.state.deck, game.state.hands = [], [held]
    game.advance()
    assert ("swap 5 m50" in game.moves(1)) == able


def test_a_double_turn_is_two_placements_and_then_swaps_return():
    """S4.2, S4.6."""
    game, swaps = start("shahrazad", rules="osprey"), []
    play(game, game.moves(1)[-1])
    for _ in range(3):
        swaps.append(game.moves(1)[-1].startswith("swap"))
        play(game, game.moves(1)[0])
    assert swaps == [False, False, True]


@pytest.mark.parametrize(
    ("layout", "flipped"),
    [
        ("2: 20 / 1: 21", []),
        ("2: 1 / 1: 0 2", [1]),
        ("2: 1 / 1: 2 0", [1]),
        ("2: 21 / 1: 20", [21]),
        ("1: 21 0", []),
        ("1: 5 0 / 2: 6 1", []),
    ],
)
def test_a_tile_flips_only_for_a_lower_one_that_it_touches_on_its_right(sh, layout, flipped):
    """S5.1."""
    assert scored(sh, layout)["out_of_order"] == flipped


@pytest.mark.parametrize(
    ("layout", "gaps", "osprey"),
    [("1: 0 2 4 / 2: 7 8", 0, 5), ("1: 0 2 4 / 2: 7 . 8", 1, 4), ("1: 0 2 4 7 / 2: 8 . . 11", 2, 0)],
)
def test_each_empty_cell_between_tiles_is_a_gap(sh, layout, gaps, osprey):
    """S5.8, S5.9."""
    score = scored(sh, layout)
    assert (score["gaps"], score["score"]) == (gaps, osprey)


@pytest.mark.parametrize(
    ("players", "accepted", "refused"),
    [
        (1, "1: 21", "1: 22"),
        (1, "1: 0", "0: 0"),
        (1, "1: 0 1 2 3", "1: 0 1 2 3 4"),
        (2, "1: 0 1 2", "1: 0 1 2 3"),
        (2, "1: 0 1 2 / 2: 4 . 5 6", "1: 0 1 2 / 2: 4 . 5 ."),
        (1, "1: 0 / 2: 2", "1: 0 / 3: 2"),
        (1, "3: 0 / 2: 2", "3: 0 / 6: 2"),
        (1, "1: 0 2", "1: 0 0"),
    ],
)
def test_what_a_typed_layout_may_hold(sh, players, accepted, refused):
    """S8.1, S8.4."""
    command = ["shahrazad", "score", "--json", "--players", str(players)]
    assert sh([*command, accepted]).json["score"] > 0
    assert sh([*command, refused], code=2).error["rule"] == "S8.4"


@pytest.mark.parametrize(("layout", "points"), [("2: 1 / 1: 12 3 / 2: 6", 2), ("3: 10 2 / 2: 8 4 / 1: 6 . 7", 0)])
def test_deductions_stop_at_zero(sh, layout, points):
    """S5.10."""
    assert scored(sh, layout)["score"] == points


@pytest.mark.parametrize(("layout", "points"), [("1: 1 3 / 2: 5 / 1: 6 10", 3), ("1: 1 3 / 2: 5r / 1: 6 10", 5)])
def test_one_of_two_equal_groups_counts_unless_a_colour_letter_joins_them(sh, layout, points):
    """S5.7, S8.2."""
    assert scored(sh, layout)["score"] == points


def test_a_column_one_short_of_full_is_not_called_full():
    """S2.1, S2.2."""
    game = start("shahrazad", rules="osprey")
    place(game, "m52")
    place(game, "m54")
    assert refusal(game, f"place {game.board(1).hand[0]} m58").rule == "S2.1"
