"""What a side has seen of the other's types (K14.3): the board shows all that is certain, and no more."""

import pytest

from tests.support import play
from turnpipe.engines.chance import Chance

from .table import P, R, place, turn, war

TYPES = {"m": "north-militia", "w": "wales-militia", "V": "midlands-veteran", "e": "east-militia"}


def post(game, seat, area, *generals, shown="", hidden=""):
    """A stack, with a letter for each brigade that a battle has shown and for each that none has."""
    letters = shown + hidden
    place(game, seat, area, *generals, **{TYPES[letter]: letters.count(letter) for letter in letters})
    game.stacks(seat)[area].seen = sorted(TYPES[letter] for letter in shown)
    return game


def seen(game, seat, area):
    """What the enemy's board shows there, which is also what a spectator's does."""
    enemys, spectators = (
        next(stack.types for stack in game.board(viewer).sides[seat - 1].stacks if stack.area == area)
        for viewer in (R + P - seat, None)
    )
    assert enemys == spectators
    game.check_invariants()
    letters = "".join(letter * enemys.get(kind, 0) for letter, kind in TYPES.items())
    assert len(letters) == sum(enemys.values())
    return letters


def at_york(shown, hidden=""):
    game = war()
    game.state.halted.append("lord-fairfax")  # or he could intercept
    return post(game, R, "york", "charles", "rupert", shown=shown, hidden=hidden)


def march_three(game, *moves, dice=()):
    """Rupert, on a card that lets him lead three brigades."""
    return turn(game, R, "play early-ops1-1 activate", "general rupert", *moves, dice=dice)


def test_a_battle_shows_the_survivors_of_both_sides_and_nobody_who_stayed_away():
    game = post(at_york("", "mmmVV"), P, "doncaster", "essex", hidden="eeee")
    march_three(game, "go doncaster")
    assert (seen(game, R, "doncaster"), seen(game, P, "doncaster")) == ("", "")
    game = post(at_york("", "mmmVV"), P, "doncaster", "essex", hidden="eeee")
    march_three(game, "go doncaster", "fight", dice=(1, 1))
    play(game, "retreat wakefield")
    assert (seen(game, R, "doncaster"), seen(game, R, "york"), seen(game, P, "wakefield")) == ("mVV", "", "eee")


def test_a_beaten_attacker_is_still_known_among_those_he_falls_back_on():
    game = post(at_york("mmmVV"), P, "doncaster", "essex", hidden="eeee")
    march_three(game, "go doncaster", "fight", dice=(1, 4))
    assert (seen(game, R, "york"), seen(game, P, "doncaster")) == ("mmmV", "eee")


@pytest.mark.parametrize(("shown", "hidden", "after"), [("", "w", "mVV"), ("w", "", "mwVV")])
def test_a_garrison_takes_no_part_in_its_relief_and_stays_as_it_was_known(shown, hidden, after):
    """K9.3."""
    game = post(at_york("", "mVV"), R, "newark", shown=shown, hidden=hidden)
    game.state.control["newark"] = R
    post(game, P, "newark", hidden="e")
    march_three(game, "go doncaster", "go newark", dice=(6, 1))
    assert seen(game, R, "newark") == after


@pytest.mark.parametrize(
    ("shown", "hidden", "marching", "staying"),
    [
        ("mmmVV", "", "mVV", "mm"),
        ("mmVV", "m", "VV", "m"),
        ("mmVV", "w", "VV", "m"),
        ("mVV", "mm", "V", ""),
        ("VV", "mmm", "", ""),
        ("mV", "mm", "V", ""),
    ],
)
def test_the_strongest_march_so_the_seen_are_placed_as_far_as_the_unseen_allow(shown, hidden, marching, staying):
    """K7.3."""
    game = at_york(shown, hidden)
    march_three(game, "go doncaster", "done")
    assert (seen(game, R, "doncaster"), seen(game, R, "york")) == (marching, staying)


def test_a_force_that_passes_through_a_stack_mixes_nothing_up():
    game = post(at_york("VV", "m"), R, "doncaster", shown="w", hidden="m")
    march_three(game, "go doncaster")
    assert seen(game, R, "doncaster") == "wVV"
    play(game, "go york", "done")
    assert (seen(game, R, "york"), seen(game, R, "doncaster")) == ("VV", "w")


@pytest.mark.parametrize("kind", "mw")
def test_taking_a_brigade_puts_one_of_each_type_left_behind_in_doubt(kind):
    game = post(at_york("VV"), R, "doncaster", shown="mmw")
    march_three(game, "go doncaster", f"take {TYPES[kind]}", "go york", "done")
    assert (seen(game, R, "york"), seen(game, R, "doncaster")) == ("VV", "m")


@pytest.mark.parametrize("kind", "mV")
def test_dropping_a_brigade_puts_one_of_each_type_that_marches_in_doubt(kind):
    game = march_three(at_york("mVV"), f"drop {TYPES[kind]}", "go doncaster", "done")
    assert (seen(game, R, "doncaster"), seen(game, R, "york")) == ("V", "")


def test_regrouping_without_marching_hides_nothing():
    assert seen(march_three(at_york("mVV"), "drop north-militia", "done"), R, "york") == "mVV"


@pytest.mark.parametrize(("shown", "hidden", "after"), [("mmVV", "", "mVV"), ("mVV", "w", "VV"), ("VV", "m", "V")])
def test_a_desertion_puts_the_weakest_seen_in_doubt(shown, hidden, after):
    game = turn(at_york(shown, hidden), P, "play camp-fever event", "pick york")
    assert seen(game, R, "york") == after


def test_a_recruit_is_not_seen_and_hides_nobody():
    assert seen(turn(at_york("mV"), R, "play core1 recruit", "raise york north-militia"), R, "york") == "mV"


def test_a_dispersed_army_is_known_but_for_its_deserters():
    """K8.7."""
    game = post(at_york("", "mVV"), P, "doncaster", "essex", shown="eeee")
    march_three(game, "go doncaster", "disperse")
    (group,) = (each for each in game.board(R).sides[P - 1].waiting if each.generals[0].id == "essex")
    assert (group.brigades, group.types) == (2, {"east-militia": 2})


def test_a_bot_imagines_the_seen_where_they_are_in_mid_march():
    game = post(at_york("V", "mm"), R, "doncaster", shown="w", hidden="m")
    march_three(game, "go doncaster")
    for seed in range(30):
        other = game.redeal(P, Chance.from_seed(str(seed)))
        play(other, "go york", "done")
        assert "midlands-veteran" in other.stacks(R)["york"].brigades
        assert "wales-militia" in other.stacks(R)["doncaster"].brigades
