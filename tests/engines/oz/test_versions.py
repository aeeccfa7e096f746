"""What rules version 2 corrected, each beside the way that version 1 still plays it."""

import pytest

from tests.support import described, ended, play, refusal, story
from turnpipe.engines.oz.rules.frank import FrankEquips, FrankMovesOthers, FrankMovesPrime
from turnpipe.saves import Match

from .tables import moves, pack_with, piece, run, side, table, vitality
from .test_bots import choice

TOLL_GATE = {"cornfield": {"abilities": ["static: entry 2 all(char not-flying)"]}}


def fresh_turn(*sides, sp, **position):
    """A duel in which seat 1's second turn has just begun."""
    game = table(*sides, duel=True, **position)
    play(game, "end", "end")
    game.state.sp = sp
    game.advance()
    return game


def test_new_games_play_by_version_2_and_a_version_1_save_has_nothing_new(sh):
    new, old = (sh(f"oz new --seed 1 {flag}").json for flag in ("", "--rules-version 1 --pack default@1"))
    assert (new["rules"], new["state"]["game"]["free_step"]) == (2, True)
    assert (old["rules"], old["options"], old["pack"]["version"]) == (1, {}, 1)
    assert "free_step" not in old["state"]["game"]


# The free step (O4.14, O4.15)


def test_one_step_a_turn_is_free_even_straight_off_the_title():
    game = fresh_turn("boq@3", hand="dorothy", sp=3)
    assert game.decision.prompt(game) == "Round 2: 3 SP to spend, and a free step"
    play(game, "play dorothy")
    assert game.decision.explain(game, 1, "move dorothy right").startswith("free: ")
    play(game, "move dorothy right")
    assert (side(game, 1), game.state.sp, game.board(1).free_step) == ("dorothy@1 boq@3", 0, False)
    assert moves(game) == ["end"]
    play(game, "end")
    assert game.board(2).free_step


def test_a_free_step_is_not_kept_for_the_next_turn():
    game = fresh_turn("boq@3", sp=1)
    play(game, "move boq left", "move boq left")
    assert game.state.sp == 0


def test_the_free_step_still_pays_a_toll():
    assert "costs 1 SP, and you have 0" in refusal(fresh_turn("boq@6", sp=0), "move boq left").message
    game = fresh_turn("boq@6", sp=1)
    play(game, "move boq left")
    assert game.state.sp == 0


def test_the_free_step_outlasts_other_actions_and_is_spent_by_a_step_that_paid_a_toll():
    game = fresh_turn("boq@6", sp=3)
    play(game, "draw", "move boq left")
    assert game.state.sp == 1
    play(game, "move boq left")
    assert game.state.sp == 0


def test_version_1_has_no_free_step():
    assert moves(fresh_turn("boq@3", sp=0, rules=1)) == ["end"]


# A charge for entry (O10.8)


@pytest.mark.parametrize(
    ("start", "way", "cost"),
    [("boq@1", "right", 3), ("boq@3", "left", 3), ("boq@1", "left", 1), ("boq@2", "right", 1), ("stork@1", "right", 1)],
)
def test_entry_is_paid_for_a_step_onto_the_location_alone(start, way, cost):
    move, pack = f"move {start[:-2]} {way}", pack_with(**TOLL_GATE)
    assert refusal(table(start, "spider@7", sp=cost - 1, pack=pack), move).rule == "O4.13"
    game = table(start, "spider@7", sp=cost, pack=pack)
    play(game, move)
    assert game.state.sp == 0


@pytest.mark.parametrize(
    ("start", "way", "statics", "cost"),
    [
        ("boq@1", "right", "entry 2 all(char), entry 1 all(char)", 4),
        ("boq@3", "left", "entry 2 all(char), entry 1 all(char)", 4),
        ("boq@0", "right", "entry 2 all(char)", 1),
        ("boq@4", "left", "entry 2 all(char)", 1),
        ("boq@1", "right", "entry 2 all(char), toll -2 all(char)", 3),
    ],
)
def test_entries_stack_reach_one_step_and_come_on_top_of_the_least_price(start, way, statics, cost):
    """O4.8, O10.5."""
    game = table(start, "spider@7", pack=pack_with(cornfield={"abilities": [f"static: {statics}"]}))
    play(game, f"move boq {way}")
    assert 9 - game.state.sp == cost


