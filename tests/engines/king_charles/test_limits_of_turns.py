"""Cards, politics, recruitment, supply and victory (K3 to K6, K12, K13, K15), on both sides of each limit."""

import pytest

from tests.support import ended, play, story
from turnpipe.engines.king_charles.rules.politics import PoliticalControl
from turnpipe.engines.king_charles.rules.recruitment import Recruitment
from turnpipe.engines.king_charles.rules.sequence import Housekeeping
from turnpipe.engines.king_charles.rules.supply import Attrition, Homesickness, Isolation, Quota
from turnpipe.engines.king_charles.rules.victory import PowerBase

from .table import PACK, P, R, at, clear, give, offered, pack_data, place, run, turn, war


def areas(game, verb):
    return {move.split()[1] for move in offered(game, verb)}


def made(game, verb):
    """How many such moves the side to act can make in a row."""
    seat, count = game.to_act, 0
    while game.to_act == seat and (moves := offered(game, verb)):
        play(game, moves[0])
        count += 1
    return count


def emptied():
    game = war()
    for seat in (R, P):
        clear(game, seat, *list(game.stacks(seat)))
    return game


@pytest.mark.parametrize(
    ("hand", "able"),
    [("early-ops1-1", True), ("early-ops1-1 early-ops1-2", False), ("core1", False), ("royal-standard", False)],
)
def test_a_side_passes_only_with_one_ordinary_card(hand, able):
    """K3.8."""
    game = war()
    game.side(R).hand = hand.split()
    assert ("pass" in offered(turn(game, R))) == able


def test_a_general_enters_on_his_turn_where_no_enemy_stands_and_elsewhere_if_he_must():
    """K3.4."""
    assert offered(run(war(), Housekeeping(2)), "enter") == []
    game = war()
    game.state.control.update(chester=P, oxford=P, shrewsbury=P)
    place(game, P, "worcester", east_militia=1)
    entries = areas(run(game, Housekeeping(3)), "enter")
    assert ({"york", "truro", "carlisle"} <= entries, "worcester" in entries) == (True, False)


def test_a_free_mark_is_next_to_your_own_and_free_of_the_enemy():
    """K3.5."""
    game = war()
    place(game, P, "berwick", "waller")
    game.state.control.update(preston=0, lancaster=0, chester=P, sheffield=R, bradford=R)
    marks = areas(run(game, PoliticalControl()), "mark")
    assert marks & {"berwick", "liverpool", "preston", "manchester", "stafford"} == {"preston"}


def test_an_army_takes_no_fortress_by_standing_there():
    """K3.5, K5.6."""
    game = war()
    place(game, R, "bristol", "rupert", north_militia=1)
    assert run(game, PoliticalControl()).state.control["bristol"] == P


@pytest.mark.parametrize(
    ("card", "marks", "brigades"), [("core1", 1, 1), ("core2", 2, 1), ("early-ops3-1", 3, 2), ("ironsides", 1, 1)]
)
def test_a_cards_value_counts_its_marks_and_recruits_and_one_must_be_used(card, marks, brigades):
    """K4.3, K5.2, K6.4."""
    for use, verb, count in (("politics", "mark", marks), ("recruit", "raise", brigades)):
        game = turn(war(), R, f"play {card} {use}")
        assert "done" not in offered(game)
        assert made(game, verb) == count


@pytest.mark.parametrize(
    ("area", "seat", "brigades", "able"),
    [
        ("salisbury", R, 0, True),
        ("doncaster", P, 0, False),
        ("taunton", R, 0, False),
        ("taunton", R, 1, True),
        ("bristol", R, 1, False),
        ("thirsk", R, 1, False),
    ],
)
def test_what_a_piece_does_for_a_mark(area, seat, brigades, able):
    """K5.2."""
    game = war()
    place(game, seat, area, "rupert" if seat == R else "waller", north_militia=brigades)
    assert (area in areas(turn(game, R, "play core1 politics"), "mark")) == able


def test_a_raid_reaches_two_links_and_no_guarded_town():
    """K5.5."""
    game = war()
    place(game, P, "derby", "waller")
    assert areas(turn(game, R, "play core1 raid", "notable hastings"), "raid") == {
        *("stafford", "birmingham", "leicester", "northampton", "banbury", "sheffield")
    }


@pytest.mark.parametrize(("owner", "able"), [(R, True), (0, False)])
def test_a_notable_raids_only_from_a_seat_that_his_side_controls(owner, able):
    """K5.4."""
    game = war()
    game.state.control.update(lichfield=owner, newark=R)
    notables = areas(turn(game, R, "play core1 raid"), "notable")
    assert ("hastings" in notables, "henderson" in notables) == (able, False)


@pytest.mark.parametrize(("economic", "brigades"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3)])
def test_every_second_economic_area_raises_a_brigade(economic, brigades):
    """K6.3."""
    game = war()
    game.state.control.update(dict.fromkeys(["newcastle", "truro", "lydney", "aberystwyth"][economic:], P))
    assert made(run(game, Recruitment()), "raise") == brigades


