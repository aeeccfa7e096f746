"""The newest pack: what it promises, and the rules that its numbers turn on."""

import re

import orjson
import pytest
from msgspec import json

from tests.support import play, refusal, story
from turnpipe.engines import packs
from turnpipe.engines.king_charles.game import KingCharles
from turnpipe.engines.king_charles.pack import SIDES, Numbers
from turnpipe.engines.king_charles.rules.politics import PoliticalControl
from turnpipe.engines.king_charles.rules.recruitment import Recruitment
from turnpipe.engines.rulebook import Rulebook

from .table import FIRST, NEWEST, P, R, at, clear, march, newest_war, offered, place, run, turn, war

PACK, RULES = NEWEST.content, Rulebook(KingCharles).rules


def test_the_rules_page_lists_the_map_and_the_cards():
    assert (len(PACK.areas), len(PACK.cards), len(PACK.economic)) == (91, 110, 10)
    assert [len(cards) for cards in PACK.deck.values()] == [43, 27, 27, 9]
    listed = RULES["K16.1"].text.replace(":", ";").replace("\n", ";") + ";"
    for area in PACK.areas:
        marks = [f"f{area.fortress}"] * bool(area.fortress) + ["port"] * area.port + ["econ"] * area.economic
        marks += [f"r{side[0]}" for side in area.recruit]
        assert f" {area.id} {' '.join([*marks, (area.control or 'n')[0].upper()])};" in listed
    events = "".join(RULES[number].text for number in ("K16.7", "K16.8", "K16.9", "K16.10"))
    assert all(f"`{card.id}`" in events for card in PACK.cards if card.effects)


@pytest.mark.parametrize(("place", "pack"), [(0, NEWEST), (-1, FIRST)])
def test_the_rules_page_gives_every_number_of_both_packs(place, pack):
    section = Rulebook(KingCharles).text.partition("## 19. Versions")[2]
    told = {}
    for keys, figures in re.findall(r"^- (`.*?`): .*: (`.*`)$", section, re.MULTILINE):
        values = orjson.loads(f"[{re.findall('`(.*?)`', figures)[place]}]")
        told |= dict(zip(re.findall(r"\w+", keys), values, strict=True))
    assert told == json.decode(json.encode(pack.content.numbers))


def test_no_single_card_takes_an_economic_area_or_undoes_a_raid():
    assert set(PACK.economic) <= set(PACK.fortresses)
    royalist, parliament = (
        {area for each in PACK.notables if each.side == side for area in PACK.reach[each.id]} for side in SIDES[1:]
    )
    assert royalist & parliament <= set(PACK.fortresses)


def test_numbers_that_a_pack_leaves_out_are_those_of_the_first():
    assert Numbers() == FIRST.content.numbers


@pytest.mark.parametrize(("pack", "asked"), [(FIRST, True), (NEWEST, False)])
def test_a_region_gives_a_free_mark_only_in_the_first_pack(pack, asked):
    game = war(pack=pack)
    place(game, R, "derby", "rupert", north_militia=1)
    run(game, PoliticalControl())
    assert (bool(offered(game, "mark")), game.state.control["derby"]) == (asked, R)


@pytest.mark.parametrize(("way", "claims"), [(["doncaster"], True), (["doncaster", "sheffield"], False)])
def test_a_claim_costs_two_points(way, claims):
    game = newest_war()
    game.state.halted.append("lord-fairfax")
    march(game, R, "charles", *(f"go {area}" for area in way))
    assert ("claim" in offered(game)) == claims
    if claims:
        assert game.decision.explain(game, R, "claim").startswith("2 points")
    else:
        assert "that costs 2, 2 are spent" in refusal(game, "claim").message


@pytest.mark.parametrize(("brigades", "claims"), [(2, False), (3, True)])
def test_a_claim_needs_three_brigades(brigades, claims):
    game = newest_war()
    place(game, R, "derby", "rupert", north_militia=1, east_militia=brigades - 1)
    assert ("claim" in offered(march(game, R, "rupert"))) == claims
    assert claims or "needs 3 brigades to claim" in refusal(game, "claim").message


@pytest.mark.parametrize(("fortress", "needed"), [("nottingham", 3), ("bristol", 4), ("london", 5)])
def test_investing_takes_two_more_brigades_than_the_size(fortress, needed):
    game = newest_war()
    clear(game, P, fortress)
    clear(game, R, "york")
    place(game, R, fortress, "charles", north_militia=needed - 1)
    assert "a general and 3, 4 or 5 brigades" in refusal(turn(game, R), "play core1 bombard").message
    place(game, R, fortress, "charles", north_militia=needed)
    assert offered(turn(game, R, "play core2 bombard")) == [f"bombard {fortress}"]


@pytest.mark.parametrize(("card", "brigades"), [("core1", 1), ("core2", 2), ("early-ops3-1", 3)])
def test_a_card_recruits_as_many_as_its_value(card, brigades):
    game = turn(newest_war(), R, f"play {card} recruit")
    for area in ("york", "newcastle", "york")[:brigades]:
        assert game.to_act == (R,)
        play(game, f"raise {area} north-militia")
    assert game.to_act == (P,)


@pytest.mark.parametrize(("taken", "allowed"), [((), "1, Parliament 1"), (("hull",), "2, Parliament 1")])
def test_six_economic_areas_recruit_a_second_brigade(taken, allowed):
    game = newest_war()
    game.state.control.update(dict.fromkeys(taken, R))
    assert story(run(game, Recruitment()))[0].endswith(allowed)


def test_an_army_of_any_size_may_intercept():
    game = march(newest_war(), R, "rupert", "go reading", "go st-albans")
    assert (at(game, P, "london"), offered(game, "intercept")) == (("essex", 7), ["intercept essex"])


def test_a_general_recruits_his_regions_types_and_two_at_most():
    game = newest_war()
    place(game, R, "derby", "hopton")
    turn(game, R, "play early-ops3-1 recruit")
    assert offered(game, "raise derby") == ["raise derby midlands-militia"]
    assert "not raised in midlands" in refusal(game, "raise derby south-militia").message
    play(game, "raise derby midlands-militia", "raise derby midlands-militia")
    assert refusal(game, "raise derby midlands-militia").rule == "K6.3"


def test_besiegers_recruit_but_not_the_besieged_or_the_unled():
    game = newest_war()
    place(game, R, "gloucester", "rupert", north_militia=1)
    place(game, P, "gloucester", "waller", midlands_militia=1)
    place(game, P, "northampton", midlands_militia=1)
    turn(game, R, "play core1 recruit", "raise gloucester midlands-militia")
    assert at(game, R, "gloucester") == ("rupert", 2)
    turn(game, P, "play core1 recruit")
    assert not offered(game, "raise gloucester") + offered(game, "raise northampton")
    assert "gloucester is besieged" in refusal(game, "raise gloucester midlands-militia").message
    unled = refusal(game, "raise northampton midlands-militia").message
    assert "no general of yours is there" in unled
    assert "You can recruit at bristol, cambridge, coventry" in unled


def test_a_pack_that_does_not_ask_for_field_recruiting_has_none():
    data = orjson.loads(packs.built_in_text(KingCharles, 2))
    del data["numbers"]["field_recruiting"]
    assert offered(turn(newest_war(), P, "play core1 recruit"), "raise portsmouth")
    assert not offered(turn(war(pack=data), P, "play core1 recruit"), "raise portsmouth")
