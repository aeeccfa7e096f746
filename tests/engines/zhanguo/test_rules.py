"""Rules that the worked examples leave out."""

import pytest

from tests.support import ended, play, rated, refusal, start, story
from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.engines.errors import UsageError
from turnpipe.engines.zhanguo.rules import scoring
from turnpipe.engines.zhanguo.rules.effects import Resolve
from turnpipe.engines.zhanguo.rules.rewards import Settle
from turnpipe.engines.zhanguo.rules.rounds import BeginRound, NextTurn
from turnpipe.saves import Match

from .tables import CHU, QI, WEI, YAN, ZHAO, SoldierStep, begin, furnish, moves, newest_table, table


@pytest.mark.parametrize(("players", "seats", "room", "spots"), [(1, 2, 2, 2), (3, 3, 2, 2), (4, 4, 3, 3)])
def test_the_board_follows_the_player_count(players, seats, room, spots):
    game = start("zhanguo", players)
    board = game.board(None)
    assert {(len(region["palaces"]), region["governor_spaces"]) for region in board.map} == {(seats, seats + 1)}
    assert {section["room"] for section in board.wall} == {room}
    assert [(int(section["emperor_tile"]["id"][1]) + 2) // 3 for section in board.wall] == [1, 1, 2, 2, 3, 3]
    assert "".join(tile["icon"][0] for tile in board.mausoleum) == "pgwgwpwpg"
    assert board.mausoleum[0]["free_spots"] == [12, 8, 5][:spots]


def test_starting_tiles_are_secret_and_chosen_in_reverse_turn_order():
    game, choosers = start("zhanguo", 4), []
    order = game.state.turn_order()
    assert (len(game.board(1).starting_tiles), game.board(None).starting_tiles) == (2, [])
    while not game.state.round:
        choosers += game.to_act * moves(game)[0].startswith("start")
        play(game, moves(game)[0])
    assert (choosers, game.to_act) == (order[::-1], (order[0],))
    assert game.board(None).families[0]["hand_sizes"] == {"writing": 2, "currency": 2, "laws": 2}


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_level_needs_a_solo_game(level):
    with pytest.raises(UsageError, match="solo"):
        start("zhanguo", 2, level=level)


@pytest.mark.parametrize(("name", "writing"), [("a", "vp 2"), ("b", "move 1"), ("c", "calm 1")])
def test_reward_tables_shift(name, writing):
    assert start("zhanguo", rewards=name).board(None).rewards[0]["effects"][0][0] == writing


def test_with_no_reward_claimed_the_next_seat_starts():
    game, _ = table(3)
    assert begin(game, Settle(0), Settle(1), Settle(2), BeginRound()).to_act == (2,)


def test_a_granted_action_fires_no_ability():
    game, me = table(hand=[50])
    furnish(me, CHU, "general", "architect", cards=[30, 4], workers=1)
    game.state.sites.walls[0] = [2]
    play(begin(game), "court 50 wall", "wall 1 chu", "activate", "use 30", "hire chu")
    assert (me.workers[CHU], me.vp, game.to_act) == (2, 0, (2,))


def test_a_card_placed_during_activation_does_not_join_it():
    game, me = table(hand=[50])
    furnish(me, CHU, "alchemist", cards=[13])
    me.ship = 2
    play(begin(game), "court 50 recruit", "recruit general chu", "activate", "use 13", "alchemy a1 chu")
    assert (me.ship, game.to_act) == (3, (2,))


def test_skip_gives_up_one_unit_and_an_empty_supply_the_rest():
    game, me = table()
    game.state.workers = 1
    play(begin(game, Resolve(1, ["worker 3", "vp 1"], "a test")), "skip", "worker qi")
    assert (me.workers[QI], me.vp, game.to_act) == (1, 1, (2,))


def test_the_last_worker_can_be_hired():
    game, me = table(hand=[50])
    furnish(me, CHU, "general")
    game.state.workers = 1
    play(begin(game), "court 50 hire", "hire chu")
    assert (me.workers[CHU], game.state.workers) == (1, 0)


def test_an_emperor_tile_with_no_card_scores_and_goes_to_the_first_builder_only():
    for earlier, points in (([], 2), ([2], 0)):
        game, me = table(hand=[50])
        furnish(me, CHU, "architect", workers=1)
        game.state.sites.walls[0] = earlier
        play(begin(game), "court 50 wall", "wall 1 chu")
        assert me.vp == points


def test_a_mausoleum_token_goes_to_the_first_soldier_only():
    for earlier, points in (([], 14), ([2], 8)):
        game, me = table(advanced=True)
        space = game.state.layout.mausoleum_tiles.index("m3")
        game.state.layout.mausoleum_tokens[space], game.state.sites.soldiers[space] = "t1", earlier
        me.palaces[ZHAO], me.entrance = 3, 1
        play(begin(game, SoldierStep(1)), "place m3")
        assert me.vp == points


def test_ties():
    game, me = table(3)
    rival = game.state.players[1]
    me.vp = rival.vp = 50
    assert ended(game) == ([1, 2], "shared")
    me.ship = 1
    assert ended(game) == ([1], "tie-break")
    rival.placed = [0]
    assert game.outcome().winners == [2]
    game, me = table(1)
    me.ship = 1
    assert game.outcome().winners == [2]


def li_si_plays(action, card=47, one_off=False, **options):
    game, _ = table(1, hand=[1], **options)
    game.state.players[1].hand, game.state.li_si.pile = [card], [(action, one_off)]
    game.state.li_si.one_offs = [action] * one_off
    return game, game.state.players[1]


@pytest.mark.parametrize(
    ("level", "ship", "reward", "wall"), [("easy", 3, 2, 4), ("normal", 3, 4, 6), ("hard", 4, 6, 8)]
)
def test_li_si_by_level(level, ship, reward, wall):
    game, li_si = li_si_plays("elixir", level=level)
    li_si.tokens, li_si.walls = [2, 0, 0], [0]
    begin(game, Settle(0))
    assert (li_si.ship, li_si.alchemy, li_si.vp, li_si.tokens) == (ship, 1, reward, [0, 0, 0])
    assert (scoring.subtotals(game, 2).walls, game.state.last_claimer) == (wall, 2)


def test_li_si_unifies_without_unrest_or_the_court():
    game, li_si = li_si_plays("unify")
    furnish(li_si, ZHAO, cards=[1, 2])
    begin(game, NextTurn())
    assert (li_si.tokens, li_si.unrest[ZHAO], game.state.court) == ([0, 3, 0], 0, [])


def test_a_blocked_li_si_scores_3_and_his_one_off_is_spent():
    game, li_si = li_si_plays("governor", one_off=True)
    li_si.governors = [2, 2, 2, 2, 0]
    begin(game, NextTurn())
    assert (li_si.vp, game.state.court, game.state.li_si.one_offs) == (3, [47], [])
    assert game.board(1).li_si["one_offs_played"] == ["governor"]


def test_li_si_places_in_id_order_and_unlocks_only_to_place():
    game, li_si = li_si_plays("elixir")
    li_si.palaces, li_si.tokens = [1, 1, 0, 1, 1], [1, 1, 1]
    li_si.entrance, li_si.locked = 1, 5
    begin(game, NextTurn())
    assert [game.state.layout.mausoleum_tiles[space] for space in li_si.placed] == ["m1", "m2"]
    game, li_si = li_si_plays("elixir")
    li_si.tokens = [1, 1, 1]
    begin(game, NextTurn())
    assert li_si.locked == 6


def test_nobody_sees_li_sis_cards():
    game = start("zhanguo", 1)
    while not game.state.round:
        play(game, moves(game)[0])
    assert game.board(2).hand == []
    assert "Li Si draws 6 cards" in story(game, 2)


@pytest.mark.parametrize(
    ("before", "move", "rule", "words"),
    [
        ([], "pass", "Z14.4", "cannot be passed"),
        ([], "hire chu", "Z7.1", "court CARD hire"),
        ([], "court 51 hire", "Z4.2", "not in your hand"),
        ([], "court 50", "Z14.5", "court CARD ACTION"),
        ([], "court 50 governor", "Z7.6", "no alchemist in chu"),
        (["court 50 hire"], "skip", "Z7.2", "must be carried out"),
        (["court 50 hire"], "hire wei", "Z7.4", "no general in wei"),
        (["court 50 hire"], "hire yan", "Z5.3", "revolt"),
        (["court 50 hire", "hire chu"], "activate", "Z8.2", "higher than 60, not 50"),
        (["court 50 hire", "hire chu"], "move general chu zhao", "Z2.2", "not adjacent"),
        (["court 50 palace"], "palace wei 1 chu", "Z7.8", "no architect in wei"),
        (["court 50 palace"], "palace chu 1 wei", "Z7.9", "already has a palace"),
        (["court 50 palace"], "palace chu 2 qi", "Z7.8", "no worker in qi"),
        (["court 50 palace"], "palace chu 2 yan", "Z5.3", "revolt"),
        (["court 50 palace"], "palace chu 2 chu", "Z7.8", "outside chu"),
        (["court 50 wall"], "wall 2 chu", "Z7.11", "no free space"),
        (["court 50 wall"], "wall 3 chu chu", "Z7.11", "different region"),
        (["court 50 wall"], "wall 1 wei", "Z7.11", "no architect in wei"),
        (["court 50 wall"], "wall 3 wei chu", "Z14.5", "wall 3 chu wei"),
    ],
)
def test_a_refusal_says_what_is_missing(before, move, rule, words):
    game, me = table(3, hand=[50], court=[60])
    furnish(me, CHU, "general", "architect", workers=2)
    furnish(me, WEI, workers=1)
    furnish(me, YAN, "general", workers=1, unrest=4)
    game.state.sites.palaces[CHU][0], game.state.sites.walls[1] = 2, [2, 3]
    play(begin(game), *before)
    error = refusal(game, move)
    assert error.rule == rule
    assert words in error.message


@pytest.mark.parametrize(
    ("officials", "workers", "action", "words"),
    [
        ([], 0, "hire", "you have no general"),
        ([], 2, "palace", "you have no architect"),
        (["architect"], 1, "palace", "needs 2 workers in chu, and you have 1"),
        (["architect"], 2, "palace", "no region but chu has a worker"),
        (["architect"], 0, "wall", "you have no worker in chu"),
        (["architect"], 3, "wall", "needs workers from 2 regions, and you have them in 1"),
        (["general"] * 5 + ["architect"] * 5 + ["alchemist"] * 5, 0, "recruit", "all your officials"),
    ],
)
def test_a_closed_action_says_why(officials, workers, action, words):
    game, me = table(hand=[50])
    furnish(me, CHU, *officials, workers=workers)
    me.walls = [0, 1]
    assert words in refusal(begin(game), f"court 50 {action}").message


def test_explanations_give_costs_and_approval():
    game, me = table(hand=[50], court=[60])
    furnish(me, CHU, "general", cards=[1, 2], unrest=1)
    explain = begin(game).decision.explain
    assert explain(game, 1, "unify 50 chu").startswith("take 3 currency tokens; unrest rises to 3 (cards dormant)")
    assert explain(game, 1, "court 50 hire").endswith("for 1 unrest; no approval (needs a card above 60)")
    lost = "alchemy is lost: it needs an alchemist in a region with no alchemist card"
    assert explain(game, 1, "court 50 elixir") == f"sail from 0 to 3 ({lost}); approved, so you may use 2 (3 VP)"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_progress_is_never_lost(players):
    """Z16.5, Z16.6."""
    game, chance, before = start("zhanguo", players), Chance.from_seed("progress"), None
    while game.to_act:
        assert len(set(moves(game)) - {"skip"}) <= 80
        game.apply(game.to_act[0], chance.pick(moves(game)))
        now = [n for p in game.state.players for n in (p.vp, p.ship, *p.palaces, *p.governors, len(p.walls), -p.locked)]
        assert all(map(int.__ge__, now, before or now))
        assert all(player.master == (player.ship == 24) for player in game.state.players)
        before = now


def test_greedy_plays_well_and_its_trials_leave_the_game_alone():
    game = start("zhanguo", 2)
    while game.to_act:
        seat, before = game.to_act[0], repr((game.state, game.steps))
        ratings = rated(game, seat)
        assert repr((game.state, game.steps)) == before
        if game.state.turns == 1:
            assert rated(game.redeal(seat, Chance.from_seed("other")), seat) == ratings
        game.apply(seat, moves(game)[ratings.index(max(ratings))])
    assert min(game.scores()) >= 170


def test_greedy_does_not_leave_a_spot_to_its_rivals():
    game, me = table()
    me.palaces[ZHAO], me.entrance, me.locked = 3, 1, 5
    assert game.strategy().best_rated(begin(game, SoldierStep(1)), 1) == "place m3"


@pytest.mark.parametrize("players", [1, 3])
def test_search_gives_values_from_setup_to_the_last_move(players):
    game, bot, chance = start("zhanguo", players), make_bot("search:2"), Chance.from_seed("search")
    while game.to_act:
        state, seat = game.state, game.to_act[0]
        if not state.round or (state.round in (1, 5) and state.turns == 6 * len(state.players)):
            assert all(0 <= value <= 1 for _, value in bot.rank(Perspective(game, seat, chance)))
        game.apply(seat, chance.pick(moves(game)))


def test_a_ship_at_the_end_of_the_track_is_not_said_to_sail():
    game, me = table(hand=[50])
    me.ship = 24
    assert begin(game).decision.explain(game, 1, "court 50 elixir").startswith("stay on 24 (3 VP for spare steps)")


def test_the_emperor_tile_to_attach_is_worded_as_on_the_board():
    game, me = table(hand=[50])
    furnish(me, CHU, "architect", cards=[1], workers=1)
    game.state.layout.emperor_tiles[0] = "e6"
    play(begin(game), "court 50 wall", "wall 1 chu")
    assert game.decision.prompt(game) == "Attach Emperor tile e6 (+1 token) to a card"


@pytest.mark.parametrize(("round_", "points"), [(1, 3), (3, 3), (4, 4), (5, 5)])
@pytest.mark.parametrize("blocked", [False, True])
def test_an_expert_scores_after_a_blocked_turn_too(round_, points, blocked):
    """Z13.11, on top of Z13.6."""
    game, li_si = li_si_plays("governor", one_off=True, level="expert")
    game.state.round, li_si.governors = round_, [2, 2, 2, 2, 0] if blocked else [0] * 5
    begin(game, NextTurn())
    assert li_si.vp == points + 3 * blocked


def test_greedy_keeps_no_wall_card_after_its_last_wall():
    def gain_by_unifying(walls):
        game, me = newest_table(hand=[24])  # wall / official general
        me.walls = walls
        ratings = dict(zip(moves(begin(game)), rated(game, 1), strict=True))
        return ratings["unify 24 chu"] - ratings["court 24 recruit"]

    assert gain_by_unifying([0, 1, 2, 3]) < min(0, gain_by_unifying([]) - 5)


def test_greedy_claims_a_small_reward_only_to_keep_it_from_li_si():
    def choice(li_si_tokens):
        game, me = newest_table(1, level="hard")
        me.tokens[0], game.state.players[1].tokens[0] = 4, li_si_tokens
        claim, decline = rated(begin(game, Settle(0)), 1)
        return "claim" if claim > decline else "decline"

    assert (choice(0), choice(1)) == ("decline", "claim")


def test_an_expert_li_si_is_a_hard_one_who_scores_for_every_turn():
    """Z13.11."""
    hard = Match.new("zhanguo", "@random", seed="expert", options={"level": "hard"})
    expert = Match.new("zhanguo", "@random", seed="expert", options={"level": "expert"})
    assert [entry.move for entry in expert.log] == [entry.move for entry in hard.log]
    assert [high - low for low, high in zip(hard.game.scores(), expert.game.scores(), strict=True)] == [0, 90]
    assert [event.facts["points"] for event in expert.events if event.rule == "Z13.11"] == [3] * 30
