"""Every game has the same rooms, and no two files need each other."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from tests.support import ROOT
from tests.test_imports import PACKAGES, SOURCES
from turnpipe.engines.registry import find_game

each_game = pytest.mark.parametrize("package", PACKAGES)

# Each file, and a name that it must define.
ROOMS = {
    "game.py": "{Game}",
    "state.py": "State",
    "view.py": "build_board",
    "hidden.py": "deal_unseen",
    "invariants.py": "check_invariants",
    "words/describe.py": "{Game}Glossary",
    "strategy/__init__.py": "{Game}Strategy",
}
ALLOWED = {
    *ROOMS,
    "__init__.py",
    "options.py",
    "pack.py",
    "shortcut.py",
    "health.py",
    "pack_check.py",
    "rules.md",
    "packs",
    "lessons",
    "rules",
    "words",
    "strategy",
}
# A variant with a state of its own (`Game.variant`) has a folder, and shares `base.py` with its game.
VARIANTS = {"oz": {"base.py", "real_cards"}}


def parsed(path):
    return ast.parse((ROOT / path).read_text(encoding="utf-8"))


def needs(path):
    """Our files that one imports, early or late, other than for their types."""
    nodes, found = [parsed(path)], set()
    for node in nodes:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            continue
        nodes += ast.iter_child_nodes(node)
        if isinstance(node, ast.ImportFrom) and node.level:
            base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                tries = [base / f"{alias.name}.py", base / alias.name / "__init__.py"]
                tries += [base.parent / f"{base.name}.py", base / "__init__.py"]
                found.add(next(each for each in tries if each in SOURCES))
    return found


@each_game
def test_a_game_has_the_same_rooms_and_names_as_every_other(package):
    folder = ROOT / "engines" / package
    assert {each.name for each in folder.iterdir()} - {"__pycache__"} <= ALLOWED | VARIANTS.get(package, set())
    for room, name in ROOMS.items():
        defined = {getattr(node, "name", None) for node in parsed(folder / room).body}
        assert name.format(Game=package.title().replace("_", "")) in defined, room


@each_game
def test_steps_are_in_the_rules_which_know_nothing_of_strategy(package):
    for path in SOURCES:
        if path.parts[:2] == ("engines", package) and path.parts[2] not in ("strategy", "game.py"):
            assert not [each for each in needs(path) if "strategy" in each.with_suffix("").parts], path
    game = find_game(package.replace("_", "-"))
    assert all(step.__module__.split(".")[3] == "rules" for step in game.step_types)


def test_there_is_no_import_cycle():
    TopologicalSorter({path: needs(path) for path in SOURCES}).prepare()  # raises an error that names any cycle


@each_game
def test_options_are_named_after_their_game(package):
    game = find_game(package.replace("_", "-"))
    assert game.options_type.__name__ in ("Options", f"{game.__name__}Options")


@pytest.mark.parametrize("name", [path.stem for path in sorted(ROOT.glob("tests/benchmarks/[a-z]*.py"))])
def test_a_benchmark_outlives_every_renaming(name):
    import_module(f"tests.benchmarks.{name}")
