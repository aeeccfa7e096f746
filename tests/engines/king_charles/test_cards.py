"""The decks, the phases, and every event of the default pack."""

import pytest

from tests.support import play, refusal, start, story
from turnpipe.engines.king_charles.rules.politics import PoliticalControl
from turnpipe.engines.king_charles.rules.recruitment import Recruitment
from turnpipe.engines.king_charles.rules.sequence import Housekeeping
from turnpipe.engines.king_charles.rules.supply import Attrition, Quota

from .table import PACK, P, R, at, clear, dead, give, march, offered, pack_data, place, run, turn, waiting, war


@pytest.mark.parametrize("seed", "abcde")
def test_the_mandatory_card_is_dealt_at_once(seed):
    game = start("king-charles", seed=seed)
    assert "royal-standard" in game.side(R).hand + game.side(P).hand


def test_nobody_fights_before_the_war():
    game = war(declared=False)
    give(game, R, "cholmley-turns")
    turn(game, R)
    assert {refusal(game, move).rule for move in ("play core2 activate", "play cholmley-turns event")} == {"K4.9"}
    play(game, "play core1 raid")
    turn(game, R, "play royal-standard event")
    assert (game.state.flags, game.state.control["portsmouth"]) == (["war"], P)


def test_one_card_may_be_kept_and_a_side_that_passed_may_play_again():
    game = war()
    game.side(R).hand, game.side(P).hand = ["early-ops1-1"], ["core1"]
    turn(game, R, "pass")
    assert refusal(game, "pass").rule == "K3.8"
    play(game, "play core1 nothing")
    assert "play early-ops1-1 politics" in offered(game)


def test_armies_take_their_towns_and_each_region_held_gives_a_mark():
    game = war()
    place(game, R, "taunton", "hopton", south_militia=1)
    place(game, R, "lyme", south_militia=1)
    run(game, PoliticalControl())
    assert (game.state.control["taunton"], game.state.control["lyme"]) == (R, P)
    play(game, "mark berwick")
    assert "no free mark in north" in refusal(game, "mark doncaster").message
    assert "only by surrender" in refusal(game, "mark pembroke").message
    assert "mark lyme" in offered(turn(game, R, "play core1 politics"))


def test_recruitment_raises_at_most_two_in_an_area():
    game = run(war(), Recruitment())
    play(game, "raise york north-militia", "raise york north-militia")
    assert refusal(game, "raise york north-militia").rule == "K6.3"
    assert "not raised in" in refusal(game, "raise oxford wales-militia").message
    turn(game, P, "play early-ops3-1 recruit", "raise norwich east-militia", "raise norwich east-militia")
    assert (at(game, P, "norwich"), game.to_act) == ((2,), (R,))


def test_a_notable_is_dormant_while_the_enemy_is_at_his_seat():
    game = war()
    place(game, R, "nantwich", north_militia=1)
    assert refusal(turn(game, P, "play core1 raid"), "notable brereton").rule == "K5.4"
    clear(game, R, "nantwich")
    turn(game, R, "play core1 raid", "notable hastings")
    assert "seat of an active enemy notable" in refusal(game, "raid nantwich").message


def test_generals_enter_in_their_region_on_their_turn():
    game = run(war(), Housekeeping(3))
    assert offered(game) == ["enter chester", "enter oxford", "enter shrewsbury", "enter worcester"]


def test_steady_brigades_are_not_counted_for_desertion_but_can_starve():
    game = war()
    clear(game, P, *list(game.stacks(P)))
    place(game, P, "kendal", model_veteran=4)
    assert story(run(game, Quota(P))) == ["bob must lose 0 brigades to desertion"]
    assert at(run(game, Attrition()), P, "kendal") == (3,)


def ready_for(card):
    """A position in which every effect of the card has a target."""
    game = war()
    game.state.flags += ["covenant"] * (card.id != "scots-bought-off" and card.id != "solemn-league")
    game.state.control["portsmouth"] = R
    place(game, R, "plymouth", "hopton", midlands_militia=3)
    place(game, P, "carlisle", "lord-fairfax", north_militia=2)
    game.state.siege_points.update(plymouth=1, carlisle=1)
    game.state.control["taunton"] = R
    clear(game, P, "hull")
    give(game, R, "early-ops1-1", "early-ops1-2")
    give(game, P, "early-ops1-3", "early-ops1-4")
    return game


EVENT_OF = {"mark": "control", "flip": "control", "unmark": "control", "betray": "control", "cede": "control"}
EVENT_OF |= {"raise": "raised", "desert": "deserted", "arrive": "entered", "retire": "retired", "halt": "halted"}
EVENT_OF |= {"relieve": "siege", "activate": "activated", "draw": "drew", "discard": "discarded", "reveal": "revealed"}


