import pytest

from tests.support import drawn
from turnpipe.saves import Match


@pytest.fixture
def game(sh):
    sh("zhanguo new -f g.json --seed 3 --players ann,bob")
    sh("zhanguo auto -f g.json --bot random --moves 50")
    return lambda line, **how: sh(f"zhanguo {line} -f g.json", **how)


def test_the_board_shows_a_hand_with_its_approvals_to_its_owner_only(game):
    board, text = game("show --as ann --json").json["board"], game("show --as ann").out
    assert f"Court {board['court'][-1]}" in text
    assert board["hand"]
    for card in board["hand"]:
        lower = int(card["id"]) < board["court"][-1]
        assert card["approved_for"] == (["recruit", "elixir", "governor"] if lower else ["hire", "palace", "wall"])
        line = f"{card['id']:>3} {card['deck']}"
        assert line in text
        assert line not in game("show --as bob").out + game("show").out


def test_an_opponent_is_described_in_full_by_name_or_seat(game):
    text = game("describe BOB").out
    assert text == game("describe seat 2").out
    assert all(f"\n{region}: unrest" in text for region in ("chu", "wei", "zhao", "qi", "yan"))
    assert game("describe 2").out.startswith("Card 2 (writing)")


def test_a_name_that_is_also_a_tile_gets_both(sh):
    sh("zhanguo new -f g.json --players 2")
    text = sh("zhanguo describe -f g.json p2").out
    assert "Palace tile p2" in text
    assert "p2 (seat 2)" in text


def test_describe_needs_no_game(sh):
    assert "after an approved hire action, sail 1 space." in sh("zhanguo describe 28 --json").json["text"]


def test_the_end_shows_each_score_by_source(game):
    text = game("auto --bot random --to-end").out
    view = game("show --json").json
    for side, name, total in zip(view["board"]["families"], view["players"], view["scores"], strict=True):
        row = [name, *map(str, side["subtotals"].values()), str(total)]
        assert any(line.split()[1:9] == row for line in text.splitlines())
        assert sum(side["subtotals"].values()) == total


def test_each_of_li_sis_thirty_turns_is_logged_with_its_reason(sh):
    sh("zhanguo new -f g.json --seed 1 --level hard")
    events = sh("zhanguo auto -f g.json --bot random --to-end --json").json["events"]
    turns = [event["text"] for event in events if event["type"] == "revealed"]
    assert len(turns) == 30
    assert all(" mod " in text or "he sails 4" in text or "no space" in text for text in turns)


def test_the_board_counts_the_walls_left():
    match = Match.new("zhanguo", 1, seed="1")
    assert "you have 4 walls left" in drawn(match.view(1))
    match.game.state.players[0].walls = [0, 2, 5]
    assert "you have 1 wall left" in drawn(match.view(1))
    assert "walls left" not in drawn(match.view())


def test_a_narrow_terminal_loses_nothing():
    match = Match.new("zhanguo", 4, seed="1")
    match.auto(bot="random", moves=150)
    match.events.clear()
    narrow = drawn(match.view(1), 50)
    assert max(map(len, narrow.splitlines())) <= 50
    assert narrow.count("VP") == drawn(match.view(1)).count("VP")


@pytest.mark.parametrize(
    ("rule", "words"),
    [("Z14.5", "Reward offer"), ("Z15.5", "action ACTION"), ("Z15.7", "Row 5, wall"), ("Z15.16", "Round 5")],
)
def test_a_rule_is_quoted_with_its_list(sh, rule, words):
    assert words in sh(f"zhanguo rules {rule} --json").json["text"]


def test_the_board_marks_settled_rewards_and_drops_li_sis_spent_pile():
    match, seen = Match.new("zhanguo", 1, seed="5"), set()
    while match.view(1).board.round < 2:
        match.game.state.players[0].tokens = [9, 9, 9]  # so that every reward is offered
        view = match.view(1)
        if view.moves == ["claim", "decline"]:
            text, turn = drawn(view), ["writing", "currency", "laws"].index(view.prompt.split()[2])
            assert [reward["settled"] for reward in view.board.rewards] == [deck < turn for deck in range(3)]
            assert (text.count("settled: "), "may yet draw" in text) == (turn, False)
            seen.add(turn)
        match.auto(bot="greedy", moves=1)
    assert seen == {0, 1, 2}
    assert ("settled" in drawn(match.view(1)), "may yet draw" in drawn(match.view(1))) == (False, True)
