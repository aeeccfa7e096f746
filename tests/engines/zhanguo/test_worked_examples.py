"""Section 18 of the rules."""

from tests.support import play, refusal, story
from turnpipe.engines.zhanguo.rules import scoring
from turnpipe.engines.zhanguo.rules.rewards import Settle
from turnpipe.engines.zhanguo.rules.rounds import BeginRound, NextTurn

from .tables import CHU, QI, WEI, YAN, ZHAO, SoldierStep, begin, furnish, moves
from .tables import newest_table as table


def test_1_unify():
    game, me = table(hand=[5, 47, 90, 91])
    me.locked = 0
    seen = []
    for card in (5, 47, 90):
        game.state.turns = 1
        play(begin(game), f"unify {card} zhao")
        seen.append(me.unrest[ZHAO])
    assert (seen, me.tokens) == ([0, 1, 3], [1, 2, 3])
    assert game.board(1).families[0]["regions"][ZHAO]["dormant"]
    assert refusal(begin(game), "unify 91 zhao").rule == "Z6.1"


def test_2_limits():
    game, me = table(hand=[90])
    furnish(me, QI, cards=[1, 2], unrest=3)
    assert refusal(begin(game), "unify 90 qi").rule == "Z6.3"
    me.unrest[QI], game.state.tokens[2] = 2, 1
    play(begin(game), "unify 90 qi")
    assert (me.unrest[QI], me.tokens, game.state.tokens[2]) == (4, [0, 0, 1], 0)


def approval():
    game, me = table(hand=[45, 75], court=[60])
    furnish(me, CHU, cards=[1, 2])
    furnish(me, WEI, cards=[31, 32], unrest=2)
    furnish(me, QI, cards=[61], unrest=3)
    return begin(game), me


def test_3_approval():
    game, me = approval()
    play(game, "court 45 recruit", "recruit general chu", "activate", "use 1", "use 31")
    assert (me.vp, game.to_act) == (4, (2,))
    game, me = approval()
    play(game, "court 75 recruit", "recruit general chu")
    assert moves(game) == ["move general chu wei", "pass"]


def test_4_waking_a_card():
    game, me = table(hand=[100], court=[50])
    furnish(me, WEI, "general", cards=[4], unrest=2)
    furnish(me, CHU, cards=[16])
    play(begin(game), "court 100 hire", "hire wei")
    assert (me.workers[WEI], me.unrest[WEI]) == (2, 3)
    play(game, "activate")
    assert moves(game) == ["use 16", "done"]
    play(game, "use 16", "calm wei", "use 4")
    assert (me.unrest[WEI], me.vp) == (2, 5)


def test_5_palace():
    game, me = table(hand=[50])
    furnish(me, ZHAO, "architect", cards=[2, 3], workers=2, alchemy="a1")
    furnish(me, YAN, cards=[8], workers=1, unrest=4)
    game.state.layout.palace_tiles[ZHAO][1] = "p6"
    assert "court 50 palace" not in moves(begin(game))
    me.unrest[YAN] = 0
    play(begin(game), "court 50 palace", "palace zhao 2 yan")
    assert (me.vp, sum(me.workers), me.officials[1][ZHAO]) == (15, 0, 1)


def test_6_wall():
    game, me = table(hand=[50])
    furnish(me, CHU, cards=[6], workers=1)
    furnish(me, WEI, "architect", workers=1)
    furnish(me, QI, workers=1)
    game.state.layout.emperor_tiles[4], game.state.layout.wall_metrics[4] = "e7", "palaces"
    play(begin(game), "court 50 wall", "wall 5 chu wei qi", "attach 6", "activate", "use 6")
    assert me.vp == 9
    for palaces, points in ((3, 12), (6, 20)):
        me.palaces[CHU] = palaces
        assert scoring.subtotals(game, 1).walls == points

    game, me = table(hand=[50])
    furnish(me, WEI, "architect", workers=3)
    play(begin(game), "court 50 wall")
    assert moves(game) == ["wall 1 wei", "wall 2 wei"]


