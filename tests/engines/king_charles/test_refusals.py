"""A refusal gives its cause and its rule."""

import pytest

from tests.support import refusal

from .table import P, R, give, place, turn, war

RUPERT = "play core2 activate, general rupert"
ESSEX = "play core2 activate, general essex"

# The seat to play, the moves made, the move refused, its cause and its rule.
CASES = [
    (R, "", "play powick-bridge event", "is a combat card", "K4.8"),
    (R, "", "play ironsides event", "the enemy's event", "K4.3"),
    (R, "", "play core1 event", "is an operations card", "K4.1"),
    (R, "", "play ironsides activate", "Only an operations card", "K4.8"),
    (R, "", "play solemn-league raid", "is mandatory", "K4.8"),
    (R, "", "play core1 bombard", "You invest no fortress", "K11.3"),
    (R, "", "play core1 polotics", "Did you mean politics?", "K4.8"),
    (R, "", "play core1", "play CARD USE", "K14.5"),
    (R, "play core1 politics", "done", "at least once", "K14.5"),
    (R, "play core1 politics", "mark hull", "only by surrender", "K5.6"),
    (R, "play core1 politics", "mark bradford", "no brigade of yours", "K5.2"),
    (R, "play core1 raid", "notable massey", "not a notable of yours", "K5.5"),
    (R, "play core1 raid, notable herbert", "raid dover", "beyond the range", "K5.5"),
    (R, "play core1 recruit", "raise durham north-militia", "not one of your recruitment areas", "K6.2"),
    (R, "play core1 recruit", "raise newark east-militia", "must be yours", "K6.2"),
    (R, "play core1 recruit", "raise york north-veteran", "Your pool has no", "K6.2"),
    (R, "play core1 activate", "general essex", "not a general of yours", "K7.2"),
    (R, "play early-campaign event, general rupert, done", "general rupert", "already marched", "K15.5"),
    (R, "play kent-rises event", "pick dartford", "There is no area", "K15.5"),
    (R, "play kent-rises event", "pick bradford", "is no target", "K15.5"),
    (R, RUPERT, "go london", "london is not adjacent to york", "K7.6"),
    (R, RUPERT, "claim", "already yours", "K7.6"),
    (R, RUPERT, "sally", "inside a besieged fortress", "K11.8"),
    (R, RUPERT, "detach", "no subordinate", "K7.4"),
    (R, f"{RUPERT}, drop north-militia", "take north-militia", "just dropped", "K7.4"),
    (R, f"{RUPERT}, go thirsk, go richmond, go skipton", "go kendal", "Out of movement", "K7.5"),
    (R, f"{RUPERT}, go doncaster", "intercept essex", "not adjacent to doncaster by road", "K8.2"),
    (R, f"{RUPERT}, go doncaster", "intercept hopton", "does not command an army of yours", "K8.2"),
    (R, f"{RUPERT}, go wakefield", "evade york", "is not open", "K10.1"),
    (R, f"{RUPERT}, go wakefield", "evade hull", "not adjacent", "K8.6"),
    (R, f"{RUPERT}, go wakefield", "shelter", "his own fortress", "K8.8"),
    (P, f"{ESSEX}, go reading, go oxford", "disperse", "no general", "K8.4"),
]


@pytest.mark.parametrize(("seat", "made", "move", "cause", "rule"), CASES, ids=[case[2] for case in CASES])
def test_the_cause_and_the_rule(seat, made, move, cause, rule):
    game = war()
    give(game, R, "powick-bridge", "ironsides", "solemn-league")
    error = refusal(turn(game, seat, *filter(None, made.split(", "))), move)
    assert cause in error.message
    assert error.rule == rule


def test_after_a_failed_evasion_there_is_no_second_way_out():
    game = war()
    place(game, R, "oxford", "hopton", midlands_militia=1)
    turn(game, P, *ESSEX.split(", "), "go reading", "decline", "go oxford", "evade banbury", dice=(1,))
    assert "After failing to evade" in refusal(game, "disperse").message
