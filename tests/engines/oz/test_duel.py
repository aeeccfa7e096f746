"""Sections 2 to 7, with worked examples X1 to X5 and X7."""

import pytest

from tests.support import ScriptedChance, ended, play, refusal, start, story
from turnpipe.engines.chance import Chance
from turnpipe.engines.oz.rules.rounds import Turn

from .tables import each_pack, moves, pack_with, piece, run, side, table, vitality


def test_set_up_deals_five_each_and_six_locations_face_down():
    board = start("oz", 2).board(1)
    assert [each.hand_size for each in board.sides] == [5, 5]
    assert [each.id for each in board.locations] == [None] * 6
    assert (board.library_size, board.folio_size, board.round, board.active) == (50, 8, 1, 1)


@each_pack
def test_x1_a_gold_die_for_each_character_up_to_six():
    game = table("boq@1 toto@2", duel=True)
    game.chance = ScriptedChance(0, 2, 3, 5, 5, 0)
    board = run(game, Turn(1)).board(1)
    assert (board.blue_dice, board.gold_dice, board.sp) == ([0, 1, 1, 2], [1, 0], 5)
    game = table("boq@1 toto@2 soldier@1 stork@1 princess@1 lion@1 crows@1 wolves@1", duel=True)
    board = run(game, Turn(1)).board(1)
    assert (len(board.blue_dice), len(board.gold_dice)) == (4, 6)


@each_pack
def test_x2_playing_reveals_and_tolls_are_paid_where_it_stands():
    game = table(hand="boq", sp=6, down=[5], duel=True)
    game.state.free_step = True
    play(game, "play boq", "at 5")
    assert (game.board(2).locations[4].id, vitality(game, "boq"), game.state.sp) == ("village", 3, 3)
    play(game, "move boq right")
    assert (vitality(game, "boq"), game.state.sp) == (2, 3)
    assert moves(game, "move") == ["move boq left"]
    play(game, "move boq left")
    assert game.state.sp == 1


@each_pack
def test_x3_standing():
    assert moves(table("dorothy@0", hand="spider bees lion wolves"), "play") == ["play lion", "play wolves"]


@each_pack
def test_x4_a_fallen_bearer_drops_its_object():
    game = table("woodman@1+axe", "boq@1+spectacles", duel=True)
    assert game.scores() == [6, 3]
    play(game, "use axe")
    assert (game.state.sp, game.state.archive, side(game, 2)) == (8, ["boq"], "spectacles@1")
    assert not piece(game, "spectacles").host


@each_pack
def test_x5_b_has_a_last_turn_and_the_finisher_may_lose():
    game = table("lion@6", "wizard@4", sp=2, duel=True)
    play(game, "move lion right", "end")
    assert game.to_act == (2,)
    play(game, "end")
    assert (game.scores(), ended(game)) == ([4, 5], ([2], "finish"))


def test_after_b_finishes_a_has_no_turn():
    game = table("lion@0", "wizard@1", duel=True)
    game.state.banks[1] = 1
    play(game, "end", "move wizard left", "end")
    assert not game.to_act


@each_pack
def test_x7_the_round_limit():
    game = table("dorothy@0 boq@2!", "spider@4", rest=False)
    game.state.round = 50
    play(game, "end")
    assert (game.scores(), ended(game)) == ([5, 5], ([2], "limit"))


def test_finishing_triggers_nothing_and_outlasts_the_prime():
    game = table("west-witch@6", "wizard@7", hand="captured", duel=True)
    play(game, "move west-witch right")
    assert piece(game, "wizard").wounds == 0
    play(game, "play captured", "pick west-witch", "end", "end")
    assert game.outcome().reason == "finish"


def test_the_hand_limit_asks_one_card_at_a_time():
    game = table(hand="boq toto lion axe cap kiss rust bees straw", duel=True)
    play(game, "end", "discard boq")
    assert len(moves(game, "discard")) == 8
    play(game, "discard axe")
    assert (game.to_act, game.state.archive) == ((2,), ["boq", "axe"])


def test_the_inactive_seat_decides_its_own_discard():
    game = table(hand="crows", top="boq", duel=True)
    game.state.hands[1].append(game.state.library.pop())
    play(game, "play crows", "at 1")
    assert (game.to_act, moves(game)) == ((2,), ["discard boq"])


def test_sp_gained_out_of_turn_are_banked():
    game = table("", "boq@4", hand="current", row="plains cornfield palace throne road river", duel=True)
    play(game, "play current")
    assert (game.state.banks, game.state.sp) == ([0, 1], 8)
    play(game, "end")
    assert (game.state.banks, game.state.sp) == ([0, 0], sum(game.state.dice) + 1)


def test_replace_archives_effects_and_reveals_but_nobody_arrives():
    game = table("boq@5", hand="feast", duel=True, pack=pack_with(china={"abilities": ["reveal: sp 3 you"]}))
    game.state.folio.sort(key="china".__eq__)
    play(game, "play feast", "at 5", "replace 5")
    assert (game.state.folio[0], game.state.archive, game.state.sp) == ("village", ["feast"], 9 - 3 - 2 + 3)


