"""Names of files, for the commands that errors and boards offer."""

import os
from itertools import chain, count

from ...engines.errors import Command


def operand(path: str) -> str:
    """A file's name that cannot be taken for a flag."""
    return os.path.join(os.curdir, path) if path.startswith("-") else path


def rereadable(path: str | None) -> str | None:
    """The path, if a later command would find the same file there; a pipe is read only once."""
    return operand(path) if path and os.path.isfile(path) and not path.startswith(("/dev/std", "/dev/fd/")) else None


def unused_name(path: str, ending: str) -> str:
    """A name beside this file that nothing has yet."""
    stem = os.path.splitext(path)[0]
    names = chain([stem + ending], (f"{stem}-{number}{ending}" for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))


def save_command(path: str, *, to: int | None = None, salvage: bool = False, ending: str = ".json") -> Command:
    """The command that makes a new save of a save or a log."""
    return Command("replay", path, to=to, salvage=salvage, save=unused_name(path, ending))
