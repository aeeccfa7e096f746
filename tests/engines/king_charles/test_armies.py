"""Movement, reactions, battle, retreat and sieges (K7 to K11)."""

import pytest

from tests.support import ended, play, refusal, story
from turnpipe.engines.errors import InvariantError
from turnpipe.engines.king_charles.rules.sieges import Blockade
from turnpipe.engines.king_charles.rules.victory import PowerBase

from .table import P, R, at, clear, dead, give, march, offered, place, run, turn, waiting, war


def test_the_card_caps_a_force_which_starts_with_the_strongest():
    game = war()
    place(game, R, "york", "rupert", north_veteran=1, north_militia=2, wales_militia=2)
    turn(game, R, "play core1 activate", "general rupert")
    assert game.board(R).force.types == {"north-militia": 2, "north-veteran": 1}
    assert refusal(game, "take wales-militia").rule == "K7.3"
    play(game, "drop north-militia")
    assert offered(game, "take") == ["take wales-militia"]
    play(game, "take wales-militia")
    assert "just taken" in refusal(game, "drop wales-militia").message
    play(game, "go thirsk")
    assert "drop wales-militia" in offered(game)


def test_a_subordinate_adds_capacity_and_a_major_army_is_slow():
    game = war()
    place(game, R, "york", "rupert", "hopton", "charles", north_militia=4, wales_militia=3)
    march(game, R, "rupert")
    assert offered(game, "attach") == ["attach hopton"]
    assert "not junior" in refusal(game, "attach charles").message
    play(game, "attach hopton", "take wales-militia", "take wales-militia")
    assert (game.board(R).force.points, offered(game, "detach")) == (2, [])
    play(game, "go thirsk")
    assert "over its limit" in refusal(game, "detach").message
    play(game, "drop wales-militia", "drop wales-militia", "detach", "go durham", "done")
    assert (at(game, R, "thirsk"), at(game, R, "durham")) == (("hopton", 2), ("rupert", 5))


def test_a_regional_general_is_slower_away_from_home():
    game = war()
    place(game, R, "oxford", "hopton", south_militia=1)
    assert "away from home is 2" in refusal(turn(game, R, "play core1 activate"), "general hopton").message


def test_a_lone_general_keeps_out_of_the_enemys_way_and_is_not_intercepted():
    game = war()
    place(game, R, "thirsk", "rupert")
    march(game, R, "rupert")
    assert refusal(game, "go scarborough").rule == "K7.7"
    play(game, "go york", "go doncaster")
    assert game.to_act == (R,)
    assert "needs 1 brigade" in refusal(game, "claim").message


def test_lone_generals_in_a_town_are_displaced_and_the_king_flees():
    game = war()
    place(game, R, "reading", "charles", "rupert")
    march(game, P, "essex", "go reading")
    assert at(game, R, "oxford") == ("charles", 1)
    assert waiting(game, R, "rupert") == (0, "south", 2)
    assert "claim" in offered(game)


def test_the_king_is_captured_with_nowhere_to_flee():
    game = war()
    place(game, R, "maidstone", "charles")
    game.state.control["oxford"] = P
    march(game, P, "essex", "go maidstone")
    assert ended(game) == ([P], "king-captured")


def test_the_king_alone_in_a_fortress_is_warned_of_and_trapped():
    game = march(war(), R, "rupert")
    assert "leaves the King with no brigade" in game.decision.explain(game, R, "go thirsk")
    play(game, "go thirsk", "go durham", "done")
    assert "a siege would trap him" in game.board(R).warnings[0]
    place(game, P, "wakefield", "lord-fairfax", north_militia=3)
    march(game, P, "lord-fairfax", "go york")
    assert "King is besieged" in game.board(R).warnings[0]
    assert "no brigade" in refusal(turn(game, R, "play core2 activate"), "general charles").message
    for card in ("early-ops3-2", "early-ops3-3"):
        turn(game, P, f"play {card} bombard", "bombard york", dice=(6,))
    assert ended(game) == ([P], "king-captured")


