"""What 0.3.0 added: the second packs, new rules versions and scenarios. Never edit or regenerate the files."""

import json
from pathlib import Path

import pytest

from turnpipe.engines import packs
from turnpipe.engines.registry import find_game
from turnpipe.saves import load_save

FOLDER = Path(__file__).with_name("0.3.0")
EXPECTED = json.loads(Path(__file__).with_name("0.3.0.expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_a_save_and_its_log_replay(name, sh):
    expected, stem = EXPECTED["games"][name], FOLDER / "games" / name
    files = sh(f"replay {stem}.json {stem}.log --json").json["files"]
    assert [(file["moves"], file["scores"]) for file in files] == [(expected["moves_made"], expected["scores"])] * 2


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_a_save_opens_as_it_was_and_plays_on(name, sh):
    expected, path = EXPECTED["games"][name], FOLDER / "games" / f"{name}.json"
    view = sh(f"{expected['game']} show --as 1 --json -f {path}").json
    assert set(expected["board"]) <= set(view["board"])  # a release may add keys, but never drop one
    assert all(view[key] == value for key, value in expected.items() if key != "board")
    if not view["over"]:
        match = load_save(path.read_bytes())
        match.auto(view["to_act"][0], bot="random")
        assert match.view().moves_made > view["moves_made"]


@pytest.mark.parametrize("name", EXPECTED["scenarios"])
def test_every_scenario_passes(name, sh):
    files = sh(f"replay {FOLDER / 'scenarios' / name} --json").json["files"]
    assert [file["moves"] for file in files] == EXPECTED["scenarios"][name]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("packs/*.json")), ids=lambda path: path.stem)
def test_a_pack_is_still_valid_and_the_built_in_one_unchanged(path, sh):
    sh(f"{path.stem} pack {path}")
    assert json.loads(packs.built_in_text(find_game(path.stem), 2)) == json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED["sheets"])
def test_a_sheet_scores_as_it_did(name, sh):
    expected = EXPECTED["sheets"][name]
    document = sh(f"suzie-q score --json --sheet {FOLDER / 'sheets' / name}").json
    assert {key: document[key] for key in expected} == expected
