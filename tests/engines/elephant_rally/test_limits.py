"""Each rule at its limits: the last case that it covers, and the first that it does not."""

import pytest

from tests.support import ended, play, refusal, start

from .drawings import picture, table

OPEN = "1....... 2....... 3......."


def after(game, moves):
    play(game, *moves.split(", "))
    return game


def offered(game, verb):
    return [move.removeprefix(f"{verb} ") for move in game.moves(game.to_act[0]) if move.startswith(verb)]


def known(game, holder):
    """What each of three seats knows of a hand."""
    return [game.board(seat).elephants[holder - 1].known_cards for seat in (1, 2, 3)]


@pytest.mark.parametrize(("column", "ends_on"), [(3, 3), (4, 2), (7, 5), (8, 8)])
def test_the_mouse_frightens_its_own_column_and_the_three_behind(column, ends_on):
    """E7.4."""
    game = table("1.....o. " + "2".rjust(column, ".").ljust(8, "."), "mouse", version=1)
    assert after(game, "play mouse, hole a7").scores() == [1, ends_on]


def test_the_mouse_may_stay_in_its_hole_but_not_go_under_an_elephant():
    """E7.4."""
    assert offered(after(table("1.M..2.o", "mouse", under="o"), "play mouse"), "hole") == ["a3", "a8"]
    assert refusal(table("1....2..", "mouse", under="o"), "play mouse").rule == "E3.4"


@pytest.mark.parametrize(
    ("lane", "under", "ends_on"),
    [
        ("....2...", ".", 4),
        ("....2...", "t", 2),
        ("tttt2ttt", ".", 4),
        (".2......", "t", 1),
        ("..#.2...", "t", 4),
        ("...C2...", "t", 5),
        ("...M2...", "t", 5),
        ("...m2...", ".", 4),
    ],
)
def test_a_tiger_drives_back_three_from_forest_and_one_from_elsewhere_while_there_is_room(lane, under, ends_on):
    """E7.5, E5.7."""
    assert after(table(f"1....... {lane}", "tiger", under=under, version=1), "play tiger, target 2").scores() == [
        1,
        ends_on,
    ]


def test_a_cow_goes_to_free_pasture_within_two_columns_and_two_lanes():
    """E7.3."""
    game = table("1...... ....... ....... ...C... .#oS2C. .tmk... .......", "cow")
    square = {f"{lane}{column}" for lane in "bcdef" for column in range(2, 7)}
    assert set(offered(after(game, "play cow, cow d4"), "to")) == square - {"d4", "e2", "e3", "e4", "e5", "e6"}


@pytest.mark.parametrize(("cow", "spaces"), [("a1", "a2 a3 b1 b2 b3"), ("b8", "a6 a7 a8 b6 b7")])
def test_a_cow_stays_on_the_course(cow, spaces):
    """E7.3, E1.6."""
    assert offered(after(table("C..1.... ...2...C", "cow", version=1), f"play cow, cow {cow}"), "to") == spaces.split()


def test_a_card_moves_two_cows_and_no_third():
    """E7.3."""
    game = after(table("1.C.C.C. 2.......", "cow g1"), "play cow, cow a3, to b3")
    assert game.moves(1) == ["cow a5", "cow a7", "done"]
    assert after(game, "cow a5, to b5").moves(1) == ["done", "play g1"]


def test_a_cow_with_nowhere_to_go_cannot_be_picked():
    """E7.3, E3.4."""
    assert refusal(table("CC1#.... 2###....", "cow"), "play cow").rule == "E3.4"
    assert offered(after(table("CC1#...C 2###....", "cow"), "play cow"), "cow") == ["a8"]


def test_a_rival_holds_one_cobra_at_most():
    """E7.6."""
    game = after(table(OPEN, "charmer", "charmer", version=1), "play charmer, target 3, done, play charmer")
    assert (offered(game, "target"), game.board(None).cobra_supply) == (["1"], 3)


def test_a_cobra_bites_once_and_leaves_three_cards():
    """E7.6."""
    game = after(table(OPEN, "charmer", "g3 g3 g3 g3 g3 g3", version=1), "play charmer, target 2, done, pass")
    assert after(game, "discard g3, discard g3").to_act == (2,)
    assert (after(game, "discard g3").to_act, len(game.board(2).hand)) == ((3,), 3)
    assert (after(game, "pass, pass, pass").to_act, len(game.board(2).hand)) == ((3,), 6)


