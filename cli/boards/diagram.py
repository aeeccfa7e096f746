"""Labels joined by lines, in terminal cells. No two labels touch, and two lines share a cell only to cross."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate, groupby
from math import inf

from msgspec import Struct
from rich.text import Text

GAP = 3  # between labels in a row: room for a line to pass
_UP, _RIGHT, _DOWN, _LEFT = range(4)
_STEPS = ((0, -1, 2), (1, 0, 1), (0, 1, 2), (-1, 0, 1))  # and their cost: a cell is twice as tall as it is wide
_CORNERS = {
    (_UP, _RIGHT): "╭", (_LEFT, _DOWN): "╭", (_UP, _LEFT): "╮", (_RIGHT, _DOWN): "╮",
    (_DOWN, _RIGHT): "╰", (_LEFT, _UP): "╰", (_DOWN, _LEFT): "╯", (_RIGHT, _UP): "╯",
}  # fmt: skip
_SOLID, _DASHED, _CROSSING = "│─", "┆┄", "┼"  # upright, then level
_BEND_COST, _CROSSING_COST, _CROWDING_COST = 4, 30, 2
_FULLEST = 0.72  # of the rows' width; labels packed more tightly leave no way for the lines
_DETOUR = 6  # how many columns a line may stray beyond its two labels

Cell = tuple[int, int]
Headed = tuple[int, ...]  # a cell and a heading; empty before a line's first cell
Way = list[tuple[Cell, int, int]]  # each cell, with the headings on entering and on leaving it


class Line(Struct, frozen=True):
    a: str
    b: str
    dashed: bool = False
    style: str = ""


class Box(Struct):
    left: int
    right: int  # its last cell
    row: int


class Diagram:
    """Boxes for labels, with lines drawn between them. `missed` holds the lines for which no way was found."""

    def __init__(self, boxes: Mapping[str, Box], width: int) -> None:
        self.boxes, self.width = boxes, width
        self.height = 1 + max(box.row for box in boxes.values())
        self._beside = {(x, box.row) for box in boxes.values() for x in (box.left - 1, box.right + 1)}
        barred = {(x, box.row): inf for box in boxes.values() for x in range(box.left, box.right + 1)}
        # What it costs to pass through a cell, upright and level. A line that passes beside a label seems to end there.
        self._tolls = dict.fromkeys(self._beside, _CROSSING_COST / 2) | barred, barred
        self.strokes: dict[Cell, tuple[str, str]] = {}
        self.missed: list[Line] = []
        self.faults = 0  # one for a crossing, and three for a missed line

    def join(self, lines: Sequence[Line], most_faults: float) -> bool:
        """Draw the straight lines and then the others, the shortest first, unless that makes too many faults."""
        bent = []
        for line in sorted(lines, key=self._length):
            if way := self._straight(self.boxes[line.a], self.boxes[line.b]):
                self._draw(line, way)
            else:
                bent.append(line)
        for line in bent:
            self._draw(line, self._find(self.boxes[line.a], self.boxes[line.b], line.dashed))
            if self.faults > most_faults:
                return False
        return True

    def rows(self, labels: Mapping[str, Text]) -> Iterator[Text]:
        grid: list[list[tuple[str, str] | Text | None]] = [[(" ", "")] * self.width for _ in range(self.height)]
        for (x, y), stroke in self.strokes.items():
            grid[y][x] = stroke
        for name, box in self.boxes.items():
            grid[box.row][box.left : box.right + 1] = [labels[name], *[None] * (box.right - box.left)]
        for row in grid:
            line = Text()
            for piece, run in groupby(row):
                if isinstance(piece, Text):
                    line.append_text(piece)
                elif piece:
                    line.append(piece[0] * len(list(run)), piece[1])
            line.rstrip()
            yield line

    def _length(self, line: Line) -> int:
        a, b = self.boxes[line.a], self.boxes[line.b]
        return max(0, a.left - b.right, b.left - a.right) + 4 * abs(a.row - b.row)

    def _draw(self, line: Line, way: Way) -> None:
        for cell, entering, leaving in way:
            straight = (_DASHED if line.dashed else _SOLID)[entering % 2]
            stroke = _CROSSING if cell in self.strokes else _CORNERS.get((entering, leaving), straight)
            self.faults += stroke == _CROSSING
            self._put(cell, stroke, line.style)
        if not way:
            self.missed.append(line)
            self.faults += 3

    def _put(self, cell: Cell, stroke: str, style: str) -> None:
        """Later lines may only cross it, at right angles, and upright ones keep away from its sides."""
        (x, y), (upright, level) = cell, self._tolls
        self.strokes[cell], is_open = (stroke, style), cell not in self._beside
        upright[cell] = _CROSSING_COST if is_open and stroke == _SOLID[1] else inf
        level[cell] = _CROSSING_COST if is_open and stroke == _SOLID[0] else inf
        upright.setdefault((x - 1, y), _CROWDING_COST)
        upright.setdefault((x + 1, y), _CROWDING_COST)

    def _straight(self, start: Box, end: Box) -> Way:
        """Most lines have a clear run from label to label, and need no search."""
        if start.row == end.row:
            heading, gap = _RIGHT, range(min(start.right, end.right) + 1, max(start.left, end.left))
            runs = [[(x, start.row) for x in gap]]
        else:
            heading, gap = _DOWN, range(min(start.row, end.row) + 1, max(start.row, end.row))
            shared = range(max(start.left, end.left), min(start.right, end.right) + 1)
            columns = sorted(shared, key=lambda x: _off_centre(start, x) + _off_centre(end, x))
            runs = [[(x, y) for y in gap] for x in columns]
        clear = next((run for run in runs if self._tolls[heading % 2].keys().isdisjoint(run)), [])
        return [(cell, heading, heading) for cell in clear]

    def _find(self, start: Box, end: Box, dashed: bool) -> Way:
        """A* over cells and headings."""
        left, right = min(start.left, end.left) - _DETOUR, max(start.right, end.right) + _DETOUR
        top, bottom = min(start.row, end.row) - 2, max(start.row, end.row) + 2
        # How far the end is from each column and row that the line may use.
        across = {x: max(0, end.left - x, x - end.right) for x in range(max(0, left), min(self.width, right + 1))}
        down = {y: 2 * abs(end.row - y) for y in range(max(0, top), min(self.height, bottom + 1))}
        queue: list[tuple[float, float, Headed, Headed]] = []
        came: dict[Headed, Headed] = {}

        def reach(cost: float, x: int, y: int, heading: int, source: Headed) -> None:
            if x not in across or y not in down or (x, y, heading) in came:
                return
            level = heading % 2
            if distance := across[x] + down[y]:
                cost += self._tolls[level].get((x, y), 0)
            elif not level:
                cost += _off_centre(end, x)
            if cost < inf:
                must_bend = down[y] if level else across[x]
                guess = cost + 1.05 * distance + (_BEND_COST if must_bend else 0)
                heappush(queue, (guess, -cost, (x, y, heading), source))

        for x in range(start.left, start.right + 1):
            cost = _off_centre(start, x)
            reach(cost, x, start.row - 1, _UP, ())
            reach(cost, x, start.row + 1, _DOWN, ())
        reach(0, start.left - 1, start.row, _LEFT, ())
        reach(0, start.right + 1, start.row, _RIGHT, ())
        while queue:
            _, gain, state, source = heappop(queue)
            if state in came:
                continue
            came[state] = source
            x, y, heading = state
            if not across[x] + down[y]:
                way = []
                while before := came[state]:
                    way.append(((before[0], before[1]), before[2], state[2]))
                    state = before
                return way
            # A dashed line begins straight, since corners alone would not show its dashes.
            straight = (x, y) in self.strokes or (dashed and not source)
            for turn in (heading,) if straight else (heading, (heading + 1) % 4, (heading - 1) % 4):
                step_x, step_y, cost = _STEPS[turn]
                reach(cost - gain + _BEND_COST * (turn != heading), x + step_x, y + step_y, turn, state)
        return []


def _off_centre(box: Box, x: int) -> float:
    """An upright line meets a label most clearly in its middle."""
    return 0.1 * abs(x - (box.left + box.right) / 2) + 1.5 * (x in (box.left, box.right))


def draw_diagram(
    sizes: Mapping[str, int],
    points: Mapping[str, complex],
    lines: Sequence[Line],
    width: int,
    height: int,
    most_faults: float,
) -> Diagram | None:
    """The clearest of a few arrangements, each roughly as the points lie; None if none fits or is clear enough."""
    crowded = len(sizes) > 1 and sum(sizes.values()) + GAP * len(sizes) > _FULLEST * width * ((height + 1) // 2)
    if crowded or height < 1:
        return None
    side = len(sizes) ** 0.5  # in labels; a few of them are not spread over a large window
    width, height = min(width, round(10 + 24 * side)), min(height, round(7 * side))
    pitch = 2 if height < 4.2 * side else 3
    best, tried = None, []
    for each_pitch, spread in ((pitch, 0.9), (pitch, 0.3), (5 - pitch, 0.6), (pitch, 1.8)):
        boxes = _arrange(sizes, points, width, (height - 1) // each_pitch + 1, each_pitch, spread)
        if boxes and boxes not in tried and most_faults >= 0:
            tried.append(boxes)
            diagram = Diagram(boxes, width)
            if diagram.join(lines, most_faults):
                best, most_faults = diagram, diagram.faults - 1
    return best


def _arrange(
    sizes: Mapping[str, int], points: Mapping[str, complex], width: int, count: int, pitch: int, spread: float
) -> dict[str, Box] | None:
    """Place labels in so many rows, `pitch` lines apart. `spread` is how readily one leaves its row to keep clear."""
    across = _shares({name: points[name].real for name in sizes})
    down = _shares({name: points[name].imag for name in sizes})
    rows: list[list[str]] = [[] for _ in range(count)]
    free = [width + GAP] * count

    def misfit(name: str, row: int) -> float:
        overlaps = [1 - abs(across[name] - across[other]) * width / (sizes[name] + 2 * GAP) for other in rows[row]]
        return abs(row + 0.5 - down[name] * count) + spread * sum([each for each in overlaps if each > 0])

    for name, size in sizes.items():
        roomy = [row for row in range(count) if free[row] >= size + GAP]
        if not roomy:
            return None
        row = min(roomy, key=partial(misfit, name))
        rows[row].append(name)
        free[row] -= size + GAP
    boxes = {}
    for row, names in enumerate(filter(None, rows)):
        names.sort(key=across.__getitem__)
        wishes = [across[name] * (width - sizes[name]) for name in names]
        for name, x in zip(names, _spaced(wishes, [sizes[name] for name in names], width), strict=True):
            boxes[name] = Box(x, x + sizes[name] - 1, row * pitch)
    return boxes


def _shares(values: Mapping[str, float]) -> dict[str, float]:
    """Scale values from 0 to 1, half by value and half by rank, which opens up the crowded parts."""
    order = sorted(values, key=values.__getitem__)
    low, span = values[order[0]], values[order[-1]] - values[order[0]] or 1
    return {name: ((values[name] - low) / span + rank / max(1, len(order) - 1)) / 2 for rank, name in enumerate(order)}


def _spaced(wishes: Sequence[float], sizes: Sequence[int], width: int) -> list[int]:
    """The columns nearest to those wished for at which the labels keep their order and their gaps."""
    offsets = [0, *accumulate(size + GAP for size in sizes)]
    runs: list[list[float]] = []  # labels that press on one another move as one
    for wish, offset in zip(wishes, offsets, strict=False):
        runs.append([wish - offset])
        while len(runs) > 1 and sum(runs[-2]) / len(runs[-2]) > sum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = [max(0, min(round(sum(run) / len(run)), width + GAP - offsets[-1])) for run in runs for _ in run]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=False)]
