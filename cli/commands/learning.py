"""The verbs that ask a bot what it thinks: `hint` and `review`."""

import gc
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from ...engines.bots import make_bot
from ...engines.errors import UsageError
from ...saves.advice import rereadable
from ..shell import output
from ..shell.destinations import destinations
from ..shell.flags import BotKind, File, ForceOutput, Json, Seat, To, text_option
from ..shell.source import Source


def hint(
    ctx: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="[MOVE]", help="A move to value.")] = None,
    seat: Seat = None,
    bot: BotKind = "search",
    every: Annotated[bool, typer.Option("--all", help="Value every legal move.")] = False,
    to: To = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Suggest the best few moves, or value your own.

    Examples:
      turnpipe GAME hint
      turnpipe GAME hint MOVE
      turnpipe GAME hint --all --as ann --json
    """
    if words and every:
        raise UsageError("usage", "Give a move or --all, not both.")
    adviser = make_bot(bot)
    gc.enable()
    session = Source(ctx.obj, file).session(seat).after(to)
    if words:
        asked, best = session.hint_for(adviser, " ".join(words))
        hints, verdict = [asked], f" {best.move} has {best.value:.2f}." if best.value > asked.value else ""
    else:
        hints, verdict = session.hints(adviser, every=every), ""
    if as_json:
        output.say_json(hints)
        return
    from ..boards.screen import print_beside, width

    size = max(len(each.move) for each in hints)
    print_beside([(f"{each.move:<{size}}  {each.value:7.2f}", each.text) for each in hints])
    output.say(output.wrapped(f"The figure is your {adviser.measure(session.match.game)}.{verdict}", width()))


def review(
    ctx: typer.Context,
    seat: Seat = None,
    bot: BotKind = "search",
    svg: Annotated[str | None, text_option("--svg", metavar="FILE", help="Also draw the review.")] = None,
    force: ForceOutput = False,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Chart a game, and find your costliest decisions.

    Each is judged on what you knew at the time. It takes a little longer than @search would to play your seat.

    Examples:
      turnpipe GAME review
      turnpipe GAME review -f friday.json --as ann --svg friday.svg
    """
    from ..analysis import review as reviewing
    from ..pictures.game import PICTURE
    from ..shell.progress import progress_bar

    adviser, source = make_bot(bot), Source(ctx.obj, file)
    gc.enable()
    with destinations({"--svg": svg}, force=force) as places:
        session = source.session(seat)
        match, own = session.match, session.own_seat()
        match.header.custody.check_bots()
        picture = None if svg is None else places.at(svg, PICTURE)
        watched = output.is_terminal(sys.stderr)
        with (
            progress_bar("Reviewing", reviewing.steps(match, own))
            if watched
            else nullcontext(lambda done: None) as on_progress
        ):
            found = reviewing.review(match, own, adviser, on_progress)
        if picture:
            from ..pictures.review import draw

            picture.write(draw(session.view(), found).finish().encode())
        if as_json:
            output.say_json(found)
        else:
            from ..boards.screen import print_parts, width
            from ..reports.review import report

            print_parts(report(session.view(), found, rereadable(source.path), width()))
