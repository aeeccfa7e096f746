"""The goal, the warnings, cards' titles and the reasons for a hint."""

import pytest

from tests.support import start
from turnpipe.cli.analysis.reasons import Reasons
from turnpipe.engines.chance import Chance
from turnpipe.engines.elephant_rally.rules.turn import Main

from .drawings import table


def lane(seat, to_go, stall="."):
    """Of 30 columns. A stall lies just ahead of the elephant."""
    return f"{seat}{stall}".rjust(32 - to_go, ".").ljust(30, ".")[:30]


def test_the_goal_names_the_line_and_the_gap():
    assert table("1....... ...2....").goal(1) == "The first past column 8 wins. p1 trails p2 by 3."
    assert start("elephant-rally", 2).goal(1) == "The first past column 69 wins."


@pytest.mark.parametrize(
    ("to_go", "stall", "hand", "warned"),
    [(7, ".", "g1", True), (8, ".", "g1", False), (10, "k", "g1", True), (11, "k", "g1", False), (2, ".", "", False)],
)
def test_a_rival_within_one_turn_of_the_line_is_named(to_go, stall, hand, warned):
    game = table(f"{lane(1, 20)} {lane(2, to_go, stall)}", "g1", hand)
    warning = f"p2 has {to_go} columns to go: the race can end before your next turn."
    assert game.warnings(1) == [warning] * warned


@pytest.mark.parametrize("players", [2, 4, 6])
def test_no_rival_ends_a_race_unannounced(players):
    chance, checked = Chance.from_seed("warnings"), 0
    for seed in range(12):
        game, warned = start("elephant-rally", players, seed=str(seed)), {}
        while game.to_act:
            seat, turn = game.to_act[0], game.state.turns
            game.apply(seat, chance.pick([move for move in game.moves(seat) if "discard" not in move]))
            if game.state.turns != turn and isinstance(game.decision, Main):
                warned[seat] = game.warnings(seat)
        others = [warned[each] for each in warned if each != seat]
        assert all(others)
        checked += len(others)
    assert checked == 12 * (players - 1)


def test_the_last_round_before_sunset_is_announced():
    game = table(f"{lane(1, 20)} {lane(2, 20)}")
    game.state.turns = 196
    assert not game.warnings(1)
    game.state.turns = 198
    assert "sun is setting" in game.warnings(1)[0]


def test_a_card_has_a_title_and_a_text():
    game = start("elephant-rally", 2)
    glossary = game.glossary(game.pack)
    assert glossary.card("g3") == ("Green 3", "move 3")
    assert glossary.card("charmer") == ("Snake charmer", "yellow: a rival loses all their cards after their next turn")


@pytest.mark.parametrize(
    ("move", "other", "words"),
    [
        ("play p6", "play g2", "4 more columns covered"),
        ("play tiger", "play g2", "either order comes to the same"),
    ],
)
def test_a_reason_counts_columns_or_finds_two_orders_alike(move, other, words):
    assert words in Reasons(table(f"{lane(1, 28)} {lane(2, 18)}", "p6 g2 tiger"), 1).gain(move, other)
