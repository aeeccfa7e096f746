from typing import Annotated

import typer

from ..app.context import Context
from ..app.verbs import moves as verb
from ..reports.printer import Printer
from ..shell.flags import To


def moves(
    context: Context,
    out: Printer,
    explain: Annotated[bool, typer.Option("--explain", help="Add a tab and what each move does.")] = False,
    to: To = None,
) -> None:
    """List the legal moves, one a line.

    Examples:
      turnpipe GAME moves --explain
      turnpipe GAME moves -f g.json | sed -n 1p | xargs turnpipe GAME move -f g.json
    """
    if not explain:
        found = verb.moves(context, to=to)
        out.answer(found, "\n".join(found))
    elif out.as_json:
        out.json(verb.previewed_moves(context, to=to))
    else:
        rows = [(each.move, each.text) for each in verb.explained_moves(context, to=to)]
        if out.is_terminal:  # a script may pick any one line, so in a pipe each is whole
            from ..boards.rows import without_repeats

            voice = out.voice(context.match, context.viewer())
            rows = list(without_repeats([(move, voice(text)) for move, text in rows]))
        out.rows(rows, "\t")
