"""The shape of the code: which way imports run, and what a move may load."""

import ast
import re
import tomllib

import pytest

import turnpipe.engines
import turnpipe.saves
from tests.support import ROOT, bash
from turnpipe.engines.registry import GAMES

LAYERS = ["engines", "saves", "cli"]
PACKAGES = [name.replace("-", "_") for name in GAMES]
SOURCES = [path.relative_to(ROOT) for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))]
# Packages and modules that an ordinary move has no use for.
FEATURES = {
    "boards", "conformance", "describe", "fullscreen", "health", "hidden", "hosting", "invariants", "merge", "move_log",
    "new_game", "pack_check", "pack_file", "pictures", "real_cards", "replay", "review", "score", "search",
    "sheets", "shortcut", "shortcuts", "simulation", "staging", "strategy", "undoing",
}  # fmt: skip


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = ["turnpipe", *path.parts[: -node.level]] if node.level else []
            yield from ([*base, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names)


def owners(path):
    """The game that a file belongs to, by its folder."""
    return set(path.parts) & set(PACKAGES)


def test_imports_run_one_way():
    for path in SOURCES:
        allowed = LAYERS[: LAYERS.index(path.parts[0]) + 1]
        for name in imports(path):
            assert name[0] != "turnpipe" or name[1] in allowed, (path, name)
            assert name[0] not in ("typer", "rich") or "cli" in allowed, (path, name)
            assert name[0] not in ("random", "tests"), (path, name)


def test_a_game_is_imported_by_its_own_files_alone():
    for path in SOURCES:
        for name in imports(path):
            assert set(name) & set(PACKAGES) <= owners(path), (path, name)


def test_the_core_names_no_game():
    names = re.compile(rf"\b({'|'.join(name.replace('_', '.') for name in PACKAGES)})\b", re.IGNORECASE)
    for path in SOURCES:
        if not owners(path) and path.stem != "registry":
            assert not names.search((ROOT / path).read_text(encoding="utf-8")), path


def test_every_package_is_in_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    listed.remove("turnpipe.completions")  # scripts, and no Python
    assert sorted(listed) == sorted(".".join(["turnpipe", *p.parts[:-1]]) for p in SOURCES if p.name == "__init__.py")


@pytest.mark.parametrize("package", PACKAGES)
def test_a_json_move_loads_nothing_it_does_not_need(package, sh):
    name = package.replace("_", "-")
    move = sh(f"{name} moves", sh(f"{name} new --seed 1").out).out.splitlines()[0]
    sh(f"{name} new --seed 1 -f g.json")
    script = "import sys; from turnpipe.cli.main import run; run(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    result = bash(f"python -c '{script}' {name} move -f g.json --json {move}")
    assert result.json["moves_made"] == 1
    heavy = {"rich", "asyncio", "pydantic", "importlib.metadata", "hashlib", "prompt_toolkit", "svg"}
    heavy |= {"charset_normalizer", "openpyxl", "xlrd", "distributed", "multiprocessing", "ctypes"}
    loaded = set(result.err.split())
    assert not loaded & (heavy | {f"turnpipe.engines.{p}" for p in PACKAGES if p != package})
    assert not {word for name in loaded if name.startswith("turnpipe.") for word in name.split(".")} & FEATURES


def test_each_of_those_features_is_there():
    assert {word for path in SOURCES for word in path.with_suffix("").parts} >= FEATURES


def test_the_public_names():
    assert turnpipe.saves.__all__ == ["Match", "View", "dump_save", "load_save"]
    assert turnpipe.engines.__all__ == ["FileError", "RefusalError", "TurnpipeError", "UsageError", "game_names"]
