from functools import partial
from typing import Annotated

from ...saves.disk.names import rereadable
from ..app.context import Context
from ..app.verbs import review as verb
from ..pictures.game import PICTURE
from ..reports.printer import Printer
from ..shell.destinations import destinations
from ..shell.flags import BotKind, ForceOutput, text_option


def review(
    context: Context,
    out: Printer,
    bot: BotKind = "search",
    svg: Annotated[str | None, text_option("--svg", metavar="FILE", help="Also draw the review.")] = None,
    force: ForceOutput = False,
) -> None:
    """Chart a game, and find your costliest decisions.

    Each is judged on what you knew at the time. It takes a little longer than @search would to play your seat.

    Examples:
      turnpipe GAME review
      turnpipe GAME review -f friday.json --as ann --svg friday.svg
    """
    with destinations({"--svg": svg}, out, force=force) as places:
        picture = None if svg is None else places.at(svg, PICTURE)
        found = verb.review(context, bot, partial(out.progress, "Reviewing"))
        if picture:
            from ..pictures.review import draw

            picture.write(draw(context.shown().view(), found).finish().encode())
        if out.as_json:
            out.json(found)
        else:
            from ..reports.review import report

            out.parts(report(context.shown().view(), found, rereadable(context.store.path), out.width))
