"""The default pack is the one on the rules page, and each of its pieces takes effect where the rules say."""

import re

import msgspec
import pytest

from tests.support import ROOT, play, refusal, start
from turnpipe.engines.rulebook import Rulebook
from turnpipe.engines.zhanguo.game import Zhanguo
from turnpipe.engines.zhanguo.rules.effects import Resolve
from turnpipe.engines.zhanguo.rules.rewards import Settle
from turnpipe.engines.zhanguo.rules.setup import ChooseStart
from turnpipe.engines.zhanguo.state import DECKS

from .tables import CHU, FIRST, NEWEST, QI, SoldierStep, begin, furnish, moves
from .tables import newest_table as table
from .test_pack import expected_events, rich_table

PACK = NEWEST.content
RULES = {number: " ".join(rule.text.split()) for number, rule in Rulebook(Zhanguo).rules.items()}


def printed(rule):
    """Each id's effect, from "p2 `vp 3, calm 1`" or "t1-t3 `vp 2`"."""
    found = re.findall(r"\b([a-z])(\d+)(?:-[a-z](\d+))? `(.*?)`", RULES[rule])
    return {
        f"{letter}{number}": effect.split(", ")
        for letter, first, last, effect in found
        for number in range(int(first), int(last or first) + 1)
    }


def effects(tiles):
    return {tile.id: tile.effect for tile in tiles}


