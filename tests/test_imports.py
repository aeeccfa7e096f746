"""The shape of the code: which way imports run, and what a move may load."""

import ast
import re
import tomllib

import pytest

import turnpipe.engines
import turnpipe.saves
from tests.support import ROOT, modules_loaded
from turnpipe.cli.app.table import VERBS
from turnpipe.engines.registry import GAMES

LAYERS = ["engines", "saves", "cli"]
PACKAGES = [name.replace("-", "_") for name in GAMES]
SOURCES = [path.relative_to(ROOT) for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))]
# What each folder of cli/ may import, besides engines, saves, the loose files, and the finder of games' modules.
DRAWING = {"boards", "pictures", "reports"}
MAP = {
    "cli": {"app", "shell"},
    "analysis": set(),
    "app": {"analysis"},
    "boards": {"rich"},
    "pictures": {"analysis", "rich", *DRAWING},
    "reports": {"analysis", "app", "rich", *DRAWING},
    "games": {"app", "shell", "rich", "typer", *DRAWING},
    "shell": {"app", "rich", "typer", *DRAWING},
    "play": {"analysis", "app", "rich", *DRAWING},
    "ssh": {"app"},
    "commands": {"analysis", "app", "play", "shell", "ssh", "rich", "typer", *DRAWING},
}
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


def folder_of(parts):
    """A file's or a module's place in the map: its folder in cli/, or `cli` if it lies loose there."""
    return parts[1] if parts[1] in MAP and len(parts) > 2 else "cli"


def test_the_folders_of_cli_keep_to_the_map():
    for path in (path for path in SOURCES if path.parts[0] == "cli"):
        own, names = folder_of(path.parts), list(imports(path))
        allowed = {own, "cli", *MAP[own]}
        if own == "games" and not {"score", "route.py", "start.py", "reading.py"} & set(path.parts):
            allowed -= {"app", "shell", "reports", "typer"}  # only a game's own commands have those
        for name in names:
            used = folder_of([*name[1:], ""]) if name[:2] == ["turnpipe", "cli"] else name[0]
            if name[2:4] != ["games", "modules"] and (used in MAP or used in ("typer", "rich")):
                assert used in allowed, (path, name)
    assert len([path for path in (ROOT / "cli").iterdir() if path.is_file()]) <= 6


def test_no_global_or_stream_is_below_the_callers_and_no_flag_below_cli():
    for path in SOURCES:
        nodes = list(ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))))
        assert not any(isinstance(node, ast.Global) for node in nodes), path
        if path.parts[0] != "cli" or path.parts[1] in ("app", "analysis"):
            used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute | ast.Name)}
            assert not used & {"sys.stdin", "sys.stdout", "sys.stderr", "print", "input"}, path
        if path.parts[0] == "saves":
            said = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}  # docstrings
            texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant) and id(node) not in said]
            assert not [text for text in texts if re.search(r"(?<![\w-])--[a-z]{2}", text)], path


def test_each_verb_has_a_row_and_a_command_file():
    files = {path.stem for path in (ROOT / "cli/commands").glob("[a-z]*.py")}
    assert files == {verb for verb, row in VERBS.items() if not row.own}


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
    result, loaded = modules_loaded(f"{name} move -f g.json --as next --json {move}")
    assert result.json["moves_made"] == 1
    heavy = {"rich", "asyncio", "pydantic", "importlib.metadata", "hashlib", "prompt_toolkit", "svg"}
    heavy |= {"charset_normalizer", "openpyxl", "xlrd", "distributed", "multiprocessing", "ctypes"}
    assert not loaded & (heavy | {f"turnpipe.engines.{p}" for p in PACKAGES if p != package})
    assert not {word for name in loaded if name.startswith("turnpipe.") for word in name.split(".")} & FEATURES


def test_each_of_those_features_is_there():
    assert {word for path in SOURCES for word in path.with_suffix("").parts} >= FEATURES


def test_the_public_names():
    assert turnpipe.saves.__all__ == ["Match", "View", "dump_save", "load_save"]
    assert turnpipe.engines.__all__ == ["FileError", "RefusalError", "TurnpipeError", "UsageError", "game_names"]
