from typing import Annotated

import typer

from ...engines.game import AnyGame
from ...saves.disk.names import unused_name
from ..app.verbs import learn as verb
from ..reports.printer import Printer
from ..shell.source import open_context
from .play import NoSteps, Plain, play, sit_down


def learn(
    game_type: type[AnyGame],
    out: Printer,
    number: Annotated[int, typer.Argument(metavar="[N]", help="The lesson to begin with.", show_default=False)] = 1,
    listing: Annotated[bool, typer.Option("--list", help="List the lessons.")] = False,
    plain: Plain = False,
    no_steps: NoSteps = False,
) -> None:
    """Learn the game by playing it, in short lessons.

    They touch none of your saves. The last leads to a real game against a gentle opponent.

    Examples:
      turnpipe GAME learn
      turnpipe GAME learn --list
      turnpipe GAME learn 2
    """
    if listing:
        found = [{"number": each.number, "title": each.title} for each in verb.lessons(game_type)]
        out.answer(found, "\n".join(f"{each['number']:>2}  {each['title']}" for each in found) or "There are none.")
        return
    context = verb.learn(game_type, number)
    interpreter = sit_down(game_type, context, out, plain=plain, steps=not no_steps)
    if context.course and interpreter.wants_game:
        file = unused_name(f"{game_type.name}.json", ".json")
        set_up = {"players": "1", **context.course.lesson.next_game}
        play(game_type, open_context(game_type.name, "play", file, None, out), out, plain, no_steps, **set_up)
