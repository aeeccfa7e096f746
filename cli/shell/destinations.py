"""The outputs that a command's flags name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from ...engines.errors import UsageError
from ...engines.words import listed
from ...saves.disk.outputs import Output, OutputKind, Write, is_stream
from ..reports.printer import Printer


class Destinations:
    def __init__(self, out: Printer, stdout: Write, force: bool) -> None:
        self._out, self._stdout, self._force = out, stdout, force

    def at(self, path: str, kind: OutputKind) -> Output:
        """The output is checked at once, so that a refusal comes before the work."""
        stream = self._stdout if path == "-" else None
        found = Output(path, kind, force=self._force, stream=stream, on_wait=self._out.waiting)
        found.check()
        return found


@contextmanager
def destinations(flags: dict[str, str | None], out: Printer, *, force: bool) -> Iterator[Destinations]:
    """Check the outputs that flags name. While one is `-`, all that the command usually prints goes to stderr."""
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
    with out.diverted() if "-" in places else nullcontext(out.write) as stdout:
        yield Destinations(out, stdout, force)