def test_entry_is_named_and_the_free_step_pays_it():
    game = fresh_turn("boq@1", sp=1, pack=pack_with(**TOLL_GATE))
    assert "toll of Cornfield, this step costs 2 SP" in refusal(game, "move boq right").message
    assert "pays 2 SP more to step here" in described(game, "cornfield")


def test_entry_costs_nothing_to_frank_or_a_card_played_there_or_while_face_down():
    pack = pack_with(**TOLL_GATE)
    assert side(run(table("", "spider@3", pack=pack), FrankMovesPrime()), 2) == "spider@2"
    game = table("toto@1", "spider@7", hand="boq", sp=4, down=[2], pack=pack)
    play(game, "move toto right", "play boq", "at 2")
    assert (side(game, 1), game.state.sp) == ("boq@2 toto@2", 0)


# Vitality 0 (O5.6, O5.7)


@pytest.mark.parametrize(
    ("yours", "hand", "made", "falls"),
    [
        ("munchkin-1@2+harness", "", ["move munchkin-1 left"], "munchkin-1"),  # X24
        ("munchkin-1@2+harness", "", ["replace 2"], "munchkin-1"),
        ("boq@2!+harness", "", ["move boq left"], "boq"),
        ("boq@2+harness", "", ["move boq left"], None),
        ("kalidah-1@1~rust harness@1", "", ["equip harness"], "kalidah-1"),
        ("lion@1~rust harness@1", "", ["equip harness"], None),
        ("toto@1 harness@1", "", ["equip harness"], "toto"),
        ("boq@1 west-witch@0", "rust", ["play rust", "pick boq"], "boq"),
        ("boq@1+harness", "wolves", ["play wolves", "at 0"], None),
        ("soldier@1~rust~kiss", "slate", ["play slate", "pick kiss"], "soldier"),
    ],
)
def test_a_character_is_archived_as_its_vitality_reaches_0(yours, hand, made, falls):
    for rules in (1, 2):
        game = table(yours, hand=hand, duel=True, rules=rules)
        play(game, *made)
        fallen = [card for card in game.state.archive if game.faces[card].vitality]
        assert fallen == ([falls] if falls and rules == 2 else [])
        assert not falls or rules == 2 or vitality(game, falls) == 0


def test_a_fatal_step_is_explained_and_drops_what_was_carried():
    game = table("munchkin-1@2+harness", duel=True)
    assert game.decision.explain(game, 1, "move munchkin-1 left").endswith("1 to 0, so it is archived")
    play(game, "move munchkin-1 left")
    assert (side(game, 1), piece(game, "harness").host) == ("harness@1", 0)


def test_one_fall_can_cause_another_and_triggers_archived():
    pack = pack_with(toto={"abilities": ["static: vit 1 all(own char other)"]})
    game = table("toto@1 harness@1 aunt-em@3~rust", duel=True, pack=pack)
    play(game, "equip harness")
    assert (game.state.archive, len(game.state.hands[0])) == (["toto", "aunt-em", "rust"], 1)


def test_all_at_0_go_together_in_board_order_though_the_first_was_what_drained_the_rest():
    pack = pack_with(boq={"abilities": ["static: vit -2 all(char)"]})
    game = table("soldier@3 lion@1", "toto@2", hand="boq", duel=True, pack=pack)
    play(game, "play boq", "at 0")
    assert game.state.archive == ["boq", "toto", "soldier"]


def test_a_prime_that_enters_at_0_falls_at_once():
    game = table(
        "", "toto@2", hand="lion", duel=True, pack=pack_with(toto={"abilities": ["static: vit -4 all(enemy char)"]})
    )
    play(game, "play lion")
    assert game.state.archive == ["lion"]


