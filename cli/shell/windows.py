"""What a terminal and a shell do for a command elsewhere, and leave to it on Windows."""

import sys

assert sys.platform == "win32"

import io
import os
import re
from glob import glob

from colorama import just_fix_windows_console

from ..app.table import VERBS
from ..terminal import is_terminal


def prepare_streams() -> None:
    """A pipe or a file gets the same bytes as on any other system, and a console understands colours."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not is_terminal(stream):
            encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
            stream.reconfigure(encoding=encoding, errors=stream.errors, newline="\n")
    just_fix_windows_console()


def expand_wildcards(words: list[str]) -> list[str]:
    """Expand them only where files are meant: nothing tells what was quoted, and a move may hold a `?`."""
    if not any(word in VERBS and VERBS[word].operands == "files" for word in map(str.lower, words[:2])):
        return words
    return [path for word in words for path in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    is_pattern = "*" in word or ("?" in word and re.search(r"[./\\]", word))
    return sorted(glob(word.replace("[", "[[]"))) if is_pattern else []
