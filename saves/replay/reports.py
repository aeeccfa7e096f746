"""Playing saves and move logs again from the start, to see that they still go as recorded."""

from contextlib import nullcontext
from math import inf

from msgspec import Struct

from ...engines.errors import FileError
from ...engines.words import plain
from ..advice import command, rereadable
from ..disk.files import LARGEST_FILE, LockedFile, read_file, read_head
from ..formats.log_grammar import LuckLine, MoveLine, Statement
from ..formats.log_lines import LineError, visible
from ..formats.move_log import MoveLog, read_log
from ..formats.recognition import Kind, recognise
from ..formats.save_file import SaveFile, dump_save, same_position
from ..formats.text import Document, ascii_in, decode
from ..match import Match
from .playback import DifferenceError, Playback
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


def replay_file(path: str, plan: Plan | None = None, *, named: bool = True) -> tuple[Report | None, Match | None]:
    """The report, or None for a file that was come upon and is no game; and the match, if all went well."""
    plan = plan or Plan()
    try:
        with LockedFile(path) if plan.update else nullcontext() as locked:
            match, updated = _replay(path, locked.read() if locked else read_file(path), plan)
            if locked and updated is not None:
                locked.replace(updated)
    except DifferenceError as difference:
        return _differs(path, difference), None
    except FileError as error:
        skip = not named and (error.code == "not-a-game" or (error.code == "too-large" and _opens_as_other(path)))
        return None if skip else unusable(path, error), None
    except OSError as error:
        code = "no-such-file" if isinstance(error, FileNotFoundError) else "unreadable"
        return unusable(path, FileError(code, f"it cannot be read ({error.strerror}).")), None
    game = match.game
    report = Report(plain(path), True, game.name, len(match.log), game.scores(), not game.to_act)
    report.winners, report.updated = [] if game.to_act else game.outcome().winners, updated is not None
    return report, match


def unusable(path: str, error: FileError) -> Report:
    line = error.line if isinstance(error, LineError) else None
    return Report(
        plain(path), False, code=error.code, line=line, message=error.message.removeprefix(f"{plain(path)}: ")
    )


def _differs(path: str, difference: DifferenceError) -> Report:
    report = Report(plain(path), False, code="replay-differs", move=difference.move, line=difference.line or None)
    report.message = difference.message
    if again := rereadable(path):
        seat = ["--as", difference.seat] if difference.seat else []
        report.show = command("replay", again, "--to", difference.sound, "--show", *seat)
    return report


def _kind(path: str, text: str) -> Kind:
    return recognise(text, called_json=path.lower().endswith(".json"))


def _opens_as_other(path: str) -> bool:
    return _kind(path, ascii_in(read_head(path, LARGEST_FILE // 16))) == "other"


def _replay(path: str, data: bytes, plan: Plan) -> tuple[Match, bytes | None]:
    """The match, and the file's new bytes if an update has changed anything."""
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


def _replay_log(path: str, document: Document, plan: Plan) -> tuple[Match, bytes | None]:
    log = read_log(document, path, literal=_is_literal(document, path))
    played = Playback(log, plan.to, lenient=plan.update or plan.salvage).run()
    if not played.changes or plan.salvage or plan.to is not None:
        return played.match, None
    check_whole(document, log.lines[-1], played.changes)
    if plan.update:
        return played.match, rewrite(document, played.changes)
    again = rereadable(path)
    remedy = f"Give it one, or have it filled in: {command('replay', again, '--update')}" if again else "Give it one."
    raise LineError(played.changes[0][0].line, f"this expect has no value. {remedy}")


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


def _replay_save(save: SaveFile, plan: Plan) -> tuple[Match, bytes | None]:
    if plan.update:
        save.check_intact()
    lines: list[Statement] = []
    for entry in save.log:
        lines += [LuckLine(0, entry.luck)] if entry.luck else []
        lines.append(MoveLine(0, entry.seat, entry.move, entry.check, entry.by))
    log = MoveLog(save.header, lines, seeded=True)
    played = Playback(log, plan.to, lenient=plan.update or plan.salvage).run()
    match, stale = played.match, bool(played.changes)
    if plan.to is not None or plan.log_only:
        return match, None
    if (cached := save.cached_game()) is None:
        save.check_intact()
    elif not same_position(cached, match.game):
        stale, moves = True, len(save.log)
        if not plan.update:
            fault = "expected the state in the save, but its log leads to another"
            raise DifferenceError(moves, 0, fault, max(moves - 1, 0))
    return match, dump_save(match) if stale else None
