"""The outputs that a command's flags name."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial

from ...engines.errors import UsageError
from ...engines.words import listed
from ...saves.disk.outputs import Output, OutputKind, Write, is_stream
from . import output


class Destinations:
    def __init__(self, stdout: Write, force: bool) -> None:
        self._stdout, self._force = stdout, force

    def at(self, path: str, kind: OutputKind) -> Output:
        """Checked at once, so that a refusal comes before the work."""
        found = Output(path, kind, force=self._force, stream=self._stdout if path == "-" else None)
        found.check()
        return found


@contextmanager
def destinations(flags: dict[str, str | None], *, force: bool) -> Iterator[Destinations]:
    """While one of them is `-`, all that the command usually prints goes to stderr."""
    given = {flag: path for flag, path in flags.items() if path is not None}
    if force and not given:
        raise UsageError("usage", f"--force goes with {listed(flags, 'or')}.")
    places: dict[str, str] = {}
    for flag, path in given.items():
        if not path:
            raise UsageError("usage", f"{flag} needs a name, or - for stdout.")
        place = path if path == "-" else flag if is_stream(path) else os.path.realpath(path)
        if (first := places.setdefault(place, flag)) != flag:
            raise UsageError("usage", f"{first} and {flag} name the same place. Give each its own.")
    found = Destinations(partial(output.write_to, sys.stdout), force)
    with redirect_stdout(sys.stderr if "-" in places else sys.stdout):
        yield found
