"""`route`: the cheapest way between two areas."""

from typing import Annotated

import typer

from ....engines.errors import RefusalError, UsageError
from ....engines.game import AnyGame
from ....engines.king_charles.pack import WarPack
from ....engines.king_charles.rules.routes import routes
from ....engines.king_charles.words.phrases import occupants
from ....engines.words import counted, quote, suggest
from ...app.context import Context
from ...app.verbs.describe import pack_at_hand
from ...reports.printer import Printer
from ...shell.flags import NoSave


def route(
    game_type: type[AnyGame],
    context: Context,
    out: Printer,
    start: Annotated[str, typer.Argument(metavar="FROM", help="An area.")],
    end: Annotated[str, typer.Argument(metavar="TO", help="Another.")],
    no_save: NoSave = False,
) -> None:
    """Give the cheapest way between two areas, and its cost.

    It goes by the map alone. With a game at hand, it also says who stands on the way.

    Examples:
      turnpipe GAME route york london
      turnpipe GAME route -f friday.json york london --json
    """
    at_hand = None if no_save or not context.store.is_meant() else context
    pack = pack_at_hand(game_type, at_hand)
    assert isinstance(pack, WarPack)
    start, end = _area(pack, start), _area(pack, end)
    way = routes(pack, start).get(end)
    if way is None:
        raise RefusalError("no-route", f"No links lead from {start} to {end}.")
    lines = [f"{counted(way.points, 'point')}: {', '.join(way.areas)}"]
    if at_hand:
        game, viewer = context.match.game, context.viewer()
        lines += [f"At {area}: {here}." for area in way.areas if (here := occupants(game, area, viewer))]  # type: ignore[arg-type]
    out.answer({"route": way.areas, "points": way.points}, out.fitted("\n".join(lines)))


def words(pack: WarPack, typed: list[str]) -> list[str]:
    """The words that Tab may offer after those typed."""
    return list(pack.area) if len(typed) < 2 else []


def _area(pack: WarPack, typed: str) -> str:
    name = " ".join(typed.lower().split())
    found = name if name in pack.area else next((area.id for area in pack.areas if area.name.lower() == name), None)
    if found is None:
        raise UsageError("unknown-id", f"There is no area {quote(typed)}. {suggest(name, pack.area)}")
    return found
