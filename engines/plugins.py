"""Games from other packages. Looking for them takes longer than a move, so ours never wait for it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from .errors import FileError
from .game import AnyGame, Game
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
    packs = ["packs/default-1.json"] if game_type.pack_type else []
    if missing := [each for each in ("rules.md", *packs) if not os.path.isfile(game_type.resource(each))]:
        raise _broken(name, f"its package data lacks {listed(missing)}")
    return game_type


def _broken(name: str, fault: str) -> FileError:
    return FileError(
        "broken-game",
        f"{plain(name)} cannot be loaded: {plain(fault[:300])}\nMend, upgrade or uninstall {package_of(name)}.",
    )
