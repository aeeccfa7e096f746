"""Checking a pack takes work in proportion to its size. Work is counted in lines run, never timed."""

import json
import sys

import pytest

from turnpipe.engines import packs
from turnpipe.engines.registry import find_game


def oz_keywords(pack, size):
    for number, card in enumerate([card for card in pack["cards"] if card["kind"] == "minor"][: size // 20]):
        card["keywords"] = [f"k{number}w{each}" for each in range(20)]
        card["abilities"] = [f"static: vit 1 all(char {' '.join(f'not-zz{number}q{each}' for each in range(20))})"]


def war_flags(pack, size):
    for each in range(size * 5):
        card = {"id": f"x{each}", "name": "X", "deck": "alt", "kind": "event", "side": "either"}
        pack["cards"].append({**card, "requires": [f"noflag f{each}"], "effects": [{"do": "flag", "flag": f"f{each}"}]})


def war_brigades(pack, size):
    stack = pack["stacks"][0]
    for each in range(size * 5):
        pack["brigades"].append({**pack["brigades"][0], "type": f"b{each}", "side": stack["side"]})
        stack["brigades"][f"b{each}"] = 1


def rally_courses(pack, size):
    course = next(iter(pack["courses"].values()))
    for each in range(size // 4):
        pack["segments"][f"s{each}"] = pack["segments"][course["segments"][0]]
        pack["courses"][f"c{each}"] = {"default_for": [], "segments": [f"s{each}", *course["segments"][1:]]}


def zhanguo_tiles(pack, size):
    pack["palace_tiles"] += [{"id": f"x{each}", "effect": ["vp 1"]} for each in range(size * 5)]


def work(game, grow, size):
    game_type = find_game(game)
    pack = json.loads(packs.built_in_text(game_type, 1))
    grow(pack, size)
    text, lines = json.dumps(pack).encode(), 0

    def count(frame, event, _):
        nonlocal lines
        lines += 1
        return count

    packs.read_pack(game_type, text)
    previous = sys.gettrace()
    sys.settrace(count)
    try:
        packs.read_pack(game_type, text)
    finally:
        sys.settrace(previous)
    return lines


@pytest.mark.parametrize(
    ("game", "grow"),
    [
        ("oz", oz_keywords),
        ("king-charles", war_flags),
        ("king-charles", war_brigades),
        ("elephant-rally", rally_courses),
        ("zhanguo", zhanguo_tiles),
    ],
)
def test_the_second_half_of_a_pack_costs_no_more_than_the_first(game, grow):
    none, half, whole = (work(game, grow, size) for size in (0, 60, 120))
    assert 0 < whole - half < 1.3 * (half - none)


def test_a_long_list_of_known_words_is_searched_and_not_read_through():
    class Unlistable(dict):
        def __iter__(self):
            raise AssertionError("it was read through")

    packs.check_known("colour", "red", Unlistable(red=None), "colour")


@pytest.mark.parametrize("slip", ["munchkins", "unchkin", "nunchkin", "munckin", "munchkines"])
def test_a_near_miss_is_found_among_many_keywords(sh, slip):
    pack = json.loads(sh("oz pack").out)
    card = next(card for card in pack["cards"] if card["kind"] == "minor")
    card["keywords"] = ["munchkin", *(f"{letter}{each}" for letter in "amnuz" for each in range(200))]
    card["abilities"] = [f"static: vit 1 all(char not-{slip})"]
    assert "Did you mean munchkin?" in sh("oz pack -", json.dumps(pack), code=3).err
