"""Every clause of the solitaire variant, with worked examples X6 and X8 to X23."""

import re

import pytest

from tests.support import ScriptedChance, play, refusal, start, story
from turnpipe.engines.chance import Chance
from turnpipe.engines.oz.rules.frank import FrankDraws, FrankEquips, FrankMovesOthers, FrankMovesPrime
from turnpipe.saves import Match

from .tables import built_in, each_pack, moves, pack_with, piece, run, side, table, vitality

EVERYWHERE = "axe@1 cap@2 spectacles@3 whistle@4 harness@5 basket@6"


def dealt(*libraries, pack=None):
    """A new solo game whose Library shuffles put these cards on top, in turn."""
    tops = [each.split()[::-1] for each in libraries]

    class Stacked(Chance):
        def shuffle(self, items):
            if "boq" in items:
                top = tops.pop(0)
                items[:] = [card for card in items if card not in top] + top

    game = start("oz", "you", pack=pack or built_in())
    game.start(Stacked(1), telling=True)
    return game


@each_pack
def test_x6_clauses_1_1_and_1_2_set_up():
    game = dealt("lion kiss cap rust bees axe boq spider toto")
    board = game.board(1)
    assert (board.archive, side(game, 2), board.library_size, board.folio_size) == (["axe", "boq"], "spider@7", 52, 8)
    assert [each.face_up for each in board.locations] == [False] * 6
    assert (len(board.hand), game.to_act) == (5, (1,))


def test_a_hand_with_every_prime_is_dealt_again():
    others = ["dorothy", "scarecrow", "woodman", "glinda", "west_witch", "east_witch", "monkey_king", "wizard"]
    pack = pack_with(**{card: {"kind": "minor"} for card in others})
    game = dealt("lion spider cap rust bees", "lion axe cap rust bees spider", pack=pack)
    assert side(game, 2) == "spider@7"


def test_his_first_primes_play_ability_resolves_before_your_turn():
    game = dealt("lion kiss cap rust bees spider", pack=pack_with(spider={"abilities": ["play: discard 1 foe"]}))
    assert len(moves(game, "discard")) == 5


@each_pack
def test_x8_clause_3_1_1_he_hunts_at_once():
    game = table("dorothy@0", "west-witch@3", hand="water", top="soldier lion")
    play(game, "play water")
    assert (game.state.archive, side(game, 2)) == (["west-witch", "soldier", "water"], "lion@7")
    assert game.board(1).sides[1].standing == "good"


def test_he_does_not_hunt_while_he_has_another_prime():
    game = table("dorothy@0", "west-witch@3 spider@4", hand="water")
    play(game, "play water")
    assert (game.state.archive, side(game, 2)) == (["west-witch", "water"], "spider@4")


def test_a_hunt_can_find_the_prime_just_lost():
    game = table("dorothy@0", "west-witch@3!", hand="water", rest=False)
    play(game, "play water")
    assert (side(game, 2), piece(game, "west-witch").wounds) == ("west-witch@7", 0)


@pytest.mark.parametrize(("top", "found"), [("spider lion", "lion"), ("dorothy-2", "west-witch")])
def test_a_hunt_passes_over_forbidden_primes_unless_it_would_fail(top, found):
    pack = pack_with(axe={"name": "Great Spider"}, boq={"name": "Witch of the West"}, dorothy={"copies": 2})
    game = table("dorothy-1@0 boq@1 axe@2", "west-witch@3", hand="water", top=top, rest=False, pack=pack)
    play(game, "play water")
    assert side(game, 2) == f"{found}@7"


@each_pack
def test_x9_clause_3_1_2_returned_cards_go_straight_back():
    game = table("east-witch@0", "lion@2!+shoes", hand="captured lost-shoe")
    library = game.state.library[:]
    play(game, "play captured", "pick lion")
    assert (side(game, 2), piece(game, "lion").wounds, game.state.library) == ("shoes@2 lion@7", 0, library)
    play(game, "play lost-shoe")
    assert (side(game, 2), piece(game, "shoes").host) == ("shoes@1 lion@7", 0)


