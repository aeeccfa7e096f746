import pytest

from tests.support import rated
from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.saves import Match

from .tables import pack_with, side, table


def choice(game, bot, seed="1"):
    return make_bot(bot).choose(Perspective(game, 1, Chance.from_seed(seed)))


def outcomes(players, games):
    matches = [Match.new("oz", players, seed=f"bots {number}") for number in range(games)]
    return [match.game.outcome() for match in matches]


@pytest.mark.parametrize("bot", ["greedy", "search:30"])
def test_it_finishes_when_well_ahead_and_not_when_behind(bot):
    row = "plains cornfield palace throne river village"
    assert choice(table("lion@6 glinda@3 woodman@1", "wizard@1", sp=1, row=row), "greedy") == "move lion right"
    assert choice(table("lion@6", "spider@7 west-witch@7", sp=1, row=row), bot) != "move lion right"


def test_greedy_duels_end_by_a_finish():
    assert sum(outcome.reason == "finish" for outcome in outcomes("@greedy,@greedy", 10)) >= 9


def test_the_ratings_do_not_lean_on_a_guess_at_hidden_cards():
    game = table("dorothy@1 boq@2", "spider@7", hand="toto axe astray humbug house", down=[3, 4, 5, 6])
    assert len({tuple(rated(game.redeal(1, Chance.from_seed(seed)), 1)) for seed in "12345"}) == 1


def test_rating_a_step_leaves_attachments_where_they_were():
    game = table("boq@2+shoes", "spider@7", pack=pack_with(boq={"abilities": ["arrive: advance 1 self"]}))
    rated(game, 1)
    assert side(game, 1) == "boq@2 shoes@2"
