from typing import Annotated

import typer

from ...engines.errors import UsageError
from ..app.context import Context
from ..app.verbs import hint as verb
from ..reports.printer import Printer, wrapped
from ..shell.flags import BotKind, To


def hint(
    context: Context,
    out: Printer,
    words: Annotated[list[str] | None, typer.Argument(metavar="[MOVE]", help="A move to value.")] = None,
    bot: BotKind = "search",
    every: Annotated[bool, typer.Option("--all", help="Value every legal move.")] = False,
    to: To = None,
) -> None:
    """Suggest the best few moves, or value your own.

    Examples:
      turnpipe GAME hint
      turnpipe GAME hint MOVE
      turnpipe GAME hint --all --as ann --json
    """
    if words and every:
        raise UsageError("usage", "Give a move or --all, not both.")
    advice = verb.hint(context, bot, " ".join(words or ()), every=every, to=to)
    if out.as_json:
        out.json(advice.hints)
        return
    size = max(len(each.move) for each in advice.hints)
    voice = out.voice(context.match, context.viewer())
    out.rows([(f"{each.move:<{size}}  {each.value:7.2f}", voice(each.text)) for each in advice.hints])
    first = advice.hints[0]
    out.say(wrapped(first.why if words else f"Why {first.move}? {first.why}", out.width))
    verdict = f" {advice.better.move} has {advice.better.value:.2f}." if advice.better else ""
    out.say(wrapped(f"The figure is your {advice.measure}.{verdict}", out.width))
