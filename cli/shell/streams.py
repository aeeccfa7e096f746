"""The standard streams: answers on stdout, remarks on stderr, and no fuss about a closed pipe."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import TextIO

import orjson

from ...engines.errors import FileError, TurnpipeError
from ...engines.words import plain
from ...saves.disk.files import naming_file, read_stream
from ..reports.printer import Printer, wrapped
from ..terminal import encode, encode_as, is_terminal, window_size

_READER_GONE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.ESHUTDOWN)


class Streams(Printer):
    def __init__(self) -> None:
        super().__init__(sys.stdout)

    def write(self, data: bytes) -> None:
        self._write_to(self.stream, data)

    def say(self, text: str) -> None:
        if text:
            self.write(encode(text + "\n", self.stream))

    def remark(self, text: str, *, verbatim: bool = False) -> None:
        text, size = "\n".join(map(plain, text.split("\n"))), window_size(sys.stderr)
        write_stderr(encode(f"{wrapped(text, size.columns) if size and not verbatim else text}\n", sys.stderr))

    def fail(self, error: TurnpipeError) -> None:
        """Print the error that ends a command."""
        from ..reports.errors import error_document, error_text

        error = self.permit.censor(error)
        if self.as_json:
            write_stderr(orjson.dumps(error_document(error), option=orjson.OPT_APPEND_NEWLINE))
        else:
            self.remark(error_text(error), verbatim=error.code == "internal")

    def page(self, text: str) -> bool:
        if self.lines is None or text.count("\n") + 1 < self.lines or not is_terminal(sys.stdin):
            return False
        if not self.permit.is_host:  # a pager can start a shell
            return False
        from pydoc import pager

        # Windows' `more` reads the console's code page, though the console itself takes any character.
        encoding = (os.device_encoding(0) if sys.platform == "win32" else None) or sys.stdout.encoding
        pager(encode_as(text + "\n", encoding).decode(encoding))
        return True

    def progress(self, doing: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
        if not is_terminal(sys.stderr):
            return super().progress(doing, total)
        from .progress import progress_bar

        return progress_bar(doing, total)

    @contextmanager
    def diverted(self) -> Iterator[Callable[[bytes], None]]:
        stdout, self.stream = self.stream, sys.stderr
        try:
            yield partial(self._write_to, stdout)
        finally:
            self.stream = stdout

    def _write_to(self, stream: TextIO | None, data: bytes) -> None:
        try:
            if stream is None:
                raise OSError(0, "it is closed")
            _write_whole(stream, data)
        except OSError as failure:
            self.is_closed = True
            discard(stream)
            if failure.errno not in _READER_GONE:
                raise FileError("not-writable", f"Standard output cannot be written ({failure.strerror}).") from None


def read_stdin() -> bytes:
    if sys.stdin is None:
        return b""
    with naming_file("stdin"):
        return read_stream(sys.stdin.buffer)


def write_stderr(data: bytes) -> None:
    if sys.stderr is not None:
        try:
            _write_whole(sys.stderr, data)
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def discard(stream: TextIO | None) -> None:
    """Point a broken stream at nothing, so that Python's own flush at exit does not complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno() if stream else 1)


def _write_whole(stream: TextIO, data: bytes) -> None:
    """An unbuffered stream may take only a part, and says why only when it is offered the rest."""
    rest = memoryview(data)
    while rest:
        if not (taken := stream.buffer.write(rest)):
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        rest = rest[taken:]
    stream.flush()
