"""What a terminal and a shell do for a command elsewhere, and leave to it on Windows."""

import sys

assert sys.platform == "win32"

import io
import msvcrt
import os
import re
from ctypes import byref, windll, wintypes
from glob import glob
from typing import TextIO

from colorama import just_fix_windows_console

_TAKE_MANY_FILES = {"replay", "status", "score"}


def prepare_streams() -> None:
    """A pipe or a file gets the same bytes as on any other system, and a console understands colours."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not is_console(stream):
            encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
            stream.reconfigure(encoding=encoding, errors=stream.errors, newline="\n")
    just_fix_windows_console()


def is_console(stream: TextIO) -> bool:
    """`isatty` says yes to NUL too."""
    if not stream.isatty():
        return False
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
    return bool(windll.kernel32.GetConsoleMode(handle, byref(wintypes.DWORD())))


def expand_wildcards(words: list[str]) -> list[str]:
    """Only where files are meant: there is no telling what was quoted, and a move or a name may hold a `?`."""
    if not _TAKE_MANY_FILES & {word.lower() for word in words[:2]}:
        return words
    return [path for word in words for path in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    is_pattern = "*" in word or ("?" in word and re.search(r"[./\\]", word))
    return sorted(glob(word.replace("[", "[[]"))) if is_pattern else []
