"""A bad pack names its field (K15.2), and a good one of any shape plays."""

import orjson
import pytest

from turnpipe.cli.analysis.conformance.trial import Trial
from turnpipe.cli.reports.board_check import check_board
from turnpipe.engines.king_charles.game import KingCharles
from turnpipe.engines.pack_errors import PackError
from turnpipe.engines.packs import read_pack
from turnpipe.saves.header import make_header

from .table import pack_data


def card(data, id):
    return next(card for card in data["cards"] if card["id"] == id)


def effect(data, id):
    return card(data, id)["effects"][0]


def stack(area, side, **more):
    return lambda data: data["stacks"].append({"area": area, "side": side, **more})


FAULTS = [
    (lambda d: d["links"][0].update(b="atlantis"), r"links\[0\].b: unknown area"),
    (lambda d: d["links"][0].pop("b"), r"links\[0\]"),
    (lambda d: d["links"][0].update(one_way=True), "one_way"),
    (lambda d: d["links"][0].update(b="berwick"), "linked to itself"),
    (lambda d: d["links"].append({"a": "newcastle", "b": "berwick"}), "already linked"),
    (lambda d: d["areas"].append({"id": "man", "name": "Man", "region": "north"}), "no links lead from london to man"),
    (lambda d: d["areas"].extend({"id": f"a{n}", "name": "", "region": "east"} for n in range(90)), "at most 180"),
    (lambda d: d["areas"][0].update(id="Berwick"), "is no id"),
    (lambda d: d["areas"][0].update(id="york"), "used twice"),
    (lambda d: d["generals"][1].update(rank=1), "royalist rank"),
    (lambda d: d["stacks"][0]["brigades"].update({"north-veteran": 1}), r"stacks\[0\].brigades"),
    (lambda d: d["stacks"][0]["generals"].remove("charles"), "king: charles must start on the map"),
    (stack("truro", "parliament", brigades={"east-militia": 1}), "no fortress under siege"),
    (stack("chester", "parliament", generals=["leven"]), "lone general"),
    (stack("london", "royalist", brigades={"east-militia": 1}), "holds at most 4"),
    (lambda d: d["cards"].remove(card(d, "new-model-army")), "late deck needs exactly one mandatory"),
    (lambda d: d["numbers"].update(deal=5), "its deals need 50"),
    (lambda d: d["numbers"].update(allowance=[[3, 4]]), "numbers.allowance"),
    (lambda d: card(d, "royal-standard")["effects"].pop(0), "must set the flag war"),
    (lambda d: effect(d, "kent-rises").update(do="flop"), "flop"),
    (lambda d: effect(d, "kent-rises").update(where=["kent"]), r"cards\[kent-rises\].effects\[0\].where"),
    (lambda d: effect(d, "kent-rises").update(where="south"), "where: write a list"),
    (lambda d: effect(d, "kent-rises").update(where=["any"]), "stands alone"),
    (lambda d: effect(d, "scots-bought-off").pop("flag"), r"cards\[scots-bought-off\].effects\[0\].flag"),
    (lambda d: effect(d, "kent-rises").update(general="essex"), "flip takes no general"),
    (lambda d: effect(d, "queen-lands").update(type="model-veteran"), "unknown royalist brigade type"),
    (lambda d: effect(d, "newcastle-sails").update(general="charles"), "never retires"),
    (lambda d: card(d, "kent-rises").update(requires=["attacking"]), "only a combat card"),
    (lambda d: card(d, "kent-rises").update(requires=["raining"]), "unknown condition"),
    (lambda d: d["layout"][0][0]["rows"].append(["london"]), r"layout\[north\].rows"),
    (lambda d: d.update(positions={"yrok": [54, -1]}), "positions: unknown area 'yrok'"),
    (lambda d: d.update(positions={"york": [540, -1]}), "positions.*85"),
    (lambda d: d.update(positions={"york": [54, -1], "hull": [54, -1]}), "hull is already there"),
]


@pytest.mark.parametrize(("spoil", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named(spoil, message):
    data = pack_data()
    spoil(data)
    with pytest.raises(PackError, match=message):
        read_pack(KingCharles, orjson.dumps(data))


def test_a_short_pack_with_no_layout_and_other_numbers_plays(tmp_path):
    data = pack_data()
    del data["layout"]
    data["turns"] = [data["turns"][0], data["turns"][9]]
    data["numbers"] = {"deal": 3, "aces": 2, "alt_split": [0, 0, 5]}
    pack = read_pack(KingCharles, orjson.dumps(data, option=orjson.OPT_SORT_KEYS))
    match = Trial(make_header(KingCharles, seed="short", pack=pack), "greedy", check_board).run()
    assert match.game.state.turn == 2


@pytest.mark.parametrize(("id", "told"), [("kent-rises", True), ("royal-standard", False)])
def test_a_condition_is_described_only_where_it_binds(id, told):
    data = pack_data()
    card(data, id)["requires"] = ["present rupert"]
    pack = read_pack(KingCharles, orjson.dumps(data))
    assert ("rupert" in KingCharles.glossary(pack.content).describe(id).lower()) == told
