"""A user's pack on disk."""

import os
from typing import Any

import orjson

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.packs import BUILT_IN, Pack, built_in, read_pack, version_named
from ..arguments import check_type
from ..disk.files import naming_file, read_file
from .text import decode


def parse_pack(game_type: type[AnyGame], data: bytes) -> Pack:
    return read_pack(game_type, decode(data, "bad-pack").text.encode())


def load_pack(game_type: type[AnyGame], path: str) -> Pack:
    """A file, or else the built-in pack that `default` or `default@N` names."""
    newest = game_type.pack_version
    if (version := version_named(path, newest)) is not None and not os.path.lexists(path):
        if not 1 <= version <= newest:
            raise UsageError("bad-option", f"{game_type.name} has no pack {path}: the newest is {BUILT_IN}@{newest}.")
        return built_in(game_type, version)
    with naming_file(path):
        return parse_pack(game_type, read_file(path))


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
