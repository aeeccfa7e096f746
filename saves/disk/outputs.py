"""The one way to write a report, a picture, a table, a log or a new save: none may cost the user another file."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from ...engines.errors import FileError, Remedy
from ...engines.words import plain
from .files import LockedFile, OnWait, check_file_name, make_folder, read_head, unwritable

Write = Callable[[bytes], object]

_MOST_LINKS = 40


class OutputKind(NamedTuple):
    name: str
    owns: Callable[[bytes], object]  # whether a file that begins so may be replaced unasked


def xml_kind(name: str, root: str) -> OutputKind:
    prologue = r"(?:\xef\xbb\xbf)?(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*+"
    return OutputKind(name, re.compile(rf"{prologue}<{root}[\s/>]".encode(), re.DOTALL).match)


SAVE = OutputKind("", lambda old: False)


class Output:
    """A file, which is replaced whole; or a stream, which is only ever written to."""

    def __init__(
        self, path: str, kind: OutputKind, *, force: bool, stream: Write | None = None, on_wait: OnWait = None
    ) -> None:
        self._on_wait = on_wait
        self.path, self._kind, self._force, self._stream = path, kind, force, stream
        self.is_file = stream is None and not is_stream(path)

    def check(self) -> None:
        """Refuse before any work is done. Writing looks again, under the lock."""
        if not self.is_file:
            return
        check_file_name(self.path)
        if os.path.isdir(self.path):
            raise unwritable(self.path, "it is a folder")
        with self._faults(), suppress(FileNotFoundError):
            self._check_loss(read_head(self.path))

    def write(self, data: bytes, guard: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        """Write the whole output. `guard` wraps the replacement itself, and no wait for a lock."""
        if self.is_file:
            self._replace(data if self._kind is SAVE else [data], guard)
        else:
            with self.open() as write:
                write(data)

    @contextmanager
    def open(self) -> Iterator[Write]:
        """Take output in parts. A file's parts wait in a nameless one, which no kill can leave behind."""
        if self._stream:
            yield self._stream
        elif self.is_file:
            from tempfile import TemporaryFile

            with self._faults():
                spool = TemporaryFile(buffering=0, dir=self._make_folder())  # noqa: SIM115
            with spool:
                yield partial(self._send, spool.fileno())
                spool.seek(0)
                self._replace(iter(partial(spool.read, 1 << 16), b""), nullcontext)
        else:
            with self._faults():
                own = _own_descriptor(self.path)  # shared, so that what else is written there keeps its place
                handle = os.open(self.path, os.O_WRONLY | os.O_APPEND) if own is None else os.dup(own)
            try:
                yield partial(self._send, handle)
            finally:
                os.close(handle)

    def _send(self, handle: int, data: bytes) -> None:
        with self._faults(), suppress(BrokenPipeError):
            while data:
                data = data[os.write(handle, data) :]

    def _replace(self, data: bytes | Iterable[bytes], guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._make_folder()
        with LockedFile(self.path, self._on_wait) as file:
            if file.exists and not self._force:
                with self._faults():
                    self._check_loss(file.head())
            with guard():
                file.replace(data)

    def _make_folder(self) -> str:
        folder = os.path.dirname(self.path) or os.curdir
        make_folder(folder)
        return folder

    def _check_loss(self, old: bytes) -> None:
        if old and not self._force and not self._kind.owns(old):
            what = f"is not {self._kind.name}, and would be lost" if self._kind.name else "is already there"
            remedy = Remedy("Name another, or add {force} to replace it.")
            raise FileError("file-exists", f"{plain(self.path)} {what}.", remedy=remedy)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise unwritable(self.path, error.strerror) from None


def is_stream(path: str) -> bool:
    with suppress(OSError):
        if _own_descriptor(path) is not None:
            return True
        return stat.S_IFMT(os.stat(path).st_mode) not in (stat.S_IFREG, stat.S_IFDIR)
    return False


def _own_descriptor(path: str) -> int | None:
    """N, if the path leads to /dev/fd/N as /dev/stdout does. Behind it may be an ordinary file, opened by the shell."""
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        if re.fullmatch("[0-9]{1,9}", name) and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None
