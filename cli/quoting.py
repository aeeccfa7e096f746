"""Shell quoting, for the commands that turnpipe offers to be pasted."""

import os
import re
import shlex
import sys
from itertools import chain

from ..engines.errors import Command
from ..engines.words import is_plain, plain

_WINDOWS = sys.platform == "win32"
CAN_CONTINUE = not _WINDOWS  # a line, with a backslash; cmd and PowerShell have no such mark in common


def command(*words: object, program: str = "turnpipe") -> str:
    return f"{program} {arguments(*words)}"


def arguments(*words: object) -> str:
    """Words as the shell must be given them."""
    return " ".join(_quoted(str(word)) for word in words)


def spelt(thing: str | Command) -> str:
    """An argument's name as a flag, or a command as a line for the shell."""
    if isinstance(thing, str):
        return "--as or TURNPIPE_AS" if thing == "seat" else _flag(thing)
    flags = ([_flag(name)] if value is True else [_flag(name), value] for name, value in thing.flags.items())
    return command(*thing.words, *chain.from_iterable(flags), program=thing.program)


def _flag(name: str) -> str:
    return {"file": "-f", "seat": "--as"}.get(name, f"--{name.replace('_', '-')}")


def split(line: str) -> list[str]:
    """The words of a command that no shell has read. Raises ValueError if a quote is not closed."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if _WINDOWS:
        lexer.escape = ""  # a backslash is part of a path
    return list(lexer)


def _quoted_for_windows(word: str) -> str:
    """Quote a word for cmd and PowerShell. Where they differ, PowerShell gets it right and cmd runs nothing else."""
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
