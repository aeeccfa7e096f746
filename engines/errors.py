"""What can go wrong for a user. Each class is one exit code; `code` is the stable name scripts match."""

from collections.abc import Callable
from typing import ClassVar

from .words import plain


class Command:
    """A command that would mend an error. Its `flags` go by the names of the verb's arguments."""

    def __init__(self, *words: object, program: str = "turnpipe", **flags: object) -> None:
        self.program, self.words = program, words
        self.flags = {name: value for name, value in flags.items() if value is not None and value is not False}


Spell = Callable[[str | Command], str]  # an argument's name, or a command, as some kind of user would write it


class Remedy:
    """What to do instead, for the caller to word. A name in the template that is no fact is an argument of the verb."""

    def __init__(self, template: str, **facts: object) -> None:
        self.template, self.facts = template, facts

    def worded(self, spell: Spell) -> str:
        from string import Formatter

        names = {name: spell(name) for _, name, _, _ in Formatter().parse(self.template) if name}
        facts = {name: spell(fact) if isinstance(fact, Command) else fact for name, fact in self.facts.items()}
        return self.template.format_map(names | facts)


class TurnpipeError(Exception):
    """A mistake with a plain remedy, as opposed to a bug."""

    exit_code: ClassVar[int]
    _before_remedy: ClassVar[str] = "\n"

    def __init__(
        self,
        code: str,
        cause: str,
        rule: str | None = None,
        *,
        remedy: str | Remedy = "",
        path: str | None = None,
        seat: str | None = None,
    ) -> None:
        super().__init__(code, cause, rule)
        self.code, self.cause, self.rule, self.remedy = code, cause, rule, remedy
        self.path = path  # of the file at fault
        self.seat = seat  # the name of a player who would be told more, by saying who they are

    def worded(self, spell: Spell, *, with_path: bool = True) -> str:
        remedy = self.remedy if isinstance(self.remedy, str) else self.remedy.worded(spell)
        place = f"{plain(self.path)}: " if with_path and self.path is not None else ""
        return f"{place}{self.cause}{self._before_remedy if remedy else ''}{remedy}"

    @property
    def message(self) -> str:
        """The whole of it, for a caller of the Python API."""
        return self.worded(_in_python)

    def __str__(self) -> str:
        return self.message


def _in_python(thing: str | Command) -> str:
    if isinstance(thing, str):
        return f"`{thing}`"
    flags = (f"{name}={value!r}" for name, value in thing.flags.items())
    return f"`{' '.join([thing.program, *map(str, thing.words), *flags])}`"


class RefusalError(TurnpipeError):
    """The referee says no."""

    exit_code = 1


class UsageError(TurnpipeError):
    """A flag, option, name or number makes no sense."""

    exit_code = 2


class FileError(TurnpipeError):
    """A file cannot be used."""

    exit_code = 3
    _before_remedy = " "  # a report gives each file one line


class CrashError(TurnpipeError):
    """A bug in turnpipe, caught where its cause could be kept."""

    exit_code = 70


class InvariantError(AssertionError):
    """A position that the rules cannot reach: always a bug in an engine."""


def ensure(holds: object, rule: str, what: str) -> None:
    """Check one invariant. Unlike `assert`, this survives `python -O` and names the rule."""
    if not holds:
        raise InvariantError(f"{rule} is broken: {what}")
