"""Each rule at its limits: the last case that it covers, and the first that it does not."""

import pytest

from tests.support import ended, play

from .tables import moves, pack_with, piece, side, table, vitality


def duel(*sides, **position):
    return table(*sides, duel=True, **position)


def event(ability, *sides, **position):
    """The game just after seat 1 plays a free Event with this ability."""
    game = duel(
        *sides, hand="humbug", pack=pack_with(humbug={"abilities": [f"play: {ability}"], "cost": 0}), **position
    )
    play(game, "play humbug")
    return game


@pytest.mark.parametrize(
    ("move", "cost"),
    [
        ("play glinda", 5),
        ("draw", 1),
        ("replace 1", 2),
        ("move woodman left", 1),
        ("move boq left", 2),
        ("move soldier right", 2),
        ("use woodman", 2),
    ],
)
def test_an_action_can_take_the_last_sp_and_no_more(move, cost):
    """O4.8 to O4.13."""
    poor, exact = (duel("woodman@1 boq@6 soldier@2+harness", "lion@1", hand="glinda", sp=sp) for sp in (cost - 1, cost))
    assert move not in moves(poor)
    play(exact, move)
    assert exact.board(1).sp == 0


@pytest.mark.parametrize(("cards", "discards"), [(7, 0), (8, 8)])
def test_a_hand_of_seven_is_kept(cards, discards):
    """O3.2."""
    game = duel(hand=" ".join(["boq", "toto", "lion", "axe", "cap", "kiss", "rust", "bees"][:cards]))
    play(game, "end")
    assert len(moves(game, "discard")) == discards


def test_a_minor_is_played_anywhere_but_the_opposing_title():
    """O4.4."""
    game = duel(hand="boq")
    play(game, "play boq")
    assert moves(game) == [f"at {at}" for at in range(7)]


@pytest.mark.parametrize(
    ("seat", "character", "ways"),
    [
        (1, "boq@0", "right"),
        (1, "boq@1", "left right"),
        (1, "boq@5", "left right"),
        (1, "boq@6", "left"),
        (1, "dorothy@6", "left right"),
        (1, "dorothy@7", ""),
        (2, "boq@7", "left"),
        (2, "boq@6", "left right"),
        (2, "boq@1", "right"),
        (2, "dorothy@1", "left right"),
        (2, "dorothy@0", ""),
    ],
)
def test_the_ends_of_the_storyline(seat, character, ways):
    """O4.8."""
    game = duel(*[""] * (seat - 1), character)
    game.state.banks[1] = 9
    play(game, *["end"] * (seat - 1))
    assert [move.split()[2] for move in moves(game, "move")] == ways.split()


@pytest.mark.parametrize(
    ("character", "ways"),
    [
        ("boq@1", "left right"),
        ("boq@2", "left"),
        ("boq@3", "left right"),
        ("boq@4", "right"),
        ("dorothy@2", "left right"),
    ],
)
def test_a_bar_stops_only_a_step_onto_its_position(character, ways):
    """O10.8."""
    assert [move.split()[2] for move in moves(duel(character, "iron-bar@3"), "move")] == ways.split()


@pytest.mark.parametrize(("toll", "cost"), [(-2, 1), (-1, 1), (0, 1), (1, 2)])
def test_a_step_never_costs_less_than_one(toll, cost):
    """O4.8."""
    game = duel("boq@1", pack=pack_with(boq={"abilities": [f"static: toll {toll} self"]}))
    play(game, "move boq right")
    assert game.board(1).sp == 9 - cost


def test_a_static_that_does_not_say_here_reaches_the_whole_storyline():
    """O10.7."""
    pack = pack_with(spider={"abilities": ["static: hold all(enemy char minor)"]})
    assert moves(duel("boq@1", "spider@5", pack=pack), "move") == []
    assert moves(duel("boq@1", "spider@5"), "move") == ["move boq left", "move boq right"]


@pytest.mark.parametrize(("left", "able"), [(1, True), (0, False)])
def test_replacing_needs_a_card_in_the_folio(left, able):
    """O4.10, O10.8."""
    game = duel(hand="astray")
    del game.state.folio[left:]
    game.advance()
    assert ("replace 1" in moves(game), "play astray" in moves(game)) == (able, able)


@pytest.mark.parametrize(
    ("position", "able"),
    [
        ("dorothy@1+axe", True),
        ("dorothy@1+axe+shoes", False),
        ("dorothy@1+axe~kiss", True),
        ("dorothy@2", False),
        ("boq@1", False),
    ],
)
def test_a_bearer_stands_there_fits_and_carries_fewer_than_two(position, able):
    """O4.11."""
    assert ("equip cap" in moves(duel(f"{position} cap@1"))) == able


@pytest.mark.parametrize(
    ("prime", "playable"),
    [("", "dorothy humbug spider wizard"), ("lion@0", "dorothy humbug straw"), ("east-witch@0", "bees humbug spider")],
)
def test_standing_binds_primes_and_events_but_for_neutral_events(prime, playable):
    """O4.3, O4.5."""
    game = duel(prime, hand="dorothy spider wizard humbug straw bees")
    assert moves(game, "play") == [f"play {card}" for card in playable.split()]


