"""A card's move as the game plays it: the choices on the way, the stall at its end, and the finish."""

from typing import TYPE_CHECKING

from ...steps import Choice, Reason
from ...words import counted
from ..words import journeys, phrases
from .citing import move_rules
from .course import AHEAD, LEFT, RIGHT, TERRAIN, name_of
from .movement import CARPET, SIDES, has_crossed, run, ways_on

if TYPE_CHECKING:
    from ..game import ElephantRally

WAYS = {
    "dodge left": LEFT,
    "dodge right": RIGHT,
    "step ahead": AHEAD,
    "step left": AHEAD + LEFT,
    "step right": AHEAD + RIGHT,
}


def race(game: "ElephantRally", seat: int, mode: str, points: int, origin: int = 0, way: int = 0) -> None:
    """Begin a move, or take up one that began on `origin` in the way just chosen."""
    course, state = game.course, game.state
    pieces = state.pieces
    origin = origin or pieces.elephants[seat - 1]
    if game.events is None:
        left, ways = run(course, pieces, seat, mode, points, way)
    else:
        before, trail = pieces.copy(), list[int]()
        left, ways = run(course, pieces, seat, mode, points, way, trail)
        stuck = bool(left) and not ways
        if game.cited is not None:
            game.cite(*move_rules(course, before.copy(), seat, mode, trail, stuck=stuck))
        pushed = bool(phrases.pushed(game, before, pieces, seat))
        if mode == CARPET:
            game.tell("flew", seat, "E6.6", "{who} {text}", text=phrases.flight(game, before, seat))
        elif text := phrases.journey(game, before, seat, mode, trail, left, ways):
            game.tell("moved", seat, "E5.5" if stuck else "E5.2", "{who} {text}", text=text, pushed=pushed)
    here = pieces.elephants[seat - 1]
    if ways:
        game.push((Dodge if ways[0] in SIDES else Veer)(seat, mode, left, origin))
    elif has_crossed(course, pieces):
        winner = pieces.elephants.index(max(pieces.elephants)) + 1
        game.tell("crossed", winner, "E9.2", "{who} crosses the line")
        game.cite("E9.1", "E9.3", *["E4.4"] * (winner != seat))
        game.finish()
    elif here != origin and not state.had_bonus and (bonus := game.pack.bonuses.get(course.terrain[here])):
        state.had_bonus = True
        stall = TERRAIN[course.terrain[here]]
        text = "{who} stops at the {stall} on {space}: a bonus of {points}"
        game.tell("bonus", seat, "E8.4", text, stall=stall, space=name_of(here), points=bonus[1])
        game.cite("E8.1", "E8.2", "E8.3")
        race(game, seat, *bonus)


class Fork(Choice["ElephantRally"]):
    """A move that waits for its way to be chosen."""

    mode: str
    points: int
    origin: int

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        pieces = game.state.pieces
        ways = ways_on(game.course, pieces, pieces.elephants[seat - 1], self.mode)
        return [move for move, way in WAYS.items() if way in ways]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        race(game, seat, self.mode, self.points, self.origin, WAYS[move])

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        return journeys.preview(game, seat, self.mode, self.points, self.origin, WAYS[move])

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move in self.moves(game, seat):
            return None
        edge = "" if WAYS[move] == AHEAD else ", or the edge"
        return Reason(f"You cannot {move}: that way is something that cannot be pushed{edge}", "E6.4")


class Dodge(Fork):
    all_forms = ("dodge left", "dodge right")

    def prompt(self, game: "ElephantRally") -> str:
        return f"Dodge left (up) or right (down), with {counted(self.points, 'point')} to spend"


class Veer(Fork):
    all_forms = ("step ahead", "step left", "step right")

    def prompt(self, game: "ElephantRally") -> str:
        return f"Step ahead, or diagonally left (up) or right (down), with {counted(self.points, 'point')} to spend"
