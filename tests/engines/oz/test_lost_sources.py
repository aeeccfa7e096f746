"""Abilities whose source has left play (O10.4), and references to a card that has (O5.4)."""

import pytest

from tests.support import play, story
from turnpipe.engines.oz.rules.frank import FrankMovesPrime

from .tables import moves, pack_with, piece, run, side, table


def duel(a, b, hand="", **abilities):
    pack = pack_with(**{card: {"abilities": [text]} for card, text in abilities.items()})
    return table(a, b, hand=hand, duel=True, pack=pack)


def wounds(game, *cards):
    return [piece(game, card).wounds for card in cards]


@pytest.mark.parametrize("leaving", ["archive self", "return self", "hurt 9 self"])
def test_the_rest_of_an_ability_resolves_from_the_last_side_and_position(leaving):
    game = duel("boq@3 lion@3", "spider@3 wizard@4", boq=f"use 0: {leaving}, hurt 1 all(enemy char here)")
    play(game, "use boq")
    assert (side(game, 1), wounds(game, "lion", "spider", "wizard")) == ("lion@3", [0, 1, 0])


def test_the_last_position_is_where_it_left_and_not_where_the_ability_began():
    game = duel("boq@3", "spider@3 wizard@4", boq="use 0: advance 1 self, archive self, hurt 1 all(char here)")
    play(game, "use boq")
    assert wounds(game, "spider", "wizard") == [0, 1]


def test_each_of_several_that_fall_together_resolves_from_its_own_place_for_its_own_side():
    dying = "archived: hurt 1 all(enemy char here)"
    game = duel(
        "boq@1 lion@1 woodman@4",
        "east-witch@1 toto@4 spider@4",
        "current",
        current="play: archive all(char minor)",
        boq=dying,
        toto=dying,
    )
    play(game, "play current")
    assert wounds(game, "lion", "east-witch", "woodman", "spider") == [0, 1, 1, 0]


def test_its_last_controller_chooses_and_a_copy_of_the_game_remembers_where_it_was():
    game = duel("woodman@1 lion@1 glinda@2", "boq@1", boq="archived: hurt 1 one(enemy char here)")
    play(game, "use woodman")
    game = game.copy()
    assert (list(game.to_act), moves(game)) == ([2], ["pick lion", "pick woodman"])
    play(game, "pick lion")
    assert wounds(game, "lion", "woodman") == [1, 0]


def test_an_arrival_resolves_although_the_location_has_archived_the_character():
    game = duel("boq@2", "spider@3", palace="arrive: archive it", boq="arrive: hurt 1 all(char here)")
    play(game, "move boq right")
    assert (side(game, 1), wounds(game, "spider")) == ("", [1])


def test_a_play_ability_resolves_although_the_character_entered_with_no_vitality():
    """O5.7."""
    game = duel("", "spider@3", "toto", palace="static: vit -1 all(char here)", toto="play: hurt 1 all(char here)")
    play(game, "play toto", "at 3")
    assert (side(game, 1), wounds(game, "spider")) == ("", [1])


def test_a_location_that_is_replaced_still_means_its_position():
    game = duel("lion@2", "spider@3 east-witch@2", palace="arrive: replace self, hurt 1 all(enemy char here)")
    game.state.folio.reverse()  # China Country, which guards, is no longer next
    play(game, "move lion right")
    assert game.state.locations[2].id == "prairie"
    assert wounds(game, "lion", "spider", "east-witch") == [0, 1, 0]


def test_an_attachment_that_has_left_still_knows_its_host():
    game = duel("lion@1+axe woodman@1", "spider@1", axe="use 0: archive self, attack one(enemy char here), hurt 1 host")
    play(game, "use axe")
    assert wounds(game, "lion", "woodman", "spider") == [1, 0, 2]


def test_an_effect_that_goes_with_its_host_resolves_there_for_whoever_played_it():
    """O1.7. The host is gone, so nothing is done to it."""
    game = duel("woodman@1", "boq@1~sleep spider@1", sleep="archived: return host, hurt 1 all(enemy char here)")
    play(game, "use woodman", "pick boq")
    assert (game.state.archive, wounds(game, "woodman", "spider")) == (["boq", "sleep"], [0, 1])


@pytest.mark.parametrize(("yours", "card", "leaving"), [("lion@1", "lion", "self"), ("lion@1+axe", "axe", "host")])
def test_an_attacker_that_is_gone_does_nothing(yours, card, leaving):
    """O10.8."""
    game = duel(yours, "east-witch@1", **{card: f"use 0: archive {leaving}, attack all(enemy char here)"})
    play(game, f"use {card}")
    assert (wounds(game, "east-witch"), any("attacks" in line for line in story(game))) == ([0], False)


@pytest.mark.parametrize("again", ["self", "it"])
def test_a_card_that_has_left_is_no_target(again):
    game = duel("boq@1", "", boq=f"use 0: archive one(char), return {again}")
    play(game, "use boq")
    assert (game.state.archive, game.state.hands[0]) == (["boq"], [])


@pytest.mark.parametrize("again", ["self", "it"])
def test_a_card_that_frank_plays_again_is_a_new_one_and_here_is_where_the_old_one_stood(again):
    pack = pack_with(spider={"abilities": [f"arrive: return self, hurt 2 {again}, hurt 1 all(char here)"]})
    game = run(table("lion@3", "spider@4", pack=pack), FrankMovesPrime())
    assert (side(game, 2), wounds(game, "spider", "lion")) == ("spider@7", [0, 1])
