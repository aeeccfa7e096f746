"""The one answer to "is this a game file?". A damaged save or log still counts as one, so that it fails aloud."""

import re
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from ...engines.errors import FileError
from ...engines.registry import game_names, is_game
from ...engines.words import nearest
from .log_lines import visible

Kind = Literal["save", "log", "other"]

_START = r"(?:^|(?<=[\r\n]))(?:[^\S\r\n]|>)*+"
_LOG_KEY = re.compile(rf"{_START}(game|players|expect|rules-version)[^\S\r\n]*[:=\t]", re.IGNORECASE)
_SAVE_OPENING = '{"format":1,"game":"'


class _Keys(Struct):
    """The keys that every save has."""

    format: Raw = Raw()
    game: Raw = Raw()
    seed: Raw = Raw()
    players: Raw = Raw()
    log: Raw = Raw()


def recognise(text: str, *, called_json: bool) -> Kind:
    """Say what kind of file this is. `called_json` is whether its name, or its use, says that it is JSON."""
    text = visible(text).strip()
    if re.match(r"<{7}.*\n{", text) and _is_save(text.partition("\n")[2]):
        return "save"
    if text.startswith("version https://git-lfs."):
        remedy = "Fetch the LFS files: git lfs pull"
        raise FileError("lfs-pointer", "it is a Git LFS pointer, not the file itself.", remedy=remedy)
    if not text.startswith("{"):
        if _is_log(text, called_json=called_json):
            return "log"
        if not called_json:
            return "other"
    return "save" if _is_save(text) else "other"


def _is_log(text: str, *, called_json: bool) -> bool:
    if not called_json and "game:".startswith(text.lower()):  # cut off in its first word
        return True
    keys = set()
    for found in _LOG_KEY.finditer(text):
        keys.add(found[1].lower())
        if "game" in keys or len(keys) > 1:
            return True
    # One that has lost its `game:` line may still have a misspelt or marked-up one, or a move with its check.
    names = "|".join("[ -]".join(map(re.escape, name.split("-"))) for name in game_names())
    mark = r'[^\w\r\n#"]' if called_json else r"[^\w\r\n#]"
    misspelt = re.findall(rf"(?i){_START}{mark}*+(\w{{2,8}}+){mark}++(?:{names}){mark}*+(?![^\r\n#])", text)
    checked = re.search(rf"{_START}[^:\r\n]{{1,40}}: [\w -]{{1,200}} ![0-9a-f]{{8}}\b", text)
    return bool(checked or any(nearest(key, ["game"]) for key in set(misspelt)))


def _is_save(text: str) -> bool:
    keys = save_keys(text)
    if keys is None:
        opening = re.sub("[0-9]+", "1", "".join(text[:200].split()), count=1)  # of any format
        if _SAVE_OPENING.startswith(opening) or opening.startswith(_SAVE_OPENING) or opening[0] not in "{[/#-":
            return True  # empty, cut off, or nobody's JSON
        keys = dict(re.findall(rf'"({"|".join(_Keys.__struct_fields__)})"\s*:\s*"?([\w-]*)', text)[::-1])
    return len(keys) >= 4 or (("format" in keys or "log" in keys) and "game" in keys and is_game(keys["game"]))


def save_keys(text: str) -> dict[str, str] | None:
    """Which of a save's keys this JSON has, with how their values begin; None if it does not parse."""
    try:
        msgspec.json.decode(text, type=Raw)
        found = msgspec.structs.asdict(msgspec.json.decode(text, type=_Keys))
    except msgspec.ValidationError:
        return {}
    except (msgspec.DecodeError, RecursionError):
        return None
    return {key: bytes(raw)[:100].decode(errors="replace").strip('"') for key, raw in found.items() if len(raw)}
