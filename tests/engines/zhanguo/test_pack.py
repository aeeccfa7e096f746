"""Everything in the default packs does what it says, and other packs are refused or played safely."""

import pytest

from tests.support import drawn, play, start
from turnpipe.engines.errors import UsageError
from turnpipe.engines.pack_errors import PackError
from turnpipe.engines.zhanguo import pack_check
from turnpipe.engines.zhanguo.pack import Params
from turnpipe.engines.zhanguo.rules import scoring
from turnpipe.engines.zhanguo.rules.effects import Resolve
from turnpipe.saves import Match

from .tables import CHU, NEWEST, QI, WEI, YAN, ZHAO, SoldierStep, begin, furnish, moves, pack_data, read, table

PACK = read(pack_data()).content
EFFECTS = sorted({tuple(each) for pack in (PACK, NEWEST.content) for _, each in pack_check.effects(pack) if each})


def rich_table(**options):
    """A seat that can use any atom, and whose metrics mostly differ."""
    game, me = table(**options)
    furnish(me, CHU, "general", "architect", "alchemist", cards=[1, 2], workers=2, unrest=2)
    furnish(me, WEI, "general", cards=[3, 41], workers=1, unrest=1)
    furnish(me, YAN, cards=[81, 82, 4], alchemy="a5")
    me.palaces, me.governors, me.walls, me.ship = [2, 1, 0, 1, 1], [0, 1, 2, 0, 1], [2, 4], 13
    return game, me


METRICS = {
    "palaces": 5,
    "governors": 4,
    "walls": 2,
    "palace-regions": 4,
    "governor-regions": 3,
    "shared-regions": 2,
    "wall-cost": 5,
    "cards-writing": 4,
    "cards-currency": 1,
    "cards-laws": 2,
    "deep-regions": 3,
    "ship": 13,
    "calm-regions": 3,
    "officials": 4,
    "alchemy": 1,
    "soldiers": 0,
    "multiplier": 4,
    **{f"palaces-{name}": count for name, count in zip(PACK.regions, [2, 1, 0, 1, 1], strict=True)},
    **{f"governors-{name}": count for name, count in zip(PACK.regions, [0, 1, 2, 0, 1], strict=True)},
}


def test_every_metric():
    _, me = rich_table()
    assert {name: metric(me) for name, metric in PACK.metric.items()} == METRICS


@pytest.mark.parametrize("metric", [metric for tile in PACK.wall_tiles for metric in tile.metrics])
def test_every_side_of_every_wall_tile(metric):
    game, _ = rich_table()
    game.state.layout.wall_metrics = [metric] * 6
    assert scoring.subtotals(game, 1).walls == (3 + 4) * METRICS[metric]


def test_every_mausoleum_tile():
    game, me = table()
    me.entrance = 1
    assert begin(game, SoldierStep(1)).to_act == (2,)
    game, me = rich_table()
    me.entrance = 1
    assert sorted(moves(begin(game, SoldierStep(1)))) == ["end", *(f"place m{n}" for n in (1, 2, 3, 4, 5, 6, 8, 9))]
    me.walls += [0, 1]
    assert "place m7" in moves(begin(game, SoldierStep(1)))


def expected_events(atom):
    verb, *words = atom.split()
    units = {"token": "took-tokens", "worker": "added-worker", "move": "moved", "calm": "calmed"}
    if verb in units:
        return [units[verb]] * int(words[-1])
    if verb == "action":
        return [{"governor": "installed", "hire": "hired", "palace": "built-palace", "wall": "built-wall"}[words[0]]]
    others = {"vp": "scored", "per": "scored", "official": "recruited", "sail": "sailed", "soldier": "unlocked"}
    return [{**others, "alchemy": "placed-card", "master": "took-master"}[verb]]


@pytest.mark.parametrize("effect", EFFECTS, ids=", ".join)
def test_every_effect_of_every_card_tile_space_and_reward(effect):
    game, me = rich_table()
    me.ship = 0
    begin(game, Resolve(1, list(effect), "the test"))
    while game.to_act == (1,):
        assert game.decision.explain(game, 1, moves(game)[0])
        play(game, moves(game)[0])
    told = iter(event.type for event in game.events)
    assert all(kind in told for atom in effect for kind in expected_events(atom)), "missing or out of order"
    atoms = [atom.split() for atom in effect]
    points = sum(int(a[-1]) * (METRICS[a[1]] if a[0] == "per" else 1) for a in atoms if a[0] in ("vp", "per"))
    assert sum(e.facts["points"] for e in game.events if e.type == "scored" and "test" in e.facts["source"]) == points
    if not any(atom[0] == "action" for atom in atoms):
        assert me.ship == sum(int(atom[1]) for atom in atoms if atom[0] == "sail")


@pytest.mark.parametrize("card", [*map(str, range(1, 31)), "a1", "a2", "a3", "a4", "a5", "master"])
def test_every_design_of_ability_answers_its_trigger(card):
    game, me = table(hand=[50])
    furnish(me, CHU, "general", "architect", "alchemist", workers=2)
    furnish(me, WEI, workers=1)
    furnish(me, QI, cards=[int(card)] if card.isdigit() else [], alchemy=card * (card[0] == "a"))
    me.master, me.ship = card == "master", 24
    play(begin(game), f"court 50 {PACK.ability[card].trigger.replace('any', 'hire')}")
    while "activate" not in moves(game):
        play(game, moves(game)[0])
    play(game, "activate")
    assert moves(game) == [f"use {card}", "done"]
    game.events.clear()
    play(game, f"use {card}")
    assert f"card {card}" in game.decision.prompt(game) or len(game.events) > 1


