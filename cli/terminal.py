"""What a stream can show: whether it is a terminal, its size, its colours and its characters."""

import os
import re
import sys
from contextlib import suppress
from typing import TextIO

from ..engines.words import whole_number

WIDEST, NARROWEST = 80, 40  # columns, for prose and for the smallest board

# Whatever boards draw with, and the one character that stands for each where the encoding lacks it.
_ASCII = str.maketrans(
    "┄┆─━═│┃║┌┐└┘├┤┬┴┼╭╮╰╯·•▸►◂◄▲▼→←↑↓✓✗×█▓▒░▌●○■□★–—’“”…",
    '~:--=|||+++++++++++++.*>><<^v><^v+xx###.|*o#o*--\'"".',
)


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # where NUL passes for a terminal too
        import msvcrt
        from ctypes import byref, windll, wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        return bool(windll.kernel32.GetConsoleMode(handle, byref(wintypes.DWORD())))
    return True


def is_dumb() -> bool:
    """Whether the terminal, if there is one, cannot move its cursor."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def wants_colour(stream: TextIO | None) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (is_terminal(stream) and os.environ.get("TERM") != "dumb")


def size_wanted(variable: str) -> int | None:
    """What COLUMNS or LINES says, up to a size that no window has."""
    return min(whole_number(os.environ.get(variable, "")) or 0, 1000) or None


def window_size(stream: TextIO | None) -> os.terminal_size | None:
    """The stream's window, or None for a pipe or a file. `shutil` would measure stdout alone."""
    if stream is None or not is_terminal(stream):
        return None
    columns, lines = os.get_terminal_size(stream.fileno())
    return os.terminal_size((size_wanted("COLUMNS") or columns or 80, size_wanted("LINES") or lines or 24))


def encode(text: str, stream: TextIO | None) -> bytes:
    return encode_as(_disarmed(text), stream.encoding if stream else "ascii")


def _disarmed(text: str) -> str:
    """Escape what GitHub's runner would obey: a line that begins with `::` or holds `##[`, as a file's name might."""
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
