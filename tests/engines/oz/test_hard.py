"""Frank's levels (section 15)."""

import pytest

from tests.support import described, ended, play
from turnpipe.engines.oz.rules.frank import FrankMovesOthers, FrankMovesPrime
from turnpipe.saves import Match

from .tables import NEWEST, moves, piece, run, side, table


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


@pytest.mark.parametrize(("wounds", "falls"), [("", False), ("!", True)])
def test_a_prime_too_falls_at_its_printed_value(wounds, falls):
    game = table("", f"spider@4{wounds}", hand="house", top="lion", level="hard")
    play(game, "play house")
    assert ("spider" in game.state.archive) == falls


@pytest.mark.parametrize(("level", "wounds"), [("normal", [0, 2]), ("hard", [1, 0])])
def test_it_counts_when_he_is_attacked(level, wounds):
    game = table("woodman@1", "spider@1", level=level)
    play(game, "use woodman")
    assert [piece(game, card).wounds for card in ("woodman", "spider")] == wounds


@pytest.mark.parametrize(("level", "wounds"), [("normal", [1, 0]), ("hard", [0, 2])])
def test_it_counts_when_he_attacks(level, wounds):
    game = run(
        table("woodman@3", "spider@7 kalidah-1@4", level=level, row="plains cornfield palace throne gates river"),
        FrankMovesOthers(),
    )
    assert [piece(game, card).wounds for card in ("kalidah-1", "woodman")] == wounds


@pytest.mark.parametrize(("his", "falls"), [("boq@1", False), ("boq@1!", False), ("boq@1!+harness", True)])
def test_it_counts_towards_vitality_0(his, falls):
    """O5.6: Rust takes 2, and the minor gains 2."""
    game = table("west-witch@0", f"spider@7 {his}", hand="rust", level="hard")
    play(game, "play rust", "pick boq")
    assert ("boq" in game.state.archive) == falls


def test_it_is_no_part_of_the_printed_value_that_a_filter_reads():
    game = table("", "spider@7 boq@1 soldier@1 kalidah-1@1", hand="monkey-1", level="hard")
    play(game, "play monkey-1", "at 0")
    assert moves(game) == ["pick boq", "pick soldier"]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_it_is_for_solo_alone(sh, level):
    assert "against Frank" in sh(f"oz new --level {level} --players 2", code=2).err


@pytest.mark.parametrize(("level", "bonus"), [("easy", 0), (None, 3), ("normal", 3), ("hard", 5)])
def test_the_newest_pack_sets_his_bonus(level, bonus):
    assert table("lion@0", "spider@7 boq@7", level=level, pack=NEWEST).scores() == [4, 4 + 2 + 2 * bonus]
    assert table("lion@0", "spider@7 boq@7", duel=True, pack=NEWEST).scores() == [4, 4 + 2]


def test_greedy_wins_less_at_each_level_and_the_estimate_knows():
    wins, chances = [], []
    for level in ("easy", "normal", "hard"):
        matches = [Match.new("oz", "@greedy", seed=f"hard {number}", options={"level": level}) for number in range(30)]
        wins.append(sum(match.game.outcome().winners == [1] for match in matches))
        game = Match.new("oz", seed="1", options={"level": level}).game
        chances.append(game.strategy().estimate(game)[0])
    assert wins[0] > wins[1] > wins[2] > 5
    assert chances[0] > chances[1] > chances[2]
