"""Every byte that leaves: results on stdout, remarks on stderr, and no fuss about a closed pipe."""

import errno
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import orjson
from msgspec import to_builtins

from ...engines.errors import FileError, TurnpipeError
from ...engines.words import plain, whole_number
from ..ssh import guest

# Whatever boards draw with, and the one character that stands for each where the encoding lacks it.
_ASCII = str.maketrans(
    "┄┆─━═│┃║┌┐└┘├┤┬┴┼╭╮╰╯·•▸►◂◄▲▼→←↑↓✓✗×█▓▒░▌●○■□★–—’“”…",
    '~:--=|||+++++++++++++.*>><<^v><^v+xx###.|*o#o*--\'"".',
)

_saved = _closed = False

if sys.platform == "win32":
    from .windows import is_console as _is_terminal

    _READER_GONE = (errno.EPIPE, errno.EINVAL)
    _SECOND_LOOK = signal.SIGINT

    def _look_again(seconds: int) -> None:
        """There is no alarm, so it takes another Ctrl-C."""

else:
    _READER_GONE = (errno.EPIPE, errno.ESHUTDOWN)
    _SECOND_LOOK, _look_again = signal.SIGALRM, signal.alarm

    def _is_terminal(stream: TextIO) -> bool:
        return stream.isatty()


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and _is_terminal(stream)


def is_dumb() -> bool:
    """Whether the terminal, if there is one, cannot move its cursor."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def is_saved() -> bool:
    return _saved


def is_closed() -> bool:
    """Whether stdout's reader has gone."""
    return _closed


def is_hung_up() -> bool:
    """Whether stdout's reader has gone, though nothing has been written to find out."""
    if sys.platform == "win32":
        return False
    import select

    watcher = select.poll()
    watcher.register(1, 0)
    return any(event & (select.POLLHUP | select.POLLERR) for _, event in watcher.poll(0))


@contextmanager
def saving() -> Iterator[None]:
    """Wraps the write that makes a change. After it the command exits 0, whatever else goes wrong."""
    global _saved
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
        _saved = True
    finally:
        signal.signal(signal.SIGINT, previous)


def waiting(path: str) -> None:
    remark(f"Waiting for another command that is using {'the save' if guest.serving else plain(path)}.")


def carry_on() -> None:
    """For `play`, whose next line is a new command."""
    global _saved
    _saved = False


class StuckError(KeyboardInterrupt):
    """Ctrl-C, while output was waiting for a lock or a reader."""


@contextmanager
def uninterrupted(progress: Callable[[], int]) -> Iterator[None]:
    """Hold Ctrl-C back until the block is done, or has made no progress for a second."""
    marks: list[int] = []

    def hold(number: int, frame: object) -> None:
        if number == _SECOND_LOOK and marks[-1:] == [progress()]:
            raise StuckError
        if number == _SECOND_LOOK or not marks:
            marks.append(progress())
            _look_again(1)

    previous = {number: signal.signal(number, hold) for number in {_SECOND_LOOK, signal.SIGINT}}
    try:
        yield
    finally:
        if marks:
            _look_again(0)
        for number, handler in previous.items():
            signal.signal(number, handler)
    if marks:
        raise KeyboardInterrupt


def encode(text: str, stream: TextIO | None) -> bytes:
    return encode_as(_disarmed(text), stream.encoding if stream else "ascii")


def _disarmed(text: str) -> str:
    """GitHub's runner obeys a line that begins with `::` or holds `##[`, as a file's name might."""
    if "::" in text:
        text = re.sub(r"(?m)^([^\S\n]*)::", r"\1\\::", text)
    return text.replace("##[", "##\\[") if os.environ.get("GITHUB_ACTIONS") else text


def encode_as(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return b"".join(_encode_character(each, encoding) for each in text.translate(_ASCII))


def _encode_character(character: str, encoding: str) -> bytes:
    from unicodedata import normalize

    with suppress(UnicodeEncodeError):
        return character.encode(encoding)
    return normalize("NFD", character)[0].encode(encoding, "replace")


def discard(stream: TextIO | None) -> None:
    """So that Python's own flush at exit has nothing to complain of."""
    global _closed
    _closed = True
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno() if stream else 1)


def write(data: bytes) -> None:
    write_to(sys.stdout, data)


def write_to(stream: TextIO | None, data: bytes) -> None:
    try:
        if stream is None:
            raise OSError(0, "it is closed")
        _write_whole(stream, data)
    except OSError as failure:
        discard(stream)
        if failure.errno not in _READER_GONE:
            raise FileError("not-writable", f"Standard output cannot be written ({failure.strerror}).") from None


def _write_whole(stream: TextIO, data: bytes) -> None:
    """An unbuffered stream may take only a part, and says why only when it is offered the rest."""
    rest = memoryview(data)
    while rest:
        if not (taken := stream.buffer.write(rest)):
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        rest = rest[taken:]
    stream.flush()


def say(text: str) -> None:
    if text:
        write(encode(text + "\n", sys.stdout))


def say_json(document: object) -> None:
    write(orjson.dumps(to_builtins(document), option=orjson.OPT_APPEND_NEWLINE))


def answer(as_json: bool, document: object, text: str) -> None:
    if as_json:
        say_json(document)
    else:
        say(text)


def size_wanted(variable: str) -> int | None:
    """What COLUMNS or LINES says, up to a size that no window has."""
    return min(whole_number(os.environ.get(variable, "")) or 0, 1000) or None


def terminal_width(stream: TextIO | None) -> int | None:
    """None for a pipe or a file, whose lines are never broken."""
    if stream is None or not _is_terminal(stream):
        return None
    return size_wanted("COLUMNS") or os.get_terminal_size(stream.fileno()).columns or 80


def terminal_height(stream: TextIO | None) -> int | None:
    if stream is None or not _is_terminal(stream):
        return None
    return size_wanted("LINES") or os.get_terminal_size(stream.fileno()).lines or 24


def fitted(text: str, stream: TextIO | None) -> str:
    columns = terminal_width(stream)
    return wrapped(text, columns) if columns else text


def wrapped(text: str, columns: int) -> str:
    """Long lines broken between words. A command that ends one stays whole, to be pasted."""
    from ..boards import wrap

    lines = []
    for line in text.split("\n"):
        if len(wrap(line, columns)) == 1:
            lines.append(line)
            continue
        prose, *command = re.split(r"(?<=:) (?=turnpipe |git )", line, maxsplit=1)
        lines.append("\n  ".join([*wrap(prose, max(columns - 2, 10)), *command]))
    return "\n".join(lines)


def remark(text: str, *, verbatim: bool = False) -> None:
    text = "\n".join(map(plain, text.split("\n")))
    _write_stderr(encode(f"{text if verbatim else fitted(text, sys.stderr)}\n", sys.stderr))


def annotate(command: str) -> None:
    """Gives GitHub's runner a workflow command."""
    _write_stderr(f"{command}\n".encode())


def error_document(failure: TurnpipeError) -> dict[str, object]:
    failure = guest.as_told(failure)
    message = " ".join(map(plain, failure.message.split("\n")))
    return {"error": {"code": failure.code, "message": message, "rule": failure.rule}}


def error(failure: TurnpipeError, *, as_json: bool) -> None:
    if as_json or guest.wants_json:
        _write_stderr(orjson.dumps(error_document(failure), option=orjson.OPT_APPEND_NEWLINE))
    else:
        remark(guest.as_told(failure).message, verbatim=failure.code == "internal")


def _write_stderr(data: bytes) -> None:
    if sys.stderr is not None:
        try:
            _write_whole(sys.stderr, data)
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