@pytest.mark.parametrize(
    ("ability", "able"), [("hurt 1 one(char)", False), ("may hurt 1 one(char)", True), ("hurt 1 all(char)", True)]
)
def test_only_a_compulsory_first_choice_needs_a_candidate(ability, able):
    """O4.13."""
    game = duel(hand="humbug", pack=pack_with(humbug={"abilities": [f"play: {ability}"]}))
    assert ("play humbug" in moves(game)) == able


@pytest.mark.parametrize(
    ("character", "value"),
    [("boq@1", 2), ("boq@2", 3), ("boq@5", 2), ("boq@1!", 1), ("boq@1~rust", 0), ("boq@1!~rust", 0), ("stork@6", 1)],
)
def test_vitality_gains_from_a_face_up_colour_and_is_never_negative(character, value):
    """O5.2, O1.5."""
    assert vitality(duel(character, down=[5]), character.partition("@")[0]) == value


@pytest.mark.parametrize(
    ("character", "archived"), [("boq@1", False), ("boq@1+shoes~rust", False), ("boq@1!", True), ("boq@1!+shoes", True)]
)
def test_wounds_archive_at_the_printed_value_whatever_the_vitality(character, archived):
    """O5.3."""
    assert ("boq" in event("hurt 1 one(char)", character).board(1).archive) == archived


@pytest.mark.parametrize(
    ("attacker", "wounds"), [("woodman@6!", [2, 0]), ("woodman@6", [0, 2]), ("woodman@6+shoes", [0, 2])]
)
def test_an_attacker_wins_a_tie(attacker, wounds):
    """O10.8."""
    game = duel(attacker, "lion@6")
    play(game, "use woodman")
    assert [piece(game, card).wounds for card in ("woodman", "lion")] == wounds


@pytest.mark.parametrize(("before", "after"), [("!", 0), ("!!", 0), ("!!!", 1)])
def test_healing_removes_up_to_its_number(before, after):
    """O10.8."""
    assert piece(event("heal 2 one(char)", f"lion@1{before}"), "lion").wounds == after


@pytest.mark.parametrize(
    ("ability", "start", "end"),
    [
        ("push", 3, 1),
        ("push", 2, 0),
        ("push", 1, 0),
        ("advance", 3, 5),
        ("advance", 4, 6),
        ("advance", 5, 6),
        ("advance", 7, 7),
    ],
)
def test_a_push_stops_on_the_own_title_and_an_advance_short_of_the_other(ability, start, end):
    """O10.8, for both sides."""
    game = event(f"{ability} 2 all(char)", f"dorothy@{start}", f"wizard@{7 - start}")
    assert (side(game, 1), side(game, 2)) == (f"dorothy@{end}", f"wizard@{7 - end}")


def test_a_timed_effect_runs_out_on_its_controllers_turns_only():
    """O3.2."""
    game, held = duel("boq@1~sleep~kiss"), []
    for _ in range(4):
        play(game, "end")
        held.append(piece(game, "sleep") is not None)
    assert (held, side(game, 1)) == ([True, True, True, False], "boq@1 kiss@1")


def test_the_fiftieth_round_is_played_and_no_other():
    """O6.5."""
    game = duel("boq@1")
    game.state.round = 49
    play(game, "end", "end", "end")
    assert game.to_act == (2,)
    play(game, "end")
    assert (game.to_act, ended(game)) == ((), ([1], "limit"))


@pytest.mark.parametrize(("his", "over"), [("wizard@1!", False), ("wizard@1", True), ("wizard@1+spectacles", True)])
def test_frank_ends_the_game_unless_he_is_behind(his, over):
    """O8.27."""
    game = table("dorothy@0", his, rest=False)
    play(game, "end")
    assert (not game.to_act) == over


def test_a_use_needs_a_candidate_and_only_characters_step():
    """O4.8, O4.13."""
    assert moves(duel("woodman@1+spectacles", "lion@2"), ("use", "move")) == ["move woodman left", "move woodman right"]


def test_only_your_own_characters_earn_gold_dice():
    """O3.2."""
    game = duel("boq@1 toto@1", "lion@7")
    play(game, "end")
    assert len(game.board(2).gold_dice) == 1


def test_a_fixture_works_as_soon_as_it_is_played_and_a_loose_object_does_not():
    """O4.12."""
    game = duel("boq@1", hand="balloon oil-can")
    play(game, "play balloon", "at 1", "play oil-can", "at 1")
    assert moves(game, "use") == ["use balloon"]


@pytest.mark.parametrize(("down", "value", "ways"), [([], 4, 1), ([4], 3, 2)])
def test_a_face_down_location_has_no_abilities(down, value, ways):
    """O5.2."""
    game = duel("dorothy@4", down=down)
    assert vitality(game, "dorothy") == value
    game = duel("crows@3", row="plains cornfield palace gates village river", down=down)
    assert len(moves(game, "move")) == ways


