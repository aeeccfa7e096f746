"""Why a save cannot be opened, and a remedy that works. Off a move's path, since it is needed only to refuse one."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from ...engines.errors import Command, FileError, Remedy
from ...engines.registry import is_game
from ...engines.words import counted, plain, quote
from ..disk.names import rereadable, save_command
from ..header import Header
from ..match import Entry, LogError, Match
from .conflicts import check_conflicts
from .recognition import recognise, save_keys


class Faults(NamedTuple):
    path: str | None
    expected: str | None  # the game that the command is for

    def damaged(self, fault: str) -> FileError:
        remedy: str | Remedy = "Restore a copy."
        if self.expected and (path := rereadable(self.path)):
            again = Command(self.expected, "new", file=path, force=True)
            remedy = Remedy("Restore a copy, or start again: {again}", again=again)
        return FileError("damaged-save", f"{fault.rstrip('.')}.", remedy=remedy)

    def unparsed(self, text: str, error: Exception, newest: int) -> FileError:
        if isinstance(error, RecursionError):
            return self.damaged("it is nested too deeply to be a save")
        kind, keys = recognise(text, called_json=True), save_keys(text)
        if kind == "other":
            return FileError(
                "not-a-game", f"it is {'JSON, but ' if keys is not None else ''}no turnpipe save. Check the path."
            )
        check_conflicts(text)
        if kind == "log":
            remedy = Remedy("`replay` makes a save of one with {save}.")
            if path := rereadable(self.path):
                remedy = Remedy("Make a save of it: {command}", command=save_command(path))
            return FileError("not-a-save", "it is a move log.", remedy=remedy)
        if text.strip()[:1] not in "{":  # perhaps a sheet or notes, so no command that would replace it is offered
            return FileError("damaged-save", "it does not begin as a save does. Check the path, or restore a copy.")
        if keys is None:
            return self.damaged("it is empty" if not text.strip() else f"it is not whole JSON ({_syntax(text)})")
        version = keys.get("format", "")
        mislabelled = self.mislabelled(int(version) if version.isdecimal() else 0, keys.get("game"), newest)
        return mislabelled or self.damaged(f"it is not laid out as a save: {plain(str(error)[:200])}")

    def mislabelled(self, version: int, game: str | None, newest: int) -> FileError | None:
        if version > newest:
            fault = f"it is in format {version}, and this turnpipe reads up to {newest}. Upgrade it."
            return FileError("newer-format", fault)
        if game is not None and not is_game(game):
            return FileError(
                "wrong-game",
                f"it holds {quote(game)}, a game that is not installed. Install its package, or upgrade turnpipe.",
            )
        if game and self.expected and game != self.expected:
            remedy = Remedy("Give it to a command of {game}.", game=game)
            if path := rereadable(self.path):
                remedy = Remedy("Try: {command}", command=Command(game, "show", file=path))
            return FileError("wrong-game", f"it holds a game of {game}, not {self.expected}.", remedy=remedy)
        return None

    def edited(self, fault: str, header: Header, log: Sequence[Entry]) -> FileError:
        """The log is played first, so that the command offered is one that will succeed."""
        legal = _playable(header, [Entry(entry.seat, entry.move, None, entry.by, entry.luck) for entry in log])
        remedy = Remedy(
            "Restore a copy." if legal is None else "Restore a copy, or rebuild it with `replay` and {save}."
        )
        if legal is not None and (path := rereadable(self.path)):
            remedy = Remedy(
                "Restore a copy, or make a new save of the {moves} in its log: {command}",
                moves=f"{'first ' if legal < len(log) else ''}{counted(legal, 'move')}",
                command=save_command(path, to=legal if legal < len(log) else None, salvage=True),
            )
        return FileError("damaged-save", f"{fault}.", remedy=remedy)


def _syntax(text: str) -> str:
    """Decoding into a type stops at the first wrong type, which may come before the break."""
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError) as error:
        return str(error)
    return ""


def _playable(header: Header, log: Sequence[Entry]) -> int | None:
    """How many of the moves go through; None if this machine disowns the game that they make."""
    try:
        game, sound = Match.rebuild(header, log).game, len(log)
    except LogError as error:
        game, sound = error.game, error.sound
    try:
        header.custody.check(game)
    except FileError:
        return None
    return sound