def test_brigades_are_raised_from_the_pool_where_you_rule_and_no_enemy_brigade_stands():
    """K6.2."""
    game = war()
    game.state.control["cardiff"] = P
    place(game, P, "denbigh", east_militia=1)
    place(game, R, "durham", north_militia=3)
    assert areas(turn(game, R, "play core1 recruit"), "raise") == {"oxford", "shrewsbury", "truro", "worcester"}


@pytest.mark.parametrize(
    ("brigades", "left"),
    [
        ({"wales_militia": 1, "east_militia": 1}, 1),
        ({"wales_militia": 1, "midlands_militia": 1}, 2),
        ({"wales_militia": 1, "east_veteran": 1}, 2),
        ({"scots_militia": 2}, 2),
    ],
)
def test_homesickness_needs_two_militia_away(brigades, left):
    """K12.4."""
    game = emptied()
    place(game, P, "coventry", **brigades)
    assert at(run(game, Homesickness()), P, "coventry") == (left,)


@pytest.mark.parametrize(
    ("number", "brigades", "quota"),
    [(1, 3, 0), (1, 4, 1), (1, 7, 1), (1, 8, 2), (2, 0, 0), (2, 1, 1), (2, 3, 1), (2, 4, 2)],
)
def test_a_quarter_deserts_and_one_more_in_winter(number, brigades, quota):
    """K12.5."""
    game = emptied()
    game.state.turn = number
    place(game, P, "london", south_militia=brigades)
    place(game, P, "dover", model_veteran=4)
    assert f"must lose {quota} " in story(run(game, Quota(P)))[0]
    assert "dover" not in areas(game, "desert")
    assert made(game, "desert") == quota


@pytest.mark.parametrize(
    ("area", "taunton", "pickets", "left"),
    [("barnstaple", 0, 0, 2), ("barnstaple", P, 0, 1), ("barnstaple", 0, 1, 1), ("truro", P, 0, 2)],
)
def test_a_supply_path_runs_through_no_enemy_area_or_brigade(area, taunton, pickets, left):
    """K12.6, K12.7. Launceston is lost, so the only path runs east through Taunton."""
    game = emptied()
    game.state.control.update(launceston=P, taunton=taunton)
    place(game, R, area, south_militia=2)
    place(game, P, "taunton", "waller", south_militia=pickets)
    assert at(run(game, Attrition()), R, area) == (left,)


@pytest.mark.parametrize(
    ("generals", "brigades", "owners"), [(["hopton"], 1, [R, R]), ([], 1, [R, 0]), (["hopton"], 0, [0, 0])]
)
def test_a_brigade_holds_its_own_town_and_an_army_the_district(generals, brigades, owners):
    """K12.8."""
    game = war()
    place(game, R, "truro", *generals, south_militia=brigades)
    control = run(game, Isolation()).state.control
    assert [control["truro"], control["launceston"]] == owners


def scoring(royalist, parliament):
    """Turn 1, when the minimums are 3 and 4. Only economic areas score."""
    game = war()
    game.state.control = dict.fromkeys(PACK.area, 0)
    others = [area for area in PACK.economic if area != PACK.capital]
    game.state.control.update(zip([*others, PACK.capital], [R] * royalist + [P] * parliament, strict=False))
    return game


@pytest.mark.parametrize(
    ("royalist", "parliament", "winner"),
    [(3, 4, None), (4, 4, None), (3, 5, None), (2, 4, P), (3, 3, R), (2, 3, None), (1, 3, P), (2, 2, R)],
)
def test_the_larger_shortfall_from_the_minimum_loses(royalist, parliament, winner):
    """K13.5."""
    game = run(scoring(royalist, parliament), PowerBase())
    assert (None if game.to_act else ended(game)) == (winner and ([winner], "power-base"))


@pytest.mark.parametrize(("held", "points"), [(9, 0), (10, 2)])
def test_half_of_a_region_is_not_enough(held, points):
    """K13.3, with the North cut to 18 areas."""
    data = pack_data()
    next(area for area in data["areas"] if area["id"] == "sheffield")["region"] = "midlands"
    data.pop("layout", None)
    game = war(pack=data)
    north = [area for area in game.pack.region["north"] if area not in PACK.economic]
    game.state.control = dict.fromkeys(PACK.area, 0) | dict.fromkeys(north[:held], R)
    assert game.scores() == [points, 0]


@pytest.mark.parametrize(("die", "out"), [(3, []), (4, ["rupert"])])
def test_an_effect_happens_on_its_roll_or_more(die, out):
    """K15.3."""
    assert turn(war(), P, "play rupert-dismissed event", dice=(die,)).state.out == out


