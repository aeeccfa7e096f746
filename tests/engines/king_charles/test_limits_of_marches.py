"""Movement and the reactions to it (K7, K8), on both sides of each limit."""

import pytest

from tests.support import play, refusal, story

from .table import P, R, at, clear, march, offered, place, turn, waiting, war


@pytest.mark.parametrize(
    ("general", "area", "value", "able"),
    [
        ("rupert", "york", 1, True),
        ("charles", "york", 1, False),
        ("charles", "york", 2, True),
        ("earl-newcastle", "york", 2, True),
        ("earl-newcastle", "oxford", 2, False),
        ("earl-newcastle", "oxford", 3, True),
    ],
)
def test_a_card_activates_a_strategy_up_to_its_value(general, area, value, able):
    """K7.2, K1.9."""
    game = war()
    place(game, R, area, general, north_militia=1)
    assert (f"general {general}" in offered(turn(game, R, f"play early-ops{value}-1 activate"))) == able


def test_strategy_away_from_home_is_three_at_most():
    """K1.9."""
    game = war()
    place(game, P, "coventry", "earl-bedford", south_militia=1)
    assert "general earl-bedford" in offered(turn(game, P, "play early-ops3-1 activate"))


@pytest.mark.parametrize(
    ("general", "value", "size"),
    [("thomas-fairfax", 1, 3), ("thomas-fairfax", 2, 5), ("thomas-fairfax", 3, 6), ("waller", 2, 4)],
)
def test_a_force_is_held_to_the_lower_of_command_and_the_cards_cap(general, value, size):
    """K7.3."""
    game = war()
    place(game, P, "london", general, south_militia=4, east_militia=3)
    turn(game, P, f"play early-ops{value}-1 activate", f"general {general}")
    assert (game.board(P).force.brigades, offered(game, "take")) == (size, [])


@pytest.mark.parametrize(("brigades", "points"), [(0, 4), (3, 4), (4, 3), (5, 3), (6, 2)])
def test_the_movement_allowance(brigades, points):
    """K7.5."""
    game = war()
    place(game, P, "london", "essex", south_militia=brigades)
    assert march(game, P, "essex").board(P).force.points == points


def test_a_force_that_grows_past_what_it_has_spent_can_pay_nothing():
    """K7.5."""
    game = war()
    place(game, P, "london", "essex", south_militia=3)
    place(game, P, "dover", east_militia=3)
    march(game, P, "essex", "go tonbridge", "go lewes", "go dover", *["take east-militia"] * 3)
    assert (game.board(P).force.points, offered(game, "go")) == (0, [])


@pytest.mark.parametrize(("towns", "able"), [("thirsk richmond", True), ("thirsk durham richmond", False)])
def test_a_rough_link_needs_two_points(towns, able):
    """K7.6."""
    game = march(war(), R, "rupert", *(f"go {town}" for town in towns.split()))
    assert ("go kendal" in offered(game), "go skipton" in offered(game)) == (able, True)


@pytest.mark.parametrize(("area", "able"), [("reading", True), ("newark", True), ("bury", False), ("oxford", False)])
def test_a_claim_takes_only_a_town_that_is_not_yours(area, able):
    """K7.6, K1.7: Newark is a neutral fortress."""
    game = war()
    place(game, P, area, "waller", east_militia=1)
    assert ("claim" in offered(march(game, P, "waller"))) == able


@pytest.mark.parametrize(("halted", "juniors"), [(False, ["attach goring"]), (True, [])])
def test_a_halted_general_cannot_be_attached(halted, juniors):
    """K7.4."""
    game = war()
    place(game, R, "york", "charles", "rupert", "goring", north_militia=2)
    if halted:
        turn(game, P, "play goring-carouses event", "pick truro")
    assert offered(march(game, R, "rupert"), "attach") == juniors


def test_one_subordinate_is_attached_or_detached_once_in_an_area():
    """K7.4."""
    game = war()
    place(game, R, "york", "charles", "rupert", "goring", north_militia=2)
    march(game, R, "charles", "attach rupert")
    assert offered(game, ("attach", "detach")) == []
    play(game, "go thirsk", "detach")
    assert offered(game, ("attach", "detach")) == []


def test_a_general_used_earlier_on_the_card_cannot_be_attached():
    """K15.5."""
    game = turn(war(), R, "play early-campaign event", "general rupert", "done", "general charles")
    assert offered(game, "attach") == []


@pytest.mark.parametrize(("enemy", "besiegers", "able"), [(None, 0, False), (None, 1, True), ("waller", 1, True)])
def test_a_lone_general_enters_an_enemy_fortress_only_to_join_its_siege(enemy, besiegers, able):
    """K7.7."""
    game = war()
    place(game, R, "thirsk", "rupert")
    place(game, R, "scarborough", north_militia=besiegers)
    place(game, P, "scarborough", *filter(None, [enemy]))
    assert ("go scarborough" in offered(march(game, R, "rupert"))) == able


def test_a_lone_general_keeps_out_of_a_town_with_any_enemy_piece():
    """K7.7."""
    game = war()
    place(game, R, "thirsk", "rupert")
    place(game, P, "durham", "waller")
    assert offered(march(game, R, "rupert"), "go") == ["go richmond", "go york"]


@pytest.mark.parametrize(
    ("havens", "pickets", "refuge"),
    [
        ("oxford", 0, "oxford"),
        ("banbury", 0, None),
        ("oxford newbury", 0, "newbury"),
        ("newbury reading", 0, "reading"),
        ("oxford reading", 1, None),
    ],
)
def test_the_king_flees_to_the_nearest_refuge_within_three_clear_links(havens, pickets, refuge):
    """K7.11. From Maidstone, Reading is two links away, Oxford and Newbury three, and Banbury four."""
    game = war()
    game.state.control.update({"oxford": P} | dict.fromkeys(havens.split(), R))
    clear(game, R, "oxford")
    place(game, R, "maidstone", "charles")
    place(game, P, "reading", east_militia=pickets)
    assert march(game, P, "essex", "go maidstone").board(None).king_at == refuge