@pytest.mark.parametrize(("character", "value"), [("boq@0", 2), ("boq@6", 3), ("boq@7", 2)])
def test_the_last_location_has_a_colour_and_a_title_has_none(character, value):
    """O1.6, O5.2."""
    assert vitality(duel(character, row="plains cornfield palace throne river village"), "boq") == value


@pytest.mark.parametrize(("character", "bar"), [("boq@0", 1), ("boq@6", 5)])
def test_a_bar_on_one_side_opens_no_way_on_the_other(character, bar):
    """O4.8."""
    assert moves(duel(character, f"iron-bar@{bar}"), "move") == []


@pytest.mark.parametrize(("words", "places"), [("loc up", "1346"), ("loc down", "25")])
def test_up_and_down_tell_locations_apart(words, places):
    """O10.7."""
    assert moves(event(f"peek one({words})", down=[2, 5])) == [f"at {at}" for at in places]


def test_only_a_face_up_location_is_replaced():
    """O10.8."""
    assert moves(event("replace one(loc)", down=[1, 2, 3, 4])) == ["at 5", "at 6"]


def test_other_leaves_out_the_source_and_nobody_else():
    """O10.7."""
    game = duel("mouse-queen@1 boq@1 toto@1 lion@2")
    play(game, "use mouse-queen")
    assert moves(game) == ["pick boq", "pick toto"]
    game = duel("boq@1 tinsmith@1", pack=pack_with(tinsmith={"abilities": ["use 0: heal 1 one(char here)"]}))
    play(game, "use tinsmith")
    assert moves(game) == ["pick boq", "pick tinsmith"]


def test_a_guard_does_not_keep_out_healing_or_an_advance():
    """O10.8."""
    game = event("heal 1 all(char), advance 1 all(char), push 3 all(char)", "lion@4!~kiss")
    assert (piece(game, "lion").at, piece(game, "lion").wounds) == (5, 0)


def test_a_guard_of_characters_does_not_cover_their_objects():
    """O10.7."""
    assert event("archive all(object)", "north-witch@1 boq@1+axe").board(1).archive == ["axe", "humbug"]


def test_the_second_seat_of_a_duel_may_decline_and_peek_as_frank_may_not():
    """O8.11, O10.4."""
    pack = pack_with(wizard={"abilities": ["start: may peek all(loc down)"]})
    game = duel("", "wizard@7", down=[1], pack=pack)
    play(game, "end")
    assert moves(game) == ["skip", "yes"]
    play(game, "yes")
    assert game.board(2).locations[0].id == "plains"
    game = table("", "wizard@7", down=[1], pack=pack, rest=False)
    play(game, "end")
    assert (game.board(1).round, game.board(1).locations[0].id) == (2, None)


def test_alone_you_still_decline_and_peek():
    """O8.5."""
    game = table("scarecrow@0", "wizard@7", hand="toto", down=[2])
    play(game, "use scarecrow", "play toto", "at 0")
    assert (game.board(1).locations[1].id, moves(game)) == ("cornfield", ["at 2", "skip"])


def test_frank_leaves_your_objects_and_his_carried_ones_where_they_are():
    """O8.22."""
    game = table("boq@5 axe@5", "wizard@7+shoes soldier@7", rest=False)
    play(game, "end")
    assert (game.board(1).round, side(game, 1), vitality(game, "boq")) == (2, "axe@5 boq@5", 3)


def test_a_held_prime_does_not_end_the_game_however_far_ahead():
    """O8.25."""
    game = table("", "wizard@1~sleep", rest=False)
    play(game, "end")
    assert (game.to_act, side(game, 2)) == ((1,), "wizard@1")


@pytest.mark.parametrize(("minor", "down", "end"), [("boq@4", [], 5), ("boq@4", [5], 3), ("stork@5", [], 4)])
def test_his_minors_head_only_for_a_colour_that_shows(minor, down, end):
    """O8.31, O1.5."""
    game = table("", f"wizard@7 {minor}", down=down, rest=False)
    play(game, "end")
    assert piece(game, minor.partition("@")[0]).at == end


def test_sp_gained_just_before_the_roll_are_banked_and_so_not_lost():
    """O3.2, O3.3."""
    game = duel("boq@1~sleep", pack=pack_with(sleep={"lasts": 1, "abilities": ["archived: sp 3 you"]}))
    play(game, "end", "end")
    board = game.board(1)
    assert board.sp == sum(board.blue_dice + board.gold_dice) + 3


def test_frank_hands_over_an_event_even_if_its_first_step_has_no_candidate():
    """O8.15."""
    pack = pack_with(humbug={"abilities": ["play: return one(object), draw 1 you"]})
    game = table("", "wizard@7", top="humbug boq", pack=pack)
    play(game, "end")
    assert [card.id for card in game.board(1).hand] == ["boq"]
