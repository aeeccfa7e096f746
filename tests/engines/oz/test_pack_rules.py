"""The house rules that a pack sets (O10.1), and what the bots make of the newest cards."""

import pytest

from tests.support import ended, play, rated, refusal, start
from turnpipe.engines.oz.rules.turn import Act

from .tables import NEWEST, built_in, moves, table


def without_a_prime(players, pack):
    games = [start("oz", players, seed=str(seed), pack=pack) for seed in range(20)]
    return sum(
        not any(game.faces[card].prime for card in hand) for game in games for hand in game.state.hands[:players]
    )


@pytest.mark.parametrize("players", [1, 2])
def test_every_opening_hand_holds_a_prime_if_the_pack_asks(players):
    assert without_a_prime(players, NEWEST) == 0 < without_a_prime(players, built_in())


def test_a_staged_hand_is_dealt_though_it_holds_no_prime(sh):
    view = sh(["oz", "new", "-f", "g.json", "--draw", "boq toto axe cap kiss", "--json"]).json
    assert [card["id"] for card in view["board"]["hand"]] == ["axe", "boq", "cap", "kiss", "toto"]


def test_the_pack_prices_replacing():
    game = table(sp=1, pack=NEWEST)
    play(game, "replace 1")
    assert (game.state.sp, moves(game, "replace")) == (0, [])
    assert "costs 2 SP" in refusal(table(sp=1), "replace 1").message


@pytest.mark.parametrize("round_", [1, 50])
def test_a_has_one_last_turn_after_b_finishes_and_can_win_in_it(round_):
    game = table("dorothy@0", "spider@1", hand="shoes", duel=True, pack=NEWEST)
    game.state.round, game.state.banks = round_, [2, 0]
    play(game, "end", "move spider left", "end")
    assert (game.decision, game.state.round) == (Act(1), round_)
    play(game, "play shoes", "at 0", "equip shoes", "pick dorothy", "end")
    assert (game.scores(), ended(game)) == ([5, 4], ([1], "finish"))


def test_a_finish_in_the_last_turn_earns_no_answer():
    game = table("dorothy@6", "spider@1", duel=True, pack=NEWEST)
    play(game, "move dorothy right", "end", "move spider left", "end")
    assert ended(game) == ([2], "finish")
    game = table("dorothy@6", "spider@1", duel=True, pack=NEWEST)
    play(game, "end", "move spider left", "end", "move dorothy right", "end")
    assert ended(game) == ([2], "finish")


def test_frank_gives_no_last_turn():
    game = table("dorothy@0", "spider@1", rest=False, pack=NEWEST)
    play(game, "end")
    assert ended(game) == ([2], "finish")


@pytest.mark.parametrize(("finished", "is_played"), [([], False), ([2], True)])
def test_greedy_keeps_a_timed_boost_for_the_end(finished, is_played):
    game = table("dorothy@0", "spider@7", hand="disguise", duel=True, pack=NEWEST)
    game.state.finished = finished
    ratings = dict(zip(moves(game), rated(game, 1), strict=True))
    assert (ratings["play disguise"] > ratings["end"]) == is_played
