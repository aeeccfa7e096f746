"""Where a piece may be put: the conditions that placing an elephant, a cow and the mouse share."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import quote
from .course import LANES, TERRAIN, Course

if TYPE_CHECKING:
    from ..game import ElephantRally


def name_refusal(course: Course, name: str) -> Reason | None:
    if course.find(name):
        return None
    remedy = f"Spaces run from a1 to {LANES[len(course.lanes) - 1]}{course.length}."
    return Reason(f"There is no space {quote(name)}", "E1.5", remedy)


def space_refusal(game: "ElephantRally", name: str, terrains: str, what: str, rule: str) -> Reason | None:
    """The space must be of one of these terrains, with no elephant or cow on it."""
    course, pieces = game.course, game.state.pieces
    if reason := name_refusal(course, name):
        return reason
    space = course.find(name)
    if course.terrain[space] not in terrains:
        return Reason(f"{name} ({TERRAIN[course.terrain[space]]}) is not {what}", rule)
    if space in pieces.elephants:
        return Reason(f"{game.names[pieces.elephants.index(space)]}'s elephant is on {name}", rule)
    if space in pieces.cows:
        return Reason(f"There is a cow on {name} already", rule)
    return None
