"""Each rule at its limits: the last case that it covers, and the first that it does not."""

import pytest

from tests.support import play, refusal

from .tables import CHU, QI, WEI, YAN, ZHAO, NextTurn, SoldierStep, begin, furnish, moves, table

STAFF = ("general", "architect", "alchemist")


def ready(players=2, court=()):
    """Seat 1 holds card 50, and can take any action in chu."""
    game, me = table(players, hand=[50], court=court)
    furnish(me, CHU, *STAFF, workers=2)
    furnish(me, WEI, workers=1)
    return game, me


def is_open(game, action):
    return f"court 50 {action}" in moves(begin(game))


def final(game):
    """The scores if the game ended now."""
    return [sum(family["subtotals"].values()) for family in game.board(None).families]


def offered(game, verb):
    return [move.removeprefix(f"{verb} ") for move in moves(game) if move.startswith(verb)]


@pytest.mark.parametrize(("built", "able"), [(7, True), (8, False)])
def test_a_player_has_eight_governors(built, able):
    """Z2.6, Z7.7."""
    game, me = ready()
    me.governors = [0, 2, 2, 2, built - 6]
    assert is_open(game, "governor") == able


@pytest.mark.parametrize(("built", "able"), [(5, True), (6, False)])
def test_a_player_has_six_palaces(built, able):
    """Z2.6."""
    game, me = ready()
    me.palaces = [0, 2, 2, 1, built - 5]
    assert is_open(game, "palace") == able


@pytest.mark.parametrize(("generals", "kinds"), [(4, {"general", "alchemist"}), (5, {"alchemist"})])
def test_a_player_has_five_officials_of_each_kind(generals, kinds):
    """Z2.6."""
    game, me = table(hand=[50])
    furnish(me, QI, *["general"] * generals, *["architect"] * 5, *["alchemist"] * 4)
    play(begin(game), "court 50 recruit")
    assert {move.split()[1] for move in moves(game)} == kinds


@pytest.mark.parametrize(("players", "governors", "walls"), [(2, 3, 2), (3, 4, 2), (4, 5, 3)])
@pytest.mark.parametrize("free", [0, 1])
def test_the_last_space_of_a_site_can_be_taken(players, governors, walls, free):
    """Z3.5."""
    game, _ = ready(players)
    sites = game.state.sites
    sites.governors[CHU], sites.palaces[CHU] = [2] * (governors - free), [2] * (players - free) + [0] * free
    sites.walls = [[2] * (walls - free) for _ in sites.walls]
    assert [is_open(game, action) for action in ("governor", "palace", "wall")] == [bool(free)] * 3


@pytest.mark.parametrize("missing", STAFF)
def test_a_governor_needs_all_three_officials_in_one_region(missing):
    """Z7.6."""
    game, me = table(hand=[50])
    furnish(me, CHU, *(kind for kind in STAFF if kind != missing))
    furnish(me, WEI, missing)
    assert refusal(begin(game), "court 50 governor").rule == "Z7.6"


@pytest.mark.parametrize(("earlier", "points"), [(0, 5), (1, 5), (2, 2)])
def test_the_first_two_governors_take_the_tile(earlier, points):
    """Z7.7."""
    game, me = ready()
    game.state.layout.governor_tiles[CHU], game.state.sites.governors[CHU] = "g7", [2] * earlier
    play(begin(game), "court 50 governor", "governor chu")
    assert me.vp == points


@pytest.mark.parametrize(
    ("region", "unrest", "actions"),
    [
        (CHU, 3, "governor hire palace wall"),
        (CHU, 4, "governor"),
        (WEI, 3, "governor hire palace wall"),
        (WEI, 4, "governor hire wall"),
    ],
)
def test_revolt_begins_at_four(region, unrest, actions):
    """Z5.3, Z7.5, Z7.9."""
    game, me = ready()
    me.unrest[region] = unrest
    assert [each for each in ("governor", "hire", "palace", "wall") if is_open(game, each)] == actions.split()


@pytest.mark.parametrize(("unrest", "usable"), [(2, ["1", "a1", "master"]), (3, ["master"])])
def test_dormancy_begins_at_three_and_spares_the_master(unrest, usable):
    """Z5.2, Z9.5."""
    game, me = table(hand=[50])
    furnish(me, CHU, cards=[1, 2], alchemy="a1", unrest=unrest)
    furnish(me, YAN, alchemy="a2", unrest=0)
    me.master, me.unrest[YAN] = True, unrest
    play(begin(game), "court 50 recruit", "recruit general chu", "activate")
    assert offered(game, "use") == usable


