"""The hard level (section 15)."""

from tests.support import described, ended, play
from turnpipe.engines.oz.rules.frank import FrankMovesPrime
from turnpipe.saves import Match

from .tables import run, side, table


def test_his_primes_gain_three_and_his_minors_two_and_yours_nothing():
    game = table("lion@0 toto@0", "spider@7 boq@2", level="hard")
    assert game.scores() == [4 + 1, 4 + 3 + 2 + 1 + 2]
    assert "+3 for the hard level" in described(game, "spider")
    assert table("lion@0 toto@0", "spider@7 boq@2", level="normal").scores() == [5, 7]


def test_he_counts_it_when_he_thinks_of_finishing():
    assert ended(run(table("glinda@0", "spider@1", level="hard"), FrankMovesPrime())) == ([2], "finish")
    assert side(run(table("glinda@0 lion@0", "spider@1", level="hard"), FrankMovesPrime()), 2) == "spider@1"


def test_as_many_wounds_as_before_archive_a_character():
    game = table("woodman@1", "spider@7 boq@1", level="hard")
    play(game, "use woodman")
    assert side(game, 2) == "spider@7"


def test_it_is_for_solo_alone(sh):
    assert "against Frank" in sh("oz new --level hard --players 2", code=2).err


def test_greedy_wins_some_games_and_loses_more_than_at_the_normal_level():
    games = [Match.new("oz", "@greedy", seed=f"hard {number}", options={"level": "hard"}) for number in range(100)]
    assert 25 <= sum(match.view().winners == [1] for match in games) <= 60


def test_the_opening_estimate_knows_the_level():
    """@greedy wins about two games in five at hard, and about four in five otherwise."""

    def opening(level):
        games = [Match.new("oz", seed=str(seed), options={"level": level}).game for seed in range(40)]
        return sum(game.strategy().estimate(game)[0] for game in games) / len(games)

    assert 0.25 < opening("hard") < 0.55 < 0.7 < opening("normal")
