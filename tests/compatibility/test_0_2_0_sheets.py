"""Score sheets as 0.2.0 wrote and scored them. Never edit or regenerate them."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("0.2.0-sheets")
EXPECTED = json.loads(Path(__file__).with_name("0.2.0-sheets.expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sheet_scores_as_it_did(name, sh):
    document = sh(f"suzie-q score --json --sheet {FOLDER / name}").json
    assert {key: document[key] for key in EXPECTED[name]} == EXPECTED[name]