@pytest.mark.parametrize(
    ("cards", "unrest", "able"), [(0, 4, True), (1, 3, True), (1, 4, False), (2, 2, True), (2, 3, False), (3, 0, False)]
)
def test_unifying_needs_room_for_the_card_and_its_unrest(cards, unrest, able):
    """Z6.1, Z6.3, Z9.4."""
    game, me = table(hand=[50])
    furnish(me, QI, cards=range(1, cards + 1), unrest=unrest, alchemy="a1")
    assert ("unify 50 qi" in moves(begin(game))) == able


@pytest.mark.parametrize(("supply", "able"), [(0, False), (1, True)])
def test_hiring_needs_a_worker_in_the_supply(supply, able):
    """Z7.5."""
    game, _ = ready()
    game.state.workers = supply
    assert is_open(game, "hire") == able


@pytest.mark.parametrize(("regions", "sections"), [(1, "12"), (2, "1234"), (3, "123456")])
def test_a_wall_takes_a_worker_from_as_many_regions_as_it_costs(regions, sections):
    """Z7.11."""
    game, me = table(hand=[50])
    for region in range(regions):
        furnish(me, region, "architect", workers=3)
    play(begin(game), "court 50 wall")
    assert {wall[0] for wall in offered(game, "wall")} == set(sections)


def test_the_sixth_wall_goes_on_the_one_section_left():
    """Z2.6, Z7.11."""
    game, me = ready()
    me.walls = [0, 2, 3, 4, 5]
    play(begin(game), "court 50 wall")
    assert moves(game) == ["wall 2 chu"]


def test_a_card_takes_one_emperor_tile_even_if_dormant():
    """Z7.12."""
    game, me = ready()
    furnish(me, QI, cards=[1, 2], unrest=4, alchemy="a1")
    me.attached = [(1, "e1")]
    play(begin(game), "court 50 wall", "wall 1 chu")
    assert moves(game) == ["attach 2"]


@pytest.mark.parametrize(
    ("action", "rest", "approved_after"),
    [
        ("recruit", ["recruit general chu"], 51),
        ("elixir", [], 51),
        ("governor", ["governor chu"], 51),
        ("hire", ["hire chu"], 49),
        ("palace", ["palace chu 1 wei"], 49),
        ("wall", ["wall 1 chu"], 49),
    ],
)
@pytest.mark.parametrize("last", [None, 49, 51])
def test_approval_turns_on_a_difference_of_one(action, rest, approved_after, last):
    """Z8.2, Z8.3."""
    game, me = ready(court=[last] if last else [])
    game.state.layout.governor_tiles[CHU], game.state.layout.palace_tiles[CHU][0] = "g7", "p1"
    me.master, me.ship = True, 24
    play(begin(game), f"court 50 {action}", *rest)
    assert ("activate" in moves(game)) == (last in (None, approved_after))


def test_the_line_of_regions_does_not_wrap():
    """Z2.2."""
    game, me = table(hand=[50])
    furnish(me, CHU, "general")
    furnish(me, YAN, "general")
    play(begin(game), "court 50 elixir")
    assert offered(game, "move general") == ["chu wei", "yan qi"]


@pytest.mark.parametrize(("ship", "ends_on", "points"), [(20, 23, 0), (21, 24, 0), (22, 24, 1), (24, 24, 3)])
def test_only_steps_past_the_end_of_the_track_score(ship, ends_on, points):
    """Z9.2."""
    game, me = table(hand=[50], court=[1])
    me.ship = ship
    play(begin(game), "court 50 elixir")
    assert (me.ship, me.vp) == (ends_on, points)


def test_an_alchemist_card_is_placed_once_beside_an_alchemist_who_has_none():
    """Z9.4."""
    game, me = table(hand=[50])
    furnish(me, CHU, "alchemist", alchemy="a1")
    furnish(me, QI, "alchemist")
    play(begin(game), "court 50 elixir")
    assert offered(game, "alchemy") == ["a2 qi", "a3 qi", "a4 qi", "a5 qi"]


@pytest.mark.parametrize(
    ("tokens", "locked", "able"),
    [([1, 1, 1], 1, True), ([1, 1, 1], 0, False), ([0, 5, 5], 6, False), ([5, 0, 5], 6, False), ([5, 5, 0], 6, False)],
)
def test_unlocking_needs_a_locked_soldier_and_a_token_of_each_kind(tokens, locked, able):
    """Z10.3."""
    game, me = table()
    me.tokens, me.locked = tokens, locked
    assert ("unlock" in moves(begin(game, SoldierStep(1)))) == able


