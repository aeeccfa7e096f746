from typing import Annotated

from ...engines.errors import UsageError
from ...engines.words import quote, whole_number
from ..app.context import Context
from ..app.verbs import log as verb
from ..reports.printer import Printer
from ..shell.flags import text_option


def log(
    context: Context,
    out: Printer,
    since: Annotated[
        str | None, text_option("--since", metavar="N|me", help="Only what came after move N, or after your last.")
    ] = None,
) -> None:
    """Tell the story so far, as one seat may know it.

    Examples:
      turnpipe GAME log
      turnpipe GAME log -f friday.json --as ann --since me
    """
    mine, after = (since or "").lower() == "me", whole_number(since or "")
    if since is not None and after is None and not mine:
        raise UsageError("usage", f"--since takes a move's number, or me, not {quote(since)}.")
    story = verb.news(context) if mine else verb.log(context, after)
    if out.as_json or not story:
        out.answer(story, f"Nothing has happened {'yet' if since is None else 'since'}.")
        return
    voice = out.voice(context.match, context.viewer())
    before = [0, *(event.move for event in story)]
    out.rows(
        [
            (f"{'' if each.move == last else each.move:>4}", voice(each.text))
            for last, each in zip(before, story, strict=False)
        ],
        "  ",
    )
