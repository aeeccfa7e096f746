"""`go to derby`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..referee import refusal
from ..shortcuts import Shortcut
from ..steps import Reason
from ..words import counted
from .rules.force import points_left
from .rules.movement import March
from .rules.routes import marches, reach, routes
from .rules.terms import is_inside

if TYPE_CHECKING:
    from .game import KingCharles


class GoTo(Shortcut["KingCharles"]):
    form = "go to AREA"
    meaning = "marches there by the cheapest way that is open"

    @classmethod
    def candidates(cls, game: "KingCharles", seat: int, typed: list[str]) -> Iterable[str]:
        return [f"go to {area}" for area in reach(game, game.force)] if isinstance(game.decision, March) else []

    def plan(self, game: "KingCharles") -> list[str] | Reason:
        seat, goal, decision = self.seat, self.words[-1], game.decision
        if not isinstance(decision, March):
            return Reason("No force of yours is on the march", "K7.6", f"First: {decision.prompt(game)}")
        force = game.force
        if goal == force.area:
            return Reason(f"The force is at {goal} already", "K7.6")
        if goal not in game.pack.area or is_inside(game, seat, force.area):
            return refusal(game, seat, f"go {goal}") or []
        way = marches(game, force, float("inf")).get(goal)
        if way is None:
            rule = "K7.8" if force.party.brigades else "K7.7"
            barred = "The enemy bars every way" if goal in routes(game.pack, force.area) else "There is no way"
            return Reason(f"{barred} from {force.area} to {goal}", rule)
        if way.points > (left := points_left(game, force)):
            cause = f"Out of movement: {goal} is {counted(way.points, 'point')} away, and the force has {left}"
            return Reason(cause, "K7.5", f"The way is {', '.join(way.areas[1:])}.")
        return [f"go {area}" for area in way.areas[1:]]

    def upset(self, game: "KingCharles") -> str | None:
        return None if game.state.force else "the march is over"
