"""Where a command's save comes from, and where it goes: a file named by `-f`, the terminal's own file, or the pipe."""

import os
import sys
from functools import cached_property

from ...engines.errors import FileError, UsageError
from ...engines.words import plain
from ...saves.disk.files import naming_file
from ...saves.disk.names import operand, rereadable
from ...saves.disk.stores import Change, FileStore, MemoryStore
from ...saves.formats.save_file import SaveFile
from ...saves.match import Match
from ..app.context import Context
from ..app.permit import Permit
from ..app.table import VERBS, is_changing
from ..quoting import arguments, command
from ..reports.printer import Printer
from ..terminal import is_terminal
from .streams import read_stdin


def usual_file(game: str) -> str:
    return os.environ.get("TURNPIPE_FILE") or f"{game}.json"


def open_context(game: str, verb: str, file: str | None, who: str | None, out: Printer) -> Context:
    """The context for a verb, with nothing read yet. A save in a pipe belongs to whoever runs the pipe."""
    if file == "":
        raise UsageError("usage", "-f needs the name of a file.")
    use = VERBS[verb].save
    at_terminal = is_terminal(sys.stdout if use == "starts" else sys.stdin)
    if file == "-" or (file is None and use != "follows" and not at_terminal):
        if is_changing(verb) and out.as_json:
            raise UsageError("usage", "In a pipe the output is the save itself. Use -f FILE, or add: | ... show --json")
        return Context(PipedSave(game), who, Permit(all_seats=True))
    store = SaveInFile(game, file, out, always_named=use == "follows")
    if is_changing(verb) and file is None and not out.is_terminal:
        name = arguments(operand(store.path))
        cause = f"The output is redirected, so it is unclear whether {name} should change."
        raise UsageError("usage", cause, remedy=f"Add -f {name} to change it, or < {name} to print the new save.")
    return Context(store, who, Permit(all_seats=os.path.exists(store.path) and not rereadable(store.path)))


class SaveInFile(FileStore):
    def __init__(self, game: str, file: str | None, out: Printer, *, always_named: bool = False) -> None:
        super().__init__(file or usual_file(game), game, out.saving, out.waiting)
        self.is_given, self._game_name = file is not None, game
        # A printed command names any other file, since TURNPIPE_FILE may have been set for this command alone.
        self.name = self.path if self.is_given or always_named or self.path != f"{game}.json" else None

    def is_meant(self) -> bool:
        return self.is_given or os.path.exists(self.path)

    def read(self) -> Match:
        self._check_exists()
        return super().read()

    def update(self, change: Change) -> Match:
        self._check_exists()
        return super().update(change)

    def _check_exists(self) -> None:
        if not os.path.exists(self.path):
            remedy = _how_to_start(self._game_name, self.path, self.name)
            raise FileError("no-such-file", "there is no such save.", remedy=remedy, path=self.path)


class PipedSave(MemoryStore):
    def __init__(self, game: str) -> None:
        super().__init__(None)
        self._game = game

    @cached_property
    def _data(self) -> bytes:
        return read_stdin()

    def is_meant(self) -> bool:
        return bool(self._data.strip())

    def read(self) -> Match:
        if self._match:
            return self._match
        if not self.is_meant():  # never fall back to a file: a failed step upstream looks just so
            usual = operand(usual_file(self._game))
            remedy = f"Pipe one in, or name it: {arguments('-f', usual)}"
            if not os.path.exists(usual):
                remedy = f"Pipe one in, or name it with -f. {_how_to_start(self._game, usual, usual)}"
            raise FileError("no-input", "No save came on stdin.", remedy=remedy)
        with naming_file("stdin"):
            self._match = SaveFile(self._data, self._game).match()
        return self._match


def _how_to_start(game: str, path: str, name: str | None) -> str:
    if not os.path.isdir(os.path.dirname(path) or os.curdir):
        return f"There is no folder {plain(os.path.dirname(path))}: check the path."
    return f"Start one: {command(game, 'new', *(['-f', operand(name)] if name else []))}"