def test_a_commander_rolls_once_in_an_activation():
    game = march(war(), R, "charles", "go doncaster", "intercept lord-fairfax", "go wakefield", dice=(4,))
    assert offered(game) == ["fight", "disperse"]


def test_a_large_army_cannot_intercept():
    game = war()
    place(game, P, "wakefield", "essex", north_militia=3, south_militia=2, east_militia=1)
    assert march(game, R, "charles", "go doncaster").to_act == (R,)


def test_an_evader_leaves_by_road_and_the_force_goes_on():
    game = march(war(), R, "charles", "go wakefield", dice=(4,))
    assert offered(game, "evade") == ["evade bradford", "evade doncaster", "evade sheffield"]
    play(game, "evade sheffield")
    assert at(game, P, "sheffield") == ("lord-fairfax", 2)
    assert "claim" in offered(game)


def test_the_kings_army_cannot_disperse_and_shelter_has_room_for_few():
    game = war()
    place(game, R, "york", "charles", north_militia=3, north_veteran=2)
    march(game, P, "lord-fairfax", "go york")
    assert refusal(game, "disperse").rule == "K8.7"
    play(game, "shelter")
    assert game.stacks(R)["york"].brigades == ["north-militia", "north-veteran", "north-veteran"]
    assert not game.board(None).sieges[0].invested


def test_only_brigades_within_capacity_count():
    game = war()
    place(game, P, "doncaster", north_militia=3, east_veteran=1, east_militia=1)
    march(game, R, "rupert", "go doncaster", dice=(1, 1))
    assert "bob: strength 4 (the best 3 brigades) + die 1 = 5" in story(game)


def test_a_side_with_any_drawn_card_is_asked_for_a_combat_card():
    game = war()
    give(game, R, "early-ops1-1")
    give(game, P, "city-regiments", "powick-bridge")
    march(game, R, "charles", "go wakefield", "fight")
    assert (game.to_act, offered(game)) == ((R,), ["nocard"])
    play(game, "nocard")
    assert "only in south" in refusal(game, "combat city-regiments").message
    assert refusal(game, "combat powick-bridge").rule == "K9.4"


def test_a_decisive_victory_takes_the_town_and_displaces_a_general_left_alone():
    game = march(war(), R, "rupert", "go wakefield", "fight", dice=(1, 1))
    assert "Margin 4: a decisive victory for ann" in story(game)
    assert (game.state.control["wakefield"], waiting(game, P, "lord-fairfax")) == (R, (0, "north", 2))


def test_the_attacker_of_a_draw_retreats_even_from_an_empty_field():
    game = war()
    clear(game, P, "wakefield")
    place(game, P, "doncaster", north_militia=1)
    march(game, R, "charles", "go doncaster", dice=(1, 5))
    assert (at(game, R, "york"), at(game, P, "doncaster")) == (("charles", "rupert", 2), (0,))


@pytest.mark.parametrize(("haven", "left"), [("sheffield", 3), ("bradford", 2)])
def test_a_retreat_into_an_enemy_town_costs_a_brigade(haven, left):
    game = war()
    game.state.control["bradford"] = R
    place(game, P, "wakefield", "lord-fairfax", north_militia=4)
    march(game, R, "rupert", "go wakefield", "fight", f"retreat {haven}", dice=(1, 1))
    assert at(game, P, haven) == ("lord-fairfax", left)


def test_a_stack_with_nowhere_to_go_surrenders():
    game = war()
    place(game, P, "launceston", "essex", south_militia=4)
    march(game, P, "essex", "go truro", "fight", dice=(3, 2))
    assert game.state.out == ["hopton"]
    assert dead(game, R) == {"south-militia": 1, "south-veteran": 1}


def besieged_oxford(**garrison):
    game = war()
    place(game, R, "oxford", "rupert", **garrison)
    clear(game, P, "london")
    place(game, P, "oxford", "essex", south_militia=3)
    game.state.siege_points["oxford"] = 4
    return game