@pytest.mark.parametrize(("brigades", "able"), [(0, False), (1, True), (5, True), (6, False)])
def test_an_army_of_up_to_five_intercepts(brigades, able):
    """K8.2."""
    game = war()
    place(game, P, "wakefield", "lord-fairfax", east_militia=brigades - brigades // 2, north_militia=brigades // 2)
    assert bool(offered(march(game, R, "charles", "go doncaster"), "intercept")) == able


def test_interception_is_by_road_only():
    """K8.2."""
    game = war()
    place(game, R, "skipton", "rupert", north_militia=1)
    place(game, P, "manchester", "waller", east_militia=1)
    assert offered(march(game, R, "rupert", "go bradford")) == ["intercept lord-fairfax", "decline"]


def test_a_halted_commander_does_not_intercept():
    """K8.2."""
    game = war()
    place(game, P, "hull", "essex", north_militia=1)
    turn(game, R, "play essex-dawdles event")
    assert offered(march(game, R, "charles", "go doncaster"), "intercept") == ["intercept lord-fairfax"]


def test_a_besieged_army_does_not_intercept():
    """K8.2."""
    game = war()
    place(game, P, "hull", "essex", north_militia=1)
    place(game, R, "hull", north_militia=1)
    assert offered(march(game, R, "charles", "go doncaster"), "intercept") == ["intercept lord-fairfax"]


@pytest.mark.parametrize(
    ("area", "friends", "able"), [("doncaster", 0, True), ("doncaster", 1, False), ("york", 0, False)]
)
def test_nobody_intercepts_where_the_mover_has_a_piece_or_a_fortress(area, friends, able):
    """K8.2."""
    game = war()
    clear(game, R, "york")
    place(game, R, area, north_militia=friends)
    place(game, R, "thirsk" if area == "york" else "york", "charles", north_militia=1)
    assert bool(offered(march(game, R, "charles", f"go {area}"), "intercept")) == able


def test_a_commander_who_failed_to_intercept_does_not_try_in_the_next_area():
    """K8.2."""
    game = march(war(), R, "charles", "go doncaster", "intercept lord-fairfax", "go sheffield", dice=(1,))
    assert game.to_act == (R,)


@pytest.mark.parametrize(
    ("general", "die", "caught"),
    [("charles", 4, False), ("charles", 5, True), ("rupert", 5, False), ("rupert", 6, True)],
)
def test_interception_needs_five(general, die, caught):
    """K8.3."""
    game = march(war(), R, general, "go doncaster", "intercept lord-fairfax", dice=(die,))
    assert ("Battle of Doncaster" in story(game)) == caught


@pytest.mark.parametrize(
    ("general", "die", "away"), [("charles", 3, False), ("charles", 4, True), ("rupert", 4, False), ("rupert", 5, True)]
)
def test_evasion_needs_four(general, die, away):
    """K8.6."""
    game = march(war(), R, general, "go wakefield", "evade bradford", dice=(die,))
    assert ("Battle of Wakefield" not in story(game)) == away


def test_evasion_is_neither_by_a_rough_link_nor_past_the_attacker():
    """K8.6."""
    game = war()
    place(game, P, "bradford", "waller", east_militia=1)
    place(game, R, "skipton", "rupert", north_militia=1)
    assert offered(march(game, R, "rupert", "go bradford"), "evade") == ["evade wakefield"]


@pytest.mark.parametrize(("brigades", "left"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_half_of_a_dispersing_army_deserts_rounding_down(brigades, left):
    """K8.7."""
    game = war()
    place(game, P, "wakefield", "lord-fairfax", north_militia=brigades)
    assert waiting(march(game, R, "charles", "go wakefield", "disperse"), P, "lord-fairfax") == (left, "north", 2)


@pytest.mark.parametrize(
    ("area", "brigades", "left"), [("scarborough", 2, 2), ("scarborough", 3, 2), ("hull", 3, 3), ("hull", 4, 3)]
)
def test_a_fortress_shelters_one_brigade_more_than_its_size(area, brigades, left):
    """K8.8."""
    game = war()
    place(game, P, area, east_militia=brigades)
    assert at(march(game, R, "charles", f"go {area}", "shelter"), P, area) == (left,)


def test_a_town_gives_no_shelter():
    """K8.8."""
    assert refusal(march(war(), R, "charles", "go wakefield"), "shelter").rule == "K8.8"


@pytest.mark.parametrize(("card", "able"), [("core1", False), ("core2", True)])
def test_activation_is_offered_only_if_the_card_can_move_somebody(card, able):
    """K4.8."""
    game = war()
    clear(game, P, "portsmouth")
    assert (f"play {card} activate" in offered(turn(game, P))) == able


def test_dropping_brigades_does_not_restore_the_allowance():
    """K7.5."""
    game = march(war(), P, "essex", "go tonbridge", "drop south-militia", "drop south-militia", "go lewes")
    assert game.board(P).force.points == 1


@pytest.mark.parametrize(("brigades", "able"), [(5, True), (6, False)])
def test_a_subordinate_is_detached_only_within_the_limit(brigades, able):
    """K7.4."""
    game = war()
    place(game, R, "york", "charles", "rupert", "goring", midlands_veteran=2, north_militia=brigades - 2)
    march(game, R, "rupert", "attach goring", *["take north-militia"] * (brigades - 5), "go thirsk")
    assert ("detach" in offered(game)) == able
