from typing import Annotated

import typer

from ...engines.errors import UsageError
from ..app.context import Context
from ..app.shown import Shown
from ..app.verbs import show as verb
from ..reports.printer import Printer
from ..shell.flags import ForceOutput, To, text_option


def show(
    context: Context,
    out: Printer,
    part: Annotated[
        list[str] | None, text_option("--part", metavar="NAME", help="Only this part, in full. May be repeated.")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="The whole board, even if the window is too short.")] = False,
    svg: Annotated[str | None, text_option("--svg", metavar="FILE", help="Also write the board as a picture.")] = None,
    force: ForceOutput = False,
    to: To = None,
) -> None:
    """Print the board.

    At a terminal it fits the window, and one line names the parts left out.

    Examples:
      turnpipe GAME show
      turnpipe GAME show --part scores
      turnpipe GAME show -f friday.json --as ann --json
      turnpipe GAME show --svg board.svg
    """
    if part and (whole or out.as_json):
        raise UsageError("usage", f"{'--all' if whole else '--json'} gives the whole board. Drop it, or drop --part.")
    if svg is None and not force:
        _print(out, verb.show(context, to=to), part, whole)
        return
    from ..pictures.game import PICTURE, picture
    from ..shell.destinations import destinations

    with destinations({"--svg": svg}, out, force=force) as places:
        shown = verb.show(context, to=to)
        places.at(svg or "", PICTURE).write(picture(verb.view_to_send(context, shown)).encode())
        _print(out, shown, part, whole)


def _print(out: Printer, shown: Shown, parts: list[str] | None, whole: bool) -> None:
    if parts:
        from ..boards.screen import named_parts

        out.drawn(named_parts(shown.view(), parts, out.columns, out.lines))
    else:
        out.shown(shown, whole=whole)