@pytest.mark.parametrize(
    "card", [card for card in PACK.cards if card.kind in ("event", "mandatory")], ids=lambda c: c.id
)
def test_every_effect_of_every_event_happens(card):
    game = ready_for(card)
    game.state.flags[:] = [] if card.id == "royal-standard" else game.state.flags
    seat = R if card.side == "royalist" else P
    dice = [1 if effect.do == "discard" else 6 for effect in card.effects if effect.roll or effect.do == "discard"]
    turn(game, seat, f"play {card.id} event", dice=dice)
    while game.to_act == (seat,):
        assert game.decision.explain(game, seat, offered(game)[0])
        play(game, "done" if offered(game, "go") else offered(game)[0])
    kinds = [event.type for event in game.events]
    for effect in card.effects:
        repeats = effect.n if effect.do in ("mark", "flip", "unmark", "raise", "desert", "activate", "discard") else 1
        assert kinds.count(EVENT_OF.get(effect.do, effect.do)) >= repeats, effect


@pytest.mark.parametrize("card", [card for card in PACK.cards if card.kind == "combat"], ids=lambda card: card.id)
def test_every_combat_card_adds_its_bonus(card):
    game, seat = war(), R if card.side == "royalist" else P
    place(game, R, "reading", "rupert", north_militia=2)
    place(game, P, "farnham", "waller", south_militia=2)
    give(game, seat, card.id)
    if (seat == R) != ("defending" in card.requires):
        march(game, R, "rupert", "go farnham", "fight", f"combat {card.id}")
    else:
        march(game, P, "waller", "go reading", "fight", f"combat {card.id}")
    assert any(f"+ card {card.effects[0].n} +" in line for line in story(game))
    assert card.id in game.state.discards


def test_a_failed_roll_does_nothing_and_no_target_means_no_roll():
    game = turn(war(), P, "play rupert-dismissed event", dice=(3,))
    assert game.state.out == []
    assert turn(war(), R, "play hotham-wavers event").chance.used == 0


def test_the_scots_come_for_parliament_whoever_plays_the_card_unless_bought_off():
    game = turn(war(), R, "play solemn-league event")
    assert (game.to_act, offered(game)) == ((P,), ["pick berwick", "pick kendal"])
    play(game, "pick kendal")
    assert (at(game, P, "kendal"), game.state.control["kendal"]) == (("leven", 5), P)
    game = turn(turn(war(), R, "play scots-bought-off event"), R, "play solemn-league event")
    assert game.state.flags == ["war", "scots-neutral"]
    give(game, R, "montrose-rises")
    assert "only after covenant" in refusal(turn(game, R), "play montrose-rises event").message


def test_an_arrival_with_no_room_waits():
    game = war()
    place(game, R, "berwick", north_militia=1)
    place(game, R, "kendal", north_militia=1)
    assert waiting(turn(game, P, "play solemn-league event"), P, "leven") == (5, "north", 2)


def test_an_arrival_brings_only_the_brigades_that_are_to_be_had():
    game = war()
    place(game, P, "dover", wales_militia=2)
    assert at(turn(game, P, "play pembroke-rises event", "pick cardigan"), P, "cardigan") == ("laugharne", 0)


def test_the_new_model_retires_generals_wherever_they_are():
    game = war()
    place(game, R, "launceston", "hopton", south_militia=2)
    march(game, R, "hopton", "go exeter", "disperse")
    pool = game.side(P).pool["south-militia"]
    turn(game, P, "play new-model-army event", "pick london")
    assert game.side(P).pool["south-militia"] == pool + 1
    assert [group.party.generals for group in game.side(P).waiting] == [["cromwell"]]
    assert (at(game, P, "london"), dead(game, P)) == (("thomas-fairfax", 9), {})


def test_a_halted_general_stays_put():
    game = turn(war(), R, "play essex-dawdles event")
    assert "halted" in refusal(turn(game, P, "play core2 activate"), "general essex").message


def test_a_campaign_card_uses_each_general_once():
    game = turn(war(), R, "play early-campaign event")
    assert "done" not in offered(game)
    play(game, "general charles", "attach rupert", "go thirsk", "done")
    assert offered(game) == ["general earl-newcastle", "general hopton", "done"]
    play(game, "done")
    assert "general rupert" in offered(turn(game, R, "play core1 activate"))


def test_a_packs_numbers_change_the_rules():
    data = pack_data()
    data["numbers"] = {"allowance": [[None, 1]], "card_caps": [1, 1, 2]}
    force = march(war(pack=data), P, "essex").board(P).force
    assert (force.brigades, force.points) == (2, 1)
