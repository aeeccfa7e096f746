"""`shahrazad score`: a table typed in from real tiles."""

import sys
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.options import read_options
from ...engines.shahrazad.layout import read_layout
from ...engines.shahrazad.options import ShahrazadOptions, column_limit
from ...engines.shahrazad.tableau import tableau
from ...saves.files import about, read_file
from ...saves.text import decode
from .. import output
from ..flags import Json, takes_game_options, text_option
from ..source import read_stdin


@takes_game_options(but="start")
def score(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LAYOUT]", help="For each column, its top tile's half-row, a colon and its tiles."),
    ] = None,
    players: Annotated[int, typer.Option("--players", metavar="N", min=1, max=2, help="Sets the column limit.")] = 1,
    file: Annotated[
        str | None, text_option("-f", "--file", metavar="FILE", help="Read the layout from a file.")
    ] = None,
    as_json: Json = False,
    **options: object,
) -> None:
    """Score a real table.

    Type every tile face up, column by column from the left, with / or a new line between columns. A dot is a
    hole, and 9k gives a tile its colour. With no layout, it is read from stdin.

    Examples:
      turnpipe shahrazad score --rules osprey '2: 1 / 1: 12 3 / 2: 6'
      turnpipe shahrazad score -f table.txt
    """
    chosen = read_options(ShahrazadOptions, options)
    chosen.check()
    if words and file is not None:
        raise UsageError("usage", "Give a layout or -f, not both.")
    text = " ".join(words or [])
    if file is not None and file != "-":
        with about(file):
            text = decode(read_file(file), "bad-layout").text
    elif file or text == "-" or not (words or output.is_terminal(sys.stdin)):
        text = decode(read_stdin(), "bad-layout").text
    scored = tableau(*read_layout(text, chosen.colours, column_limit(players)), chosen.rules)
    if as_json:
        output.say_json(scored.score)
        return
    from ..boards import heading
    from ..boards.shahrazad import draw_scored
    from ..screen import print_parts, width

    title = heading("Shahrazad", f"{chosen.rules} rules", width())
    print_parts([title, *draw_scored(scored, "Score", width(), named=False)])
