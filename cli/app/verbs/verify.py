from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from msgspec import Struct

from ....engines.errors import Command, RefusalError, Remedy, UsageError
from ....engines.game import AnyGame
from ....engines.words import counted, plain
from ....saves.disk.files import naming_file, read_file, write_file
from ....saves.disk.names import operand, unused_name
from ....saves.formats.log_ending import check_not_cut
from ....saves.formats.log_grammar import MoveLine
from ....saves.formats.move_log import log_of_fault, read_log
from ....saves.formats.pack_file import load_pack
from ....saves.formats.text import decode
from ....saves.match import Entry
from ...analysis.conformance.cases import BOTS, MOST_GAMES, MOVE_BUDGET, cases, setups
from ...analysis.conformance.demands import ConformanceError, Draw
from ...analysis.conformance.pages import check_built_in_packs, check_lessons, check_rules_page
from ...analysis.conformance.trial import Trial
from ..stranger_check import check_stranger


class Verified(Struct):
    game: str
    ok: bool
    games: int
    moves: int


def verify(
    game_type: type[AnyGame], draw: Draw, *, games: int | None, pack: str | None, seed: str, log: str | None
) -> Verified:
    """Check the game while bots play it, or while it plays one `log`. A fault leaves a log that reproduces it."""
    with _faults(None):
        check_rules_page(game_type)
        check_built_in_packs(game_type)
        check_lessons(game_type)
    played = moves = 0
    for trial in _trials(game_type, draw, games, pack, seed) if log is None else [_trial_of(game_type, draw, log)]:
        with _faults(trial, log):
            trial.run(check_stranger)
        played, moves = played + 1, moves + len(trial.moves)
    return Verified(game_type.name, True, played, moves)


def _trials(game_type: type[AnyGame], draw: Draw, games: int | None, pack: str | None, seed: str) -> Iterator[Trial]:
    headers, moves = setups(game_type, None if pack is None else load_pack(game_type, pack)), 0
    if not headers:
        raise RefusalError("not-conforming", f"There is no set-up of {game_type.name} that bots can play.")
    fewest = len(headers) * len(BOTS)
    for number, (header, bot) in enumerate(islice(cases(headers, seed), games or max(fewest, MOST_GAMES))):
        if not games and number >= fewest and moves >= MOVE_BUDGET:
            return
        yield (trial := Trial(header, bot, draw))
        moves += len(trial.moves)


def _trial_of(game_type: type[AnyGame], draw: Draw, path: str) -> Trial:
    with naming_file(path):
        document = decode(read_file(path), "damaged-log")
        log = read_log(document, path)
        check_not_cut(log, document)
    if log.header.game_type is not game_type:
        again = Remedy("Try: {again}", again=Command(log.header.game_type.name, "verify", log=operand(path)))
        raise UsageError("usage", f"{plain(path)} is not a game of {game_type.name}.", remedy=again)
    log.header.custody.check_bots()
    lines = [line for line in log.lines if isinstance(line, MoveLine)]
    if log.header.luck or not all(line.seat and not line.chain for line in lines):
        remedy = Remedy("{log} needs one move a line with its seat, and no staged luck.")
        raise UsageError("usage", "this log cannot be verified.", remedy=remedy, path=path)
    moves = [Entry(line.seat or 0, line.move, by=line.by) for line in lines]
    return Trial(log.header, BOTS[0], draw, moves)


@contextmanager
def _faults(trial: Trial | None, path: str | None = None) -> Iterator[None]:
    try:
        yield
    except (OSError, MemoryError):  # no fault of the game's
        raise
    except Exception as error:
        message, remedy = _described(error), Remedy("")
        if trial:
            message = f"After {counted(len(trial.moves), 'move')}: {message}"
        if trial and path is None:
            name = trial.header.game_type.name
            path = unused_name(f"{name}-fault.log", ".log")
            write_file(path, log_of_fault(trial.header, trial.moves).encode(), force=False)
            remedy = Remedy("To reproduce it: {again}", again=Command(name, "verify", log=path))
        raise RefusalError("not-conforming", message, remedy=remedy) from None


def _described(error: Exception) -> str:
    if isinstance(error, ConformanceError):
        return plain(str(error))
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    place = next(frame for frame in reversed(frames) if frame.name != "ensure")
    return plain(f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})")
