"""A user's pack on disk."""

import os
from typing import Any

import orjson

from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ...engines.packs import BUILT_IN, Pack, built_in, read_pack, version_named
from ...engines.words import plain
from ..arguments import check_type
from ..disk.files import naming_file, read_file
from .text import decode


def parse_pack(game_type: type[AnyGame], data: bytes) -> Pack:
    return read_pack(game_type, decode(data, "bad-pack").text.encode())


def load_pack(game_type: type[AnyGame], path: str) -> Pack:
    """A file, or else the built-in pack that `default` or `default@N` names."""
    if _is_built_in(path):
        newest = game_type.pack_version
        if not 1 <= (version := version_named(path, newest) or 0) <= newest:
            raise UsageError("bad-option", f"{game_type.name} has no pack {path}: the newest is {BUILT_IN}@{newest}.")
        return built_in(game_type, version)
    with naming_file(path):
        return parse_pack(game_type, read_file(path))


def _is_built_in(path: str) -> bool:
    return version_named(path, 1) is not None and not os.path.lexists(path)


class PacklessError(FileError):
    """A game that uses no pack, and so cannot be tried on another."""


class OtherPack:
    """A pack to be tried in place of a log's own. It is read once, since it may come through a pipe."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._packs: dict[type[AnyGame], Pack] = {}
        with naming_file(path):
            self._data = None if _is_built_in(path) else read_file(path)

    def for_game(self, game_type: type[AnyGame]) -> Pack:
        if game_type.pack_type is None:
            raise PacklessError("bad-pack", "its game uses no pack")
        if game_type not in self._packs:
            try:
                pack = load_pack(game_type, self.path) if self._data is None else parse_pack(game_type, self._data)
            except (FileError, UsageError) as error:
                fault = f"{plain(self.path)} is no pack for {game_type.name}: {error.message}"
                raise FileError("bad-pack", fault) from None
            self._packs[game_type] = pack
        return self._packs[game_type]


def given_pack(game_type: type[AnyGame], pack: "str | os.PathLike[str] | bytes | dict[str, Any]") -> Pack:
    """The pack that a caller of the Python API gives: a file's path, its bytes, or its JSON as a dict."""
    check_type("pack", pack, str, os.PathLike, bytes, dict)
    if game_type.pack_type is None:
        raise UsageError("usage", f"{game_type.name} has no packs.")
    if isinstance(pack, dict):
        try:
            pack = orjson.dumps(pack)
        except TypeError as error:
            raise UsageError("usage", f"pack holds what JSON cannot: {error}.") from None
    return parse_pack(game_type, pack) if isinstance(pack, bytes) else load_pack(game_type, os.fspath(pack))
