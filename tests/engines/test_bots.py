from collections import Counter

import pytest

from tests.support import play, start
from turnpipe.engines import UsageError
from turnpipe.engines.bots import Perspective, make_bot, regret
from turnpipe.engines.chance import Chance
from turnpipe.engines.registry import find_game, game_names
from turnpipe.engines.strategy import Contest


def window(game, seat, seed="bot"):
    return Perspective(game, seat, Chance.from_seed(seed))


@pytest.mark.parametrize("kind", ["greedy", "search:12"])
@pytest.mark.parametrize("name", game_names())
def test_states_that_look_the_same_get_the_same_move(name, kind):
    game, bot, chance = start(name, max(2, min(find_game(name).player_counts))), make_bot(kind), Chance.from_seed("1")
    for _ in range(4):
        for _ in range(2):
            game.apply(game.to_act[0], chance.pick(game.moves(game.to_act[0])))
        seat = game.to_act[-1]
        other = game.redeal(seat, chance)
        assert bot.choose(window(game, seat)) == bot.choose(window(other, seat))
        ranked = bot.rank(window(game, seat))
        assert ranked == bot.rank(window(other, seat))
        assert {move for move, _ in ranked} <= set(game.moves(seat))
        assert [value for _, value in ranked] == sorted((value for _, value in ranked), reverse=True)


def test_search_cannot_see_a_pending_number_and_mixes_its_own():
    chosen = []
    for number in ("999", "000"):
        game = start("suzie-q")
        play(game, number)
        chosen.append([make_bot("search:20").choose(window(game, 2, str(seed))) for seed in range(6)])
    assert chosen[0] == chosen[1]
    assert len(set(chosen[0])) > 2


def test_search_finds_a_sure_win():
    game = start("toy", 2, goal=6)
    game.state.hands, game.state.scores = [["ant", "cat"], []], [0, 5]
    game.steps.pop()
    game.advance()
    assert make_bot("search:60").rank(window(game, 1))[0] == ("play cat", 1.0)


def test_a_forced_move_takes_no_search(monkeypatch):
    game = start("suzie-q")
    play(game, *["987", "111", "654", "222", "321", "999"])
    monkeypatch.delattr(Perspective, "imagine")
    assert make_bot("search").choose(window(game, 1)) == "000"


def test_regret_matching_finds_the_even_mixture_of_rock_paper_scissors():
    def payoff(moves, seat):
        return [0.5, 1.0, 0.0][("rps".index(moves[seat]) - "rps".index(moves[1 - seat])) % 3]

    mixture, _ = regret.learn(Contest(["rps"] * 2, ["rps"] * 2, payoff), 0, 20_000, Chance.from_seed("1"))
    assert [share / sum(mixture) for share in mixture] == pytest.approx([1 / 3] * 3, abs=0.08)


def test_random_is_uniform():
    perspective = window(start("toy"), 1)
    counts = Counter(make_bot("random").choose(perspective) for _ in range(5000))
    assert set(counts) == set(perspective.moves())
    assert max(counts.values()) < 1.2 * min(counts.values())


@pytest.mark.parametrize("kind", ["search:", "search:0", "search:x", "search:99999999", "greedy:3", ""])
def test_a_bad_bot_is_refused(kind):
    with pytest.raises(UsageError):
        make_bot(kind)


@pytest.mark.parametrize("name", game_names())
def test_no_bot_sums_floats_with_the_built_in_that_differs_between_pythons(name, monkeypatch):
    def whole_sum(values, start=0, original=sum):
        values = list(values)
        assert not any(isinstance(value, float) for value in values), "use engines.arithmetic.added"
        return original(values, start)

    for players in {min(find_game(name).player_counts), 2}:
        game, chance = start(name, players), Chance.from_seed("sums")
        with monkeypatch.context() as patched:
            patched.setattr("builtins.sum", whole_sum)
            for _ in range(250):
                if not game.to_act:
                    break
                seat, bot = game.to_act[0], make_bot("greedy" if chance.below(12) else "search:2")
                move = bot.choose(Perspective(game, seat, chance))
                game.decision.explain(game, seat, move)
                game.apply(seat, move)
