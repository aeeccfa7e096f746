"""Where a command's save comes from, and where it goes."""

import os
import sys
from collections.abc import Callable

from ..engines.errors import FileError, UsageError
from ..engines.game import AnyGame
from ..engines.words import plain
from ..saves.advice import arguments, command, operand, rereadable
from ..saves.disk.files import LockedFile, about, already_there, read_file, read_stream
from ..saves.match import Match
from ..saves.formats.save_file import SaveFile, dump_save
from . import output


def read_stdin() -> bytes:
    if sys.stdin is None:
        return b""
    with about("stdin"):
        return read_stream(sys.stdin.buffer)


def usual_file(kind: type[AnyGame]) -> str:
    return os.environ.get("TURNPIPE_FILE") or f"{kind.name}.json"


class Source:
    """A file named by `-f`, the terminal's own file, or the pipe (`path` is None)."""

    def __init__(self, kind: type[AnyGame], file: str | None, *, new: bool = False) -> None:
        if file == "":
            raise UsageError("usage", "-f needs the name of a file.")
        self.kind = kind
        self.named = file not in (None, "-")
        self.path = file if self.named else None
        if file is None and output.is_terminal(sys.stdout if new else sys.stdin):
            self.path = usual_file(kind)

    @property
    def _path_to_name(self) -> str | None:
        """What a printed command must give -f. TURNPIPE_FILE may have been set for this command alone."""
        return self.path if self.named or self.path != f"{self.kind.name}.json" else None

    def read(self) -> Match:
        if self.path is None:
            return self._parse("stdin", self._piped())
        self._check_exists(self.path)
        with about(self.path):
            data = read_file(self.path)
        return self._parse(self.path, data)

    def read_if_any(self) -> Match | None:
        """For a command that can do without a game."""
        if self.path is None:
            data = read_stdin()
            return self._parse("stdin", data) if data.strip() else None
        return self.read() if self.named or os.path.exists(self.path) else None

    def check_free(self, force: bool) -> None:
        """Before bots spend time on a new game. `create` looks again, under the lock."""
        if self.path and not force and os.path.exists(self.path):
            raise already_there(self.path)

    def create(self, match: Match, seat: int | None, *, force: bool, as_json: bool) -> None:
        if self.path:
            with LockedFile(self.path) as file:
                if file.exists and not force:
                    raise already_there(self.path)
                with output.saving():
                    file.replace(dump_save(match))
        self._report(match, seat, None, as_json)

    def change(self, act: Callable[[Match], int | None], seat: str | None, *, as_json: bool) -> None:
        """Load, act, save and print. `act` returns the seat that moved by hand, if any."""
        self.check_writable(as_json)
        match, mover = self.apply(act)
        self._report(match, seat, mover, as_json)

    def apply(self, act: Callable[[Match], int | None]) -> tuple[Match, int | None]:
        if self.path is None:
            match = self.read()
            mover = act(match)
        else:
            self._check_exists(self.path)
            with LockedFile(self.path) as file:
                with about(self.path):
                    data = file.read()
                match = self._parse(self.path, data)
                mover = act(match)
                data = dump_save(match)
                with output.saving():
                    file.replace(data)
        if mover and match.header.sealed:
            _warn_of_strange_commitment(match, mover)
        return match, mover

    def check_writable(self, as_json: bool) -> None:
        if self.path is None and as_json:
            raise UsageError("usage", "In a pipe the output is the save itself. Use -f FILE, or add: | ... show --json")
        if self.path and not self.named and not output.is_terminal(sys.stdout):
            name = arguments(operand(self.path))
            raise UsageError(
                "usage",
                f"The output is redirected, so it is unclear whether {name} should change.\n"
                f"Add -f {name} to change it, or < {name} to print the new save.",
            )

    def _report(self, match: Match, seat: int | str | None, mover: int | None, as_json: bool) -> None:
        if self.path is None and not output.is_terminal(sys.stdout):
            output.write(dump_save(match))
            return
        self.show(match, seat, mover, as_json=as_json)
        if self.path is None:
            output.remark("Nothing was saved. Add > FILE to keep this game, or play with -f FILE.")

    def show(self, match: Match, seat: int | str | None, mover: int | None = None, *, as_json: bool) -> None:
        view = match.view(viewer(match, seat, mover))
        if as_json:
            output.say_json(view)
        else:
            from .screen import print_board

            print_board(view, self._path_to_name, commands=rereadable(self.path) is not None)

    def _piped(self) -> bytes:
        data = read_stdin()
        if not data.strip():  # never fall back to a file: a failed step upstream looks just so
            usual = operand(usual_file(self.kind))
            remedy = f"Pipe one in, or name it: {arguments('-f', usual)}"
            if not os.path.exists(usual):
                remedy = f"Pipe one in, or name it with -f. {self._how_to_start(usual, usual)}"
            raise FileError("no-input", f"No save came on stdin. {remedy}")
        return data

    def _check_exists(self, path: str) -> None:
        if not os.path.exists(path):
            remedy = self._how_to_start(path, self._path_to_name)
            raise FileError("no-such-file", f"{plain(path)}: there is no such save. {remedy}")

    def _how_to_start(self, path: str, named: str | None) -> str:
        if not os.path.isdir(os.path.dirname(path) or os.curdir):
            return f"There is no folder {plain(os.path.dirname(path))}: check the path."
        return f"Start one: {command(self.kind.name, 'new', *(['-f', operand(named)] if named else []))}"

    def _parse(self, name: str, data: bytes) -> Match:
        with about(name):
            return SaveFile(data, self.kind.name, path=self.path).match()


def _warn_of_strange_commitment(match: Match, seat: int) -> None:
    from ..saves.sealed.keys import unfamiliar_round

    if match.log[-1].move != "forfeit" and (number := unfamiliar_round(match.game, seat)):
        name = match.game.names[seat - 1]
        output.remark(f"Warning: {name}'s number for round {number} has no key here. If it should, check the log.")


def viewer(match: Match, seat: int | str | None, mover: int | None = None) -> int | None:
    """Whom a board is drawn for. None is a spectator."""
    if seat is not None:
        return match.header.find_seat(seat)
    people = match.header.people
    if mover in people:
        return mover
    return people[0] if len(people) == 1 and not match.header.private else None
