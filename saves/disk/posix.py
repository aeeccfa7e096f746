"""Locking, syncing and replacing a file on Linux and macOS. `windows.py` has the same names."""

import sys

assert sys.platform != "win32"

import fcntl
import os
import stat
import time
from contextlib import suppress
from typing import BinaryIO

STDIN = "/dev/stdin"
_POLL_SECONDS = 0.005
_MOST_TRIES = 1000  # each one lost is another writer's turn


class Lock:
    """A lock on the file itself, or on its folder while there is no file, so that none is left behind.

    Raises `TimeoutError` if it is not had within so many seconds.
    """

    def __init__(self, path: str, seconds: float | None) -> None:
        self._path, self._deadline = path, None if seconds is None else time.monotonic() + seconds
        self.status: os.stat_result | None = None
        for _ in range(_MOST_TRIES):
            if self._take():
                return
            self.release()
        raise OSError(0, "it keeps changing")

    def _take(self) -> bool:
        try:
            # NFS locks only a file that is open for writing.
            self._handle = os.open(self._path, os.O_RDWR if os.access(self._path, os.W_OK) else os.O_RDONLY)
        except FileNotFoundError:
            self._handle = os.open(os.path.dirname(self._path), os.O_RDONLY)
            self._await_lock()
            self.status = None
            return not os.path.exists(self._path)
        self._await_lock()
        # Whoever held the lock may have replaced the file, leaving ours on one that nobody will read.
        self.status = os.fstat(self._handle)
        try:
            return os.path.samestat(self.status, os.stat(self._path))
        except FileNotFoundError:
            return False

    def _await_lock(self) -> None:
        while True:
            with suppress(BlockingIOError):
                return fcntl.flock(self._handle, fcntl.LOCK_EX | (fcntl.LOCK_NB if self._deadline else 0))
            if time.monotonic() > (self._deadline or 0):
                self.release()
                raise TimeoutError
            time.sleep(_POLL_SECONDS)

    def open(self) -> BinaryIO:
        os.lseek(self._handle, 0, os.SEEK_SET)
        return open(self._handle, "rb", closefd=False)  # on SMB, the lock shuts out any other handle

    def release(self) -> None:
        os.close(self._handle)


def open_to_read(path: str) -> BinaryIO:
    return open(path, "rb")


def finish(handle: int, old: os.stat_result | None) -> None:
    """Give a new file the owner and mode of the one it replaces, and see it onto the disk."""
    if old:
        for owner in (old.st_uid, -1):  # only root may give a file away, but a member may keep its group
            with suppress(OSError):
                os.fchown(handle, owner, old.st_gid)
                break
        with suppress(PermissionError):  # FAT and some network mounts have no modes
            os.fchmod(handle, stat.S_IMODE(old.st_mode))
    _sync(handle)


def put_in_place(temporary: str, path: str) -> None:
    os.replace(temporary, path)
    with suppress(OSError):  # the change is made; not every file system can sync a folder
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if hasattr(fcntl, "F_FULLFSYNC"):  # on macOS, fsync stops at the drive's own cache
        with suppress(OSError):  # a network share has no such thing
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
