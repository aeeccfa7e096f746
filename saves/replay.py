"""Playing saves and move logs again from the start, to see that they still go as recorded."""

import os
import shlex
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress

from msgspec import Struct

from ..engines import referee
from ..engines.errors import FileError, RefusalError, TurnpipeError, UsageError
from ..engines.words import plain, spaced
from . import move_log
from .files import LockedFile, read_file
from .match import Entry, Match
from .move_log import ExpectLine, MoveLine, MoveLog
from .save_file import SaveFile, dump_save, same_position
from .text import decode


class Report(Struct, omit_defaults=True):
    """How one file fared. The fields are the keys of its entry in `replay --json`."""

    path: str
    ok: bool
    game: str | None = None
    moves: int | None = None
    scores: list[int] | None = None
    updated: bool = False
    code: str | None = None
    move: int | None = None
    line: int | None = None
    message: str | None = None
    show: str | None = None  # the command that displays the last good position

    @property
    def unusable(self) -> bool:
        """Whether the file could not be played at all, as opposed to playing out differently."""
        return not self.ok and self.code != "replay-differs"


class _DifferenceError(Exception):
    def __init__(self, move: int, line: int, message: str) -> None:
        self.move, self.line, self.message = move, line, message


def find_files(paths: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each file to try, and whether it was named itself. Folders are searched in name order."""
    for path in paths:
        if not os.path.isdir(path):
            yield path, True
            continue
        unlisted: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=unlisted.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                found = os.path.join(folder, name)
                if name.lower().endswith((".json", ".log")) and not name.startswith("._") and os.path.isfile(found):
                    yield found, False
        yield from ((error.filename, True) for error in unlisted)


def replay_file(
    path: str, *, named: bool = True, to: int | None = None, update: bool = False, log_only: bool = False
) -> tuple[Report | None, Match | None]:
    """The report, or None for a file that was come upon and is no game; and the match, if all went well.

    With `log_only` or `update`, a save's `state` is not held against it: that is how one is rebuilt.
    """
    shown = plain(path)
    try:
        with LockedFile(path) if update else nullcontext() as locked:
            data = locked.read() if locked else read_file(path)
            match, updated = _replay(path, data, to, update, log_only)
            if locked and updated is not None:
                locked.replace(updated)
    except _DifferenceError as difference:
        command = f"turnpipe replay {shlex.quote(shown)} --to {max(difference.move - 1, 0)} --show"
        report = Report(shown, False, code="replay-differs", move=difference.move, line=difference.line or None)
        report.message, report.show = difference.message, command
        return report, None
    except FileError as error:
        if not named and _is_no_game(path, error):
            return None, None
        return Report(shown, False, code=error.code, message=error.message), None
    except OSError as error:
        code = "no-such-file" if isinstance(error, FileNotFoundError) else "unreadable"
        return Report(shown, False, code=code, message=f"it cannot be read ({error.strerror})."), None
    return Report(shown, True, match.game.name, len(match.log), match.game.scores(), updated is not None), match


def _is_no_game(path: str, error: FileError) -> bool:
    if error.code == "not-a-game":
        return True
    if path.lower().endswith(".json"):
        return False
    with suppress(OSError), open(path, "rb") as file:  # another program's log may be huge, or binary
        return not move_log.is_move_log(file.read(200_000).replace(b"\0", b"").decode("ascii", "ignore"))
    return False


def _replay(path: str, data: bytes, to: int | None, update: bool, log_only: bool) -> tuple[Match, bytes | None]:
    """The match, and the file's new bytes if `update` has changed anything."""
    is_json = path.lower().endswith(".json")
    document = decode(data, "damaged-save" if is_json else "damaged-log")
    looks_json = document.text.lstrip().startswith("{")
    if not looks_json and (not is_json or move_log.is_move_log(document.text)):
        log = move_log.read_log(document, os.path.dirname(path))
        match, checks, scores = _play(log, to, update)
        return match, move_log.rewrite(document, checks, scores) if checks or scores else None
    save = SaveFile(data)
    lines: list[MoveLine | ExpectLine] = [MoveLine(0, e.seat, e.move, e.check, e.by) for e in save.log]
    match, checks, _ = _play(MoveLog(save.header, lines, seeded=True), to, update)
    if to is not None or log_only:
        return match, None
    try:
        cached = save.cached_game()
        if cached and not same_position(cached, match.game):
            raise _DifferenceError(len(lines), 0, "expected the state in the save, but its log leads to another")
    except (FileError, _DifferenceError):
        if not update:
            raise
        return match, dump_save(match)
    return match, dump_save(match) if checks else None


def _play(log: MoveLog, to: int | None, update: bool) -> tuple[Match, dict[int, str], dict[int, list[int]]]:
    """The match; and, with `update`, the checks and scores that came out differently, by line."""
    match = Match(log.header)
    checks: dict[int, str] = {}
    scores: dict[int, list[int]] = {}
    for line in log.lines:
        made = len(match.log)
        if made == to:
            break
        try:
            if isinstance(line, MoveLine):
                match.events.clear()
                seat = referee.check_turn(match.game, None) if line.seat is None else line.seat
                match.repeat(Entry(seat, line.move, None if update else line.check, line.by))
                if line.check and line.check.lower() != (actual := match.log[-1].check or ""):
                    checks[line.line] = actual
            elif line.scores != match.game.scores():
                scores[line.line] = match.game.scores()
                if not update:
                    got = spaced(match.game.scores())
                    raise RefusalError("replay-differs", f"expected scores {spaced(line.scores)}, got {got}")
        except (RefusalError, UsageError) as error:
            number = made + isinstance(line, MoveLine)
            raise _DifferenceError(number, line.line, _explain(error, log, match)) from None
    return match.check_seals(), checks, scores


def _explain(error: TurnpipeError, log: MoveLog, match: Match) -> str:
    message = error.message if error.code == "not-your-turn" else error.message.splitlines()[0]
    if error.code != "replay-differs":
        message = "expected a legal move, but it is refused: " + message.replace("\n", " ")
    if not log.seeded and match.game.chance.used:
        message += " (the log has no seed: line, so seed 0 was used)"
    return message
