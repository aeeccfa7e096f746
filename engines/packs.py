"""Content packs: a game's cards, map and figures as JSON, built in or typed in by an owner."""

import re
from functools import cache
from typing import Any

import msgspec
import orjson

from .errors import FileError
from .game import AnyGame
from .pack_errors import check_known, require

BUILT_IN = "default"
_LARGEST = 1 << 20  # fifty times a built-in pack; untyped JSON takes thirty times its size in memory
_TOO_LARGE = "it is over 1 MB, the limit for a pack"


class Pack(msgspec.Struct, frozen=True):
    content: Any  # the game's own pack type
    stored: dict[str, Any]  # what a save holds: a built-in pack's name, or a user's JSON with no defaults added

    @property
    def version(self) -> int | None:
        """The built-in pack's version, or None for a user's."""
        return self.stored["version"] if self.stored.keys() == {"builtin", "version"} else None


def built_in_text(game_type: type[AnyGame], version: int) -> bytes:
    if not 1 <= version <= game_type.pack_version:
        raise FileError(
            "newer-format", f"This turnpipe has no pack {BUILT_IN}@{version} for {game_type.name}. Upgrade it."
        )
    with open(game_type.resource("packs", f"{BUILT_IN}-{version}.json"), "rb") as file:
        return file.read()


@cache
def built_in(game_type: type[AnyGame], version: int | None = None) -> Pack:
    """A pack that ships with the game. `verify` checks it, so that a move need not."""
    version = game_type.pack_version if version is None else version
    content = _typed(game_type, orjson.loads(built_in_text(game_type, version)))
    return Pack(content, {"builtin": BUILT_IN, "version": version})


def version_named(name: str, bare: int) -> int | None:
    """N for `default@N`, `bare` for `default`, and None for what names no built-in pack."""
    named = re.fullmatch(rf"{BUILT_IN}(?:@([0-9]{{1,9}}))?", name)
    return int(named[1] or bare) if named else None


def read_pack(game_type: type[AnyGame], text: bytes, *, embedded: bool = False) -> Pack:
    """A user's pack, checked. Raises `PackError` naming the field at fault."""
    from .pack_faults import parse_strictly, shape_fault

    # A save adds spaces to a pack, and a tool that rewrites the save may add indents and escapes.
    require(len(text) <= _LARGEST * (6 if embedded else 1), "", _TOO_LARGE)
    data = parse_strictly(text)
    # It is for an editor, so it stays out of saves and their checks.
    require(isinstance(data.pop("$schema", ""), str), "$schema", "expected text: the path or address of a schema")
    compact = orjson.dumps(data, option=orjson.OPT_SORT_KEYS)
    require(len(compact) <= _LARGEST, "", _TOO_LARGE)
    try:
        content = _typed(game_type, data)
    except msgspec.ValidationError as error:
        raise shape_fault(data, game_type.pack_type, error) from None
    game_type.check_pack(content)
    return Pack(content, orjson.loads(compact))


def stored_pack(game_type: type[AnyGame], text: bytes) -> Pack:
    """The pack that a save names or embeds."""
    try:
        name = msgspec.json.decode(text, type=_Name)
    except (msgspec.DecodeError, RecursionError):
        return read_pack(game_type, text, embedded=True)
    check_known("builtin", name.builtin, [BUILT_IN], "built-in pack")
    return built_in(game_type, name.version)


def schema(game_type: type[AnyGame]) -> dict[str, Any]:
    """The JSON Schema of the game's packs, from their types. `check_pack` knows more than it can say."""
    found = msgspec.json.schema(game_type.pack_type)
    found["$defs"][found["$ref"].rpartition("/")[2]]["properties"]["$schema"] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **found}


class _Name(msgspec.Struct, forbid_unknown_fields=True):
    builtin: str
    version: int


def _typed(game_type: type[AnyGame], data: object) -> Any:
    # Keys are sorted, so that a tool that reorders a save cannot change how its pack plays.
    return msgspec.json.decode(orjson.dumps(data, option=orjson.OPT_SORT_KEYS), type=game_type.pack_type)