def test_the_first_pack_has_thirty_designs_and_the_figures_of_a_pack_with_none():
    designs = [(PACK.card[n].trigger, *PACK.card[n].effect) for n in range(1, 121)]
    assert [designs[n - 1] for n in (1, 16, 47, 120)] == [
        ("recruit", "vp 2"),
        ("hire", "calm 1"),
        ("palace", "sail 2"),
        ("wall", "action hire"),
    ]
    assert designs == designs[:30] * 4
    assert len(set(designs)) == 30
    assert PACK.params == Params()


def changed(path, value):
    data = holder = pack_data()
    *way, last = path
    for key in way:
        holder = holder[key]
    holder[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("cards", 4, "effect"), ["sial 2"], "cards[n=5].effect: unknown atom 'sial'. Did you mean sail?"),
        (("cards", 4, "effect"), ["vp 0"], "from 1 to 9999"),
        (("cards", 4, "effect"), ["vp 10000"], "from 1 to 9999"),
        (("cards", 4, "effect"), ["move 50", "token any 50"], "cards[n=5].effect: it asks for 100 choices"),
        (("cards", 4, "effect"), ["token 2"], "must look like 'token DECK N'"),
        (("cards", 4, "trigger"), "build", "cards[4].trigger"),
        (("cards", 4, "n"), 6, "the number '6' is used twice"),
        (("cards", 4, "deck"), "laws", "the writing deck has 39 cards"),
        (("cards",), [], "card 1 is missing"),
        (("track", 3, "effect"), ["per towers 1"], "track[3].effect: unknown metric"),
        (("wall_tiles", 0, "metrics"), ["walls", "palaces-qin"], "wall_tiles[w1].metrics"),
        (("mausoleum_tiles", 0, "needs"), {"x": 1}, "mausoleum_tiles[m1].needs"),
        (("mausoleum_tiles", 0, "icon"), "wall", "3 with the palace icon, not 2"),
        (("palace_tiles", 0, "id"), "g1", "used twice"),
        (("palace_tiles", 0, "id"), "P 1", "lower-case"),
        (("master", "id"), "12", "used twice, first in cards"),
        (("starting_tiles",), [], "starting_tiles: setup needs 8"),
        (("emperor_tiles",), [], "of tier 1"),
        (("rewards",), {}, "table 'a'"),
        (("params", "palace_vps"), 1, "Did you mean palace_vp?"),
        (("params", "li_si_one_offs_drawn"), 6, "params.li_si_one_offs_drawn"),
    ],
)
def test_a_bad_pack_names_the_field(path, value, words):
    with pytest.raises(PackError) as caught:
        read(changed(path, value))
    assert words in caught.value.message


def test_a_missing_reward_table_is_refused_and_missing_params_take_defaults():
    data = pack_data()
    del data["rewards"]["b"], data["params"]
    assert read(data).content.params == Params()
    with pytest.raises(UsageError, match="no reward table b"):
        start("zhanguo", pack=read(data), rewards="b")


def test_params_change_the_game():
    game, me = table(hand=[50], pack=read(changed(("params", "unify_unrest"), [2, 2, 2])))
    play(begin(game), "unify 50 zhao")
    assert me.unrest[ZHAO] == 2


def chain_reactions():
    data = pack_data()
    effect = ["official any", "worker 2", "action palace", "action governor", "action wall", "action elixir", "master"]
    for key in ("cards", "track", "palace_tiles", "governor_tiles", "emperor_tiles", "mausoleum_tokens"):
        for part in data[key]:
            part["effect"] = [*effect, "token laws 99"] if key != "cards" else ["sail 99", "action recruit"]
    return data


def nothing_to_use():
    data = pack_data()
    data["params"] = {key: 0 for key, value in data["params"].items() if isinstance(value, int)}
    data["track"] = data["track"][:2]
    for tile in data["mausoleum_tiles"]:
        tile["needs"] = {}
    return data


def long_names_and_large_figures():
    data = pack_data()
    data["regions"][2] = "z" * 40
    data["mausoleum_tiles"][3] |= {"id": "m" * 40, "needs": {f"governors-{'z' * 40}": 1}}
    data["palace_tiles"][0]["id"], data["master"]["id"] = "201", "masteralchemist"
    data["track"] += data["track"][-1:] * 75
    data["track"][1]["effect"] = ["vp 9999", "per ship 9999", "token laws 100", *["vp 1"] * 20]
    data["params"] |= {"governor_spaces": [12, 12, 12], "wall_room": [7, 7, 7]}
    return data


@pytest.mark.parametrize("make", [chain_reactions, nothing_to_use, long_names_and_large_figures])
def test_a_strange_pack_plays_to_the_end(make):
    header = Match.new("zhanguo", 1, seed="1", options={"advanced": True}).header.replace(pack=read(make()))
    match = Match(header)
    match.auto(bot="greedy", moves=6)
    match.auto(bot="random", moves=None)
    match.game.check_invariants()
    board = drawn(match.view(1))
    assert "Final scores" in board
    assert max(map(len, board.splitlines())) <= 80
