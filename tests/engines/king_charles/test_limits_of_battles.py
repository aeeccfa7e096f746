"""Battles, retreats and sieges (K9 to K11), on both sides of each limit."""

import pytest

from tests.support import play, story
from turnpipe.engines.king_charles.rules.sieges import Blockade

from .table import P, R, at, clear, dead, give, march, offered, place, run, turn, war


def won_by(margin, defenders):
    """Rupert, worth 9 before his die, attacks Essex and some militia in neutral Doncaster."""
    game = war()
    place(game, R, "york", "charles", "rupert", midlands_veteran=2, north_militia=3)
    place(game, P, "doncaster", "essex", east_militia=defenders)
    luck = margin - (9 - defenders - 1)
    march(game, R, "rupert", "go doncaster", "fight", dice=(1 + max(luck, 0), 1 + max(-luck, 0)))
    play(game, *offered(game, "retreat wakefield"))
    return game


def drawn(game):
    return [side.hand_size - 2 for side in game.board(None).sides]


@pytest.mark.parametrize(
    ("margin", "killed", "owner", "spoils"),
    [
        (-1, [1, 1], 0, 0),
        (0, [1, 1], 0, 0),
        (1, [1, 1], 0, 0),
        (2, [0, 1], 0, 0),
        (3, [0, 1], 0, 0),
        (4, [0, 2], R, 0),
        (6, [0, 2], R, 0),
        (7, [0, 3], R, 1),
        (9, [0, 3], R, 1),
    ],
)
def test_each_margin_has_its_result(margin, killed, owner, spoils):
    """K9.5."""
    game = won_by(margin, defenders=4)
    assert [sum(dead(game, seat).values()) for seat in (R, P)] == killed
    assert (game.state.control["doncaster"], drawn(game)) == (owner, [spoils, 0])


@pytest.mark.parametrize(("brigades", "spoils"), [(2, 0), (3, 1)])
def test_spoils_need_a_loser_of_three_brigades(brigades, spoils):
    """K9.5, for the attacker and then for the defender."""
    assert drawn(won_by(7, brigades)) == [spoils, 0]
    game = war()
    place(game, R, "york", "charles", north_militia=brigades)
    place(game, P, "doncaster", "essex", east_militia=4)
    assert drawn(march(game, R, "charles", "go doncaster", "fight", dice=(1, 6))) == [0, spoils]


def test_a_decisive_victory_takes_no_fortress():
    """K9.5, K5.6."""
    game = march(war(), R, "rupert", "go hull", "fight", dice=(1, 1))
    assert (dead(game, P), game.state.control["hull"]) == ({"north-militia": 1}, P)


@pytest.mark.parametrize(
    ("generals", "brigades", "total"),
    [
        ("", 3, 3),
        ("", 4, 3),
        ("waller", 4, 5),
        ("waller", 5, 5),
        ("waller lord-fairfax", 6, 7),
        ("waller lord-fairfax", 7, 7),
        ("waller cromwell", 6, 8),
    ],
)
def test_a_total_counts_brigades_up_to_capacity_and_only_an_abler_second(generals, brigades, total):
    """K1.13, K9.3, K9.5."""
    game = war()
    clear(game, P, "london")
    place(game, P, "doncaster", *generals.split(), east_militia=brigades - 2, south_militia=2)
    march(game, R, "rupert", "go doncaster", *["fight"] * bool(generals), dice=(1, 1))
    assert next(line for line in story(game) if line.startswith("bob: ")).endswith(f"die 1 = {total + 1}")


@pytest.mark.parametrize(
    ("attacker", "town", "cards"),
    [
        (R, "farnham", ["ambiguous-letter", "city-regiments", "hedge-dragoons"]),
        (R, "st-albans", ["ambiguous-letter", "hedge-dragoons"]),
        (P, "farnham", ["hedge-dragoons"]),
    ],
)
def test_a_combat_card_is_your_own_and_its_conditions_hold(attacker, town, cards):
    """K9.4, K15.4."""
    game, generals = war(), {R: "rupert", P: "waller"}
    place(game, attacker, "reading", generals[attacker], north_militia=1)
    place(game, R if attacker == P else P, town, north_militia=1)
    give(game, P, "ambiguous-letter", "city-regiments", "hedge-dragoons", "powick-bridge", "ironsides")
    march(game, attacker, generals[attacker], f"go {town}")
    assert offered(game, "combat") == [f"combat {card}" for card in cards]


@pytest.mark.parametrize(
    ("haven", "owner", "left"),
    [("derby", P, 3), ("derby", 0, 3), ("derby", R, 2), ("manchester", P, 2), ("manchester", R, 2)],
)
def test_a_retreat_costs_one_brigade_for_a_rough_link_or_an_enemy_town_or_both(haven, owner, left):
    """K10.3."""
    game = war()
    game.state.control[haven] = owner
    place(game, R, "doncaster", "rupert", north_militia=3)
    place(game, P, "sheffield", "essex", east_militia=4)
    march(game, R, "rupert", "go sheffield", "fight", f"retreat {haven}", dice=(3, 1))
    assert at(game, P, haven) == ("essex", left)