def test_a_failed_sally_goes_back_inside_and_may_bring_the_fall():
    game = march(besieged_oxford(midlands_militia=2), R, "rupert")
    assert refusal(game, "go banbury").rule == "K11.8"
    game = march(besieged_oxford(midlands_militia=2), R, "rupert", "sally", "fight", dice=(1, 3))
    assert (at(game, R, "oxford"), game.state.siege_points) == (("rupert", 1), {"oxford": 4})
    march(game, R, "rupert", "sally", "fight", dice=(1, 3))
    assert (game.state.control["oxford"], game.state.out) == (P, ["rupert"])


def test_besiegers_who_evade_a_sally_lift_the_siege():
    game = march(besieged_oxford(midlands_militia=2), R, "rupert", "sally", "evade reading", dice=(6,))
    assert game.state.siege_points == {}
    assert "go banbury" in offered(game)


@pytest.mark.parametrize(("dice", "points", "where"), [((1, 3), {"oxford": 4}, "banbury"), ((4, 1), {}, "oxford")])
def test_a_relieving_force_fights_alone(dice, points, where):
    game = besieged_oxford(midlands_militia=1)
    place(game, R, "banbury", "maurice", north_militia=3)
    march(game, R, "maurice", "go oxford", "fight", dice=dice)
    play(game, *offered(game, "retreat reading"))
    assert game.state.siege_points == points
    assert "maurice" in at(game, R, where)


def test_a_force_passes_through_a_friendly_siege_and_a_siege_ends_when_it_is_left():
    game = besieged_oxford(midlands_militia=1)
    place(game, P, "reading", "waller", south_militia=1)
    march(game, P, "waller", "go oxford", "go banbury", "done")
    assert game.state.siege_points == {"oxford": 4}
    march(game, P, "essex", "go banbury")
    assert game.state.siege_points == {}


def test_a_blockade_spares_parliaments_ports():
    game = war()
    place(game, R, "hull", "rupert", north_militia=3)
    place(game, P, "chester", "essex", south_militia=3)
    place(game, P, "oxford", "waller", east_militia=3)
    assert run(game, Blockade(), dice=(3, 4)).state.siege_points == {"chester": 1, "oxford": 2}
    assert game.chance.used == 2


def test_the_royalist_wins_by_holding_the_capital():
    game = war()
    game.state.control["london"] = R
    assert ended(run(game, PowerBase())) == ([R], "capital")


def test_a_beaten_garrison_may_shelter_and_is_then_besieged():
    game = war()
    place(game, R, "oxford", midlands_militia=3)
    march(game, P, "essex", "go reading", "go oxford", "fight", dice=(1, 1))
    assert offered(game) == ["retreat banbury", "retreat cirencester", "retreat newbury", "shelter"]
    play(game, "shelter")
    assert (story(game)[-1], game.board(None).sieges[0].resistance) == ("bob lays siege to Oxford", 6)


def test_a_retreat_displaces_lone_enemy_generals():
    game = war()
    place(game, P, "wakefield", "lord-fairfax", north_militia=4)
    place(game, R, "sheffield", "hopton")
    march(game, R, "rupert", "go wakefield", "fight", "retreat sheffield", dice=(1, 1))
    assert waiting(game, R, "hopton") == (0, "north", 2)


def test_a_retreat_onto_a_king_with_no_refuge_captures_him():
    game = war()
    game.state.control.update({area: 0 for area, owner in game.state.control.items() if owner == R})
    place(game, P, "wakefield", "lord-fairfax", north_militia=4)
    place(game, R, "sheffield", "charles")
    march(game, R, "rupert", "go wakefield", "fight", "retreat sheffield", dice=(1, 1))
    assert ended(game) == ([P], "king-captured")
    assert at(game, P, "sheffield") == ("lord-fairfax", 3)
    game.check_invariants()


def test_a_relieving_force_adds_nothing_to_the_resistance_until_it_is_inside():
    game = besieged_oxford(midlands_militia=1)
    place(game, R, "banbury", "maurice", north_militia=3)
    march(game, R, "maurice", "go oxford")
    assert game.board(None).sieges[0].resistance == 5


