"""Which files on this machine have held a sealed game, so that a swap for an open one is noticed in time."""

import os
from contextlib import suppress

from ...engines.chance import digest
from ...engines.errors import FileError
from ...engines.words import plain
from ..disk.files import make_folder, write_file
from .keys import key_folder


def _mark(path: str) -> str:
    return os.path.join(f"{key_folder()}-files", digest(os.fsencode(os.path.realpath(path)), 16))


def note_place(path: str, *, sealed: bool) -> None:
    """Remember what kind of game this machine has put in the file."""
    if not sealed:
        with suppress(OSError):
            os.unlink(_mark(path))
    elif not os.path.exists(_mark(path)):
        make_folder(os.path.dirname(_mark(path)), 0o700)
        write_file(_mark(path), b"", mode=0o600)


def check_place(path: str) -> None:
    """Raise `FileError` before a secret move is written in the clear to a file whose game was sealed."""
    if os.path.exists(_mark(path)):
        raise FileError(
            "commitment-changed",
            "it held a sealed game, and this one would keep your move in the clear.",
            remedy=f"Go back to the earlier save, or if that is what you want, delete {plain(_mark(path))}",
            path=path,
        )
