"""Reading with a limit, and writing so that no race, kill or full disk loses a game."""

import errno
import fcntl
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ...engines.chance import digest
from ...engines.errors import FileError, TurnpipeError
from ...engines.words import plain

LARGEST_FILE = 16 << 20
_MOST_TRIES = 1000  # for a lock; each one lost is another writer's turn


@contextmanager
def about(path: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong with it."""
    try:
        yield
    except FileNotFoundError:
        raise FileError("no-such-file", f"{plain(path)}: there is no such file. Check the path.") from None
    except OSError as error:
        raise FileError("unreadable", f"{plain(path)}: it cannot be read ({error.strerror}).") from None
    except TurnpipeError as error:
        error.message = f"{plain(path)}: {error.message}"
        raise


def read_stream(stream: BinaryIO) -> bytes:
    data = b""
    while len(data) <= LARGEST_FILE and (more := stream.read(1 << 20)):
        data += more
    if len(data) > LARGEST_FILE:
        raise FileError("too-large", "it is over 16 MB, far more than any game needs. Check the path.")
    return data


def read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return read_stream(file)


class LockedFile:
    """A path held against other writers, from reading it to replacing it.

    The lock is on the file itself, or on its folder while there is no file, so none is left behind.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self._real = os.path.realpath(path)  # replace what a symlink points at, not the link
        self._folder = os.path.dirname(self._real)
        self._old: os.stat_result | None = None

    @property
    def exists(self) -> bool:
        return self._old is not None

    def __enter__(self) -> "LockedFile":
        check_file_name(self.path)
        try:
            for _ in range(_MOST_TRIES):
                if self._lock():
                    return self
                os.close(self._handle)
        except OSError as error:
            raise unwritable(self.path, error.strerror) from None
        raise unwritable(self.path, "it keeps changing")

    def __exit__(self, *_: object) -> None:
        os.close(self._handle)

    def _lock(self) -> bool:
        try:
            if not stat.S_ISREG(os.stat(self.path).st_mode):
                raise unwritable(self.path, "it is not an ordinary file")
            # NFS locks only a file that is open for writing.
            self._handle = os.open(self._real, os.O_RDWR if os.access(self._real, os.W_OK) else os.O_RDONLY)
        except FileNotFoundError:
            os.stat(os.path.dirname(self.path) or os.curdir)  # `realpath` would see through missing/../
            self._handle = os.open(self._folder, os.O_RDONLY)
            fcntl.flock(self._handle, fcntl.LOCK_EX)
            self._old = None
            return not os.path.exists(self._real)
        fcntl.flock(self._handle, fcntl.LOCK_EX)
        # Whoever held the lock may have replaced the file, leaving ours on one that nobody will read.
        self._old = os.fstat(self._handle)
        try:
            return os.path.samestat(self._old, os.stat(self._real))
        except FileNotFoundError:
            return False

    def read(self) -> bytes:
        if not self.exists:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        with open(self._handle, "rb", closefd=False) as file:  # on SMB, the lock shuts out any other handle
            return read_stream(file)

    def head(self) -> bytes:
        """As much as `read` would take, of a file of any size."""
        return os.pread(self._handle, min(os.fstat(self._handle).st_size, LARGEST_FILE), 0)

    def replace(self, data: bytes | Iterable[bytes], mode: int = 0o666) -> None:
        """Write the file whole, or not at all. `mode` is for a new one. What comes in parts is never read back."""
        old = self._old
        if old and not (old.st_mode & 0o222 and os.access(self._real, os.W_OK)):
            raise unwritable(self.path, "it is read-only")
        if isinstance(data, bytes) and len(data) > LARGEST_FILE:
            raise unwritable(self.path, "it would be over 16 MB")
        # One fixed name for each file, so that the next write clears up after a killed one.
        temporary = os.path.join(self._folder, f".turnpipe-{digest(os.fsencode(os.path.basename(self._real)), 8)}.tmp")
        try:
            with suppress(FileNotFoundError):
                os.unlink(temporary)
            handle = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if old else mode)
            with open(handle, "wb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
                file.flush()
                if old:
                    _inherit(handle, old)
                os.fsync(handle)
            os.replace(temporary, self._real)
        except BaseException as error:
            with suppress(OSError):
                os.unlink(temporary)
            if isinstance(error, OSError):
                raise unwritable(self.path, error.strerror) from None
            raise
        with suppress(OSError):  # the change is made; not every file system can sync a folder
            folder = os.open(self._folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def unwritable(path: str, why: str | None) -> FileError:
    return FileError("not-writable", f"{plain(path)}: it cannot be written ({why}). Nothing was changed.")


def check_file_name(path: str) -> None:
    if os.path.basename(path) in ("", os.curdir, os.pardir):
        raise unwritable(path, "it names a folder" if path else "its name is empty")


def _inherit(handle: int, old: os.stat_result) -> None:
    for owner in (old.st_uid, -1):  # only root may give a file away, but a member may keep its group
        with suppress(OSError):
            os.fchown(handle, owner, old.st_gid)
            break
    with suppress(PermissionError):  # FAT and some network mounts have no modes
        os.fchmod(handle, stat.S_IMODE(old.st_mode))


def write_file(path: str, data: bytes, *, force: bool = True, mode: int = 0o666) -> None:
    with LockedFile(path) as file:
        if file.exists and not force:
            raise already_there(path)
        file.replace(data, mode)


def already_there(path: str) -> FileError:
    return FileError("file-exists", f"{plain(path)} is already there. Name another file, or add --force to replace it.")


def make_folder(path: str, mode: int = 0o777) -> None:
    try:
        os.makedirs(path, mode, exist_ok=True)
    except OSError as error:
        raise FileError("not-writable", f"{plain(path)}: it cannot be made a folder ({error.strerror}).") from None