def test_a_king_who_flees_into_a_battle_is_no_part_of_it():
    game = war()
    clear(game, R, "oxford")
    game.state.control.update(banbury=R, oxford=P)
    place(game, P, "worcester", "essex", south_militia=2)
    place(game, R, "banbury", midlands_militia=1)
    place(game, R, "cirencester", "charles")
    march(game, P, "essex", "go banbury", "retreat cirencester", dice=(1, 3))
    assert at(game, R, "banbury") == ("charles", 0)


def test_generals_left_at_a_siege_are_displaced_only_after_the_encounter():
    game = war()
    place(game, R, "gloucester", "charles", "rupert", midlands_veteran=2, north_militia=1)
    place(game, P, "cirencester", "essex", south_militia=1)
    game.state.siege_points["gloucester"] = 1
    march(game, R, "rupert", "go cirencester", dice=(6, 1))
    assert (at(game, R, "gloucester"), game.state.siege_points) == (("charles", 0), {})
    play(game, "fight")
    assert at(game, R, "cirencester") == ("charles", "rupert", 3)


@pytest.mark.parametrize("refuge", [True, False])
def test_a_garrison_that_intercepts_its_besiegers_fights_before_the_king_flees(refuge):
    game = war()
    game.state.control["oxford"] = R if refuge else P
    clear(game, R, "oxford")
    place(game, R, "london", "charles", "rupert", north_militia=2)
    place(game, P, "london", "essex", south_militia=2)
    give(game, R, "early-ops1-1")
    march(game, R, "rupert", "go reading", "intercept essex", dice=(6, 3, 1))
    assert (at(game, R, "london"), offered(game)) == (("charles", 0), ["nocard"])
    play(game, "nocard", "retreat farnham")
    assert "Battle of Reading" in story(game)
    if refuge:
        assert at(game, R, "oxford") == ("charles", 0)
    else:
        assert ended(game) == ([P], "king-captured")


def test_besiegers_who_intercept_give_up_their_siege():
    game = besieged_oxford(midlands_militia=1)
    place(game, R, "worcester", "maurice", north_militia=3)
    march(game, R, "maurice", "go banbury", "intercept essex", dice=(6, 1, 6))
    assert game.state.siege_points == {}
    assert "The siege of Oxford is lifted" in story(game)


def test_a_king_who_loses_his_last_brigade_with_no_refuge_is_captured_before_the_town_falls():
    game = war()
    game.state.control.update(oxford=P, maidstone=R)
    place(game, R, "maidstone", "charles", north_militia=1)
    march(game, P, "essex", "go maidstone", "fight", dice=(6, 1))
    assert (ended(game), game.state.control["maidstone"]) == (([P], "king-captured"), R)


@pytest.mark.parametrize(("garrison", "points", "fault"), [(4, 4, "overfull"), (1, 5, "should have ended")])
def test_the_invariants_notice_a_siege_gone_wrong(garrison, points, fault):
    turn(besieged_oxford(midlands_militia=1), R).check_invariants()
    game = besieged_oxford(midlands_militia=garrison)
    game.state.siege_points["oxford"] = points
    with pytest.raises(InvariantError, match=fault):
        turn(game, R).check_invariants()


def test_the_forms_shown_are_those_that_fit_the_position():
    def forms(game):
        return list(game.decision.forms(game))

    game = turn(war(), R)
    assert forms(game) == ["play CARD USE"]
    assert "nothing). Use play CARD USE." in refusal(game, "core2 politics").message
    game.side(R).hand = ["royal-standard"]  # which card it is stays secret
    assert forms(game) == ["play CARD USE", "pass"]
    game = march(war(), R, "charles")
    assert forms(game) == ["go AREA", "drop TYPE", "attach GENERAL", "done"]
    play(game, "drop north-militia")  # that it cannot be taken back tells of the types
    assert "take TYPE" in forms(game)
    assert forms(march(besieged_oxford(midlands_militia=2), R, "rupert")) == ["sally", "drop TYPE", "done"]