@pytest.mark.parametrize(
    ("players", "earlier", "points"), [(3, [], 12), (3, [2], 8), (3, [2, 3], 0), (4, [2, 3], 5), (4, [2, 3, 4], 0)]
)
def test_a_tile_has_two_spots_or_three_for_four_players_and_takes_one_soldier_of_yours(players, earlier, points):
    """Z10.4."""
    game, me = table(players)
    game.state.sites.soldiers[game.state.layout.mausoleum_tiles.index("m3")] = earlier[:]
    me.palaces[ZHAO], me.entrance = 3, 2
    play(game, *(f"place {tile}" for tile in offered(begin(game, SoldierStep(1)), "place")))
    assert (me.vp, game.to_act) == (points, (2,))


@pytest.mark.parametrize(
    ("arrivals", "points"), [([1], [12, 0, 0]), ([2, 1], [4, 12, 0]), ([2, 1, 1], [12, 4, 0]), ([3, 2, 1], [0, 4, 12])]
)
def test_governor_majorities_pay_two_places_and_ties_go_by_arrival(arrivals, points):
    """Z12.2."""
    game, _ = table(3)
    game.state.sites.governors[QI] = arrivals
    assert final(game) == points


@pytest.mark.parametrize(
    ("spaces", "points"),
    [
        ("012", 10),
        ("345", 10),
        ("678", 10),
        ("036", 10),
        ("147", 10),
        ("258", 10),
        ("048", 0),
        ("246", 0),
        ("123", 0),
        ("13457", 20),
    ],
)
def test_full_rows_and_columns_score_and_diagonals_do_not(spaces, points):
    """Z12.4, Z12.5."""
    game, me = table()
    me.placed = [int(space) for space in spaces]
    assert final(game)[0] == points


@pytest.mark.parametrize(("palaces", "points"), [(0, 0), (4, 16), (5, 20), (6, 20)])
def test_a_walls_metric_counts_up_to_five(palaces, points):
    """Z12.6."""
    game, me = table()
    game.state.layout.wall_metrics[5], me.walls, me.palaces[CHU] = "palaces", [5], palaces
    assert final(game)[0] == points


@pytest.mark.parametrize(("cards", "points"), [(1, 0), (2, 2), (3, 2)])
def test_a_region_is_deep_from_two_cards(cards, points):
    """Z15.6."""
    game, me = table()
    game.state.layout.wall_metrics[0], me.walls = "deep-regions", [0]
    furnish(me, QI, cards=range(1, cards + 1), alchemy="a1")
    assert final(game)[0] == points + 1  # Z12.3, for the alchemist card


def li_si_reveals(action):
    """Card 47 points to zhao, or to section 6."""
    game, _ = table(1, hand=[1])
    li_si = game.state.players[1]
    li_si.hand, game.state.li_si.pile = [47], [(action, False)]
    return game, li_si


@pytest.mark.parametrize(
    ("action", "built", "points"), [("governor", 7, 0), ("governor", 8, 3), ("palace", 5, 0), ("palace", 6, 3)]
)
def test_li_si_has_no_more_pieces_than_a_player(action, built, points):
    """Z13.5, Z13.6."""
    game, li_si = li_si_reveals(action)
    pieces = getattr(li_si, f"{action}s")
    pieces[CHU] = built
    begin(game, NextTurn())
    assert (li_si.vp, pieces[ZHAO]) == (points, 0 if points else 1)


@pytest.mark.parametrize(("full", "region"), [([], ZHAO), ([ZHAO], QI), ([ZHAO, QI, YAN], CHU)])
def test_li_si_passes_over_full_regions_and_wraps_round(full, region):
    """Z13.5."""
    game, li_si = li_si_reveals("unify")
    for each in full:
        furnish(li_si, each, cards=[1 + each, 11 + each, 21 + each])
    furnish(li_si, region, cards=[31, 32])
    begin(game, NextTurn())
    assert li_si.cards[region] == [31, 32, 47]
    game, li_si = li_si_reveals("governor")
    for each in full:
        game.state.sites.governors[each] = [1, 1, 1]
    assert begin(game, NextTurn()).state.sites.governors[region] == [2]


def test_a_blocked_unify_goes_to_the_court():
    """Z13.6."""
    game, li_si = li_si_reveals("unify")
    for region in range(5):
        furnish(li_si, region, cards=[1 + region, 11 + region, 21 + region])
    assert (begin(game, NextTurn()).state.court, li_si.vp) == ([47], 3)


@pytest.mark.parametrize(
    ("official", "workers", "able"), [("architect", 2, True), ("architect", 1, False), ("general", 2, False)]
)
def test_a_palace_needs_two_workers_beside_an_architect(official, workers, able):
    """Z7.8."""
    game, me = table(hand=[50])
    furnish(me, CHU, official, workers=workers)
    furnish(me, YAN, workers=5)
    assert is_open(game, "palace") == able
