import re
from typing import Annotated

import typer

from ...engines.game import AnyGame
from ..app.verbs import rules as verb
from ..reports.printer import Printer


def rules(
    game_type: type[AnyGame],
    out: Printer,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[RULE]", help="A topic, a rule's number, or all.")
    ] = None,
) -> None:
    """Teach the game, or quote a topic or a numbered rule.

    Examples:
      turnpipe GAME rules
      turnpipe GAME rules 2.1
      turnpipe GAME rules all | less
    """
    passage = verb.rules(game_type, " ".join(words or []))
    if out.as_json:
        out.json(passage)
        return
    from rich.markdown import Markdown

    from ..boards.rendering import render

    text = re.sub(r"\b([A-Z]+\d+\.\d+) (?=\[[PH]\])", r"**\1** ", passage.text)
    text = text.replace("[P]", "[published]").replace("[H]", "[house rule]")
    page = [Markdown(text, code_theme="ansi_dark", inline_code_theme="ansi_dark", hyperlinks=False)]
    if not (out.is_terminal and out.page(render(page, out.width))):
        out.parts(page)
