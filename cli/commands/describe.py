from typing import Annotated

import typer

from ...engines.errors import FileError
from ...engines.game import AnyGame
from ...engines.referee import spell
from ..app.context import Context
from ..app.verbs import describe as verb
from ..quoting import command
from ..reports.errors import error_text
from ..reports.printer import Printer, wrapped
from ..shell.flags import NoSave


def describe(
    game_type: type[AnyGame],
    context: Context,
    out: Printer,
    words: Annotated[list[str], typer.Argument(metavar="ID", help="As the board or a move spells it.")],
    no_save: NoSave = False,
) -> None:
    """Put a card, a tile, a space or a piece into plain English.

    With no game at hand, it describes the default components.

    Examples:
      turnpipe GAME describe ID
      turnpipe GAME describe -f friday.json ID
      while read -r id; do turnpipe GAME describe --no-save "$id"; done < ids.txt
    """
    name = spell(" ".join(words))
    try:
        found = verb.describe(game_type, None if no_save or not context.store.is_meant() else context, name)
    except FileError as error:
        if context.store.path:
            raise
        # In a `while read` loop, stdin is the rest of the list.
        alone = command(game_type.name, "describe", "--no-save", *(["--"] if name.startswith("-") else []), name)
        cause = error_text(error) if error.code == "wrong-game" else "What came on stdin is no usable save."
        raise FileError(error.code, f"{cause}\nTo leave stdin alone, add --no-save: {alone}") from None
    if out.as_json:
        out.json(found)
    else:
        out.say(wrapped(found.text, out.width))
