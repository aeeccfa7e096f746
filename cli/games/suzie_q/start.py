"""`suzie-q new --sheet`: a save that holds the game on a score sheet."""

from collections.abc import Callable
from typing import Annotated, Any

from ....engines.errors import UsageError
from ....engines.options import changed_settings, options_of
from ....engines.suzie_q.options import SuzieQOptions
from ....engines.words import plain
from ....saves.disk.files import naming_file
from ....saves.header import Header
from ....saves.match import Match
from ...reports.printer import Printer
from ...shell.flags import text_option
from ..reading import Encoding, PlayersIn, Worksheet, check_encoding, read_bytes, way_round


def start(
    make_header: Callable[..., Header],
    out: Printer,
    *,
    sheet: Annotated[
        str | None, text_option("--sheet", metavar="FILE", help="Begin with a score sheet's players and rounds.")
    ] = None,
    players_in: PlayersIn = None,
    worksheet: Worksheet = None,
    encoding: Encoding = None,
    **set_up: Any,
) -> Header | Match:
    """The header that the flags ask for; or, with a sheet, the match that it holds."""
    if sheet is None:
        if players_in or worksheet or encoding:
            raise UsageError("usage", "--players-in, --worksheet and --encoding are for a sheet. Add --sheet FILE.")
        return make_header(**set_up)
    from .score.files import read_game
    from .score.playing import played_match
    from .score.sheet import Request

    if set_up.pop("players") is not None:
        raise UsageError("usage", "The sheet names the players. Drop --players.")
    if set_up.pop("sealed"):
        raise UsageError("usage", "A sheet's numbers are no secret. Drop --sealed.")
    check_encoding(encoding)
    flags = {name: set_up.pop(name) for name in options_of(SuzieQOptions) if name in set_up}
    with naming_file(sheet):
        game, remarks = read_game(read_bytes(sheet), Request(flags, encoding, way_round(players_in), worksheet))
        header = make_header(players=",".join(game.names), **set_up, **changed_settings(game.options))
        match = played_match(game, header)
    for remark in remarks:
        out.remark(f"{plain(sheet)}: {remark}")
    return match
