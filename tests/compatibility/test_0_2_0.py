"""What 0.2.0 added: format 2, Oz's rules version 2, real cards and new levels. Never edit or regenerate the files."""

import json
from pathlib import Path

import pytest

from turnpipe.saves import load_save

FOLDER = Path(__file__).with_name("0.2.0")
EXPECTED = json.loads(Path(__file__).with_name("0.2.0.expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_and_its_log_replay(name, sh):
    files = sh(f"replay {FOLDER / name}.json {FOLDER / name}.log --json").json["files"]
    expected = (EXPECTED[name]["moves_made"], EXPECTED[name]["scores"])
    assert [(file["moves"], file["scores"]) for file in files] == [expected] * 2


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_opens_as_it_was_and_plays_on(name, sh):
    expected, path = EXPECTED[name], FOLDER / f"{name}.json"
    view = sh(f"{expected['game']} show --as 1 --json -f {path}").json
    assert set(expected["board"]) <= set(view["board"])  # a release may add keys, but never drop one
    assert all(view[key] == value for key, value in expected.items() if key != "board")
    if not view["over"]:
        match = load_save(path.read_bytes())
        match.move(match.moves(view["to_act"][0])[0], view["to_act"][0])
        assert match.view().moves_made > view["moves_made"]
