"""Failures that are the machine's doing, and no bug."""

import errno
import os

from ...engines.errors import FileError
from ...engines.words import plain

_SHORTAGES = {
    errno.EMFILE: "No file handles are left. Close some, or raise the limit with ulimit -n.",
    errno.ENFILE: "The system has no file handles left. Close some programs.",
    errno.ENOMEM: "No memory is left. Close some programs, or use fewer --jobs.",
    errno.EAGAIN: "No more processes or threads can be started. Use fewer --jobs, or raise the limit with ulimit -u.",
}


def outside_cause(failure: Exception) -> FileError | None:
    if number := _shortage(failure):
        return FileError("no-resources", _SHORTAGES[number])
    if not isinstance(failure, OSError):
        return None
    try:
        os.getcwd()
    except FileNotFoundError:
        return FileError("no-such-folder", "The current folder has been deleted. Change to one that exists.")
    place = f" for {plain(str(failure.filename))}" if failure.filename else ""
    return FileError("system-error", f"The system refused a request{place} ({failure.strerror or failure}).")


def _shortage(failure: Exception) -> int | None:
    if isinstance(failure, OSError):
        return failure.errno if failure.errno in _SHORTAGES else None
    if isinstance(failure, MemoryError):
        return errno.ENOMEM
    if isinstance(failure, ImportError):  # from loading a compiled module
        return next((number for number in _SHORTAGES if os.strerror(number) in str(failure)), None)
    return errno.EAGAIN if isinstance(failure, RuntimeError) and "can't start new thread" in str(failure) else None


def whose_bug(game: str) -> str:
    from ...engines.registry import GAMES, is_game

    if game.lower() in GAMES or not is_game(game.lower()):
        return "This is a bug in turnpipe. Please report it."
    from ...engines.plugins import package_of
    from ...saves.advice import command

    return (
        f"This is probably a bug in {package_of(game.lower())}, the package that brings this game. Please report it.\n"
        f"Its author can look for the cause: {command(game.lower(), 'verify')}"
    )