def test_a_monkey_needs_a_rival_with_a_card():
    """E7.7."""
    assert offered(after(table(OPEN, "monkey g1", "", "g2", version=1), "play monkey"), "target") == ["3"]


def test_a_bazaar_needs_a_discard_that_is_no_bazaar():
    """E7.8."""
    assert refusal(table(OPEN, "bazaar", discards="bazaar"), "play bazaar").rule == "E3.4"
    assert offered(after(table(OPEN, "bazaar", discards="bazaar g1"), "play bazaar"), "take") == ["g1"]


def test_a_thief_remembers_the_rest_of_what_he_knew_of_the_hand():
    """E10.1. Both cards are known, so whichever the monkey takes, the thief knows the other."""
    game = table(OPEN, "bazaar bazaar g3 g3 g3 g3", "monkey", discards="p6 p7", version=1)
    after(game, "play bazaar, take p6, done, pass, pass, play bazaar, take p7, done")
    game.state.draw_pile += [card for card in game.state.hands[0] if card not in ("p6", "p7")]
    game.state.hands[0] = ["p6", "p7"]
    after(game, "play monkey, target 1")
    (left,) = (card.id for card in game.board(1).hand)
    assert known(game, 1)[1:] == [[left], []]


def test_a_theft_leaves_what_is_known_of_other_hands():
    """E10.1."""
    game = table(OPEN, "bazaar", "monkey", "g1", discards="p7", version=1)
    assert known(after(game, "play bazaar, take p7, done, play monkey, target 3"), 1) == [["p7"]] * 3


@pytest.mark.parametrize(
    ("moves", "left"), [("discard g1", ["p7"]), ("discard p7", []), ("pass, pass, discard p7", ["p7"])]
)
def test_a_known_card_is_forgotten_only_when_its_like_leaves_that_hand(moves, left):
    """E10.1."""
    game = after(table(OPEN, "bazaar g1", "", "p7", discards="p7", version=1), "play bazaar, take p7, done, pass, pass")
    assert known(after(game, moves), 1) == [left] * 3


@pytest.mark.parametrize(
    ("before", "moves", "expected"),
    [
        ("...1....", "play g4", ".......1"),  # E1.5: the last column is short of the line
        (".....1##", "play carpet, done", ".....1##"),  # E6.6: so is a flight to it
        (".....1#.", "play carpet, done", "......#1"),
        ("1.#.....", "play carpet, done", ".1#....."),
        ("1.......", "play carpet, play g1", "...1...."),  # E6.2: one move, with both cards' points
        ("1#......", "play g4, play carpet", ".#1....."),  # E6.2: a modifier played second is on its own
        ("1.......", "play mango, done", "...1...."),  # E6.3
        ("1C......", "play charge, done", ".1C....."),  # E6.5
        ("1Co.....", "play charge, done", "1Co....."),
        ("1M......", "play charge, done", "1M......"),
        (".....1C.", "play charge, play g4", "......1C"),
        ("1m......", "play g2", ".m1....."),  # E8.4: passing a stall gives nothing
        ("1m#.....", "play g1, play carpet", ".m#1...."),
        ("1k#.....", "play g4", ".k#.1..."),  # E8.4: a dead end on a stall still pays
        ("1m....k.", "play g1, play mango", ".m....1."),  # E8.4: one bonus a turn, whichever card earns it
        ("1m..m...", "play g1, done, pass, play g1", ".m..m.1."),
    ],
)
def test_where_a_move_ends(before, moves, expected):
    hand = " ".join(move.removeprefix("play ") for move in moves.split(", ") if move.startswith("play"))
    game = after(table(before, hand, version=1), moves)
    assert (picture(game, 1), bool(game.to_act)) == (expected, True)


@pytest.mark.parametrize(("drawing", "ending"), [("....1... 2.......", ([1], "finish")), ("...1...2", ([2], "pushed"))])
def test_one_step_past_the_last_column_wins(drawing, ending):
    """E9.1, E9.2."""
    assert ended(after(table(drawing, "g4"), "play g4")) == ending


