import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnpipe.engines import FileError
from turnpipe.saves import Match, dump_save, load_save


def make_save():
    match = Match.new("toy", "Zoë,@random", seed="7")
    match.auto(moves=3)
    return dump_save(match)


SAVE = make_save()


def edited(change):
    save = json.loads(SAVE)
    change(save)
    return json.dumps(save).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_line_ending_and_key_order(encoding):
    text = json.dumps(json.loads(SAVE), sort_keys=True, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert dump_save(load_save(text.encode(encoding))) == SAVE


def test_one_log_entry_a_line():
    lines = [line for line in SAVE.splitlines() if b'"check"' in line]
    assert [json.loads(line.rstrip(b",")) for line in lines] == json.loads(SAVE)["log"]


@pytest.mark.parametrize(
    "change", [lambda save: save.pop("state"), lambda save: save.update(state={"layout": 0, "old": [1]})]
)
def test_a_save_without_todays_state_is_rebuilt(change):
    assert dump_save(load_save(edited(change))) == SAVE


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["state"]["game"]["scores"].reverse(),
        lambda save: save["state"]["game"].update(cheat=1),
        lambda save: save["state"]["steps"].pop(),
        lambda save: save["state"].update(chance=["zz", 0]),
        lambda save: save["log"].pop(),
        lambda save: save["log"][0].update(move="rest"),
        lambda save: (save["log"][0].update(move="rest"), save.pop("state")),
        lambda save: (save["log"][0].update(seat=9), save.pop("state")),
        lambda save: (save.update(seed="8"), save.pop("state")),
        lambda save: save.update(seed="8"),
        lambda save: save.update(private=True),
        lambda save: save.update(players=["ann", "@random"]),
        lambda save: save["options"].update(goal=5),
        lambda save: save.pop("pack"),
        lambda save: save.pop("log"),
    ],
)
def test_an_edit_is_refused(change):
    with pytest.raises(FileError) as caught:
        load_save(edited(change))
    assert caught.value.code == "damaged-save"


BAD_FILES = {
    "empty": (b"", "damaged-save"),
    "cut": (SAVE[:200], "damaged-save"),
    "binary": (bytes(range(256)), "damaged-save"),
    "deep": (b"[" * 500_000, "not-a-game"),
    "deep-inside": (b'{"format": 1, "game": "toy", "state": ' + b'{"a":' * 500_000, "damaged-save"),
    "wide": (b"[" + b"[]," * 4_000_000 + b"[]]", "not-a-game"),
    "other-json": (b'{"name": "x"}', "not-a-game"),
    "huge": (b" " * (17 << 20), "too-large"),
    "long": (edited(lambda save: save.update(log=save["log"][:1] * 100_001)), "too-large"),
    "conflict": (SAVE.replace(b'  "seed"', b'<<<<<<< HEAD\n  "seed"'), "merge-conflict"),
    "newer": (edited(lambda save: save.update(format=3, extra=1)), "newer-format"),
    "newer-rules": (edited(lambda save: save.update(rules=3)), "newer-format"),
    "newer-pack": (edited(lambda save: save["pack"].update(version=2)), "newer-format"),
    "other-game": (dump_save(Match.new("suzie-q", seed="1")), "wrong-game"),
    "move-log": (b"game: toy\nroll\n", "not-a-save"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_line_and_is_left_alone(name, sh):
    data, code = BAD_FILES[name]
    Path("g.json").write_bytes(data)
    result = sh("toy move roll -f g.json", code=3)
    assert (result.out, result.err.count("\n"), result.err[:8]) == ("", 1, "g.json: ")
    assert sh("toy show -f g.json --json", code=3).error["code"] == code
    assert Path("g.json").read_bytes() == data


def same_game_or_refused(data):
    try:
        match = load_save(data)
    except FileError:
        return
    assert SAVE.startswith(dump_save(match).partition(b'"log"')[0])
    assert match.log == load_save(SAVE).log[: len(match.log)]


@given(st.integers(0, len(SAVE)), st.integers(0, 20), st.binary(max_size=6))
def test_damaged_bytes_never_pass_for_another_game(at, cut, junk):
    same_game_or_refused(SAVE[:at] + junk + SAVE[at + cut :])


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=6,
)


@given(st.sampled_from(sorted(json.loads(SAVE))), values)
def test_no_value_in_any_field_is_a_crash(field, value):
    same_game_or_refused(edited(lambda save: save.update({field: value})))
