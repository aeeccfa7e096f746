from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.words import counted
from ..app.verbs import verify as verb
from ..boards.screen import board_module
from ..reports.board_check import check_board
from ..reports.printer import Printer
from ..shell.flags import PackFile, text_option


def verify(
    game_type: type[AnyGame],
    out: Printer,
    games: Annotated[
        int | None, typer.Option("--games", metavar="N", min=1, help="How many. Default: enough for every set-up.")
    ] = None,
    pack: PackFile = None,
    seed: Annotated[str, typer.Option("--seed", metavar="TEXT", help="Another gives other games.")] = "verify",
    log: Annotated[str | None, text_option("--log", metavar="FILE", help="Check the game in this move log.")] = None,
) -> None:
    """Check the game, or your pack, while bots play it.

    For authors. A fault is exit 1, and leaves a move log that reproduces it.

    Examples:
      turnpipe GAME verify
      turnpipe GAME verify --games 50
    """
    if pack is not None and game_type.pack_type is None:
        raise UsageError("usage", f"{game_type.name} has no packs. Drop --pack.")
    if log is not None and (games or pack is not None):
        raise UsageError("usage", "A log names its own pack, and holds one game. Drop --games and --pack.")
    board_module(game_type.name)  # one that cannot be loaded needs no log to reproduce it
    found = verb.verify(game_type, check_board, games=games, pack=pack, seed=seed, log=log)
    out.answer(found, f"{found.game} conforms, in {counted(found.games, 'game')} and {counted(found.moves, 'move')}.")
