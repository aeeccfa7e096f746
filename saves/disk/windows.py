"""Locking, syncing and replacing a file on Windows, where one that is open cannot be replaced."""

import sys

assert sys.platform == "win32"

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO, TypeVar

STDIN = "<stdin>"  # no file can have this name
_PATIENCE_SECONDS = 3
_POLL_SECONDS = 0.01

T = TypeVar("T")


class Lock:
    """A lock on a file beside the one that it guards. It ends with its process."""

    def __init__(self, path: str, seconds: float | None) -> None:
        from filelock import FileLock  # slow to import, and readers need none

        folder, name = os.path.split(path)
        self._path, self._lock = path, FileLock(os.path.join(folder, f".{name}.lock"))
        self._lock.acquire(-1 if seconds is None else seconds, _POLL_SECONDS)  # its Timeout is a TimeoutError
        self.status: os.stat_result | None = None
        with suppress(FileNotFoundError):
            self.status = os.stat(path)

    def open(self) -> BinaryIO:
        return open_to_read(self._path)

    def release(self) -> None:
        self._lock.release()


def open_to_read(path: str) -> BinaryIO:
    if path == STDIN:
        return open(0, "rb", closefd=False)
    if os.path.isdir(path):  # Windows would say that permission is denied
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if {"*", "?"} & set(os.path.splitdrive(path)[1]):  # a wildcard that matched nothing
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
    return _patiently(lambda: open(path, "rb"))


def finish(handle: int, old: os.stat_result | None) -> None:
    """See a new file onto the disk. Who may use it is its folder's affair here."""
    os.fsync(handle)


def put_in_place(temporary: str, path: str) -> None:
    try:
        _patiently(lambda: os.replace(temporary, path))
    except PermissionError:
        raise OSError(errno.EACCES, "access is denied: close any program that has it open") from None


def _patiently(act: Callable[[], T]) -> T:
    """A reader or a virus scanner shuts out a replacement for a moment, and a replacement shuts out a reader."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return act()
        time.sleep(_POLL_SECONDS)
    return act()
