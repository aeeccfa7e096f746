"""The worked examples of the rules page, section 18."""

import pytest

from tests.support import ended, play, refusal, start, story
from turnpipe.engines.king_charles.rules.decks import bonus_draw
from turnpipe.engines.king_charles.rules.recruitment import Recruitment
from turnpipe.engines.king_charles.rules.sequence import Housekeeping
from turnpipe.engines.king_charles.rules.sieges import Blockade
from turnpipe.engines.king_charles.rules.supply import Homesickness, Isolation, isolated, starving
from turnpipe.engines.king_charles.rules.victory import PowerBase

from .table import P, R, at, clear, dead, give, march, newest_war, offered, pack_data, place, run, turn, waiting, war


def test_e1_score():
    game = start("king-charles")
    regions = {each.id: (each.control, each.royalist, each.parliament) for each in game.board(None).regions}
    assert [regions[id] for id in ("wales", "east")] == [("royalist", 8, 1), ("parliament", 0, 10)]
    assert [regions[id][0] for id in ("north", "midlands", "south")] == [None] * 3
    assert game.scores() == [8, 8]
    assert story(run(game, Recruitment())) == ["Recruitment: the Royalist may raise 1, Parliament 1"]


def test_e2_pile():
    game = start("king-charles")
    assert len(game.state.pile) == 37
    for _ in range(6):
        bonus_draw(game, R)
    assert (len(game.state.pile), len(game.side(R).hand)) == (32, 11)
    game.side(R).hand = ["royal-standard"]
    assert offered(turn(game, R)) == ["play royal-standard event"]


def test_e3_politics():
    game = turn(newest_war(), R, "play core2 politics", "mark doncaster")
    assert "when the card was played" in refusal(game, "mark newark").message
    play(game, "mark kendal")
    assert game.to_act == (P,)
    assert (game.board(None).regions[0].royalist, game.scores()[0]) == (10, 11)


def test_e4_raid():
    game = newest_war()
    give(game, P, "queen-lands")
    uses = {move.split()[2] for move in offered(turn(game, P), "play queen-lands")}
    assert uses == {"politics", "raid", "recruit", "nothing"}
    play(game, "play queen-lands raid", "notable poyer", "raid brecon")
    assert game.scores() == [5, 8]
    assert "already raided" in refusal(turn(game, P, "play core1 raid"), "notable poyer").message


def test_e5_movement():
    assert "too weak" in refusal(turn(newest_war(), P, "play core1 activate"), "general essex").message
    game = turn(newest_war(), P, "play core2 activate", "general essex")
    assert (game.board(P).force.brigades, game.board(P).force.points) == (6, 3)
    play(game, "go st-albans", "claim")
    assert (game.state.control["st-albans"], game.board(P).force.points) == (P, 0)
    game = turn(newest_war(), P, "play core2 activate", "general essex", "go farnham", "go chichester")
    play(game, *["drop south-militia"] * 3)
    assert refusal(game, "claim").rule == "K7.5"


def test_e6_interception():
    game = march(newest_war(), P, "earl-bedford", "go launceston", "intercept hopton", dice=(4, 4, 2))
    assert "bob: strength 3 + Earl of Bedford 0 + die 4 = 7" in story(game)
    assert "ann: strength 5 + Hopton 1 + interception 1 + die 2 = 9" in story(game)
    assert dead(game, P) == {"south-militia": 1}
    assert (at(game, P, "exeter"), at(game, R, "launceston")) == (("earl-bedford", 2), ("hopton", 4))


def test_e7_draw():
    game = newest_war()
    clear(game, R, "oxford")
    clear(game, P, "london")
    place(game, R, "banbury", "charles", "rupert", midlands_veteran=2, midlands_militia=3)
    place(game, P, "northampton", "essex", south_militia=5)
    march(game, R, "charles", "attach rupert", "go northampton", "fight", dice=(2, 5))
    assert "ann: strength 7 + King Charles 0 + abler second 1 + die 2 = 10" in story(game)
    assert "Margin 1: a draw" in story(game)
    assert (dead(game, R), dead(game, P)) == ({"midlands-veteran": 1}, {"south-militia": 1})
    assert at(game, R, "banbury") == ("charles", "rupert", 4)


def test_e8_major_victory():
    game = newest_war()
    place(game, P, "northampton", "thomas-fairfax", "cromwell", model_veteran=4, east_militia=1)
    clear(game, R, "oxford")
    place(game, R, "banbury", "rupert", midlands_veteran=1, midlands_militia=4)
    give(game, P, "hedge-dragoons")
    moves = ("attach cromwell", "go banbury", "fight", "combat hedge-dragoons", "retreat oxford")
    march(game, P, "thomas-fairfax", *moves, dice=(2, 1))
    assert "bob: strength 9 + Thomas Fairfax 2 + card 3 + die 2 = 16" in story(game)
    assert "Margin 7: a major victory for bob" in story(game)
    assert dead(game, R) == {"midlands-veteran": 1, "midlands-militia": 3}
    assert at(game, R, "oxford") == ("rupert", 1)
    assert (game.state.control["banbury"], len(game.side(P).hand)) == (P, 3)


