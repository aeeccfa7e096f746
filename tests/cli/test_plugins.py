"""Games from other packages, in real processes."""

import os
from pathlib import Path

import pytest

from tests.support import bash, environment, play, refusal, start
from turnpipe.engines.registry import find_game
from turnpipe.saves.header import make_header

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
