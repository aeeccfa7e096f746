"""The course (E1.5, E8.2). A space is the number 10 x column + lane, so spaces sort by column and then by lane."""

from collections.abc import Sequence
from functools import cache

AHEAD, LEFT, RIGHT = 10, -1, 1
NOWHERE = 0
LANES = "abcdefgh"
ROAD, WALL, START, COW, HOLE, FOREST, MANGO_STALL, CARPET_STALL = SIGNS = tuple(".#SCotmk")
TERRAIN = {
    ROAD: "road",
    WALL: "wall",
    START: "start space",
    HOLE: "mouse hole",
    FOREST: "forest",
    MANGO_STALL: "mango stall",
    CARPET_STALL: "carpet stall",
}
PASTURE = ROAD + FOREST + MANGO_STALL + CARPET_STALL  # E1.6
_FINISH = "|"


@cache
def name_of(space: int) -> str:
    return f"{LANES[space % AHEAD - 1]}{space // AHEAD}"


@cache
def space_of(name: str) -> int:
    return int(name[1:]) * AHEAD + LANES.index(name[0]) + 1


class Course:
    """What never moves. `terrain` is indexed by space, and walled in on every side but the finish."""

    def __init__(self, name: str, drawing: Sequence[str]) -> None:
        self.name = name
        self.length = len(drawing[0])
        self.finish = (self.length + 1) * AHEAD  # every higher space is across the line
        columns = ["", *map("".join, zip(*drawing, strict=True)), _FINISH * len(drawing)]
        marked = "".join((WALL + column).ljust(AHEAD, WALL) for column in columns)
        self.starts, self.cows, self.holes = (
            [space for space, sign in enumerate(marked) if sign == wanted] for wanted in (START, COW, HOLE)
        )
        self.terrain = marked.replace(COW, ROAD)
        self.lanes = [lane.replace(COW, ROAD) for lane in drawing]
        self._pastures: dict[tuple[int, int], list[int]] = {}

    def find(self, name: str) -> int:
        """The space that any text names, or NOWHERE."""
        lane, column = name[:1], name[1:]
        if not (column.isascii() and column.isdigit() and len(column) <= 3 and column[0] != "0"):
            return NOWHERE
        return space_of(name) if lane in LANES[: len(self.lanes)] and int(column) <= self.length else NOWHERE

    def pasture_near(self, space: int, reach: int) -> list[int]:
        """The pasture within so many columns and lanes (E7.3), in the order of its names."""
        found = self._pastures.get((space, reach))
        if found is None:
            column, lane = divmod(space, AHEAD)
            columns = range(max(1, column - reach), min(self.length, column + reach) + 1)
            lanes = range(max(1, lane - reach), min(len(self.lanes), lane + reach) + 1)
            square = (each * AHEAD + other for each in columns for other in lanes)
            found = sorted((each for each in square if self.terrain[each] in PASTURE), key=name_of)
            self._pastures[space, reach] = found
        return found
