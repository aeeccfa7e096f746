"""`GAME verify`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Annotated

import typer

from ...engines.errors import RefusalError, UsageError
from ...engines.game import AnyGame
from ...engines.words import counted, plain
from ...saves.advice import command, operand, unused_name
from ...saves.disk.files import about, read_file, write_file
from ...saves.formats.log_ending import check_not_cut
from ...saves.formats.log_grammar import MoveLine
from ...saves.formats.move_log import log_of_fault, read_log
from ...saves.formats.pack_file import load_pack
from ...saves.formats.text import decode
from ...saves.match import Entry
from ..analysis.conformance.cases import BOTS, MOST_GAMES, MOVE_BUDGET, cases, setups
from ..analysis.conformance.demands import ConformanceError
from ..analysis.conformance.pages import check_built_in_packs, check_rules_page
from ..analysis.conformance.trial import Trial
from ..boards.screen import board_module
from ..reports.board_check import check_board
from ..shell import output
from ..shell.flags import Json, PackFile, text_option


def verify(
    ctx: typer.Context,
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", min=1, help="How many. Default: enough for every set-up.")
    ] = None,
    pack: PackFile = None,
    seed: Annotated[str, typer.Option("--seed", metavar="TEXT", help="Another gives other games.")] = "verify",
    log: Annotated[str | None, text_option("--log", metavar="FILE", help="Check the game in this move log.")] = None,
    as_json: Json = False,
) -> None:
    """Check the game, or your pack, while bots play it.

    For authors. A fault is exit 1, and leaves a move log that reproduces it.

    Examples:
      turnpipe GAME verify
      turnpipe GAME verify --games 50
    """
    game_type: type[AnyGame] = ctx.obj
    if pack is not None and game_type.pack_type is None:
        raise UsageError("usage", f"{game_type.name} has no packs. Drop --pack.")
    if log is not None and (games or pack is not None):
        raise UsageError("usage", "A log names its own pack, and holds one game. Drop --games and --pack.")
    gc.enable()
    board_module(game_type.name)  # one that cannot be loaded needs no log to reproduce it
    with _faults(None):
        check_rules_page(game_type)
        check_built_in_packs(game_type)
    played = moves = 0
    for trial in _trials(game_type, games, pack, seed) if log is None else [_trial_of(game_type, log)]:
        with _faults(trial, log):
            trial.run()
        played, moves = played + 1, moves + len(trial.moves)
    text = f"{game_type.name} conforms, in {counted(played, 'game')} and {counted(moves, 'move')}."
    output.answer(as_json, {"game": game_type.name, "ok": True, "games": played, "moves": moves}, text)


def _trials(game_type: type[AnyGame], games: int | None, pack: str | None, seed: str) -> Iterator[Trial]:
    headers, moves = setups(game_type, None if pack is None else load_pack(game_type, pack)), 0
    if not headers:
        raise RefusalError("not-conforming", f"There is no set-up of {game_type.name} that bots can play.")
    fewest = len(headers) * len(BOTS)
    for number, (header, bot) in enumerate(islice(cases(headers, seed), games or max(fewest, MOST_GAMES))):
        if not games and number >= fewest and moves >= MOVE_BUDGET:
            return
        yield (trial := Trial(header, bot, check_board))
        moves += len(trial.moves)


def _trial_of(game_type: type[AnyGame], path: str) -> Trial:
    with about(path):
        document = decode(read_file(path), "damaged-log")
        log = read_log(document, path)
        check_not_cut(log, document)
    if log.header.game_type is not game_type:
        again = command(log.header.game_type.name, "verify", "--log", operand(path))
        raise UsageError("usage", f"{plain(path)} is not a game of {game_type.name}. Try: {again}")
    log.header.custody.check_bots()
    lines = [line for line in log.lines if isinstance(line, MoveLine)]
    if log.header.luck or not all(line.seat and not line.chain for line in lines):
        raise UsageError("usage", f"{plain(path)}: --log needs one move a line with its seat, and no staged luck.")
    moves = [Entry(line.seat or 0, line.move, by=line.by) for line in lines]
    return Trial(log.header, BOTS[0], check_board, moves)


@contextmanager
def _faults(trial: Trial | None, path: str | None = None) -> Iterator[None]:
    try:
        yield
    except (OSError, MemoryError):  # no fault of the game's
        raise
    except Exception as error:
        message = _described(error)
        if trial:
            message = f"After {counted(len(trial.moves), 'move')}: {message}"
        if trial and path is None:
            name = trial.header.game_type.name
            path = unused_name(f"{name}-fault.log", ".log")
            write_file(path, log_of_fault(trial.header, trial.moves).encode(), force=False)
            message += f"\nTo reproduce it: {command(name, 'verify', '--log', path)}"
        raise RefusalError("not-conforming", message) from None


def _described(error: Exception) -> str:
    if isinstance(error, ConformanceError):
        return plain(str(error))
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    place = next(frame for frame in reversed(frames) if frame.name != "ensure")
    return plain(f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})")
