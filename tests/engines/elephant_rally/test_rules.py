import pytest
from msgspec import structs

from tests.support import ended, play, refusal, start, story
from turnpipe.engines.chance import Chance
from turnpipe.engines.elephant_rally.rules import movement
from turnpipe.engines.elephant_rally.rules.course import AHEAD
from turnpipe.engines.elephant_rally.rules.endings import endings

from .drawings import table

OPEN = "1....... 2....... 3......."


def test_placing_runs_backwards_to_the_first_player_who_then_begins():
    game = start("elephant-rally", 4, seed="order")
    first, order = game.board(None).first_seat, []
    while game.board(None).decision.kind == "place":
        assert not any(game.state.hands)
        order += game.to_act
        play(game, game.moves(order[-1])[0])
    assert order == [(first - 1 + later) % 4 + 1 for later in (3, 2, 1, 0)]
    assert (game.to_act, [len(hand) for hand in game.state.hands]) == ((first,), [6] * 4)


@pytest.mark.parametrize(("players", "course", "mouse"), [(3, "village", "b10"), (5, "highlands", "c7")])
def test_the_default_courses(players, course, mouse):
    board = start("elephant-rally", players).board(None)
    assert (board.course, board.mouse, board.length, len(board.cows), board.draw_pile) == (course, mouse, 59, 10, 72)


def test_the_sun_sets_on_players_who_only_pass():
    game = table("..1..... ..2..... 3.......")
    play(game, *["pass"] * 300)
    assert not game.to_act
    assert ended(game) == ([1, 2], "sunset")
    assert [racer.place for racer in game.board(None).elephants] == [1, 1, 3]


def test_an_empty_draw_pile_is_remade_with_the_cards_just_played():
    game = table(OPEN, "p5 g1 g1 g2 g2")
    game.state.discards, game.state.draw_pile = game.state.draw_pile[1:], game.state.draw_pile[:1]
    play(game, "play p5")
    assert (len(game.state.hands[0]), game.state.discards) == (6, [])
    game.check_invariants()


@pytest.mark.parametrize(
    ("drawing", "moves"),
    [("......1. 2.......", "play carpet, done"), ("...1.k.. 2.......", "play g2"), ("....1.m. 2.......", "play g2")],
)
def test_flights_and_bonuses_can_win(drawing, moves):
    game = table(drawing, "carpet g2")
    play(game, *moves.split(", "))
    assert (ended(game), game.scores()) == (([1], "finish"), [9, 1])


def test_a_stall_pays_nothing_to_an_elephant_that_never_left_it():
    game = table("2#...... 1#......", "", "g1", under="k")
    play(game, "pass", "play g1", "done")
    assert game.scores() == [1, 1]


def test_the_story_tells_pushes_and_dodges():
    game = table("........ 12.C.... ........", "g4")
    play(game, "play g4", "dodge right")
    assert story(game)[1:] == [
        "p1 goes 1 ahead to b2 pushing p2 into the cow at b4",
        "p1 dodges 1 right, then goes 2 ahead to c4",
    ]


def test_a_stolen_card_is_known_to_thief_and_victim_alone():
    game = table(OPEN, "monkey", "p7", "g1", version=1)
    play(game, "play monkey", "target 2")
    assert ["p7" in story(game, seat)[-1] for seat in (1, 2, 3, None)] == [True, True, False, False]
    assert [game.board(seat).elephants[0].known_cards for seat in (2, 3)] == [["p7"], []]
    hands = [{game.redeal(seat, Chance.from_seed(str(n))).state.hands[0][0] for n in range(9)} for seat in (2, 3)]
    assert hands[0] == {"p7"} != hands[1]


def test_a_bazaar_card_is_known_to_all_until_it_is_played_or_may_be_stolen():
    game = table(OPEN, "bazaar g1", "monkey", discards="p7", version=1)
    play(game, "play bazaar", "take p7", "done")
    assert game.board(None).elephants[0].known_cards == ["p7"]
    robbed = game.copy()
    play(robbed, "play monkey", "target 1")
    assert robbed.board(3).elephants[0].known_cards == []
    play(game, "pass", "pass", "discard p7")
    assert game.board(None).elephants[0].known_cards == []


def test_a_charmer_needs_a_chip():
    game = table("1....... .2...... .3......", "charmer")
    game.pack, game.state.chips[1] = structs.replace(game.pack, cobra_chips=1), 3
    game.advance()
    assert refusal(game, "play charmer").rule == "E3.4"