def test_the_cards_are_as_printed():
    rows = [
        (trigger, re.findall("`(.*?)`", row)) for trigger, row in re.findall(r"Row \d, (\w+): (.*?)\.", RULES["Z15.7"])
    ]
    for n, card in PACK.card.items():
        trigger, columns = rows[(n - 1) % 6]
        assert (card.deck, card.trigger) == (DECKS[(n - 1) // 40], trigger)
        assert ", ".join(card.effect) == columns[(n - 1) // 6 % 5]
    alchemists = re.findall(r"(a\d) (\w+) / `(.*?)`", RULES["Z15.8"])
    assert [(card.id, card.trigger, ", ".join(card.effect)) for card in PACK.alchemist_cards] == alchemists
    assert f"trigger `{PACK.master.trigger}` / `{', '.join(PACK.master.effect)}`" in RULES["Z15.8"]


def test_the_tiles_are_as_printed():
    palaces = printed("Z15.9")
    assert effects(PACK.palace_tiles) == {f"p{n + 1}": palaces[f"p{n % 10 + 1}"] for n in range(20)}
    assert effects(PACK.governor_tiles) == printed("Z15.10")
    assert effects(PACK.emperor_tiles) == printed("Z15.12")
    assert [tile.tier for tile in PACK.emperor_tiles] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert effects(PACK.starting_tiles) == printed("Z15.13")
    assert effects(PACK.mausoleum_tokens) == printed("Z15.15")
    walls = re.findall(r"(w\d) `(.*?)` / `(.*?)`", RULES["Z15.11"])
    assert [(tile.id, *tile.metrics) for tile in PACK.wall_tiles] == walls
    objectives = re.findall(r"(m\d) (.*?)[;.]", RULES["Z15.14"])
    needs = {tile: {metric: int(n) for metric, n in re.findall(r"`(.*?)` (\d+)", text)} for tile, text in objectives}
    assert {tile.id: tile.needs for tile in PACK.mausoleum_tiles} == needs
    assert "".join(tile.icon[0] for tile in PACK.mausoleum_tiles) == "pppgggwww"


def test_the_track_and_the_rewards_are_as_printed():
    spaces = re.findall(r"Spaces? ([\d, ]+): `(.*?)`", RULES["Z9.3"])
    bonuses = {int(number): effect.split(", ") for numbers, effect in spaces for number in numbers.split(",")}
    track = [(bonuses.get(number, []), 1 + number // 6) for number in range(25)]
    assert [(space.effect, space.multiplier) for space in PACK.track] == track
    rounds = re.findall(r"writing `(.*?)`; currency `(.*?)`; laws `(.*?)`", RULES["Z15.16"])
    for shift, name in enumerate("abc"):
        assert [tuple(map(", ".join, row)) for row in PACK.rewards[name]] == [r[shift:] + r[:shift] for r in rounds]


def test_the_figures_that_differ_from_the_first_pack_are_as_printed():
    first, newest = (msgspec.json.decode(msgspec.json.encode(pack.content.params)) for pack in (FIRST, NEWEST))
    text = (ROOT / "engines/zhanguo/rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| .* \| ([\d\[].*) \| (.*) \|$", text, re.MULTILINE)
    listed = {key: tuple(map(msgspec.json.decode, figures)) for key, *figures in rows}
    assert listed == {key: (newest[key], first[key]) for key in first if newest[key] != first[key]}


def test_a_fifth_wall_is_refused():
    game, me = table(hand=[50])
    furnish(me, CHU, "architect", workers=1)
    me.walls = [2, 3, 4]
    assert "court 50 wall" in moves(begin(game))
    me.walls.append(5)
    assert refusal(begin(game), "court 50 wall").rule == "Z2.6"


def assert_resolved(game, effect, after):
    """Take whatever is offered. The effect's atoms must all happen, in order, once the event `after` has."""
    while game.to_act == (1,):
        play(game, moves(game)[0])
    told = iter(event.type for event in game.events)
    assert all(kind in told for kind in [after, *(kind for atom in effect for kind in expected_events(atom))])


def each(tiles):
    return pytest.mark.parametrize("tile", tiles, ids=lambda tile: tile.id)


@each(PACK.palace_tiles)
def test_every_palace_tile(tile):
    game, _ = rich_table(pack=NEWEST)
    game.state.layout.palace_tiles[CHU][1] = tile.id
    play(begin(game, Resolve(1, ["action palace"], "a test")), "palace chu 2 wei")
    assert_resolved(game, tile.effect, "built-palace")


@each(PACK.governor_tiles)
def test_every_governor_tile(tile):
    game, me = rich_table(pack=NEWEST)
    game.state.layout.governor_tiles[CHU], me.unrest[QI] = tile.id, 2
    play(begin(game, Resolve(1, ["action governor"], "a test")), "governor chu")
    assert_resolved(game, tile.effect, "installed")


@each(PACK.emperor_tiles)
def test_every_emperor_tile(tile):
    game, me = table(hand=[50])
    furnish(me, CHU, "architect", cards=[6], workers=1, unrest=1)
    game.state.layout.emperor_tiles[0] = tile.id
    play(begin(game), "court 50 wall", "wall 1 chu", "attach 6", "activate", "use 6")
    assert_resolved(game, ["vp 3", *tile.effect], "used")


@each(PACK.starting_tiles)
def test_every_starting_tile(tile):
    game, me = table()
    me.dealt = [tile.id]
    assert_resolved(begin(game, ChooseStart(1)), tile.effect, "started")


@each(PACK.mausoleum_tokens)
def test_every_mausoleum_token(tile):
    game, me = table(advanced=True)
    game.state.layout.mausoleum_tokens, me.palaces[QI], me.entrance = [tile.id] * 9, 2, 1
    assert_resolved(begin(game, SoldierStep(1)), tile.effect, "placed-soldier")


@pytest.mark.parametrize("space", [number for number, space in enumerate(PACK.track) if space.effect])
def test_every_bonus_on_the_track(space):
    game, me = rich_table(pack=NEWEST)
    me.ship = space - 1
    assert_resolved(begin(game, Resolve(1, ["sail 1"], "a test")), PACK.track[space].effect, "sailed")


@pytest.mark.parametrize("name", "abc")
@pytest.mark.parametrize("number", range(1, 6))
@pytest.mark.parametrize("deck", range(3))
def test_every_reward(name, number, deck):
    game, me = rich_table(pack=NEWEST, rewards=name)
    game.state.round, me.tokens[deck] = number, 1
    assert_resolved(begin(game, Settle(deck)), PACK.rewards[name][number - 1][deck], "claimed")


@each(PACK.mausoleum_tiles)
def test_every_objective_needs_each_of_its_minimums(tile):
    just_met = {
        "m1": {"palaces": [1, 1, 0, 0, 0]},
        "m2": {"palaces": [0, 0, 0, 1, 1]},
        "m3": {"palaces": [1, 0, 1, 0, 1]},
        "m4": {"governors": [1, 0, 1, 0, 0]},
        "m5": {"governors": [1, 1, 0, 0, 1]},
        "m6": {"palaces": [1, 0, 1, 0, 0], "governors": [1, 0, 1, 0, 0]},
        "m7": {"walls": [0, 1, 2], "ship": 12},
        "m8": {"walls": [2, 4, 5]},
        "m9": {"walls": [0, 1, 2, 3], "unrest": [0] * 5},
    }[tile.id]

    def offered(pieces):
        game, me = table()
        me.entrance = 1
        for key, value in pieces.items():
            setattr(me, key, value)
        return f"place {tile.id}" in begin(game, SoldierStep(1)).moves(1)

    assert offered(just_met)
    for key, value in just_met.items():
        if key == "ship":
            lesser = [value - 1]
        elif key == "unrest":
            lesser = [[1, *value[1:]]]
        elif key == "walls":
            lesser = [value[1:]]
        else:
            lesser = [[*value[:at], 0, *value[at + 1 :]] for at, count in enumerate(value) if count]
        assert not any(offered(just_met | {key: less}) for less in lesser)


def test_li_si_uses_up_tiles_and_tokens_without_resolving_them():
    game, _ = table(1, hand=[1], advanced=True)
    state, li_si = game.state, game.state.players[1]
    state.layout.governor_tiles, state.layout.mausoleum_tokens = ["g7"] * 5, ["t1"] * 9
    li_si.governors, li_si.entrance, li_si.locked = [1, 0, 0, 0, 0], 1, 5
    for action in ("governor", "wall"):
        li_si.hand, state.li_si.pile, state.turns = [47], [(action, False)], 1
        begin(game, Resolve(1, [], "a test"))
    board = game.board(1)
    assert (li_si.vp, board.map[2]["governor_tile_uses"], board.wall[5]["emperor_tile"]) == (12, 1, None)
    assert [tile["id"] for tile in board.mausoleum if not tile["token"]] == ["m4"]


def test_every_wall_tile_can_show_either_side():
    layouts = [start("zhanguo", seed=str(seed)).state.layout for seed in range(20)]
    sides = {side for layout in layouts for side in zip(layout.wall_tiles, layout.wall_metrics, strict=True)}
    assert sides == {(tile.id, metric) for tile in PACK.wall_tiles for metric in tile.metrics}
