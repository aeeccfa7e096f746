"""Playing saves and move logs again from the start, to see that they still go as recorded."""

from contextlib import nullcontext
from math import inf
from typing import NamedTuple

from msgspec import Struct

from ...engines.errors import FileError
from ...engines.words import plain
from ..disk.files import LARGEST_FILE, LockedFile, read_file, read_head
from ..formats.log_ending import check_not_cut, without_stump
from ..formats.log_grammar import LuckLine, MoveLine, Statement
from ..formats.log_lines import LineError, visible
from ..formats.move_log import MoveLog, read_log
from ..formats.recognition import Kind, recognise
from ..formats.save_file import SaveFile, dump_save, same_position
from ..formats.text import Document, ascii_in, decode
from ..match import Match
from .playback import DifferenceError, Playback, Unchecked
from .update import check_whole, rewrite


class Report(Struct, omit_defaults=True):
    """How one file fared. The fields are the keys of its entry in `replay --json`."""

    path: str
    ok: bool
    game: str | None = None
    moves: int | None = None
    scores: list[int] | None = None
    over: bool | None = None
    winners: list[int] | None = None
    stopped_at: int | None = None  # only if something was left unchecked
    unchecked: Unchecked | None = None
    assumed: dict[str, str] = {}  # the headers that the log lacks, if newer rules or packs exist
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


class Plan(Struct, frozen=True):
    to: int | None = None
    update: bool = False
    log_only: bool = False  # a save's `state` is not held against it: that is how one is rebuilt
    salvage: bool = False  # nor are its checks


class Replayed(NamedTuple):
    report: Report | None  # None for a file that was come upon and is no game
    match: Match | None = None  # if all went well
    cause: Exception | None = None  # otherwise, why not


class BlankError(LineError):
    """An `expect` with no value, which an update would fill in."""


def replay_file(path: str, plan: Plan | None = None, *, named: bool = True) -> Replayed:
    """Replays one file. A fault of the file's is reported, and never raised."""
    plan = plan or Plan()
    try:
        with LockedFile(path) if plan.update else nullcontext() as locked:
            played, updated = _replay(path, locked.read() if locked else read_file(path), plan)
            if locked and updated is not None:
                locked.replace(updated)
    except DifferenceError as difference:
        report = Report(plain(path), False, code="replay-differs", move=difference.move, line=difference.line or None)
        report.message = difference.message
        return Replayed(report, cause=difference)
    except FileError as error:
        skip = not named and (error.code == "not-a-game" or (error.code == "too-large" and _opens_as_other(path)))
        return Replayed(None if skip else unusable(path, error), cause=error)
    except OSError as error:
        code = "no-such-file" if isinstance(error, FileNotFoundError) else "unreadable"
        return Replayed(unusable(path, FileError(code, f"it cannot be read ({error.strerror}).")))
    match, game = played.match, played.match.game
    report = Report(plain(path), True, game.name, len(match.log), game.scores(), not game.to_act)
    report.winners, report.updated = [] if game.to_act else game.outcome().winners, updated is not None
    report.assumed = {} if report.updated else played.log.assumed()
    if played.unchecked and (played.unchecked.moves or played.unchecked.assertions):
        report.stopped_at, report.unchecked = len(match.log), played.unchecked
    return Replayed(report, match)


def unusable(path: str, error: FileError) -> Report:
    """The report of a file that cannot be played. Its message is the bare cause, since the caller words the remedy."""
    line = error.line if isinstance(error, LineError) else None
    return Report(plain(path), False, code=error.code, line=line, message=error.cause)


def _kind(path: str, text: str) -> Kind:
    return recognise(text, called_json=path.lower().endswith(".json"))


def _opens_as_other(path: str) -> bool:
    return _kind(path, ascii_in(read_head(path, LARGEST_FILE // 16))) == "other"


def _replay(path: str, data: bytes, plan: Plan) -> tuple[Playback, bytes | None]:
    """The playback, and the file's new bytes if an update has changed anything."""
    try:
        document = decode(data, "damaged-save" if path.lower().endswith(".json") else "damaged-log")
        kind = _kind(path, document.text)
    except FileError as error:
        if error.code == "lfs-pointer" or _kind(path, ascii_in(data)) != "other":
            raise
        kind = "other"
    if kind == "other":
        raise FileError("not-a-game", "it is neither a save nor a move log, which has a line such as `game: NAME`.")
    return _replay_log(path, document, plan) if kind == "log" else _replay_save(SaveFile(data, path=path), plan)


def _replay_log(path: str, document: Document, plan: Plan) -> tuple[Playback, bytes | None]:
    if plan.salvage:
        document = without_stump(document, path)
    log = read_log(document, path, literal=_is_literal(document, path))
    if not plan.salvage:
        check_not_cut(log, document)
    played = _play(log, plan)
    if plan.salvage or played.unchecked:
        return played, None
    if played.changes:
        check_whole(document, log.lines[-1], played.changes)
    if plan.update:
        return played, rewrite(document, played, path) if played.changes or log.assumed() else None
    if not played.changes:
        return played, None
    raise BlankError(played.changes[0][0].line, "this expect has no value. Give it one.")


def _play(log: MoveLog, plan: Plan) -> Playback:
    return Playback(log, plan.to, lenient=plan.update or plan.salvage, to_last_move=plan.salvage).run()


def _is_literal(document: Document, path: str) -> bool:
    """An invisible character in a name or a seed may belong there, or be dirt. The reading that plays further wins."""

    def reach(literal: bool) -> float:
        try:
            Playback(read_log(document, path, literal=literal)).run()
        except DifferenceError as difference:
            return difference.line
        except FileError:
            return 0
        return inf

    return visible(document.text) == document.text or (literal := reach(True)) == inf or literal > reach(False)


def _replay_save(save: SaveFile, plan: Plan) -> tuple[Playback, bytes | None]:
    if plan.update:
        save.check_intact()
    lines: list[Statement] = []
    for entry in save.log:
        lines += [LuckLine(0, entry.luck)] if entry.luck else []
        lines.append(MoveLine(0, entry.seat, entry.move, entry.check, entry.by))
    log = MoveLog(save.header, lines)
    played = _play(log, plan)
    match, stale = played.match, bool(played.changes)
    if played.unchecked or plan.log_only:
        return played, None
    if (cached := save.cached_game()) is None:
        save.check_intact()
    elif not same_position(cached, match.game):
        stale, moves = True, len(save.log)
        if not plan.update:
            fault = "expected the state in the save, but its log leads to another"
            raise DifferenceError(moves, 0, fault, max(moves - 1, 0))
    return played, dump_save(match) if stale else None
