"""The worked examples of the rules page, section 18."""

import pytest

from tests.support import ended, play, refusal, start, story
from turnpipe.engines.king_charles.rules.decks import bonus_draw
from turnpipe.engines.king_charles.rules.recruitment import Recruitment
from turnpipe.engines.king_charles.rules.sequence import Housekeeping
from turnpipe.engines.king_charles.rules.supply import Homesickness, Isolation, isolated, starving
from turnpipe.engines.king_charles.rules.victory import PowerBase

from .table import PACK, P, R, at, clear, dead, give, march, offered, pack_data, place, run, turn, waiting, war


def test_e1_score():
    game = start("king-charles")
    regions = {each.id: (each.control, each.royalist, each.parliament) for each in game.board(None).regions}
    assert regions["north"][:2] == ("royalist", 10)
    assert regions["wales"][:2] == ("royalist", 9)
    assert (regions["east"][2], regions["south"][2], regions["midlands"][0]) == (11, 12, None)
    assert game.scores() == [8, 9]
    assert story(run(game, Recruitment())) == ["Recruitment: the Royalist may raise 3, Parliament 3"]


def test_e2_pile():
    game = start("king-charles")
    assert len(game.state.pile) == 37
    for _ in range(6):
        bonus_draw(game, R)
    assert (len(game.state.pile), len(game.side(R).hand)) == (32, 11)
    game.side(R).hand = ["royal-standard"]
    assert offered(turn(game, R)) == ["play royal-standard event"]


def test_e3_politics():
    game = turn(war(), R, "play core2 politics", "mark doncaster")
    assert "when the card was played" in refusal(game, "mark newark").message
    play(game, "mark stafford")
    assert game.to_act == (P,)
    assert (game.board(None).regions[2].royalist, game.scores()[0]) == (9, 8)


def test_e4_raid():
    game = war()
    give(game, P, "queen-lands")
    uses = {move.split()[2] for move in offered(turn(game, P), "play queen-lands")}
    assert uses == {"politics", "raid", "recruit", "nothing"}
    play(game, "play queen-lands raid", "notable massey", "raid lydney")
    assert game.scores() == [7, 10]
    assert "already raided" in refusal(turn(game, P, "play core1 raid"), "notable massey").message


def test_e5_movement():
    assert "too weak" in refusal(turn(war(), P, "play core1 activate"), "general essex").message
    game = turn(war(), P, "play core2 activate", "general essex")
    assert (game.board(P).force.brigades, game.board(P).force.points) == (5, 3)
    play(game, "go reading", "claim", "go newbury", "drop south-militia", "drop south-militia")
    assert game.state.control["reading"] == P
    assert refusal(game, "claim").rule == "K7.5"


def test_e6_interception():
    game = march(war(), P, "earl-bedford", "go launceston", "intercept hopton", dice=(3, 4, 3))
    assert "bob: strength 2 + Earl of Bedford 0 + die 4 = 6" in story(game)
    assert "ann: strength 3 + Hopton 1 + interception 1 + die 3 = 8" in story(game)
    assert dead(game, P) == {"south-militia": 1}
    assert (at(game, P, "exeter"), at(game, R, "launceston")) == (("earl-bedford", 1), ("hopton", 2))


def test_e7_draw():
    game = war()
    place(game, R, "banbury", "charles", "rupert", midlands_veteran=2, midlands_militia=3)
    place(game, P, "northampton", "essex", south_militia=5)
    march(game, R, "charles", "attach rupert", "go northampton", "fight", dice=(2, 5))
    assert "ann: strength 7 + King Charles 0 + abler second 1 + die 2 = 10" in story(game)
    assert "Margin 1: a draw" in story(game)
    assert (dead(game, R), dead(game, P)) == ({"midlands-veteran": 1}, {"south-militia": 1})
    assert at(game, R, "banbury") == ("charles", "rupert", 4)


def test_e8_major_victory():
    game = war()
    place(game, P, "northampton", "thomas-fairfax", "cromwell", model_veteran=4, east_militia=1)
    place(game, R, "banbury", "rupert", midlands_veteran=1, midlands_militia=3)
    give(game, P, "hedge-dragoons")
    moves = ("attach cromwell", "go banbury", "fight", "combat hedge-dragoons", "retreat oxford")
    march(game, P, "thomas-fairfax", *moves, dice=(3, 2))
    assert "bob: strength 9 + Thomas Fairfax 2 + card 2 + die 3 = 16" in story(game)
    assert "Margin 7: a major victory for bob" in story(game)
    assert dead(game, R) == {"midlands-veteran": 1, "midlands-militia": 2}
    assert at(game, R, "oxford") == ("rupert", 2)  # one was there already
    assert (game.state.control["banbury"], len(game.side(P).hand)) == (P, 3)


