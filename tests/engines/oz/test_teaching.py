"""What a newcomer is told: the goal, warnings, cards by name, and reasons."""

import pytest

from tests.support import play, start
from turnpipe.cli.analysis.reasons import AT_ONCE, Reasons
from turnpipe.engines.oz.game import Oz

from .tables import NEWEST, table


@pytest.mark.parametrize("seed", range(12))
def test_frank_never_finishes_without_a_warning(seed):
    game = start("oz", "ann", seed=str(seed))
    while game.to_act:
        warned, moves = game.warnings(1), game.moves(1)
        play(game, "end" if "end" in moves else moves[0])
    assert warned


@pytest.mark.parametrize(
    ("his", "said"),
    [("spider@1", "a step from finishing"), ("spider@3", "lucky"), ("spider@5 balloon@5", "lucky"), ("spider@4", "")],
)
def test_a_warning_counts_the_cards_that_could_advance_him(his, said):
    found = table("dorothy@0", his, pack=NEWEST).warnings(1)
    assert [said in each for each in found] == [True] * bool(said)


def test_a_duel_warns_of_a_rival_who_leads_and_then_of_the_last_turn():
    assert not table("glinda@0", "spider@1", duel=True, pack=NEWEST).warnings(1)
    assert "would end the game" in table("glinda@0", "spider@1", duel=True).warnings(1)[0]
    game = table("dorothy@0", "spider@1", duel=True, pack=NEWEST)
    assert game.goal(1).endswith("you trails bob by 1.")
    assert "would leave one last turn" in game.warnings(1)[0]
    play(game, "end", "move spider left")
    assert game.warnings(2) == ["bob has finished. you has one last turn, and then the game ends."]
    play(game, "end")
    assert game.warnings(1) == ["bob has finished. The game ends with this turn."]


def test_the_last_round_is_announced():
    game = table("dorothy@0", "spider@7")
    game.state.round = 50
    assert game.warnings(1) == ["This is the last round: Frank wins unless a Prime finishes."]


def test_a_real_table_has_a_goal_and_warnings(sh):
    sh("oz new --real-cards -f g.json")
    view = sh("oz move -f g.json draw witch evil yellow 4 --json").json
    assert (view["goal"].endswith("Frank has 4."), view["warnings"]) == (True, [])
    view = sh("oz move -f g.json location 1 red, move witch 1 --json").json
    assert "a step from finishing" in view["warnings"][0]


def test_a_card_is_offered_by_its_name_and_what_it_does():
    glossary = Oz.glossary(NEWEST.content)
    assert glossary.card("aunt-em") == ("Aunt Em", "grey minor, Vitality 2, cost 3. When played: draw 1 card.")
    assert glossary.card("plains") == ("Winkie Plains", "yellow Location.")


def test_a_reason_counts_a_card_as_placed_and_picked_up():
    game = table("dorothy@0", "spider@7", hand="shoes", duel=True, pack=NEWEST)
    assert "2 more points of lead" in Reasons(game, 1).gain("play shoes", "draw", AT_ONCE)
