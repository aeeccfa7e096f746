"""Where a command's save comes from, and where it goes."""

import os
import sys
from collections.abc import Callable
from functools import cached_property

from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ...engines.words import counted, plain
from ...saves.advice import arguments, command, operand, rereadable
from ...saves.disk.files import about, already_there, read_stream
from ...saves.disk.stores import FileStore, MemoryStore
from ...saves.formats.save_file import SaveFile, dump_save
from ...saves.match import Match
from ...saves.session import Session
from ..ssh import guest
from . import output


class current_play:  # noqa: N801
    all_seats = False


def read_stdin() -> bytes:
    if sys.stdin is None:
        return b""
    with about("stdin"):
        return read_stream(sys.stdin.buffer)


def usual_file(game_type: type[AnyGame]) -> str:
    return os.environ.get("TURNPIPE_FILE") or f"{game_type.name}.json"


class Source:
    """A file named by `-f`, the terminal's own file, or the pipe (`path` is None)."""

    def __init__(self, game_type: type[AnyGame], file: str | None, *, new: bool = False) -> None:
        if file == "":
            raise UsageError("usage", "-f needs the name of a file.")
        self.game_type = game_type
        self.named = file not in (None, "-")
        self.path = file if self.named else None
        if file is None and output.is_terminal(sys.stdout if new else sys.stdin):
            self.path = usual_file(game_type)

    @property
    def _path_to_name(self) -> str | None:
        """What a printed command must give -f. TURNPIPE_FILE may have been set for this command alone."""
        return self.path if self.named or self.path != f"{self.game_type.name}.json" else None

    def session(self, seat: int | str | None = None) -> Session:
        if self.path is None:
            return self._piped_session(self._piped(), seat)
        self._check_exists(self.path)
        return Session(self.store, seat, all_seats=current_play.all_seats or not rereadable(self.path))

    def session_if_any(self, seat: str | None) -> Session | None:
        """For a command that can do without a game."""
        if self.path is None:
            data = read_stdin()
            return self._piped_session(data, seat) if data.strip() else None
        return self.session(seat) if self.named or os.path.exists(self.path) else None

    @cached_property
    def store(self) -> FileStore:
        assert self.path
        return FileStore(self.path, self.game_type.name, output.saving, output.waiting)

    def _piped_session(self, data: bytes, seat: int | str | None) -> Session:
        with about("stdin"):
            return Session(MemoryStore(SaveFile(data, self.game_type.name).match()), seat, all_seats=True)

    def check_free(self, force: bool) -> None:
        """Before bots spend time on a new game. `create` looks again, under the lock."""
        if self.path and not force and os.path.exists(self.path):
            raise already_there(self.path)

    def create(self, match: Match, seat: int | None, *, force: bool, as_json: bool) -> None:
        if self.path:
            self.store.create(match, force=force)
        self._report(Session(MemoryStore(match), seat), as_json)

    def change(self, act: Callable[[Session], str | None], seat: str | None, *, as_json: bool) -> None:
        """Act on the save, and print the result. `act` may return a warning."""
        self.check_writable(as_json)
        session = self.session(seat)
        if warning := act(session):
            output.remark(warning)
        self._report(session, as_json)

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

    def _report(self, session: Session, as_json: bool) -> None:
        if (luck := session.match.game.chance.waiting) and (luck.draw or luck.roll):
            cards, dice = counted(len(luck.draw), "staged card"), counted(len(luck.roll), "staged die", "staged dice")
            output.remark(f"Still waiting: {' and '.join([cards] * bool(luck.draw) + [dice] * bool(luck.roll))}.")
        if self.path is None and not output.is_terminal(sys.stdout):
            if (expanded := session.match.expanded(session.mover)) and expanded.left:
                output.remark(expanded.text)
            output.write(dump_save(session.match))
            return
        self.show(session, as_json=as_json, spare=self.path is None)
        if self.path is None:
            output.remark("Nothing was saved. Add > FILE to keep this game, or play with -f FILE.")

    def show(self, session: Session, *, as_json: bool, whole: bool = False, spare: int = 0) -> None:
        view = session.view()
        if as_json:
            if session.remark:
                output.remark(session.remark)
            output.say_json(view)
        else:
            from ..boards.screen import print_board

            if notes := session.notes(may_undo=not guest.current):
                view.events = [*(view.events or view.news), *notes]
            playable = rereadable(self.path) is not None and not session.ahead and not guest.current
            print_board(view, self._path_to_name, commands=playable, whole=whole, spare=spare)

    def _piped(self) -> bytes:
        data = read_stdin()
        if not data.strip():  # never fall back to a file: a failed step upstream looks just so
            usual = operand(usual_file(self.game_type))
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
        return f"Start one: {command(self.game_type.name, 'new', *(['-f', operand(named)] if named else []))}"
