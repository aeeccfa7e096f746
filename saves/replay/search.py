"""Finding the files to replay."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...engines.errors import FileError
from ...engines.words import quote
from ..disk.files import read_head
from ..formats.recognition import recognise
from ..formats.text import ascii_in

_ENDINGS = (".json", ".log")
_HEAD = 1 << 12  # bytes


class Found(NamedTuple):
    path: str
    named: bool = False  # by the user, as opposed to come upon in a folder
    fault: FileError | None = None
    skipped: str | None = None  # why it is not even opened


def find_files(paths: Iterable[str]) -> Iterator[Found]:
    """Search folders in name order, each once. Linked ones come last, so that a file goes by its real name."""
    seen: set[str] = set()
    for path in paths:
        if os.path.isdir(path):
            yield from _search([path], seen)
        else:
            yield Found(path, named=True, fault=_unreachable(path))


def _search(roots: list[str], seen: set[str]) -> Iterator[Found]:
    faults: list[OSError] = []
    for folder, folders, files in (step for root in roots for step in os.walk(root, onerror=faults.append)):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        if not folders and not files:  # in a checkout, that is a submodule which was not fetched
            yield Found(folder, skipped="an empty folder")
        hidden = {name for name in folders if name.startswith(".")}
        for name in sorted({*files, *hidden} - {".git"}):
            entry, why = os.path.join(folder, name), "a hidden folder; name it to have it searched"
            yield from [Found(entry, skipped=why)] if name in hidden else _file(entry, name.lower())
        folders[:] = sorted({*folders} - hidden)
        roots += filter(os.path.islink, (os.path.join(folder, name) for name in folders))
    for error in faults:
        yield Found(error.filename, fault=FileError("unreadable", f"it cannot be read ({error.strerror})."))


def _file(path: str, name: str) -> Iterator[Found]:
    if name.startswith(("._", ".#")):
        if name.endswith(_ENDINGS):
            yield Found(path, skipped="a side file of macOS or an editor")
    elif name.endswith(_ENDINGS) and os.path.isfile(path):
        yield Found(path)
    elif (name.endswith(_ENDINGS) or not name.startswith(".")) and (fault := _unreachable(path)):
        yield Found(path, fault=fault)  # whatever its name, it may have led to a folder of games
    elif name.endswith(_ENDINGS):
        yield Found(path, skipped="not an ordinary file")
    elif os.path.splitext(name)[0].endswith(_ENDINGS) or _is_misnamed_game(path, name):
        yield Found(path, skipped="not named *.json or *.log")


def _is_misnamed_game(path: str, name: str) -> bool:
    """Whether this is a game saved under another ending, as an editor or a mail program may do."""
    if os.path.splitext(name)[1] not in ("", ".txt") or not os.path.isfile(path):
        return False
    try:
        head = ascii_in(read_head(path, _HEAD))
        return bool(head.strip()) and recognise(head, called_json=False) != "other"
    except (OSError, FileError):
        return False


def _unreachable(path: str) -> FileError | None:
    try:
        os.stat(path)
    except OSError as error:
        denied = isinstance(error, PermissionError)
        if denied or not os.path.islink(path):
            return FileError("unreadable", f"it cannot be read ({error.strerror}).") if denied else None
        target = quote(os.readlink(path))
        return FileError("no-such-file", f"it is a link to {target}, which is not there. Mend or remove the link.")
    return None