def test_a_returned_minor_fires_its_play_ability_again():
    game = table("east-witch@0", "lion@2 crows@3", hand="captured boq")
    play(game, "play captured", "pick crows")
    assert (side(game, 2), moves(game)) == ("lion@2 crows@7", ["discard boq"])


def test_a_recovered_prime_of_another_standing_is_archived_with_no_redraw():
    game = table("", "spider@7", top="boq", archive="lion", pack=pack_with(boq={"abilities": ["play: recover char"]}))
    run(game, FrankDraws())
    assert (side(game, 2), game.state.archive) == ("boq@7 spider@7", ["lion"])


@each_pack
def test_x10_clauses_3_1_and_3_1_3_you_pay_tolls_and_he_does_not():
    game = table("dorothy@6", "spider@6+harness")
    play(game, "move dorothy left")
    assert game.state.sp == 7
    assert side(run(game, FrankMovesPrime()), 2) == "harness@5 spider@5"


def test_he_has_no_hand_or_sp_and_never_declines():
    game = table("boq@6 toto@6", "lion@7", top="dorothy", row="plains cornfield palace throne village road")
    run(game, FrankDraws())
    game.state.characters.pop()
    run(game, FrankMovesPrime())
    assert (moves(game), game.state.hands, game.state.banks) == (["pick boq", "pick toto"], [[], []], [0, 0])
    assert refusal(game, "skip").rule == "O8.11"


def test_the_log_says_why_his_sp_and_cards_come_to_nothing():
    game = table("", "wizard@7", top="water", hand="crows")
    game.chance = ScriptedChance.dice(6)
    play(game, "play crows", "at 1", "end")
    assert [line for line in story(game) if "nothing happens" in line] == [
        "Wild Crows: nothing happens, as Frank has no hand",
        "Frank's Oz the Terrible: nothing happens, as Frank has no SP (O8.11)",
    ]


def test_clauses_3_2_to_3_5_come_in_order_after_his_start_abilities():
    game = table("", "spider@5 tinsmith@1 soldier@1!", top="shoes")
    play(game, "end", "pick soldier")
    kinds = ["ended", "healed", "frank-drew", "frank-equipped", "frank-moved", "frank-moved", "frank-stayed", "rolled"]
    assert [each.type for each in game.events] == kinds
    assert side(game, 2) == "tinsmith@1 shoes@2 soldier@2 spider@4"


def test_clause_3_1_1_a_prime_lost_in_his_own_phase_is_replaced_in_time_to_step():
    game = table("", "east-witch@3", top="house boq lion")
    play(game, "end")
    assert (side(game, 2), game.state.archive) == ("lion@6", ["east-witch", "boq", "house"])


@each_pack
def test_x11_clause_3_2_1_an_event_is_yours_and_compulsory():
    game = run(table("boq@5", "spider@7", top="humbug axe cap"), FrankDraws())
    assert (sorted(game.state.hands[0]), game.state.archive) == (["axe", "boq", "cap"], ["humbug"])
    game = run(table("boq@5", "spider@7", top="water toto"), FrankDraws())
    assert (game.state.archive, game.state.library[-1]) == (["water"], "toto")


def test_an_event_of_his_standing_is_played_whatever_yours():
    game = run(table("dorothy@0 boq@5", "spider@7 soldier@4", top="bees"), FrankDraws())
    assert [piece(game, card).wounds for card in ("boq", "soldier")] == [1, 1]


def test_an_effect_with_no_host_is_archived():
    game = run(table("", "spider@7 boq@3", top="enslaved toto"), FrankDraws())
    assert (game.state.archive, game.state.library[-1]) == (["enslaved"], "toto")


@each_pack
def test_x12_a_timed_effect_holds_him_for_two_phases():
    game = table("boq@5", "spider@7", top="sleep water straw")
    play(game, "end")
    assert moves(game) == ["pick boq", "pick spider"]
    play(game, "pick spider")
    assert (side(game, 2), piece(game, "sleep").side) == ("spider@7", 1)
    play(game, "end")
    assert (side(game, 2), game.state.archive) == ("spider@7", ["water", "sleep"])
    play(game, "end")
    assert side(game, 2) == "spider@6"