def test_e9_evasion_and_dispersal():
    game = march(war(), R, "charles", "go wakefield", "evade bradford", dice=(3,))
    assert any("= 3, needing 4. He fails" in line for line in story(game))
    assert "Battle of Wakefield" in story(game)
    game = march(war(), R, "charles", "go wakefield", "disperse", "claim", "done")
    assert waiting(game, P, "lord-fairfax") == (1, "north", 2)
    assert offered(run(game, Housekeeping(2))) == ["enter hull", "enter scarborough"]


@pytest.mark.parametrize(("die", "owner", "points", "left"), [(4, P, {}, 5), (1, R, {"oxford": 2}, 4)])
def test_e10_siege(die, owner, points, left):
    game = march(war(), P, "essex", "go reading", "go oxford", "shelter")
    assert game.board(None).sieges[0].resistance == 5
    assert turn(game, P, "play core2 bombard", "bombard oxford", dice=(4,)).state.siege_points == {"oxford": 2}
    turn(game, P, "play early-ops3-2 bombard", "bombard oxford", dice=(die,))
    assert (game.state.control["oxford"], game.state.siege_points) == (owner, points)
    assert at(game, P, "oxford") == ("essex", left)
    assert dead(game, R) == ({"midlands-militia": 1} if owner == P else {})


def test_e11_desertion():
    game = war()
    game.state.turn = 2
    place(game, R, "york", "charles", "rupert", north_militia=3)
    place(game, R, "shrewsbury", midlands_militia=2)
    place(game, R, "oxford", midlands_militia=1, wales_militia=2)

    def count():
        return sum(len(stack.brigades) for stack in game.stacks(R).values())

    assert count() == 13
    run(game, Homesickness())
    assert (count(), game.stacks(R)["oxford"].brigades) == (12, ["midlands-militia", "wales-militia"])
    play(game, "desert york", "desert york", "desert newcastle", "desert oxford")
    assert (count(), game.to_act) == (8, (P,))


def test_e12_isolation():
    game = war()
    assert [isolated(game, R), isolated(game, P), starving(game, R), starving(game, P)] == [[]] * 4
    clear(game, R, "truro")
    run(game, Isolation())
    assert (game.state.control["truro"], game.state.control["launceston"], game.scores()[0]) == (0, 0, 7)


def scoring(royalist, parliament, number, pack=None):
    """A map with these scores, at the Power Base phase of that turn."""
    game = war(pack=pack)
    game.state.turn, control = number, game.state.control
    control.update(dict.fromkeys(control, 0))
    regions, economic = list(PACK.regions), list(game.pack.economic)
    for seat, score in ((P, parliament), (R, royalist)):
        for _ in range(min(score // 2, 3 if seat == P else 2)):
            control.update({area: seat for area in PACK.region[regions.pop()] if area not in game.pack.economic})
            score -= 2
        economic.sort(key=lambda area: (area == "london") == (seat == P))
        control.update({economic.pop(): seat for _ in range(score)})
    assert game.scores() == [royalist, parliament]
    return run(game, PowerBase())


@pytest.mark.parametrize(
    ("royalist", "parliament", "number", "ending"),
    [
        (3, 12, 6, ([P], "power-base")),
        (8, 11, 11, ([R], "points")),
        (7, 11, 11, ([P], "points")),
        (8, 4, 6, ([R], "power-base")),
        (2, 4, 6, ([P], "power-base")),
        (3, 4, 6, None),
        (4, 5, 6, None),
    ],
)
def test_e13_victory(royalist, parliament, number, ending):
    game = scoring(royalist, parliament, number)
    assert (None if game.to_act else ended(game)) == ending


@pytest.mark.parametrize(("parliament", "winner"), [(11, R), (12, P)])
def test_a_pack_that_sets_no_final_margin_has_4(parliament, winner):
    data = pack_data()
    del data["numbers"]["final_margin"]
    data["areas"][0]["economic"] = True  # 12 to 8 is one more than the default map holds (K17.5)
    assert ended(scoring(8, parliament, 11, data)) == ([winner], "points")