def test_e9_evasion_and_dispersal():
    game = march(newest_war(), R, "charles", "go wakefield", "evade bradford", dice=(3,))
    assert any("= 3, needing 4. He fails" in line for line in story(game))
    assert "Battle of Wakefield" in story(game)
    game = march(newest_war(), R, "charles", "go wakefield", "disperse", "claim", "done")
    assert waiting(game, P, "lord-fairfax") == (2, "north", 2)
    assert offered(run(game, Housekeeping(2))) == ["enter hull", "enter scarborough"]


@pytest.mark.parametrize(("die", "owner", "points", "left"), [(4, P, {}, 6), (1, R, {"oxford": 4}, 5)])
def test_e10_siege(die, owner, points, left):
    game = newest_war()
    place(game, R, "oxford", midlands_militia=1)
    game.state.control["reading"] = P
    march(game, P, "essex", "go reading", "go oxford", "shelter")
    assert game.board(None).sieges[0].resistance == 7
    assert turn(game, P, "play core2 bombard", "bombard oxford", dice=(4,)).state.siege_points == {"oxford": 2}
    turn(game, P, "play early-ops3-2 bombard", "bombard oxford", dice=(die,))
    run(game, Blockade(), dice=(4,))
    assert (game.state.control["oxford"], game.state.siege_points) == (owner, points)
    assert at(game, P, "oxford") == ("essex", left)
    assert dead(game, R) == ({"midlands-militia": 1} if owner == P else {})


def test_e11_desertion():
    game = newest_war()
    game.state.turn = 2
    place(game, R, "oxford", "rupert", wales_militia=2)

    def count():
        return sum(len(stack.brigades) for stack in game.stacks(R).values())

    assert count() == 18
    run(game, Homesickness())
    assert (count(), game.stacks(R)["oxford"].brigades) == (17, ["wales-militia"])
    play(game, "desert york", "desert york", "desert newcastle")
    assert (count(), game.to_act) == (14, (P,))


def test_e12_isolation():
    game = newest_war()
    assert [isolated(game, R), isolated(game, P), starving(game, R), starving(game, P)] == [[]] * 4
    game.state.control["conwy"] = P
    assert run(game, Isolation()).state.control["conwy"] == 0
    game.state.control["conwy"] = P
    place(game, P, "conwy", wales_militia=2)
    assert (isolated(game, P), starving(game, P)) == ([], ["conwy"])


def scoring(game, royalist, parliament, number):
    """A map with these scores, at the Power Base phase of that turn."""
    pack, control, game.state.turn = game.pack, game.state.control, number
    control.update(dict.fromkeys(control, 0))
    regions, economic, each = list(pack.regions), list(pack.economic), pack.numbers.region_points
    for seat, score in ((P, parliament), (R, royalist)):
        for _ in range(min(score // each, 3 if seat == P else 2)):
            control.update({area: seat for area in pack.region[regions.pop()] if area not in pack.economic})
            score -= each
        economic.sort(key=lambda area: (area == "london") == (seat == P))
        control.update({economic.pop(): seat for _ in range(score)})
    assert game.scores() == [royalist, parliament]
    return run(game, PowerBase())


@pytest.mark.parametrize(
    ("royalist", "parliament", "number", "ending"),
    [
        (6, 15, 6, ([P], "power-base")),
        (12, 12, 11, ([R], "points")),
        (12, 13, 11, ([P], "points")),
        (7, 5, 6, ([R], "power-base")),
        (5, 5, 6, ([P], "power-base")),
        (6, 5, 6, None),
        (7, 6, 6, None),
    ],
)
def test_e13_victory(royalist, parliament, number, ending):
    game = scoring(newest_war(), royalist, parliament, number)
    assert (None if game.to_act else ended(game)) == ending


@pytest.mark.parametrize(("parliament", "winner"), [(11, R), (12, P)])
def test_a_pack_that_sets_no_final_margin_has_4(parliament, winner):
    data = pack_data()
    del data["numbers"]["final_margin"]
    data["areas"][0]["economic"] = True  # 12 to 8 is one more than its map holds
    assert ended(scoring(war(pack=data), 8, parliament, 11)) == ([winner], "points")


def test_e14_recruiting_in_the_field():
    game = newest_war()
    place(game, P, "lydney", "waller")
    turn(game, P, "play core1 recruit", "raise lydney midlands-militia")
    assert at(game, P, "lydney") == ("waller", 1)
    game.state.control["coventry"] = R
    place(game, R, "gloucester", "rupert", midlands_militia=1)
    assert (
        "No recruitment area in midlands"
        in refusal(turn(game, P, "play core2 recruit"), "raise lydney midlands-militia").message
    )
