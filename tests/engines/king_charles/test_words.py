"""What `moves --explain`, `describe` and the board's warnings tell a player."""

from tests.support import described_now, play

from .table import P, R, clear, give, march, place, turn, war


def explained(game, move):
    return game.decision.explain(game, game.to_act[0], move)


def test_the_enemys_strength_is_bounded_by_the_types_that_he_has_in_play():
    assert "a draw costs each side a brigade, and you retreat" in explained(march(war(), R, "rupert"), "go wakefield")
    assert "battle at 7 against 3 (you win" in explained(march(war(), R, "rupert"), "go wakefield")
    game = war()
    place(game, P, "norwich", east_veteran=1)
    assert "against 3 to 4 (at best you win" in explained(march(game, R, "rupert"), "go wakefield")


def test_a_march_tells_who_may_intercept_it():
    game = march(war(), R, "charles")
    assert explained(game, "go doncaster").endswith("lord-fairfax (33%) may intercept")
    assert "intercept" not in explained(game, "go thirsk")
    assert game.chance.used == 0


def test_leaving_a_siege_gives_it_up_and_frees_the_garrison_to_intercept():
    game = war()
    place(game, R, "london", "rupert", north_militia=2)
    place(game, P, "london", "essex", south_militia=2)
    march(game, R, "rupert")
    assert explained(game, "go reading").endswith("essex (17%) may intercept; gives up the siege of london")
    play(game, "drop north-militia")
    assert explained(game, "go reading") == "1 point: reading (neutral town)"


def test_the_odds_of_an_interception_count_a_lone_general_who_would_take_command():
    game = war()
    place(game, P, "doncaster", "thomas-fairfax")
    march(game, R, "charles", "go doncaster")
    assert "battle at 5 against" in explained(game, "intercept lord-fairfax")


def test_a_march_onto_the_lone_king_says_whether_he_can_flee():
    game = war()
    place(game, R, "maidstone", "charles")
    assert "drives off" in explained(march(game, P, "essex"), "go maidstone")
    game.state.control["oxford"] = P
    assert "captures the King" in explained(game, "go maidstone")


def test_joining_a_siege_a_sally_and_a_parting_are_explained():
    game = war()
    place(game, R, "oxford", "rupert", midlands_militia=2)
    place(game, P, "oxford", south_militia=3)
    place(game, P, "farnham", "essex", "waller", south_militia=1)
    march(game, P, "essex", "attach waller", "go reading")
    assert explained(game, "go oxford").endswith("joins the siege")
    assert explained(game, "detach") == "waller stays at reading"
    play(game, "done")
    assert "battle at 4 against 3" in explained(turn(game, R, "play core1 activate", "general rupert"), "sally")


def test_an_event_with_no_target_says_so():
    game = war()
    give(game, R, "forlorn-hope", "hotham-wavers")
    assert "nothing would come of it" in explained(turn(game, R), "play forlorn-hope event")
    assert "nothing" not in explained(game, "play hotham-wavers event")  # though the enemy has no card to discard
    place(game, R, "scarborough", "rupert", north_militia=2)
    assert "nothing" not in explained(game, "play forlorn-hope event")
    assert explained(game, "play core2 bombard") == "bombard scarborough at +1"


def test_a_port_that_the_fleet_supplies_is_pointed_out():
    game = march(war(), R, "rupert")
    assert "this port cannot be blockaded" in explained(game, "go scarborough")
    assert "The fleet supplies it" in described_now(game, "hull", R)
    assert "fleet" not in described_now(game, "newcastle", R) + described_now(game, "dover", R)


def test_describe_gives_the_pool_to_its_owner_alone():
    game = war()
    assert described_now(game, "south-veteran", R) == "Now (royalist): 0 in your pool, 2 in the reserve, 0 dead."
    for viewer in (P, None):
        assert described_now(game, "south-veteran", viewer) == "Now (royalist): 2 in the reserve, 0 dead."


def test_describe_warns_of_isolation_and_hunger():
    game = war()
    clear(game, R, "truro")
    place(game, P, "kendal", north_militia=1)
    assert "would become neutral" in described_now(game, "truro", None)
    assert "out of supply" in described_now(game, "kendal", None)


def test_the_board_warns_of_the_capital_and_of_a_low_score():
    game = war()
    assert game.board(None).warnings == []
    place(game, R, "london", "rupert", north_militia=1)
    assert "The capital is besieged" in game.board(None).warnings[0]
    clear(game, P, "london")
    game.state.control.update(dict.fromkeys(game.state.control, R))
    capital, score = game.board(None).warnings
    assert "if he still holds london" in capital
    assert "parliament score is below" in score