def test_7_governor():
    for earlier, points in (([], 5), ([2], 5), ([2, 1], 2)):
        game, me = table(hand=[50])
        furnish(me, QI, "general", "general", "architect", "alchemist", unrest=4)
        game.state.layout.governor_tiles[QI], game.state.sites.governors[QI] = "g7", earlier
        play(begin(game), "court 50 governor", "governor qi")
        assert ([kind[QI] for kind in me.officials], me.unrest[QI], me.vp) == ([1, 0, 0], 0, points)


def test_8_elixir():
    game, me = table(hand=[10])
    furnish(me, QI, "alchemist")
    me.ship = 1
    play(begin(game), "court 10 elixir")
    assert me.ship == 2
    play(game, "alchemy a4 qi")
    assert (me.ship, me.alchemist_cards[QI]) == (3, "a4")

    game, me = table(hand=[10])
    furnish(me, QI, "alchemist")
    me.ship = 23
    play(begin(game), "court 10 elixir")
    assert (me.ship, me.master, me.vp) == (24, True, 1)

    game, me = table(hand=[10])
    me.ship = 8
    play(begin(game), "court 10 elixir")
    assert (me.ship, me.entrance) == (9, 1)


def test_9_rewards():
    game, _ = table(3)
    a, b, c = game.state.players
    a.tokens, b.tokens, c.tokens = [3, 0, 0], [3, 0, 0], [1, 0, 2]
    begin(game, Settle(0), Settle(1), Settle(2), BeginRound())
    assert game.to_act == (1,)
    play(game, "decline", "claim")
    assert [each.tokens[0] for each in (a, b, c)] == [3, 0, 1]
    assert (b.vp, game.to_act) == (2, (3,))
    assert "The currency reward lapses" in story(game)
    play(game, "claim")
    assert (c.vp, game.state.round, game.to_act) == (1, 2, (3,))


def test_10_soldiers():
    game, me = table(4)
    me.palaces, me.entrance, me.locked, me.tokens = [1, 1, 1, 0, 0], 1, 5, [2, 1, 1]
    game.state.sites.soldiers[game.state.layout.mausoleum_tiles.index("m3")] = [2]
    play(begin(game, SoldierStep(1)), "place m1", "unlock", "place m3")
    assert (me.vp, me.tokens, me.locked, me.entrance) == (20, [1, 0, 0], 4, 0)


def test_11_majorities():
    game, _ = table(4)
    game.state.sites.governors[:2] = [2, 1, 1, 3, 2], [3, 1, 1]
    assert scoring.totals(game) == [16, 12, 4, 0]


def test_12_final_score():
    game, me = table()
    game.state.sites.governors[:2] = [1], [2, 1]
    me.vp, me.alchemy, me.ship, me.placed, me.walls, me.entrance = 96, 3, 18, [0, 1, 2, 3, 6], [0, 3], 1
    me.unified = [7, 2, 0]
    game.state.layout.wall_metrics[0], game.state.layout.wall_metrics[3] = "cards-writing", "cards-currency"
    game.steps.clear()
    assert scoring.subtotals(game, 1) == (96, 16, 12, 20, 16, 3)
    assert game.scores()[0] == 163


def test_13_li_si():
    game, _ = table(1, hand=[1])
    state, li_si = game.state, game.state.players[1]
    li_si.hand, state.li_si.pile = [47], [("palace", False)]
    state.sites.palaces[ZHAO] = [1, 1]
    furnish(li_si, QI, cards=[2, 3])
    begin(game, NextTurn())
    assert (state.sites.palaces[QI], li_si.vp, state.court) == ([2, 0], 6, [47])
    assert "47 mod 5 = 2, which means zhao; with no room for him in zhao, he takes qi" in story(game)[0]

    li_si.hand, state.li_si.pile, state.turns = [47], [("wall", False)], 1
    li_si.walls, state.sites.walls[5] = [5], [2]
    begin(game, NextTurn())
    assert state.sites.walls[0] == [2]