@pytest.mark.parametrize(
    ("made", "move", "rule", "words"),
    [
        ("", "play g4", "E3.1", "You hold no 'g4'"),
        ("", "play monkey", "E3.4", "no rival that it can reach holds a card"),
        ("", "dodge left", "E10.2", "not a move here"),
        ("", "discard g1 p5", "E10.2", "as in 'discard CARD, discard CARD'"),
        ("play cow", "cow a4 to a5", "E10.2", "as in 'cow SPACE, to SPACE'"),
        ("play g1", "play p5", "E3.1", "played alone"),
        ("play g1", "discard p5", "E3.1", "cannot discard"),
        ("discard g1", "play p5", "E3.2", "plays no card"),
        ("play cow", "done", "E7.3", "at least one cow"),
        ("play cow", "cow a1", "E7.3", "no cow on a1"),
        ("play cow", "cow z9", "E1.5", "a1 to b8"),
        ("play cow, cow a4", "to a7", "E7.3", "more than 2 columns"),
        ("play cow, cow a4", "to b3", "E7.3", "not pasture"),
        ("play cow, cow a4", "to b2", "E7.3", "p2's elephant"),
        ("play cow, cow a4, to a5", "cow a5", "E7.3", "already"),
        ("play cow, cow a4, to a5, done", "play tiger", "E3.1", "only a green card"),
        ("play tiger", "target 1", "E7.5", "Use 2 (p2)"),
        ("play g1, play bazaar", "take g1", "E7.8", "on the table"),
        ("play bazaar", "take bazaar", "E7.8", "cannot take a bazaar"),
    ],
)
def test_a_refusal_gives_its_cause_and_rule(made, move, rule, words):
    game = table("1..C.... .2o.....", "g1 p5 cow tiger monkey bazaar", discards="bazaar g2")
    play(game, *filter(None, made.split(", ")))
    error = refusal(game, move)
    assert (error.rule, words in error.message) == (rule, True), error


@pytest.mark.parametrize(
    ("drawing", "card", "words"),
    [
        ("12.C.... ........", "g4", "to b4 (+3), pushing p2 to a3"),
        ("1.m..... 2.......", "g2", "to a5 (+4) by the mango stall on a3"),
        (".....12.", "g3", "pushing p2 over the line: p2 wins"),
        ("1.C..... 2.C.....", "p5", "losing 4 at a dead end"),
        ("........ 1C...... 2....... ........", "g2", "to a2 (+1); or to c2 (+1), pushing p2 to d1"),
    ],
)
def test_previews(drawing, card, words):
    game = table(drawing, card)
    assert words in game.decision.explain(game, 1, f"play {card}")


def random_tables(count):
    chance = Chance.from_seed("tables")
    for _ in range(count):
        signs = [*"123456", *"CCCCC###Momk", *"." * 22]
        chance.shuffle(signs)
        yield table(" ".join("".join(signs[at : at + 8]) for at in range(0, 40, 8)), "g4 charge diagonal mango carpet")


def test_open_sides_are_those_found_by_really_stepping():
    """E5.3 to the letter, against the short cut that the engine takes."""

    def by_stepping(course, pieces, side, charging):
        while movement.can_step(course, pieces, pieces.elephants[0], side):
            movement.step(pieces, 1, side)
            if movement.can_step(course, pieces, pieces.elephants[0], AHEAD, charging):
                return True
        return False

    for game in random_tables(300):
        course, pieces = game.course, game.state.pieces
        for side, charging in zip(movement.SIDES * 2, (False, False, True, True), strict=True):
            expected = by_stepping(course, pieces.copy(), side, charging)
            assert movement.is_open(course, pieces, pieces.elephants[0], side, charging) == expected


@pytest.mark.parametrize("modifier", ["mango", "charge", "diagonal", "carpet"])
def test_a_move_ends_as_foreseen_and_within_its_points(modifier):
    """E12.3."""
    chance = Chance.from_seed(modifier)
    for game in random_tables(100):
        card, before, columns = game.pack.cards[modifier], game.state.pieces.copy(), game.scores()
        foreseen = endings(game.course, before, 1, card.mode, card.points + 4, game.pack.bonuses)
        play(game, f"play {modifier}", "play g4")
        while game.to_act == (1,):
            play(game, chance.pick(game.moves(1)))
        game.check_invariants()
        after = game.state.pieces
        assert after in [each.pieces for each in foreseen]
        most = card.points + 4 + 3 * any(event.type == "bonus" for event in game.events)
        assert all(0 <= new - old <= most for old, new in zip(columns, game.scores(), strict=True))
        assert after.mouse == before.mouse
        assert after.cows == before.cows or modifier == "charge"
