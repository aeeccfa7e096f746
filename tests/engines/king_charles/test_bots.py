"""The heuristic plays with purpose, and every kind of decision can be explained and refused."""

import pytest

from tests.support import start
from turnpipe.cli.analysis.conformance.decisions import refusals, wrong_moves
from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.engines.king_charles.rules.choices import KingCharlesChoice
from turnpipe.engines.rulebook import Rulebook

from .table import FIRST, NEWEST, P, R, clear, give, march, newest_war, offered, place, turn, war


def choice(game, bot="greedy"):
    return make_bot(bot).choose(Perspective(game, game.to_act[0], Chance.from_seed("bot")))


def route(game):
    """The moves that @greedy makes until the other side has a say."""
    seat, moves = game.to_act[0], []
    while game.to_act == (seat,) and game.state.force:
        moves.append(choice(game))
        game.apply(seat, moves[-1])
    return moves


def test_greedy_raids_an_economic_area():
    assert choice(turn(war(), P, "play core1 raid", "notable massey")) == "raid lydney"


def test_greedy_attacks_at_good_odds_only():
    for defenders, attacks in ((1, True), (6, False)):
        game = war()
        clear(game, P, "wakefield")
        place(game, R, "derby", "rupert", north_militia=3)
        place(game, P, "sheffield", "essex", east_militia=defenders)
        assert ("go sheffield" in route(march(game, R, "rupert"))) == attacks


def test_greedy_does_not_shut_the_king_in():
    game = war()
    place(game, R, "york", "charles", north_militia=1)
    place(game, P, "wakefield", "essex", east_militia=5)
    assert choice(march(game, P, "essex", "go york")).startswith("evade")


def test_greedy_relieves_london_and_presses_a_siege_of_it():
    game = war()
    clear(game, P, "london")
    place(game, R, "london", "hopton", north_militia=4)
    place(game, P, "reading", "essex", east_militia=5)
    game.state.siege_points["london"] = 4
    assert choice(turn(game, R)).endswith("bombard")
    assert "go london" in route(march(game, P, "essex"))


def test_greedy_sallies_against_weak_besiegers_only():
    for besiegers, move in ((1, "sally"), (6, "done")):
        game = war()
        place(game, R, "oxford", "rupert", midlands_militia=3)
        place(game, P, "oxford", *["essex"] * (besiegers > 1), east_militia=besiegers)
        assert choice(march(game, R, "rupert")) == move


def test_greedy_does_not_step_out_of_a_siege_and_back_in():
    game = newest_war()
    place(game, R, "gloucester", "rupert", midlands_veteran=1, east_militia=2)
    game.state.siege_points["gloucester"] = 5
    assert "go gloucester" not in route(march(game, R, "rupert"))


def test_greedy_recruits_the_brigade_that_completes_an_investment():
    game = newest_war()
    place(game, R, "bristol", "hopton", south_militia=3)
    assert choice(turn(game, R, "play core1 recruit")) == "raise bristol south-militia"


@pytest.mark.parametrize(("defenders", "move"), [(1, "nocard"), (6, "combat powick-bridge")])
def test_greedy_keeps_a_combat_card_for_a_battle_that_needs_it(defenders, move):
    game = newest_war()
    place(game, P, "banbury", *["essex"] * (defenders > 1), east_militia=defenders)
    give(game, R, "powick-bridge")
    assert choice(march(game, R, "rupert", "go banbury", *["fight"] * (defenders > 1))) == move


def test_search_sees_a_win():
    game = war()
    place(game, R, "maidstone", "charles")
    game.state.control["oxford"] = P
    assert choice(march(game, P, "essex"), "search:8") == "go maidstone"


def test_every_kind_of_decision_comes_up_and_has_words_for_right_and_wrong_moves():
    met, wanted = {}, set(KingCharlesChoice.__subclasses__())
    chance, rules = Chance.from_seed("words"), Rulebook(type(war())).rules
    for seed in range(12):
        game = start("king-charles", seed=str(seed), pack=(NEWEST, FIRST)[seed % 2])
        while game.to_act:
            seat, step = game.to_act[0], game.decision
            met[type(step)] = met.get(type(step), 0) + 1
            if met[type(step)] <= 12 or chance.below(40) == 0:
                assert all(step.explain(game, seat, move) for move in offered(game))
                for error in refusals(game, seat, filter(str.strip, wrong_moves(game, seat, chance))):
                    cause, _, _ = error.message.partition(f" (rule {error.rule})")
                    assert cause, error
                    assert error.rule in rules, error
            game.apply(seat, choice(game) if seed == 0 else chance.pick(offered(game)))
    assert set(met) == wanted
