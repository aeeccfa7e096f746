"""A refusal gives its cause and its rule."""

import pytest

from tests.support import refusal

from .table import P, R, clear, give, march, place, turn, war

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
    (R, "play kent-rises event", "pick bradford", "acts only in dover, maidstone", "K15.5"),
    (R, "play queen-lands event", "pick york", "york is not a port", "K15.5"),
    (R, "play queen-lands event", "pick hull", "must be yours", "K15.5"),
    (R, "play commissions-of-array event", "pick bradford", "is not neutral", "K15.5"),
    (R, "play commissions-of-array event", "pick durham", "already yours", "K15.5"),
    (R, "play clubmen-rise event", "pick derby", "already neutral", "K15.5"),
    (R, "play clubmen-rise event", "pick nantwich", "active enemy notable", "K15.5"),
    (R, "play camp-fever event", "pick dover", "no brigade at dover", "K15.5"),
    (P, "play postern-opened event", "pick oxford", "Enemy pieces hold oxford", "K15.5"),
    (P, "play postern-opened event", "pick ludlow", "not an enemy fortress", "K15.5"),
    (R, RUPERT, "go london", "london is not adjacent to york", "K7.6"),
    (R, RUPERT, "claim", "already yours", "K7.6"),
    (R, RUPERT, "sally", "inside a besieged fortress", "K11.8"),
    (R, RUPERT, "take wales-militia", "no wales-militia at york", "K7.4"),
    (R, RUPERT, "drop wales-militia", "has no wales-militia", "K7.4"),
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
    error = refusal(turn(game, seat, *filter(None, made.split(", ")), dice=(6,)), move)
    assert cause in error.message
    assert error.rule == rule


def test_after_a_failed_evasion_there_is_no_second_way_out():
    game = war()
    place(game, R, "oxford", "hopton", midlands_militia=1)
    turn(game, P, *ESSEX.split(", "), "go reading", "decline", "go oxford", "evade banbury", dice=(1,))
    assert "After failing to evade" in refusal(game, "disperse").message


@pytest.mark.parametrize(
    ("card", "area", "cause"),
    [
        ("forlorn-hope", "hull", "takes a general and 3 brigades"),
        ("forlorn-hope", "dover", "not an enemy fortress"),
        ("lathom-house", "york", "not a besieged fortress of yours"),
    ],
)
def test_an_event_of_the_sieges_names_what_its_target_lacks(card, area, cause):
    game = war()
    place(game, R, "scarborough", "rupert", north_militia=2)
    place(game, P, "carlisle", north_militia=1)
    assert cause in refusal(turn(game, R, f"play {card} event"), f"pick {area}").message


def test_a_subordinate_and_a_commanders_roll_are_used_once():
    game = march(war(), R, "charles", "attach rupert")
    assert "already joined or left" in refusal(game, "detach").message
    game = march(war(), R, "charles", "go doncaster", "intercept lord-fairfax", "go wakefield", dice=(4,))
    assert "already rolled" in refusal(game, "evade bradford").message


def test_a_way_out_is_by_road_and_not_the_attackers():
    game = war()
    place(game, R, "wakefield", "rupert", north_militia=2)
    clear(game, P, "wakefield")
    place(game, P, "sheffield", "lord-fairfax", north_militia=2)
    march(game, R, "rupert", "go sheffield")
    assert "came from wakefield" in refusal(game, "evade wakefield").message
    assert "No road leads to manchester" in refusal(game, "evade manchester").message


def test_before_the_war_the_refusal_names_the_card_that_opens_it():
    assert "until royal-standard is played" in refusal(turn(war(declared=False), R), "play core2 activate").message