@each_pack
def test_x13_clause_3_2_2_characters():
    game = run(table("", "spider@7", top="dorothy wizard boq"), FrankDraws())
    assert (game.state.archive, side(game, 2)) == (["dorothy", "wizard"], "boq@7 spider@7")
    assert side(run(table("", "spider@7", top="east-witch"), FrankDraws()), 2) == "east-witch@7 spider@7"


@pytest.mark.parametrize(
    ("card", "his"), [("boq", "spider@7 toto@7"), ("axe", "spider@7 toto@7"), ("sleep", "spider@7")]
)
def test_a_forbidden_card_is_redrawn_unless_it_is_an_effect_or_event(card, his):
    pack = pack_with(**{card: {"name": "Dorothy", "unique": True}})
    game = run(table("dorothy@0", "spider@7", top=f"{card} toto", pack=pack), FrankDraws())
    assert (game.state.archive, side(game, 2)) == ([card], his)


@pytest.mark.parametrize(
    ("yours", "his", "at"),
    [("axe@1", "spider@7", 2), (f"{EVERYWHERE} boq@3", "spider@5", 3), (f"{EVERYWHERE} boq@0", "spider@7", 6)],
)
@each_pack
def test_x14_clause_3_2_4_objects(yours, his, at):
    shoes = piece(run(table(yours, his, top="shoes"), FrankDraws()), "shoes")
    assert (shoes.at, shoes.side, shoes.host) == (at, 2, 0)


def test_his_object_reveals_its_location_and_a_carried_one_counts():
    game = run(table("boq@1+axe", "spider@7", top="shoes", down=[2]), FrankDraws())
    assert (piece(game, "shoes").at, game.board(1).locations[1].face_up) == (2, True)


@each_pack
def test_x15_clause_3_3_equipping():
    game = run(table("dorothy@2", "spider@7 boq@2 winkie-1@2 shoes@2"), FrankEquips())
    assert moves(game) == ["pick boq", "pick winkie-1"]
    assert refusal(game, "pick dorothy").rule == "O8.22"
    game = run(table("dorothy@2", "spider@7 shoes@2"), FrankEquips())
    assert (vitality(game, "dorothy"), side(game, 1)) == (5, "dorothy@2 shoes@2")
    assert not piece(run(table("", "spider@7 shoes@2"), FrankEquips()), "shoes").host


@each_pack
def test_x16_clause_3_3_activating():
    game = run(table("", "spider@5 balloon@5"), FrankEquips())
    assert (side(game, 2), game.state.archive) == ("spider@3", ["balloon"])
    assert side(run(game, FrankMovesPrime()), 2) == "spider@2"


def test_he_uses_an_object_just_equipped_but_never_a_character():
    game = run(table("glinda@2!!", "woodman@2 axe@2"), FrankEquips())
    assert piece(game, "glinda").wounds == 4


@pytest.mark.parametrize(
    ("his", "sentence"),
    [
        ("lion@6 dorothy@7", "Frank's Dorothy steps left to Broad River (6): lowest Vitality (3.4)"),
        ("lion@6 dorothy@7~sleep", "Lion steps left to Munchkin Village (5): the only Prime free to move (3.4)"),
        ("scarecrow@6 dorothy@7", "Scarecrow steps left to Munchkin Village (5): left-most of the weakest (3.4)"),
        ("scarecrow@5 woodman@5", "Tin Woodman steps left to Throne Room (4): not on its colour (3.4)"),
        ("lion@7 woodman@7", "Cowardly Lion steps left to Broad River (6): first by name (3.4)"),
    ],
)
@each_pack
def test_x17_clause_3_4_which_prime_steps(his, sentence):
    game = run(table("", his), FrankMovesPrime())
    assert story(game)[-1].endswith(sentence)
    assert sum(f"{each.id}@{each.at}" not in his for each in game.state.characters) == 1


@each_pack
def test_x18_clauses_2_1_and_3_4_he_ends_only_a_game_that_he_does_not_lose():
    game = run(table("glinda@0", "west-witch@1"), FrankMovesPrime())
    assert side(game, 2) == "west-witch@1"
    assert story(game) == ["Frank's Witch of the West stays: ending the game would lose it, 4 to 5 (3.4)"]
    assert run(table("lion@0", "west-witch@1"), FrankMovesPrime()).outcome().winners == [1, 2]
    game = run(table("dorothy@0", "west-witch@1"), FrankMovesPrime())
    assert (game.to_act, game.scores(), game.outcome().winners) == ((), [3, 4], [2])


