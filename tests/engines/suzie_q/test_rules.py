import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import play, refusal, start, story
from turnpipe.engines import UsageError
from turnpipe.engines.suzie_q.options import SuzieQOptions
from turnpipe.engines.suzie_q.rules.scoring import passing
from turnpipe.saves import Match

FIVE = "120 345 426 557 869"
WHOLE_SET = ["999", "850", "444", "777", "999", "371", "888", "666", "660", "655", "777", "999", "432", "432", "888"]
EXAMPLES = [
    (1, "", "882 650 431", [10, 6, 4], "28 056 134"),
    (2, "", "975 541 310", [0, 0, 6], "- - 013"),
    (1, "", "871 835 226", [0, 10, 2], "- 358 26"),
    (3, "", "666 666 123", [10, 10, 1], "6 6 123"),
    (1, "", "655 655 501", [0, 0, 7], "- - 015"),
    (4, "", "900 070 007", [0, 0, 6], "- - 07"),
    (5, "", "777 432 118", [22, 8, 2], "7 234 18"),
    (2, "scored", FIVE, [1, 0, 4, 0, 11], "012 - 246 - 689"),
    (2, "smallest", FIVE, [1, 0, 7, 0, 0], "012 - 246 - -"),
    (2, "any", FIVE, [1, 0, 4, 5, 11], "012 - 246 57 689"),
    (5, "scored", "111 111 999", [10, 10, 0], "1 1 -"),
]


@pytest.mark.parametrize(("number", "link", "numbers", "points", "crossed"), EXAMPLES)
def test_examples_1_to_11_at_a_table_and_in_a_game(number, link, numbers, points, crossed, sh):
    flags = f"--mode same --link {link}" if link else ""
    results = sh(f"suzie-q score --json --round {number} {flags} {numbers}").json["results"]
    assert [result["points"] for result in results] == points
    assert " ".join(result["crossed"] or "-" for result in results) == crossed

    game = start("suzie-q", len(points), **({"mode": "same", "link": link} if link else {}))
    game.state.card.rounds = [[""] * len(points)] * (number - 1)
    play(game, *numbers.split())
    ending = [len(digits.strip("-")) * (number == 5) for digits in crossed.split()]
    assert game.scores() == [sum(pair) for pair in zip(points, ending, strict=True)]


def test_example_12_a_whole_set():
    game = start("suzie-q", 3)
    play(game, *WHOLE_SET)
    rounds = [[result.points for result in each.results] for each in game.board(None).rounds]
    assert rounds == [[11, 8, 4], [0, 12, 3], [12, 0, 6], [6, 7, 15], [8, 8, 24]]
    assert (game.scores(), game.outcome().winners) == ([44, 43, 60], [3])


def test_example_12_two_sets():
    game = start("suzie-q", edition="the-number")
    play(game, *WHOLE_SET)
    assert game.decision.prompt(game) == "Set 2, round 1: write three digits"
    play(game, *WHOLE_SET)
    assert (game.scores(), game.to_act) == ([88, 86, 120], ())


def test_example_13_running_out_of_digits():
    game, counts = start("suzie-q"), []
    for pair in ("987 111", "654 222", "321 999", "000 888"):
        counts.append(len(game.moves(1)))
        play(game, *pair.split())
    assert (counts, game.to_act, game.scores()) == ([1000, 343, 64, 1], [2], [23, 30])
    play(game, "777")
    assert game.scores() == [33, 57]
    assert "p1 has no digits left and writes nothing" in story(game)


@pytest.mark.parametrize(("numbers", "total"), [("987 654 321 000", 43), ("501 623 744 888 999", 77)])
def test_examples_14_and_15_shared_wins(numbers, total):
    game = start("suzie-q")
    play(game, *(number for number in numbers.split() for _ in range(2)))
    assert (game.to_act, game.scores(), game.outcome().winners) == ((), [total] * 2, [1, 2])


@pytest.mark.parametrize("move", ["7", "07", "1000", "8 8 2", "٨٨٢", "-12", "abc"])
def test_a_move_is_three_ascii_digits(move):
    assert refusal(start("suzie-q"), move).rule == "Q2.4"


def test_a_crossed_out_digit_is_refused_with_the_way_out():
    game = start("suzie-q", "ann,bob")
    play(game, "882", "650")
    assert refusal(game, "883").message == (
        "883 uses 8, which ann crossed out in round 1 (rule Q2.5). Digits left: 0 1 3 4 5 6 7 9"
    )


def test_a_number_cannot_be_taken_back():
    game = start("suzie-q")
    play(game, "882")
    assert refusal(game, "883", seat=1).code == "not-your-turn"


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {}),
        (6, {}),
        (2, {"edition": "the-number"}),
        (2, {"link": "scored"}),
        (2, {"bonus": "1,2,3"}),
        (2, {"bonus": "1,2,3,4,-5"}),
        (2, {"mode": "other"}),
    ],
)
def test_impossible_tables_are_refused(players, options):
    with pytest.raises(UsageError):
        start("suzie-q", players, **options)


def test_bonus_replaces_the_printed_figures():
    game = start("suzie-q", bonus="20,0,0,0,0")
    play(game, "882", "650")
    assert game.scores() == [28, 6]


numbers = st.integers(0, 999).map("{:03}".format)
rounds = st.lists(numbers, min_size=2, max_size=5)


@given(rounds, st.randoms(use_true_random=False), st.sampled_from(["different", "same"]))
def test_q7_2_order_and_seats_change_nothing(written, random, mode):
    order = list(range(len(written)))
    random.shuffle(order)
    plain, shuffled, reseated = (start("suzie-q", len(written), mode=mode) for _ in range(3))
    play(plain, *written)
    for index in order:
        shuffled.apply(index + 1, written[index])
    play(reseated, *(written[index] for index in order))
    assert shuffled.state == plain.state
    assert reseated.scores() == [plain.scores()[index] for index in order]


@given(rounds)
def test_q7_3_the_links_nest(written):
    passed = [set(passing(written, SuzieQOptions(mode="same", link=link))) for link in ("smallest", "scored", "any")]
    assert {min(written)} <= passed[0] <= passed[1] <= passed[2]


@given(rounds)
def test_q3_2_as_written(written):
    expected = {n for n in written if not any(set(n) & set(other) for other in written if other < n)}
    assert set(passing(written, SuzieQOptions())) == expected


@given(numbers, numbers)
def test_q7_6_a_pending_number_shows_to_its_writer_alone(one, other):
    first, second = Match.new("suzie-q", 3, seed="1"), Match.new("suzie-q", 3, seed="1")
    first.move(one)
    second.move(other)
    assert first.view(1).board.number == one
    for seat in (None, 2, 3):
        assert first.view(seat) == second.view(seat)
        assert list(first.story(seat)) == list(second.story(seat))
