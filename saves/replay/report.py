"""What is asked of a replay, and what it says of each game."""

from typing import NamedTuple

from msgspec import Struct

from ...engines.errors import TurnpipeError
from ...engines.game import AnyGame
from ...engines.words import plain
from ..formats.log_lines import LineError
from ..formats.pack_file import OtherPack
from ..match import Match
from .playback import DifferenceError, Playback, Unchecked
from .update import Edit


class Plan(Struct, frozen=True, kw_only=True):
    to: int | None = None
    update: bool = False
    log_only: bool = False  # a save's `state` is not held against it: that is how one is rebuilt
    salvage: bool = False  # nor are its checks
    fill: bool = False
    test: str | None = None  # the only scenario to be played
    pack: OtherPack | None = None
    coverage: bool = False


class Report(Struct, omit_defaults=True):
    """How one file, or one of its scenarios, fared. The fields are the keys of its entry in `replay --json`."""

    path: str
    ok: bool
    test: str | None = None
    game: str | None = None
    moves: int | None = None
    scores: list[int] | None = None
    over: bool | None = None
    winners: list[int] | None = None
    stopped_at: int | None = None  # only if something was left unchecked
    unchecked: Unchecked | None = None
    assumed: dict[str, str] = {}  # the headers that the log lacks, if newer rules or packs exist
    updated: bool = False
    changes: list[Edit] | None = None
    code: str | None = None
    move: int | None = None
    line: int | None = None
    message: str | None = None
    show: str | None = None  # the command that displays the last good position

    @property
    def unusable(self) -> bool:
        """Whether the file could not be played at all, as opposed to playing out differently."""
        return not self.ok and self.code != "replay-differs"


class Replayed(NamedTuple):
    report: Report | None  # None for a file that was come upon and is passed over
    match: Match | None = None  # if all went well
    cause: Exception | None = None  # otherwise, why not
    game_type: type[AnyGame] | None = None  # if it could be played at all
    exercised: frozenset[str] = frozenset()  # the rules, if it passed to its end


def passed(
    path: str, played: Playback, plan: Plan, test: str | None = None, edits: list[Edit] | None = None
) -> Replayed:
    match, game = played.match, played.match.game
    report = Report(plain(path), True, test and plain(test), game.name, len(match.log), game.scores(), not game.to_act)
    report.winners = [] if game.to_act else game.outcome().winners
    report.assumed = {} if plan.update else played.log.assumed()
    if plan.update or plan.fill:
        report.updated, report.changes = bool(edits), edits or []
    if played.unchecked and (played.unchecked.moves or played.unchecked.assertions):
        report.stopped_at, report.unchecked = len(match.log), played.unchecked
    counts = plan.coverage and not report.unchecked and not plan.salvage
    return Replayed(report, match, None, type(game), frozenset(played.exercised() if counts else ()))


def failed(path: str, cause: Exception, test: str | None = None) -> Replayed:
    """Its message is the bare cause, since the caller words the remedy."""
    report = Report(plain(path), False, test and plain(test))
    if isinstance(cause, DifferenceError):
        report.code, report.message = "replay-differs", cause.message
        report.move, report.line = cause.move, cause.line or None
        return Replayed(report, cause=cause, game_type=cause.game_type)
    if isinstance(cause, TurnpipeError):
        report.code, report.message = cause.code, cause.cause
        report.line = cause.line if isinstance(cause, LineError) else None
    else:
        report.code, report.message = "internal", f"its game crashed: {plain(repr(cause)[:200])}"
    return Replayed(report, cause=cause)
