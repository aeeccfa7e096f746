import pytest

from tests.support import without_undos
from turnpipe.engines import RefusalError, TurnpipeError, UsageError
from turnpipe.saves import Match, dump_save
from turnpipe.saves.forced_moves import forced_move
from turnpipe.saves.undoing import take_back


def refused(match, act):
    before = dump_save(match)
    with pytest.raises(TurnpipeError) as caught:
        act()
    assert dump_save(match) == before
    return caught.value.code


@pytest.fixture
def toy():
    return Match.new("toy", "ann,bob", seed="1")


def test_a_chain_applies_all_or_none(toy):
    assert refused(toy, lambda: toy.move("rest, fly")) == "illegal-move"
    assert refused(toy, lambda: toy.move("rest, rest, rest")) == "not-your-turn"
    toy.move("REST ,roll")
    assert [entry.move for entry in toy.log] == ["rest", "roll"]


@pytest.mark.parametrize("chain", ["roll, rest", "draw, play ant", "draw, play bee", "draw, play cat"])
def test_a_chain_cannot_be_used_to_peek(toy, chain):
    assert refused(toy, lambda: toy.move(chain)) == "chain-reveals"


def test_a_reaction_is_asked_out_of_turn(toy):
    toy.move(toy.view(1).moves[-1])
    assert toy.view().to_act == [2]
    toy.move("allow", "south")
    assert toy.view().to_act == [1]


def test_a_stale_move_is_refused(toy):
    toy.move("rest", at=0)
    assert refused(toy, lambda: toy.move("rest", at=0)) == "stale"


def test_a_draw_is_told_to_its_seat_alone(toy):
    toy.move("draw")
    assert toy.view("ann").events[0].text.startswith("ann draws ")
    assert [toy.view(seat).events[0].text for seat in ("bob", None)] == ["ann draws"] * 2


def test_undo_between_people(toy):
    start = dump_save(toy)
    assert refused(toy, toy.undo) == "nothing-to-undo"
    toy.move("rest")
    assert refused(toy, lambda: toy.undo("bob")) == "undo-refused"
    toy.undo("ann")
    for move in ("roll", "draw"):
        toy.move(move)
        assert refused(toy, toy.undo) == "undo-refused"
        toy.undo(force=True)
    assert without_undos(dump_save(toy)) == start


def test_undo_alone_goes_back_past_bots_and_dice():
    match = Match.new("toy", "ann,@random", seed="1")
    match.move("roll")
    before = dump_save(match)
    match.auto()
    assert match.log[1].by == "greedy"
    assert len(match.log) > 2
    match.undo()
    assert without_undos(dump_save(match)) == before


def test_undo_counts_what_a_bots_reply_showed():
    match = Match.new("suzie-q", "ann,bob,@greedy", seed="1")
    match.move("882")
    match.undo()
    match.move("882")
    match.move("650")
    assert refused(match, match.undo) == "undo-refused"


def test_auto_counts_only_peoples_moves_and_stops_for_another_person():
    match = Match.new("suzie-q", "ann,@random", seed="1")
    match.auto(moves=3)
    assert sum(entry.seat == 1 for entry in match.log) == 3
    match = Match.new("suzie-q", "ann,bob", seed="1")
    match.auto("bob", moves=None)
    assert [entry.seat for entry in match.log] == [2]


def test_an_automaton_has_a_seat_but_never_moves():
    match = Match.new("toy", seed="1")
    match.auto(moves=None)
    view = match.view()
    assert (view.players, len(view.scores)) == (["p1", "Clock"], 2)
    assert {entry.seat for entry in match.log} == {1}
    assert b"Clock" not in dump_save(match)
    with pytest.raises(RefusalError, match="over"):
        match.move("roll")


def test_a_private_game_assumes_nobody():
    match = Match.new("toy", "ann,@random", private=True)
    for act in (lambda: match.move("rest"), match.auto, match.undo):
        assert refused(match, act) == "seat-needed"


@pytest.mark.parametrize(
    "players",
    ["ann,ANN", "ann,", "a:b,c", "a#,b", "a!,b", "a=,b", "12,b", "seed,b", "Goal,b", "south,b", "clock", "@nobody,b",
     "a\x1b[2J,b", "a\nb,c", "x" * 41 + ",b", "0", "999999999", "é,e\u0301"],
)  # fmt: skip
def test_names_that_would_be_misread_are_refused(players):
    with pytest.raises(UsageError):
        Match.new("toy", players)


def test_the_default_seed_is_128_fresh_bits():
    seeds = {Match.new("toy").header.seed for _ in range(2)}
    assert [len(seed) for seed in seeds] == [32, 32]


def test_undo_counts_a_card_that_a_bot_played_from_its_hand():
    match = Match.new("toy", "ann,bob,@random", seed="1")
    for move in ("rest", "rest", "rest"):
        match.move(move)
    match.record(2, match.view(2).moves[-1])
    hidden = Match.rebuild(match.header, match.log)
    hidden.record(3, "allow", "random")
    hidden.undo()
    match.record(3, match.view(3).moves[-1], "random")
    assert match.log[-1].move.startswith("block")
    assert refused(match, match.undo) == "undo-refused"


def test_a_refused_chain_says_that_its_first_moves_were_not_made(toy):
    with pytest.raises(RefusalError, match="None of the chain was played"):
        toy.move("rest, rest, rest")


def test_undo_passes_over_only_the_forced_moves_that_follow_the_last_decision():
    match, forced = Match.new("king-charles", "ann,bob", seed="1"), []
    while forced[-3:] != [True, False, True]:
        forced.append(forced_move(match, match.to_act[0]) is not None)
        match.auto(bot="random", moves=1)
    take_back(match, None, force=True, moves=2, unasked=True)
    assert len(match.log) == len(forced) - 3
