"""Labels joined by lines, in terminal cells. No two labels touch, and two lines share a cell only to cross."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate
from typing import NamedTuple

from rich.text import Text

GAP = 3  # between labels in a row: room for a line to pass
_UP, _RIGHT, _DOWN, _LEFT = range(4)
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_CORNERS = {
    (_UP, _RIGHT): "╭", (_LEFT, _DOWN): "╭", (_UP, _LEFT): "╮", (_RIGHT, _DOWN): "╮",
    (_DOWN, _RIGHT): "╰", (_LEFT, _UP): "╰", (_DOWN, _LEFT): "╯", (_RIGHT, _UP): "╯",
}  # fmt: skip
_SOLID, _DASHED, _CROSSING = "│─", "┆┄", "┼"  # upright, then level
_ASCII = str.maketrans("│─┆┄╭╮╰╯┼", "|-:~..''+")
_BEND_COST, _CROSSING_COST, _CROWDING_COST = 4, 30, 2
_FULLEST = 0.72  # of the rows' width; labels packed more tightly leave no way for the lines
_DETOUR = 6  # how many columns a line may stray beyond its two labels

Cell = tuple[int, int]
Headed = tuple[int, ...]  # a cell and a heading; empty before a line's first cell


class Line(NamedTuple):
    a: str
    b: str
    dashed: bool = False
    style: str = ""


class Box(NamedTuple):
    left: int
    right: int  # its last cell
    row: int


class Diagram:
    """`missed` holds the lines for which no way was found."""

    def __init__(self, labels: Mapping[str, Text], boxes: Mapping[str, Box], width: int) -> None:
        self.labels, self.boxes, self.width = labels, boxes, width
        self.height = 1 + max(box.row for box in boxes.values())
        self.covered = {(x, box.row) for box in boxes.values() for x in range(box.left, box.right + 1)}
        self.strokes: dict[Cell, tuple[str, str]] = {}
        self.missed: list[Line] = []
        self.faults = 0  # one for a crossing, and three for a missed line

    def join(self, lines: Sequence[Line], most_faults: float) -> bool:
        """Draw the lines, the shortest first, unless that makes too many faults."""
        for line in sorted(lines, key=self._length):
            self._join(line)
            if self.faults > most_faults:
                return False
        return True

    def rows(self, *, plain: bool = False) -> Iterator[Text]:
        """`plain` keeps the lines to ASCII."""
        pieces: list[list[tuple[int, Text | tuple[str, str]]]] = [[] for _ in range(self.height)]
        for name, box in self.boxes.items():
            pieces[box.row].append((box.left, self.labels[name]))
        for (x, y), (stroke, style) in self.strokes.items():
            pieces[y].append((x, (stroke.translate(_ASCII) if plain else stroke, style)))
        for row in pieces:
            parts: list[str | Text | tuple[str, str]] = []
            used = 0
            for x, piece in sorted(row, key=lambda each: each[0]):
                parts += [" " * (x - used), piece]
                used = x + (piece.cell_len if isinstance(piece, Text) else 1)
            yield Text.assemble(*parts)

    def _length(self, line: Line) -> int:
        a, b = self.boxes[line.a], self.boxes[line.b]
        return max(0, a.left - b.right, b.left - a.right) + 4 * abs(a.row - b.row)

    def _join(self, line: Line) -> None:
        way = self._find(self.boxes[line.a], self.boxes[line.b], line.dashed)
        for cell, entering, leaving in way:
            straight = (_DASHED if line.dashed else _SOLID)[entering % 2]
            stroke = _CROSSING if cell in self.strokes else _CORNERS.get((entering, leaving), straight)
            self.faults += stroke == _CROSSING
            self.strokes[cell] = stroke, line.style
        if not way:
            self.missed.append(line)
            self.faults += 3

    def _find(self, start: Box, end: Box, dashed: bool) -> list[tuple[Cell, int, int]]:
        """A* over cells and headings. It gives each cell with the headings on entering and on leaving it."""
        left, right = (
            max(0, min(start.left, end.left) - _DETOUR),
            min(self.width - 1, max(start.right, end.right) + _DETOUR),
        )
        top, bottom = max(0, min(start.row, end.row) - 2), min(self.height - 1, max(start.row, end.row) + 2)
        strokes, covered = self.strokes, self.covered
        queue: list[tuple[float, float, int, int, int, Headed]] = []
        came: dict[Headed, Headed] = {}

        def reach(cost: float, x: int, y: int, heading: int, source: Headed) -> None:
            if not (left <= x <= right and top <= y <= bottom) or (x, y, heading) in came:
                return
            if y == end.row and end.left <= x <= end.right:
                cost += _off_centre(end, x, heading)
            elif (x, y) in covered:
                return
            elif (x, y) in strokes:
                if strokes[x, y][0] != _SOLID[1 - heading % 2] or _touches(covered, x, y):
                    return
                cost += _CROSSING_COST
            elif heading % 2 == 0 and _touches(covered, x, y):
                cost += _CROSSING_COST / 2
            elif heading % 2 == 0 and ((x - 1, y) in strokes or (x + 1, y) in strokes):
                cost += _CROWDING_COST
            across, down = max(0, end.left - x, x - end.right), abs(end.row - y)
            heappush(
                queue,
                (cost + 1.05 * (across + 2 * down) + _BEND_COST * bool(across and down), -cost, x, y, heading, source),
            )

        for x in range(start.left, start.right + 1):
            reach(_off_centre(start, x, _UP), x, start.row - 1, _UP, ())
            reach(_off_centre(start, x, _DOWN), x, start.row + 1, _DOWN, ())
        reach(0, start.left - 1, start.row, _LEFT, ())
        reach(0, start.right + 1, start.row, _RIGHT, ())
        while queue:
            _, gain, x, y, heading, source = heappop(queue)
            state: Headed = (x, y, heading)
            if state in came:
                continue
            came[state] = source
            if (x, y) in covered:
                way = []
                while before := came[state]:
                    way.append(((before[0], before[1]), before[2], state[2]))
                    state = before
                return way
            # A dashed line begins straight, since corners alone would not show its dashes.
            straight = (x, y) in strokes or (dashed and not source)
            for turn in (heading,) if straight else (heading, (heading + 1) % 4, (heading - 1) % 4):
                step_x, step_y = _STEPS[turn]
                reach(-gain + 1 + abs(step_y) + _BEND_COST * (turn != heading), x + step_x, y + step_y, turn, state)
        return []


def _touches(covered: set[Cell], x: int, y: int) -> bool:
    """Whether a label is just beside the cell. A line that passes there seems to end at it."""
    return (x - 1, y) in covered or (x + 1, y) in covered


def _off_centre(box: Box, x: int, heading: int) -> float:
    """An upright line meets a label most clearly in its middle."""
    return 0 if heading % 2 else 0.1 * abs(x - (box.left + box.right) / 2) + 1.5 * (x in (box.left, box.right))


def draw_diagram(
    labels: Mapping[str, Text],
    points: Mapping[str, complex],
    lines: Sequence[Line],
    width: int,
    height: int,
    most_faults: float,
) -> Diagram | None:
    """The clearest of a few arrangements, each roughly as the points lie; None if none fits or is clear enough."""
    sizes = {name: label.cell_len for name, label in labels.items()}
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
            diagram = Diagram(labels, boxes, width)
            if diagram.join(lines, most_faults):
                best, most_faults = diagram, diagram.faults - 1
    return best


def _arrange(
    sizes: Mapping[str, int], points: Mapping[str, complex], width: int, count: int, pitch: int, spread: float
) -> dict[str, Box] | None:
    """So many rows, `pitch` lines apart. `spread` is how readily a label leaves its row to keep clear of others."""
    across = _shares({name: points[name].real for name in sizes})
    down = _shares({name: points[name].imag for name in sizes})
    rows: list[list[str]] = [[] for _ in range(count)]
    free = [width + GAP] * count

    def misfit(name: str, row: int) -> float:
        overlaps = (1 - abs(across[name] - across[other]) * width / (sizes[name] + 2 * GAP) for other in rows[row])
        return abs(row + 0.5 - down[name] * count) + spread * sum(max(0, each) for each in overlaps)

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
    """From 0 to 1, half by value and half by rank, which opens up the crowded parts."""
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
