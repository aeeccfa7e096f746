"""`route`: the cheapest way between two areas."""

import sys
from typing import Annotated

import typer

from ....engines import packs
from ....engines.errors import RefusalError, UsageError
from ....engines.king_charles.pack import WarPack
from ....engines.king_charles.rules.routes import routes
from ....engines.king_charles.words.phrases import occupants
from ....engines.words import counted, quote, suggest
from ...shell import output
from ...shell.flags import File, Json, Seat
from ...shell.source import Source


def route(
    ctx: typer.Context,
    start: Annotated[str, typer.Argument(metavar="FROM", help="An area.")],
    end: Annotated[str, typer.Argument(metavar="TO", help="Another.")],
    seat: Seat = None,
    file: File = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Read no save, and leave stdin alone.")] = False,
    as_json: Json = False,
) -> None:
    """Give the cheapest way between two areas, and its cost.

    It goes by the map alone. With a game at hand, it also says who stands on the way.

    Examples:
      turnpipe GAME route york london
      turnpipe GAME route -f friday.json york london --json
    """
    session = None if no_save else Source(ctx.obj, file).session_if_any(seat)
    pack = session.match.game.pack if session else packs.built_in(ctx.obj).content
    assert isinstance(pack, WarPack)
    start, end = _area(pack, start), _area(pack, end)
    way = routes(pack, start).get(end)
    if way is None:
        raise RefusalError("no-route", f"No links lead from {start} to {end}.")
    lines = [f"{counted(way.points, 'point')}: {', '.join(way.areas)}"]
    if session:
        game, viewer = session.match.game, session.viewer
        lines += [f"At {area}: {here}." for area in way.areas if (here := occupants(game, area, viewer))]  # type: ignore[arg-type]
    text = output.fitted("\n".join(lines), sys.stdout)
    output.answer(as_json, {"route": way.areas, "points": way.points}, text)


def words(pack: WarPack, typed: list[str]) -> list[str]:
    """For Tab."""
    return list(pack.area) if len(typed) < 2 else []


def _area(pack: WarPack, typed: str) -> str:
    name = " ".join(typed.lower().split())
    found = name if name in pack.area else next((area.id for area in pack.areas if area.name.lower() == name), None)
    if found is None:
        raise UsageError("unknown-id", f"There is no area {quote(typed)}. {suggest(name, pack.area)}")
    return found