@pytest.mark.parametrize(
    ("seat", "card", "allowed", "barred"),
    [
        (R, "commissions-of-array", "salisbury", "bury thirsk reading"),
        (P, "gentry-compound", "thirsk salisbury newark", "bury york preston truro"),
        (P, "wales-stands-aside", "conwy", "radnor caernarfon thirsk"),
        (R, "welsh-levies", "conwy", "radnor pembroke brecon"),
        (R, "unpaid-mutiny", "brecon", "reading bury"),
        (P, "postern-opened", "chester", "oxford coventry ludlow"),
    ],
)
def test_where_an_event_may_strike(seat, card, allowed, barred):
    """K15.5."""
    game = war()
    place(game, P, "reading", "waller")
    place(game, P, "brecon", east_militia=1)
    picks = areas(turn(game, seat, f"play {card} event", dice=(6,)), "pick")
    assert picks & {*allowed.split(), *barred.split()} == set(allowed.split())


def test_a_discard_spares_core_and_mandatory_cards():
    """K15.5."""
    game = war()
    give(game, R, "early-ops1-1", "solemn-league")
    assert turn(game, P, "play queen-captured event").side(R).hand == ["core1", "core2", "solemn-league"]


def test_before_the_war_only_peaceful_events_are_played_and_nothing_is_bombarded():
    """K4.9."""
    game = war(declared=False)
    give(game, P, "militia-ordinance", "siege-train", "both-kingdoms")
    assert [move for move in offered(turn(game, P)) if move.endswith(("event", "bombard"))] == [
        "play militia-ordinance event"
    ]


def test_the_second_turn_has_its_marks_and_recruits():
    """K3.3."""
    game = run(war(), Housekeeping(2))
    assert offered(game, "mark")
    play(game, "done", "done")
    assert offered(game, "raise")


def test_recruiting_may_stop_at_once_in_its_phase_and_after_one_brigade_by_card():
    """K14.5."""
    assert "done" in offered(run(war(), Recruitment()))
    assert "done" in offered(turn(war(), R, "play early-ops3-1 recruit", "raise york north-militia"))


def test_a_notable_with_no_target_cannot_raid():
    """K5.5."""
    game = war()
    game.state.control.update(dict.fromkeys(PACK.reach["herbert"], R))
    assert areas(turn(game, R, "play core1 raid"), "notable") == {"earl-derby", "hastings"}


def test_a_notable_does_not_serve_the_enemy_who_takes_his_seat():
    """K5.4."""
    game = war()
    game.state.control["nantwich"] = R
    assert "brereton" not in areas(turn(game, R, "play core1 raid"), "notable")


@pytest.mark.parametrize(("card", "picks"), [("commissions-of-array", 3), ("welsh-levies", 2), ("cholmley-turns", 1)])
def test_an_event_makes_as_many_picks_as_it_says(card, picks):
    """K15.5."""
    assert made(turn(war(), R, f"play {card} event"), "pick") == picks


def with_effect(effect):
    """The Royalist plays an event that has only this effect. He invests Hull and Gloucester, and Oxford is besieged."""
    data = pack_data()
    next(card for card in data["cards"] if card["id"] == "forlorn-hope")["effects"] = [effect]
    game = war(pack=data)
    clear(game, P, "london")
    place(game, R, "hull", "rupert", north_militia=3)
    place(game, R, "gloucester", "hopton", south_militia=3)
    place(game, P, "oxford", east_militia=1)
    return turn(game, R, "play forlorn-hope event")


@pytest.mark.parametrize(
    ("effect", "picks"),
    [
        ({"do": "siege", "n": 1, "where": ["north"]}, {"hull"}),
        ({"do": "relieve", "n": 1, "where": "any"}, {"oxford"}),
        ({"do": "betray", "where": ["london", "bristol"]}, {"bristol"}),
    ],
)
def test_which_fortresses_an_event_may_pick(effect, picks):
    """K15.5."""
    assert areas(with_effect(effect), "pick") == picks


def test_an_arrival_enters_no_enemy_fortress_and_comes_only_once():
    """K15.5."""
    game = war()
    game.state.control["pembroke"] = R
    assert areas(turn(game, P, "play pembroke-rises event"), "pick") == {"cardigan", "carmarthen"}
    game = war()
    place(game, P, "dover", "laugharne")
    assert offered(turn(game, P, "play pembroke-rises event"), "pick") == []


def test_a_lone_general_does_not_starve_and_a_fortress_is_never_isolated():
    """K12.7, K12.8."""
    game = emptied()
    place(game, P, "kendal", "waller")
    place(game, P, "carlisle", east_militia=2)
    run(game, Attrition(), Isolation())
    assert (at(game, P, "kendal"), game.state.control["carlisle"]) == (("waller", 0), R)


def test_a_neutral_fortress_feeds_nobody():
    """K12.7, K12.8."""
    game = emptied()
    game.state.control.update(exeter=0, taunton=R, truro=0, lyme=P, bristol=P, sherborne=P)
    place(game, R, "barnstaple", south_militia=2)
    run(game, Attrition(), Isolation())
    assert (at(game, R, "barnstaple"), game.state.control["taunton"]) == ((1,), 0)


def test_an_army_at_a_siege_sustains_no_district():
    """K12.8."""
    game = emptied()
    place(game, R, "plymouth", "hopton", south_militia=3)
    assert run(game, Isolation()).state.control["truro"] == 0