@pytest.mark.parametrize(
    ("his", "duel", "fallen"),
    [
        ("spider@7", False, []),
        ("spider@6", False, ["spider"]),
        ("spider@7!", False, ["spider"]),
        ("spider@7+shoes", False, ["spider"]),
        ("spider@7 toto@7", False, ["toto"]),
        ("spider@7 east-witch@7", False, ["east-witch", "spider"]),
        ("spider@7", True, ["spider"]),
    ],
)
def test_only_franks_only_prime_is_spared_and_only_untouched_on_his_title(his, duel, fallen):
    pack = pack_with(boq={"abilities": ["static: vit -9 all(enemy char)"]})
    game = table("", his, hand="boq", top="lion", duel=duel, pack=pack)
    play(game, "play boq", "at 0")
    assert game.state.archive == fallen


def test_a_character_falls_when_the_effect_that_kept_it_runs_out():
    game = table("boq@1~rust~sleep", duel=True, pack=pack_with(sleep={"abilities": ["static: vit 1 host"], "lasts": 1}))
    play(game, "end", "end")
    assert side(game, 1) == ""


def test_franks_own_steps_and_objects_can_cost_him_a_character():
    game = run(table("", "east-witch@2!+harness~rust~kiss", top="lion"), FrankMovesPrime())
    assert side(game, 2) == "harness@1 lion@7"
    assert side(run(table("", "spider@7 toto@1 harness@1"), FrankEquips()), 2) == "harness@1 spider@7"
    assert side(run(table("", "spider@7 toto@4~kiss~rust~courage"), FrankMovesOthers()), 2) == "toto@3 spider@7"


def test_a_hunt_ends_even_if_no_prime_can_live():
    game = table("", "spider@6", hand="boq", pack=pack_with(boq={"abilities": ["static: vit -9 all(enemy char)"]}))
    play(game, "play boq", "at 0")
    game.check_invariants()
    assert sum("hunts" in line for line in story(game)) == 1


# The limit (O6.6)


@pytest.mark.parametrize(("rules", "duel", "winners"), [(1, False, [1]), (2, False, [2]), (2, True, [1])])
def test_waiting_for_the_limit_loses_to_frank_alone(rules, duel, winners):
    game = table("glinda@0 lion@0", "spider@1", rest=False, rules=rules, duel=duel)
    game.state.round = 50
    play(game, *["end"] * (1 + duel))
    assert ended(game) == (winners, "limit")


def test_frank_does_not_win_before_the_last_round_is_played():
    game = table("glinda@0", "spider@7", rest=False)
    game.state.round = 49
    play(game, "end")
    assert (list(game.to_act), game.state.round) == ([1], 50)


def test_a_finish_in_the_last_round_is_scored():
    game = table("glinda@0 lion@6", "spider@1", rest=False)
    game.state.round = 50
    play(game, "move lion right", "end")
    assert ended(game) == ([1], "finish")


def test_a_player_who_never_moves_never_wins():
    for seed in range(10):
        match = Match.new("oz", seed=str(seed))
        while offered := match.view(1).moves:
            plays = [move for move in offered if move.startswith("play")]
            match.move(plays[0] if plays else "end" if "end" in offered else offered[0])
        assert match.view().winners != [1]


# The bots


def test_greedy_takes_the_free_step_and_shuns_a_fatal_one():
    assert choice(fresh_turn("boq@1", sp=0), "greedy") == "move boq right"
    assert choice(fresh_turn("princess@3!+harness", sp=0), "greedy") == "end"


def test_greedy_drains_the_character_that_it_can_archive():
    game = table("west-witch@0", "lion@4 boq@1", hand="rust", duel=True)
    play(game, "play rust")
    assert {choice(game, "greedy", seed) for seed in "12345"} == {"pick boq"}


@pytest.mark.parametrize("bot", ["greedy", "search:30"])
def test_near_the_limit_a_bot_finishes_on_a_thin_lead(bot):
    game = table("glinda@6", "spider@1", sp=2, rest=False)
    game.state.round = 50
    assert choice(game, bot) == "move glinda right"