def test_an_object_given_to_an_enemy_changes_sides():
    game = table("harness@3", "lion@3", duel=True)
    play(game, "equip harness")
    assert (side(game, 2), vitality(game, "lion")) == ("harness@3 lion@3", 4)


def test_only_end_is_left_after_sixty_actions():
    game = table("boq@1", sp=99, duel=True)
    play(game, *["move boq right", "move boq left"] * 30)
    assert moves(game) == ["end"]
    assert refusal(game, "draw").rule == "O6.5"


def test_an_empty_library_is_refilled_from_the_archive():
    game = table(archive="boq", rest=False, duel=True)
    play(game, "draw")
    assert game.state.hands[0] == ["boq"]
    assert refusal(game, "draw").rule == "O4.9"


@pytest.mark.parametrize(
    ("position", "move", "rule", "cause"),
    [
        ({"hand": "glinda", "sp": 4}, "play glinda", "O4.13", "Glinda costs 5 SP, and you have 4"),
        ({"a": "dorothy@0", "hand": "spider"}, "play spider", "O4.3", "is evil, and your standing is good"),
        ({"hand": "bees"}, "play bees", "O4.5", "no standing"),
        ({"hand": "sleep"}, "play sleep", "O4.6", "goes on a Character"),
        ({"hand": "lost-shoe"}, "play lost-shoe", "O4.13", "needs an Object"),
        ({"a": "boq@2~sleep"}, "move boq left", "O4.8", "held by Poppy Sleep"),
        ({"a": "boq@2", "b": "iron-bar@3"}, "move boq right", "O4.8", "barred from position 3 by Invisible Iron Bar"),
        ({"a": "boq@6"}, "move boq right", "O4.8", "Only a Prime"),
        ({"a": "boq@6", "sp": 1}, "move boq left", "O4.13", "toll of Broad River, this step costs 2 SP"),
        ({"b": "boq@6"}, "move boq left", "O1.7", "not yours"),
        ({"a": "oil-can@1"}, "use oil-can", "O4.12", "only while it is carried"),
        ({"a": "boq@1+axe+shoes oil-can@1"}, "equip oil-can", "O4.11", "fewer than two"),
        ({"a": "boq@1 basket@1"}, "equip basket", "O4.11", "fixture"),
        ({"down": [2]}, "replace 2", "O4.10", "face down"),
        ({"hand": "boq"}, "play boq at 5", "O9.1", "with a comma"),
        ({"a": "boq@1 axe@1"}, "equip axe boq", "O9.1", "'equip CARD, pick CARD'"),
        ({"a": "boq@1"}, "boq right", "O9.1", "move move boq right"),
        ({"hand": "captured"}, "play Carried Off", "O9.1", "Carried Off is captured"),
        ({"a": "winkie-1@1 winkie-2@2"}, "move winkie left", "O9.1", "is winkie-1 or winkie-2"),
        ({"top": "captured"}, "play Carried Off", "O9.1", "is written 'play CARD'"),
    ],
)
def test_a_refusal_gives_its_cause_and_rule(position, move, rule, cause):
    error = refusal(table(duel=True, **position), move)
    assert error.rule == rule
    assert cause in error.message


def test_a_misspelt_choice_is_not_blamed_on_the_card():
    game = table("boq@1 lion@2", hand="astray sleep", duel=True)
    play(game, "play astray")
    assert "'03' is not a Location" in refusal(game, "at 03").message
    play(game, "at 3", "play sleep")
    assert "Cowardly Lion is lion" in refusal(game, "pick cowardly lion").message


def test_uniqueness_holds_across_both_sides():
    game = table("", "lion-2@7", hand="lion-1", duel=True, pack=pack_with(lion={"copies": 2}))
    assert refusal(game, "play lion-1").rule == "O4.7"


def test_a_card_of_any_kind_keeps_out_a_prime_of_its_name():
    game = table("", "axe@7", hand="lion", duel=True, pack=pack_with(axe={"name": "Cowardly Lion"}))
    assert refusal(game, "play lion").rule == "O4.7"


def test_a_peek_is_private_and_a_redeal_respects_it():
    game = table("scarecrow@0", down=[2, 3, 4], duel=True)
    play(game, "use scarecrow", "at 3")
    assert [game.board(seat).locations[2].id for seat in (1, 2, None)] == ["palace", None, None]
    assert ["Glinda" in story(game, seat)[-1] for seat in (1, 2)] == [True, False]
    seen = [{game.redeal(seat, Chance.from_seed(str(n))).state.locations[2].id for n in range(9)} for seat in (1, 2)]
    assert seen[0] == {"palace"}
    assert len(seen[1]) > 1


def test_a_redeal_keeps_what_went_into_a_hand_or_under_the_folio_in_plain_sight():
    game = table("spider@0", "boq@3", hand="captured", duel=True)
    play(game, "play captured", "pick boq", "replace 1")
    for seed in "123":
        state = game.redeal(1, Chance.from_seed(seed)).state
        assert (state.hands[1], state.folio[0]) == (["boq"], "plains")
