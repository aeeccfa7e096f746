"""Exceptions that no verb meant to raise: the machine's doing, or else somebody's bug."""

import errno
import os

from ...engines.errors import Command, CrashError, FileError, Remedy, TurnpipeError
from ...engines.registry import GAMES, is_game
from ...engines.words import plain

_SHORTAGES = {
    errno.EMFILE: ("No file handles are left.", "Close some, or raise the limit with ulimit -n."),
    errno.ENFILE: ("The system has no file handles left.", "Close some programs."),
    errno.ENOMEM: ("No memory is left.", "Close some programs, or use fewer {jobs}."),
    errno.EAGAIN: (
        "No more processes or threads can start.",
        "Use fewer {jobs}, or raise the limit with ulimit -u.",
    ),
}


def outside_cause(failure: Exception) -> FileError | None:
    if number := _shortage(failure):
        cause, remedy = _SHORTAGES[number]
        return FileError("no-resources", cause, remedy=Remedy(remedy))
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


def as_error(failure: Exception, game: str, *, briefly: bool = False) -> TurnpipeError:
    """An error for any exception. For a bug, it gives the traceback and says whom to tell."""
    if isinstance(failure, TurnpipeError):
        return failure
    if outside := outside_cause(failure):
        return outside
    from traceback import format_exception  # Python's own shows no local variables, which hold the hands

    account = f"{plain(repr(failure))}." if briefly else "".join(format_exception(failure)).rstrip()
    return CrashError("internal", account, remedy=whose_bug(game))


def whose_bug(game: str) -> Remedy:
    if game in GAMES or not is_game(game):
        return Remedy("This is a bug in turnpipe. Please report it.")
    from ...engines.plugins import package_of

    return Remedy(
        "This is probably a bug in {package}, the package that brings this game. Please report it.\n"
        "Its author can look for the cause: {command}",
        package=package_of(game),
        command=Command(game, "verify"),
    )