@pytest.mark.parametrize(("his", "winners"), [("east-witch@1+shoes", [2]), ("east-witch@1 boq@2~rust", [1, 2])])
def test_clause_3_4_he_counts_attachments_and_his_other_characters(his, winners):
    assert run(table("lion@0", his), FrankMovesPrime()).outcome().winners == winners


def test_clause_3_4_a_barred_prime_lets_a_stronger_one_move():
    pack = pack_with(iron_bar={"abilities": ["static: bar all(enemy char)"]})
    game = run(table("iron-bar@3", "dorothy@4 glinda@7", pack=pack), FrankMovesPrime(), FrankMovesOthers())
    assert side(game, 2) == "dorothy@4 glinda@6"


@each_pack
def test_x19_a_prime_that_would_lose_lets_another_move_and_stays_put():
    game = run(table("lion@0 woodman@0", "east-witch@1 spider@6"), FrankMovesPrime(), FrankMovesOthers())
    assert side(game, 2) == "east-witch@1 spider@5"


@each_pack
def test_x20_the_note_when_you_finish_he_has_his_whole_phase():
    game = table("lion@6", "east-witch@7", sp=2, top="boq")
    play(game, "move lion right", "end")
    assert (side(game, 2), game.scores(), game.outcome().winners) == ("boq@6 east-witch@6", [4, 5], [2])


def test_the_note_when_he_finishes_nothing_else_moves():
    game = table("", "spider@1 boq@6", top="water")
    play(game, "end")
    assert (game.to_act, side(game, 2)) == ((), "spider@0 boq@6")


@each_pack
def test_x21_clause_3_5_the_others_walk():
    game = run(table("", "spider@7 aunt-em@1 boq@2 munchkin-1@3 toto@4 winkie-1@7"), FrankMovesOthers())
    assert side(game, 2) == "aunt-em@1 boq@2 toto@3 munchkin-1@4 winkie-1@6 spider@7"


@each_pack
def test_x22_only_face_up_locations_have_a_colour_and_a_passed_over_prime_walks():
    game = run(table("", "spider@7 boq@6", down=[5]), FrankMovesOthers())
    assert (piece(game, "boq").at, game.board(1).locations[4].id) == (5, "village")
    assert piece(run(game, FrankMovesOthers()), "boq").at == 5
    assert side(run(table("", "lion@7 woodman@7"), FrankMovesPrime(), FrankMovesOthers()), 2) == "lion@6 woodman@6"


def test_clause_3_5_each_decides_from_the_board_that_the_last_one_left():
    """Boq, heading right, turns up the only green Location in time for the soldier to head for it."""
    game = run(table("", "spider@7 boq@3 soldier@3", down=[4]), FrankMovesOthers())
    assert side(game, 2) == "boq@4 soldier@4 spider@7"


def test_the_others_obey_hold_and_bar():
    game = run(table("iron-bar@3", "spider@7 toto@4 boq@6~sleep"), FrankMovesOthers())
    assert side(game, 2) == "toto@4 boq@6 spider@7"


@pytest.mark.parametrize(("archive", "his"), [("boq", "boq@6 spider@6"), ("dorothy", "spider@6"), ("", "spider@6")])
@each_pack
def test_x23_an_empty_library(archive, his):
    game = table("", "spider@7", archive=archive, rest=False)
    play(game, "end")
    assert side(game, 2) == his


def test_each_of_his_acts_is_told_with_its_clause():
    told = []
    for seed in "123456":
        match = Match.new("oz", seed=seed)
        match.auto(moves=None)
        told += [each for _, each in match.story(1) if each.type.startswith("frank-")]
    assert len({each.type for each in told}) >= 7
    assert all(re.search(r"\(\d(\.\d)+\)$", each.text) for each in told)


def test_the_log_tells_two_copies_apart():
    game = run(table("", "spider@7 munchkin-1@2 munchkin-2@5"), FrankMovesOthers())
    assert [line.split(" stays")[0] for line in story(game)] == [f"Frank's Munchkin Farmer #{copy}" for copy in (1, 2)]
