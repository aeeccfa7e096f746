from typing import Annotated

import typer

from ...engines.words import counted
from ..app.verbs import merge as verb
from ..reports.printer import Printer


def merge(
    out: Printer,
    base: Annotated[str, typer.Argument(metavar="BASE", help="The save that both grew from.")],
    ours: Annotated[str, typer.Argument(metavar="OURS", help="Our save, which gets the result.")],
    theirs: Annotated[str, typer.Argument(metavar="THEIRS", help="Their save.")],
) -> None:
    """Join moves made at the same time, as a git merge driver.

    Anything else is exit 1. Two saves are then left between conflict markers, and any other file as it was.

    Examples:
      echo '*.json merge=turnpipe' >> .gitattributes
      git config merge.turnpipe.driver 'turnpipe merge %O %A %B'
    """
    merged = verb.merge(base, ours, theirs, out.saving)
    out.answer({"moves_made": merged.moves_made}, f"Joined {counted(merged.joined, 'move')} of theirs.")
