"""The ability language at work (section 10)."""

import pytest

from tests.support import ScriptedChance, play, refusal, story

from .tables import moves, pack_with, piece, side, table


def event(ability, a="", b="", **position):
    """The game just after seat 1 plays an Event with this ability."""
    pack = pack_with(humbug={"abilities": [f"play: {ability}"], "cost": 0})
    game = table(a, b, hand="humbug", duel=True, pack=pack, **position)
    play(game, "play humbug")
    return game


@pytest.mark.parametrize(
    ("words", "picks"),
    [
        ("own char", "boq dorothy"),
        ("enemy char", "kalidah-1 spider"),
        ("char prime", "dorothy spider"),
        ("char minor blue", "boq kalidah-1"),
        ("char evil is-beast", "kalidah-1 spider"),
        ("char not-beast", "boq dorothy"),
        ("char max3", "boq dorothy kalidah-1"),
    ],
)
def test_filters(words, picks):
    game = event(f"hurt 1 one({words})", "dorothy@1 boq@2", "spider@3 kalidah-1@4")
    assert moves(game) == [f"pick {card}" for card in picks.split()]


def test_a_face_down_location_has_no_colour():
    assert moves(event("may reveal one(loc blue)", down=[5])) == ["at 2", "skip"]


def test_push_stops_at_home_and_advance_before_the_goal():
    game = event("push 3 all(own char), advance 3 all(enemy char)", "boq@2~sleep", "spider@2 soldier@1")
    assert (side(game, 1), side(game, 2)) == ("boq@0 sleep@0", "soldier@1 spider@1")


def test_it_is_the_latest_choice():
    game = event("hurt 1 one(char), advance 2 it", "boq@2", "spider@7")
    play(game, "pick spider")
    assert (side(game, 2), piece(game, "spider").wounds) == ("spider@5", 1)


@pytest.mark.parametrize(("answer", "sp"), [("yes", 12), ("skip", 10)])
def test_may_declines_one_step_only(answer, sp):
    game = event("may sp 2 you, sp 1 you")
    play(game, answer)
    assert game.state.sp == sp


def test_need_abandons_the_rest_and_the_event_is_still_archived():
    game = event("need all(char), sp 2 you")
    assert (game.state.sp, game.state.archive) == (9, ["humbug"])


@pytest.mark.parametrize(("die", "wounds"), [(5, 0), (6, 1)])
def test_chance(die, wounds):
    game = table("princess@1", duel=True)
    game.chance = ScriptedChance.dice(die)
    play(game, "move princess right")
    assert piece(game, "princess").wounds == wounds


def test_recover_takes_the_top_most():
    assert event("recover char", archive="boq toto axe").state.hands[0] == ["toto"]


def test_guard_protects_from_either_side():
    game = event("hurt 1 all(char), return one(char)", "boq@2~kiss lion@1", "spider@3")
    assert (piece(game, "boq").wounds, moves(game)) == (0, ["pick lion", "pick spider"])
    assert "guarded" in refusal(game, "pick boq").message


def test_a_weaker_attacker_is_wounded_and_a_use_is_once_a_turn():
    game = table("boq@3+axe", "glinda@3", duel=True)
    play(game, "use axe")
    assert [piece(game, card).wounds for card in ("boq", "glinda")] == [1, 0]
    assert refusal(game, "use axe").rule == "O4.12"


def test_a_character_goes_first_and_then_its_effects_by_id():
    assert event("archive one(char)", "boq@2~sleep~rust").state.archive == ["boq", "rust", "sleep", "humbug"]


def test_reveal_then_the_locations_arrive_then_the_characters():
    pack = pack_with(
        cornfield={"abilities": ["arrive: sp 2 you", "reveal: sp 1 you"]}, boq={"abilities": ["arrive: sp 3 you"]}
    )
    game = table("boq@1", down=[2], duel=True, pack=pack)
    play(game, "move boq right")
    assert [line[-4] for line in story(game)[-3:]] == ["1", "2", "3"]


def test_an_ability_resolves_from_where_its_source_was_last():
    pack = pack_with(
        humbug={"abilities": ["play: archive one(own char)"]}, boq={"abilities": ["archived: hurt 1 all(char here)"]}
    )
    game = table("boq@2", "spider@2 lion@3", hand="humbug", duel=True, pack=pack)
    play(game, "play humbug")
    assert [piece(game, card).wounds for card in ("spider", "lion")] == [1, 0]


def test_an_endless_chain_stops_after_fifty_abilities():
    pack = pack_with(boq={"abilities": ["arrive: sp 1 you, push 1 self, advance 1 self"]})
    game = table("boq@1", duel=True, pack=pack)
    play(game, "move boq right")
    assert game.state.sp == 8 + 50


def test_an_effect_on_an_object_travels_and_leaves_with_it():
    pack = pack_with(sleep={"host": "object", "abilities": []})
    game = table("boq@1+axe", hand="sleep lost-shoe", duel=True, pack=pack)
    play(game, "play sleep", "move boq right")
    assert piece(game, "sleep").at == 2
    play(game, "play lost-shoe")
    assert game.state.archive == ["sleep", "lost-shoe"]


@pytest.mark.parametrize(
    ("ability", "told"),
    [
        ("heal 2 one(char)", "you's Boq has no wounds to heal"),
        ("push 1 one(char)", "you's Boq can go no further"),
        ("recover object", "there is nothing to recover"),
        ("draw 1 you", "there is nothing to draw"),
    ],
)
def test_a_step_that_comes_to_nothing_says_so(ability, told):
    assert story(event(ability, "boq@0", rest=False))[-1] == f"Humbug: {told}"