def test_the_sun_sets_after_a_hundred_turns_each_and_no_sooner():
    """E9.4."""
    game = table(".1...... 2.......")
    play(game, *["pass"] * 199)
    assert game.to_act == (2,)
    assert (after(game, "pass").to_act, ended(game)) == ((), ([1], "sunset"))


def test_a_start_space_takes_one_elephant():
    """E2.2."""
    game = start("elephant-rally", 6)
    assert offered(after(game, "start b1, start b2, start c1, start c2, start d1"), "start") == ["d2"]


@pytest.mark.parametrize(
    ("space", "rule"), [("b8", "E7.3"), ("b9", "E1.5"), ("c8", "E1.5"), ("a0", "E1.5"), ("ax", "E1.5")]
)
def test_the_last_space_is_on_the_course_and_the_next_is_not(space, rule):
    """E1.5."""
    assert refusal(after(table("1..C.... 2.......", "cow"), "play cow"), f"cow {space}").rule == rule


def test_a_flight_of_one_more_than_is_left_crosses_from_the_top_lane():
    """E6.6."""
    assert ended(after(table("......1# 2.......", "carpet"), "play carpet, done")) == ([1], "finish")


def test_a_victim_forgets_the_stolen_card_once_the_thief_has_shown_it():
    """E10.1."""
    game = after(table(OPEN, "monkey", "g4", version=1), "play monkey, target 2")
    assert known(game, 1)[1] == ["g4"]
    assert known(after(game, "play g4"), 1)[1] == []


def test_a_dodge_starts_where_the_move_is_blocked_with_the_points_that_are_left():
    """E5.3, E5.4: beside its first space are walls, and one point has gone."""
    game = after(table("#....... 1.#..... #.......", "g4"), "play g4")
    assert (picture(game, 3), offered(game, "dodge")) == ("#....... .1#..... #.......", ["left", "right"])
    assert "3 points" in game.decision.prompt(game)
    assert picture(after(game.copy(), "dodge left"), 3) == "#..1.... ..#..... #......."
    assert picture(after(game.copy(), "dodge right"), 3) == "#....... ..#..... #..1...."


def test_a_second_dodge_starts_where_the_first_led_and_picks_its_side_afresh():
    """E5.4."""
    game = after(table("........ ...#.... 1#...... ........", "mango g4"), "play mango, play g4, dodge left")
    assert (picture(game, 3), offered(game, "dodge")) == ("........ ..1#.... .#......", ["left", "right"])
    assert picture(after(game, "dodge right"), 3) == "........ ...#.... .#...1.."


@pytest.mark.parametrize(
    ("lanes", "moves", "end"),
    [
        (".m...... 1m#..... ........", "dodge left", ".m.1.... .m#..... ........"),
        (".m...... 1m#..... ........", "dodge right", ".m...... .m#..... .1......"),
        (".m...... 1m#..... .#......", "", ".m.1.... .m#..... .#......"),
    ],
)
def test_a_stall_pays_where_a_dodge_ends_and_not_where_it_starts(lanes, moves, end):
    """E8.4, as it is played and as it is foreseen."""
    game = after(table(lanes, "g2"), "play g2")
    if moves:
        assert ("stall on a2" in game.decision.explain(game, 1, moves)) == (moves == "dodge left")
        assert "stall on b2" not in game.decision.explain(game, 1, moves)
        after(game, moves)
    assert picture(game, 3) == end


@pytest.mark.parametrize(("beside", "ends_on", "pays"), [("m", "a4", True), ("#", "b2", False)])
def test_only_the_very_stall_that_a_move_began_on_does_not_pay(beside, ends_on, pays):
    """E8.4: it dodges to the next one in its column, or is at a dead end."""
    game = table(f".{beside}...... 1m#..... .#......", "g1")
    game.state.pieces.elephants[0] = game.course.find("b2")
    assert ("stall" in game.decision.explain(game, 1, "play g1")) == pays
    after(game, "play g1")
    assert (game.state.pieces.elephants[0], game.state.had_bonus) == (game.course.find(ends_on), pays)
