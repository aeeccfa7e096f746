"""Games from other packages. Looking for them takes longer than a move, so ours never wait for it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from .errors import FileError
from .game import AnyGame, Game
from .steps import Automatic, Decision
from .words import listed, plain

GROUP = "turnpipe.games"
_NEEDED = ("name", "title", "summary", "example_move", "notation_rule", "player_counts", "state_type", "step_types")


@cache
def installed() -> dict[str, list[EntryPoint]]:
    found: dict[str, list[EntryPoint]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda each: each.name):
        found.setdefault(entry.name.lower(), []).append(entry)
    return found


def package_of(name: str) -> str:
    return listed(plain(entry.dist.name if entry.dist else entry.module) for entry in installed()[name])


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Whatever goes wrong is the package's fault."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise _broken(name, f"{type(error).__name__}: {error}") from None


def load_game(name: str) -> type[AnyGame]:
    entry, *others = installed()[name]
    if others:
        raise _broken(name, "more than one package brings a game of that name")
    with loading(name):
        game_type: type[AnyGame] = entry.load()
    if not (isinstance(game_type, type) and issubclass(game_type, Game)):
        raise _broken(name, f"{entry.value} is not a subclass of turnpipe.engines.game.Game")
    if missing := [*(each for each in _NEEDED if not hasattr(game_type, each)), *sorted(game_type.__abstractmethods__)]:
        raise _broken(name, f"its class lacks {listed(missing)}")
    if game_type.name != name:
        raise _broken(name, f"its class is named {game_type.name}, and its entry point must be too")
    if fault := next(_slips(game_type), None):
        raise _broken(name, fault)
    packs = ["packs/default-1.json"] if game_type.pack_type else []
    if missing := [each for each in ("rules.md", *packs) if not os.path.isfile(game_type.resource(each))]:
        raise _broken(name, f"its package data lacks {listed(missing)}")
    return game_type


def _slips(game_type: type[AnyGame]) -> Iterator[str]:
    """What Python lets pass, and would fail far from its cause. A struct's abstract methods are not enforced."""
    yield from _tuple_slips(game_type, "player_counts", "roles", "step_types")
    for step in game_type.step_types:
        if not (isinstance(step, type) and issubclass(step, Automatic | Decision)):
            yield f"step_types holds {step!r}, which is no subclass of Automatic, Choice or Decision"
        lacking = [each for each in dir(step) if getattr(getattr(step, each, None), "__isabstractmethod__", False)]
        if issubclass(step, Decision) and not hasattr(step, "all_forms"):
            lacking.append("all_forms")
        if lacking:
            yield f"its step {step.__name__} lacks {listed(lacking)}"
        yield from _tuple_slips(step, "all_forms")


def _tuple_slips(owner: type, *names: str) -> Iterator[str]:
    for name in names:
        if isinstance(value := getattr(owner, name, ()), str) or not isinstance(value, Sequence):
            yield f"{owner.__name__}.{name} must be a tuple. One of a single item needs a comma: (ITEM,)"


def _broken(name: str, fault: str) -> FileError:
    return FileError(
        "broken-game",
        f"{plain(name)} cannot be loaded: {plain(fault[:300])}\nMend, upgrade or uninstall {package_of(name)}.",
    )
