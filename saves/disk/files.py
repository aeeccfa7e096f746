"""Reading with a limit, and writing so that no race, kill or full disk loses a game."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ...engines.chance import digest
from ...engines.errors import FileError, Remedy, TurnpipeError
from ...engines.words import plain

if sys.platform == "win32":
    from . import windows as system
else:
    from . import posix as system

OnWait = Callable[[str], object] | None  # told the path, once its lock has been awaited for a second

_QUIET_SECONDS = 1.0
LARGEST_FILE = 16 << 20
STDIN = system.STDIN  # the path by which `read_file` knows it


@contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong with it."""
    try:
        yield
    except FileNotFoundError:
        raise FileError("no-such-file", "there is no such file.", remedy="Check the path.", path=path) from None
    except OSError as error:
        raise FileError("unreadable", f"it cannot be read ({error.strerror}).", path=path) from None
    except TurnpipeError as error:
        if error.path is not None:  # a file that this one names
            error.cause = f"{plain(error.path)}: {error.cause}"
        error.path = path
        raise


def read_stream(stream: BinaryIO) -> bytes:
    data = b""
    while len(data) <= LARGEST_FILE and (more := stream.read(1 << 20)):
        data += more
    if len(data) > LARGEST_FILE:
        raise FileError("too-large", "it is over 16 MB, far more than any game needs. Check the path.")
    return data


def read_file(path: str) -> bytes:
    with system.open_to_read(path) as file:
        return read_stream(file)


def read_head(path: str, size: int = LARGEST_FILE) -> bytes:
    with system.open_to_read(path) as file:
        return file.read(size)


class LockedFile:
    """A path held against other writers, from reading it to replacing it."""

    def __init__(self, path: str, on_wait: OnWait = None) -> None:
        self.path, self._on_wait = path, on_wait
        self._real = os.path.realpath(path)  # replace what a symlink points at, not the link
        self._folder = os.path.dirname(self._real)

    @property
    def exists(self) -> bool:
        return self._lock.status is not None

    def __enter__(self) -> "LockedFile":
        check_file_name(self.path)
        try:
            os.stat(os.path.dirname(self.path) or os.curdir)  # `realpath` would see through missing/../
            with suppress(FileNotFoundError):
                if not stat.S_ISREG(os.stat(self.path).st_mode):
                    raise unwritable(self.path, "it is not an ordinary file")
            try:
                self._lock = system.Lock(self._real, _QUIET_SECONDS)
            except TimeoutError:
                if self._on_wait:
                    self._on_wait(self.path)
                self._lock = system.Lock(self._real, None)
        except OSError as error:
            raise unwritable(self.path, error.strerror) from None
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def read(self) -> bytes:
        if not self.exists:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        with self._lock.open() as file:
            return read_stream(file)

    def head(self) -> bytes:
        """Read as much as `read` would take, even of a larger file."""
        with self._lock.open() as file:
            return file.read(LARGEST_FILE)

    def replace(self, data: bytes | Iterable[bytes], mode: int = 0o666) -> None:
        """Write the file whole, or not at all. `mode` is for a new one. What comes in parts is never read back."""
        old = self._lock.status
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
                system.finish(handle, old)
            system.put_in_place(temporary, self._real)
        except BaseException as error:
            with suppress(OSError):
                os.unlink(temporary)
            if isinstance(error, OSError):
                raise unwritable(self.path, error.strerror) from None
            raise


def unwritable(path: str, why: str | None) -> FileError:
    return FileError("not-writable", f"it cannot be written ({why}). Nothing was changed.", path=path)


def check_file_name(path: str) -> None:
    if os.path.basename(path) in ("", os.curdir, os.pardir):
        raise unwritable(path, "it names a folder" if path else "its name is empty")


def write_file(path: str, data: bytes, *, force: bool = True, mode: int = 0o666) -> None:
    with LockedFile(path) as file:
        if file.exists and not force:
            raise already_there(path)
        file.replace(data, mode)


def already_there(path: str) -> FileError:
    remedy = Remedy("Name another file, or add {force} to replace it.")
    return FileError("file-exists", f"{plain(path)} is already there.", remedy=remedy)


def make_folder(path: str, mode: int = 0o777) -> None:
    try:
        os.makedirs(path, mode, exist_ok=True)
    except OSError as error:
        raise FileError("not-writable", f"it cannot be made a folder ({error.strerror}).", path=path) from None
