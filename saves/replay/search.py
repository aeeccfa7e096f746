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
    """Folders are searched in name order, each once; linked ones last, so that a file goes by its real name."""
    seen: set[tuple[int, int]] = set()
    for path in paths:
        if not os.path.isdir(path):
            yield Found(path, named=True, fault=_unreachable(path))
            continue
        folders, links = [path], list[str]()
        while folders or links:
            folder = folders.pop() if folders else links.pop(0)
            try:
                status = os.stat(folder)
                if (status.st_dev, status.st_ino) in seen:
                    continue
                names = sorted(os.listdir(folder))
            except OSError as error:
                yield Found(folder, fault=FileError("unreadable", f"it cannot be read ({error.strerror})."))
                continue
            seen.add((status.st_dev, status.st_ino))
            if not names:  # in a checkout, that is a submodule which was not fetched
                yield Found(folder, skipped="an empty folder")
            below: list[str] = []
            for name in names:
                entry = os.path.join(folder, name)
                if not os.path.isdir(entry):
                    yield from _file(entry, name.lower())
                elif not name.startswith("."):
                    (links if os.path.islink(entry) else below).append(entry)
                elif name != ".git":
                    yield Found(entry, skipped="a hidden folder; name it to have it searched")
            folders += below[::-1]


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
    """As an editor or a mail program may save one."""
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
