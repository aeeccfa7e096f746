import pytest

from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance

from .drawings import table


def turn(game, bot):
    made = []
    while game.to_act == (1,):
        made.append(make_bot(bot).choose(Perspective(game, 1, Chance.from_seed("bot"))))
        game.apply(1, made[-1])
    return made


def long(drawing):
    return " ".join(lane.ljust(30, ".") for lane in drawing.split())


@pytest.mark.parametrize("bot", ["greedy", "search:20"])
def test_a_bot_never_pushes_a_rival_over_the_line_and_takes_its_own_win(bot):
    game = table("....12..", "p5 g4")
    turn(game, bot)
    assert game.to_act == (2,)
    game = table("....12..", "p5 g4 carpet")
    assert turn(game, bot) == ["play carpet", "play g4"]
    assert game.outcome().winners == [1]


@pytest.mark.parametrize(
    ("drawing", "hand", "moves"),
    [
        ("1.k 2", "g2 g3", ["play g2", "done"]),
        ("1 2", "g4 mango p5", ["play g4", "play mango"]),
        ("1.. ..2", "tiger", ["play tiger", "target 2", "done"]),
        ("1# 2#", "g1 g2", ["discard g1", "discard g2", "done"]),
    ],
)
def test_greedy_uses_stalls_pairs_attacks_and_discards(drawing, hand, moves):
    assert sorted(turn(table(long(drawing), hand), "greedy")) == sorted(moves)


def test_greedy_leads_a_cow_from_its_own_road_to_a_rivals():
    game = table(long("1C ######## 2"), "cow g4")
    turn(game, "greedy")
    assert (game.scores()[0], game.board(1).cows[0][0]) == (5, "c")


def test_greedy_does_not_wait_for_ever_short_of_a_dead_end():
    game = table(long("1......C ######## 2"), "g3 g3 g4 p5 p5 p6")
    assert turn(game, "greedy") != ["pass"]


def test_greedy_pushes_a_leader_who_only_passes():
    game = table(long("12"), "g3 g3 g4 p5 p5 p6")
    game.state.turns = 10
    turn(game, "greedy")
    assert game.scores()[0] > 1
