import orjson
import pytest

from turnpipe.engines import packs
from turnpipe.engines.elephant_rally.game import ElephantRally
from turnpipe.engines.pack_errors import PackError


def changed(path, value):
    data = orjson.loads(packs.built_in_text(ElephantRally, 1))
    *parents, last = path.split(".")
    holder = data
    for key in parents:
        holder = holder[key]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return orjson.dumps(data)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("hand_size", 11, "hand_size: "),
        ("hand_size", 3, "cards.charmer.keep: it must be less"),
        ("max_rounds", None, "missing field 'max_rounds'"),
        ("name", "My Pack", "name: 'My Pack' must be"),
        ("cards.g1.points", None, "cards.g1.points: a green card needs"),
        ("cards.g1.effect", "cow", "cards.g1.effect: a green card has no effect"),
        ("cards.cow.effect", "cows", "Did you mean cow?"),
        ("cards.monkey.keep", 0, "cards.monkey.keep: a monkey card does not take"),
        ("cards", {"g": {"colour": "green", "count": 47, "points": 1}}, "at least 48 cards"),
        ("cards", {"m": {"colour": "yellow", "count": 99, "effect": "monkey"}}, "green or purple"),
        ("segments.bridge", ["..", ".x"], "segments.bridge: b2 is 'x'"),
        ("segments.bridge", ["..", "."], "lane b has 1 space, but lane a has 2"),
        ("segments.bridge", ["..", ".."], "bridge has 2 lanes, but gate has 5"),
        ("segments.bridge", ["..#.", "###.", "....", "....", "...."], "a29 (column 2 of bridge) is a trap"),
        ("segments.bridge", [".#."] * 5, "a29 (column 2 of bridge) is in a column that is all wall"),
        ("segments.bridge", ["...", "...", ".S.", "...", "..."], "c29 (column 2 of bridge) is a start space outside"),
        ("segments.bridge", ["CCC"] * 5, "one cow more than the 20"),
        ("segments.gate", ["##.", "SS.", "SS.", "S..", "##."], "5 start spaces"),
        ("segments.gate", ["#C.", "SS.", "SS.", "SS.", "##."], "a2 (column 2 of gate) is a cow"),
        ("courses.village.segments", ["gate", "markte"], "Did you mean market?"),
        ("courses.village.segments", ["gate"], "3 columns"),
        ("courses.village.default_for", [2, 3], "4 players must be in exactly one"),
        ("courses.village.default_for", [2, 3, 4, 5], "highlands and village"),
    ],
)
def test_a_fault_is_named(path, value, words):
    with pytest.raises(PackError) as caught:
        packs.read_pack(ElephantRally, changed(path, value))
    assert words in caught.value.message
