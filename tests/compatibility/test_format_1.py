"""Files as format 1 wrote them, which every release must open whole. Never edit or regenerate them."""

import json
from pathlib import Path

import pytest

from turnpipe.engines import packs
from turnpipe.engines.registry import find_game
from turnpipe.saves import load_save

FOLDER = Path(__file__).with_name("format-1")
EXPECTED = json.loads(Path(__file__).with_name("format-1.expected.json").read_text())
SAVES = sorted(path.name for path in FOLDER.glob("*.json"))


def test_every_file_replays(sh):
    files = sh(f"replay {FOLDER} --json").json["files"]
    found = {Path(file["path"]).name: (file["moves"], file["scores"]) for file in files}
    assert found == {
        name + suffix: (view["moves_made"], view["scores"])
        for name, view in EXPECTED.items()
        for suffix in (".json", ".log")
    }


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_as_it_was_and_plays_on(name, sh):
    expected = EXPECTED[name.removesuffix(".json")]
    view = sh(f"{expected['game']} show --as 1 --json -f {FOLDER / name}").json
    assert set(expected["board"]) <= set(view["board"])  # a release may add keys, but never drop one
    assert all(view[key] == value for key, value in expected.items() if key != "board")
    match = load_save((FOLDER / name).read_bytes())
    if not view["over"] and "sealed" not in name:
        match.auto(match.view().to_act[0], bot="random")
        assert match.view().moves_made > view["moves_made"]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("packs/*.json")), ids=lambda path: path.stem)
def test_a_pack_is_still_valid_and_the_built_in_one_unchanged(path, sh):
    sh(f"{path.stem} pack {path}")
    assert json.loads(packs.built_in_text(find_game(path.stem), 1)) == json.loads(path.read_text(encoding="utf-8"))
