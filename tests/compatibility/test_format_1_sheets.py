"""Score sheets as the first release wrote and scored them. Never edit or regenerate them."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("format-1-sheets")
EXPECTED = json.loads(Path(__file__).with_name("format-1-sheets.expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sheet_scores_as_it_did(name, sh):
    document = sh(f"suzie-q score --json --sheet {FOLDER / name}").json
    assert {key: document[key] for key in EXPECTED[name]} == EXPECTED[name]
