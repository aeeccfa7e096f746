"""Games from other packages, in real processes."""

import os
from pathlib import Path

import pytest

from tests.support import bash, environment, play, refusal, start
from turnpipe.engines.registry import find_game
from turnpipe.saves.header import make_header

STEP = "from turnpipe.engines.steps import Choice\nclass Ask(Choice): pass\n"
HEIR = "from toy_game.game import Toy\nclass Heir(Toy):\n"


def installed(source, name="odd", files=("rules.md", "packs/default-1.json")):
    """Runs commands with a package that brings the class Heir in this source."""
    info = Path("site/odd_game-1.dist-info")
    for folder in (info, Path("site/odd_game/packs")):
        folder.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: odd-game\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[turnpipe.games]\n{name} = odd_game.game:Heir\n")
    Path("site/odd_game/game.py").write_text(source)
    for file in files:
        Path("site/odd_game", file).write_text(Path(find_game("toy").resource(file)).read_text())
    return lambda script: bash(script, PYTHONPATH=f"{Path('site').resolve()}{os.pathsep}{environment()['PYTHONPATH']}")


def test_a_game_needs_no_board_of_its_own(sh):
    run = installed(HEIR + "    name = 'odd'")
    result = run(
        "turnpipe odd new | turnpipe odd move rest > g.json; turnpipe odd show -f g.json; turnpipe replay g.json"
    )
    assert (result.code, "hand_sizes: [2]" in result.out, "1 passed" in result.out) == (0, True, True)
    assert "Install its package" in bash("turnpipe replay g.json").out


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import nowhere", "No module named 'nowhere'"),
        ("raise SystemExit(5)", "SystemExit"),
        ("def (", "SyntaxError"),
        ("Heir = 3", "not a subclass"),
        ("from turnpipe.engines.game import Game\nclass Heir(Game): name = 'odd'", "lacks title"),
        (HEIR + "    pass", "is named toy"),
        (HEIR + "    name = 'odd'", "lacks rules.md"),
        (HEIR + "    name, player_counts = 'odd', (2)", "Heir.player_counts must be a tuple"),
        (HEIR + "    name, step_types = 'odd', ('Act',)", "step_types holds 'Act'"),
        (
            STEP + HEIR + "    name, step_types = 'odd', (Ask,)",
            "Ask lacks apply, explain, moves, prompt, refusal and all_forms",
        ),
        (
            "from toy_game.rules import Act\nclass Ask(Act): all_forms = ('roll')\n"
            + HEIR
            + "    name, step_types = 'odd', (Ask,)",
            "Ask.all_forms must be a tuple",
        ),
    ],
)
def test_a_broken_game_is_named_and_stops_no_other(source, words, sh):
    run = installed(source, files=())
    result = run("turnpipe odd new --json")
    assert (result.code, result.error["code"]) == (3, "broken-game")
    assert words in result.error["message"]
    assert "odd-game" in result.error["message"]
    result = run("turnpipe games --json")
    assert (result.code, result.json[-1]["name"], words in result.err) == (0, "toy", True)


def test_a_package_cannot_take_the_place_of_our_game_or_verb(sh):
    run = installed("raise SystemExit(5)", "oz = odd_game.game:Heir\nreplay")
    assert run("turnpipe oz new > g.json && turnpipe replay g.json").code == 0


def test_a_crash_in_a_game_names_its_package(sh):
    result = installed(HEIR + "    name = 'odd'\n    def set_up(self): 1 / 0")("turnpipe odd new")
    assert (result.code, "bug in odd-game" in result.err) == (70, True)


def test_a_board_that_cannot_be_loaded_is_named_even_after_saving(sh):
    run = installed(HEIR + "    name = 'odd'")
    Path("site/odd_game/board.py").write_text("def (")
    for verb, code in (("new -f g.json", 0), ("verify", 3)):
        result = run(f"turnpipe odd {verb}")
        assert (result.code, "board.py, line 1" in result.err) == (code, True)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("packs/default-1.json", '"cards"', '"crds"', "packs/default-1.json: unknown field 'crds'"),
        ("packs/default-1.json", '"ant"', '"bee"', "'bee' is used twice"),
        ("rules.md", "- T1.4 [H]", "- T1.4", "T1.4 needs [P] or [H]"),
        ("rules.md", "- T1.4 ", "- T1.3 ", "two rules numbered T1.3"),
    ],
)
def test_verify_names_a_slip_in_the_package_data(file, old, new, words, sh):
    run, path = installed(HEIR + "    name = 'odd'"), Path("site/odd_game", file)
    path.write_text(path.read_text().replace(old, new))
    result = run("turnpipe odd verify")
    assert (result.code, words in result.err) == (1, True), result.err


def test_each_rules_version_plays_its_own_way(sh):
    new, old = start("toy", 2), make_header(find_game("toy"), 2, rules=1).start()
    for game in (new, old):
        game.state.hands = [["cat"], ["ant", "cat"]]
        game.advance()
        play(game, "play cat")
    assert (refusal(new, "block ant").rule, new.moves(2)) == ("T1.4", ["allow", "block cat"])
    assert old.moves(2) == ["allow", "block ant", "block cat"]


def test_a_save_keeps_its_rules_version(sh):
    for flag, version in (("", 2), ("--rules-version 1", 1)):
        save = sh("toy auto --to-end", sh(f"toy new --players 2 {flag}").out).out
        Path("g.log").write_text(sh("toy export", save).out)
        assert f"rules-version: {version}" in Path("g.log").read_text()
        sh("replay g.log")
    assert "the newest is 2" in sh("toy new --rules-version 3", code=2).err


def test_the_command_for_a_crashed_simulation_ends_its_line(sh):
    result = installed(HEIR + "    name = 'odd'\n    def outcome(self): 1 / 0")("turnpipe odd simulate --seed 1")
    assert (result.code, result.err.endswith("turnpipe odd verify\n")) == (70, True)
