"""What a bot's author uses."""

import json
import random
from pathlib import Path

import pytest

from turnpipe.engines import RefusalError, UsageError, game_names
from turnpipe.saves import Match, dump_save, load_save

each_game = pytest.mark.parametrize("name", game_names())


@each_game
def test_an_imagined_match_looks_the_same_and_plays_to_its_end(name, sh):
    match = Match.new(name, 2, seed="1")
    match.auto(bot="random", moves=5)
    seat, before = match.to_act[0], dump_save(match)
    world = match.imagine(seat, seed=1)
    assert world.view(seat).to_dict() == match.view(seat).to_dict() | {"events": [], "news": []}
    assert world.moves(seat) == match.moves(seat) == match.view(seat).moves
    twin = match.imagine(seat, seed=1)
    for each in (world, twin):
        each.move(f" {each.moves()[0].upper()} ")
        each.auto(bot="random", moves=None)
    assert (world.to_act, world.winners, world.scores) == ([], twin.view().winners, twin.scores)
    assert dump_save(match) == before
    assert load_save(before).view(seat).to_dict() == sh(f"{name} show --as {seat} --json", before).json


def test_an_imagined_match_knows_no_secret_and_is_refereed():
    hands = set()
    for hidden in ("ant ant", "cat cat"):
        match = Match.new("toy", 2, draw=f"bee bee {hidden}")
        hands.add(tuple(tuple(match.imagine(1, seed=seed).view(2).board.hand) for seed in range(9)))
    assert (len(hands), len(set(*hands)) > 2) == (1, True)
    world = match.imagine(1)
    for move, seat in (("play cat", None), ("rest", 2)):
        with pytest.raises(RefusalError):
            world.move(move, seat)


def test_a_copy_goes_its_own_way_with_the_same_luck():
    match = Match.new("toy", seed="1")
    twin = match.copy()
    twin.move("roll")
    assert match.view().moves_made == 0
    match.move("roll")
    assert dump_save(match) == dump_save(twin)


def test_a_pack_is_a_path_bytes_or_a_dict(sh):
    Path("mine.json").write_text(text := sh("toy pack").out.replace("plain", "mine"))
    packs = ("mine.json", Path("mine.json"), text.encode(), json.loads(text))
    saves = {dump_save(Match.new("toy", seed="1", pack=pack)) for pack in packs}
    assert [b"mine" in save for save in saves] == [True]


@pytest.mark.parametrize(
    "call",
    [
        "Match.new(3)", "Match.new('toy', 2.0)", "Match.new('toy', [1, 2])", "Match.new('toy', seed=7)",
        "Match.new('toy', options=['goal'])", "Match.new('toy', options={1: 2})", "Match.new('toy', pack=3)",
        "Match.new('toy', pack={'a': {1}})", "Match.new('suzie-q', pack={})",
        "Match.new('toy', rules_version='1')",
        "Match.new('toy', rules_version=9)", "Match.new('toy', private='no')", "Match.new('toy', roll=[1])",
        "match.move(882)", "match.move('rest', 1.0)", "match.move('rest', at='0')", "match.moves([1])",
        "match.view(True)",
        "match.auto(bot=None)", "match.auto(moves='2')", "match.undo(1.5)", "match.imagine(None)",
        "match.imagine(1, seed=0.5)", "match.imagine(1).move(None)", "match.imagine(1).undo()",
        "dump_save(match.imagine(1))", "load_save('text')",
    ],
)  # fmt: skip
def test_a_wrong_argument_is_a_usage_error(call):
    with pytest.raises(UsageError):
        eval(call, globals(), {"match": Match.new("toy")})


@each_game
def test_events_carry_ids_and_no_hidden_ones(name):
    match = Match.new(name, 2, seed="1")
    match.auto(bot="random", moves=10)
    told = {seat: [event for _, event in match.story(seat)] for seat in (1, None)}
    assert any(event.ids for event in told[1])
    for own, public in zip(told[1], told[None], strict=True):
        assert (own.ids == public.ids) == (own.text == public.text)


@each_game
def test_a_copy_stays_as_it_is_while_its_original_plays_on(name):
    match, luck = Match.new(name, "ann,bob", seed="1"), random.Random(1)
    while match.to_act and match.moves_made < 40:
        seat, twin = match.to_act[0], match.copy()
        before = twin.view(seat).to_dict()
        match.move(luck.choice(match.moves()))
        assert twin.view(seat).to_dict() == before