@pytest.mark.parametrize(("besiegers", "left"), [(0, None), (1, 4)])
def test_a_retreat_goes_to_an_enemy_fortress_only_to_join_its_siege_and_costs_nothing(besiegers, left):
    """K10.1, K10.3."""
    game = war()
    place(game, R, "cirencester", "rupert", north_militia=3)
    place(game, P, "banbury", "essex", east_militia=4)
    place(game, P, "oxford", south_militia=besiegers)
    march(game, R, "rupert", "go banbury", "fight", dice=(3, 1))
    assert offered(game, "retreat oxford") == ["retreat oxford"] * besiegers
    if left:
        play(game, "retreat oxford")
        assert at(game, P, "oxford") == ("essex", left)


def siege(area, brigades, *generals):
    game = war()
    clear(game, P, area)
    place(game, R, area, *generals, midlands_militia=brigades // 2, south_militia=brigades - brigades // 2)
    return game


@pytest.mark.parametrize(("area", "size", "resistance"), [("lynn", 1, 2), ("bristol", 2, 4), ("london", 3, 7)])
def test_investing_needs_a_general_and_more_brigades_than_the_size(area, size, resistance):
    """K11.3."""
    for game, invested in (
        (siege(area, size + 1, "rupert"), True),
        (siege(area, size, "rupert"), False),
        (siege(area, size + 1), False),
    ):
        assert ("play core1 bombard" in offered(turn(game, R))) == invested
        assert game.board(None).sieges[0].resistance == resistance


@pytest.mark.parametrize(
    ("value", "brigades", "points"),
    [(1, 4, [0, 0, 1, 1, 2, 2]), (1, 5, [0, 1, 1, 2, 2, 3]), (2, 4, [0, 1, 1, 2, 2, 3]), (3, 5, [0, 2, 2, 3, 3, 3])],
)
def test_the_bombardment_table(value, brigades, points):
    """K11.4, K11.5."""
    for die, expected in enumerate(points, 1):
        game = turn(
            siege("london", brigades, "rupert"), R, f"play early-ops{value}-1 bombard", "bombard london", dice=(die,)
        )
        assert (game.board(None).sieges[0].points, at(game, R, "london")) == (
            expected,
            ("rupert", brigades - (die == 1)),
        )


@pytest.mark.parametrize(("before", "owner"), [(2, P), (3, R)])
def test_a_fortress_falls_when_the_points_reach_its_resistance(before, owner):
    """K11.7."""
    game = siege("bristol", 3, "rupert")
    game.state.siege_points["bristol"] = before
    assert turn(game, R, "play core1 bombard", "bombard bristol", dice=(3,)).state.control["bristol"] == owner


@pytest.mark.parametrize(("before", "left"), [(2, 0), (3, 0), (4, 1)])
def test_relief_removes_up_to_its_points(before, left):
    """K15.5."""
    game = siege("london", 4, "rupert")
    game.state.siege_points["london"] = before
    assert turn(game, P, "play gloucester-holds event", "pick london").board(None).sieges[0].points == left


@pytest.mark.parametrize(("dice", "owner"), [((1, 4), P), ((1, 2), P), ((1, 1), R)])
def test_a_town_stays_with_its_owner_after_less_than_a_decisive_victory(dice, owner):
    """K9.5. The margins are 1, 3 and 4."""
    assert march(war(), R, "rupert", "go wakefield", "fight", dice=dice).state.control["wakefield"] == owner


def test_besiegers_beaten_by_a_sally_retreat():
    """K11.8."""
    game = war()
    place(game, R, "oxford", "rupert", midlands_militia=3)
    place(game, P, "oxford", east_militia=3)
    march(game, R, "rupert", "sally", dice=(1, 1))
    assert offered(game) == ["retreat banbury", "retreat cirencester", "retreat newbury", "retreat reading"]


@pytest.mark.parametrize(("area", "points"), [("gloucester", 1), ("bristol", 0)])
def test_the_fleet_spares_only_a_port_from_blockade(area, points):
    """K11.6."""
    assert run(siege(area, 3, "rupert"), Blockade(), dice=(1,)).board(None).sieges[0].points == points


def test_a_retreat_to_a_siege_leaves_the_generals_inside():
    """K10.3, K7.10."""
    game = war()
    place(game, R, "cirencester", "rupert", north_militia=3)
    place(game, R, "oxford", "hopton")
    place(game, P, "banbury", "essex", east_militia=4)
    place(game, P, "oxford", south_militia=1)
    march(game, R, "rupert", "go banbury", "fight", "retreat oxford", dice=(3, 1))
    assert at(game, R, "oxford") == ("hopton", 0)
