"""Commands for a user to paste. Every one that turnpipe prints is built here, so that each is quoted alike."""

import os
import re
import shlex
import sys
from itertools import count

from ..engines.words import is_plain, plain

_WINDOWS = sys.platform == "win32"
CAN_CONTINUE = not _WINDOWS  # a line, with a backslash; cmd and PowerShell have no such mark in common


def command(*words: object, program: str = "turnpipe") -> str:
    return f"{program} {arguments(*words)}"


def arguments(*words: object) -> str:
    """Words as the shell must be given them."""
    return " ".join(_quoted(str(word)) for word in words)


def split(line: str) -> list[str]:
    """The words of a command that no shell has read. Raises ValueError if a quote is not closed."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if _WINDOWS:
        lexer.escape = ""  # a backslash is part of a path
    return list(lexer)


def _quoted_for_windows(word: str) -> str:
    """As both cmd and PowerShell read it. Where they differ, PowerShell gets it right and cmd runs nothing else."""
    if re.fullmatch(r"-[\w=-]*|[\w./\\][\w./\\:=+-]*", word):
        return word
    escaped = re.sub("[$`“”„]", r"`\g<0>", plain(word))
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", escaped).replace('"', '""') + '"'


def _quoted(word: str) -> str:
    if _WINDOWS:
        return _quoted_for_windows(word)
    if is_plain(word):
        return shlex.quote(word)
    # No terminal could show it, so its bytes are spelt out.
    return (
        "$'" + "".join(chr(b) if 32 <= b < 127 and b not in b"\\'" else f"\\{b:03o}" for b in os.fsencode(word)) + "'"
    )


def operand(path: str) -> str:
    """A file's name that cannot be taken for a flag."""
    return os.path.join(os.curdir, path) if path.startswith("-") else path


def rereadable(path: str | None) -> str | None:
    """The path, if a later command would find the same file there; a pipe is read only once."""
    return operand(path) if path and os.path.isfile(path) and not path.startswith(("/dev/std", "/dev/fd/")) else None


def unused_name(path: str, ending: str) -> str:
    """A name beside this file that nothing has yet."""
    stem = os.path.splitext(path)[0]
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def save_command(path: str, *flags: object, ending: str = ".json") -> str:
    """The command that makes a new save of a save or a log."""
    return command("replay", path, *flags, "--save", unused_name(path, ending))
