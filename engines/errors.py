"""What can go wrong for a user. Each class is one exit code; `code` is the stable name scripts match."""

from typing import ClassVar


class TurnpipeError(Exception):
    """A mistake with a plain remedy, as opposed to a bug."""

    exit_code: ClassVar[int]

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(code, message, rule)
        self.code = code
        self.message = message
        self.rule = rule
        self.seat: str | None = None  # who would be told more, by naming this seat

    def __str__(self) -> str:
        return self.message


class RefusalError(TurnpipeError):
    """The referee says no."""

    exit_code = 1


class UsageError(TurnpipeError):
    """A flag, option, name or number makes no sense."""

    exit_code = 2


class FileError(TurnpipeError):
    """A file cannot be used."""

    exit_code = 3


class CrashError(TurnpipeError):
    """A bug in turnpipe, caught where its cause could be kept."""

    exit_code = 70


class InvariantError(AssertionError):
    """A position that the rules cannot reach: always a bug in an engine."""


def ensure(holds: object, rule: str, what: str) -> None:
    """Check one invariant. Unlike `assert`, this survives `python -O` and names the rule."""
    if not holds:
        raise InvariantError(f"{rule} is broken: {what}")
