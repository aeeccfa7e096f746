"""King Charles's whole map: the regions, every link, who holds each area, and the armies."""

from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

import svg

from ....engines.king_charles.game import KingCharles
from ....engines.king_charles.pack import Position
from ....engines.king_charles.view import Board, StackView, towns
from ...pictures.look import BLUE, FAINT, GOLD, GREEN, INK, RED, WHITE, Type, ink_on
from ...pictures.page import Anchor, Page, tidy
from ...pictures.placing import Patch, place_labels
from .geography import points, projection
from .land import COASTS, FRAME, SCOTLAND, ring, rounded, share

WIDTH = 940
COLOURS = {"royalist": RED, "parliament": BLUE, None: WHITE}
LANDS = ("#e4deea", "#d3e3c3", "#f3e7bf", "#f1d9c6", "#e6ead0", "#d5e5dc", "#ecd9dc")  # by region
ROAD = "#96805a"
_SEA, _SHORE, _ABROAD = "#d3e3ea", "#8fa9b3", "#e6e4dc"
_NAME, _COUNTER = Type(11), Type(10.5, WHITE, bold=True)
_TALLEST, _WIDEST_LABEL = 1200, 110


def draw_map(page: Page, board: Board, left: float) -> None:
    where, real, project = points(board), towns(KingCharles), projection(board)
    english = {area for area, position in board.positions.items() if real.get(area) == position}
    if 2 * len(english) <= len(where):  # somebody's own map, which our coast would not fit
        english = set()
    step = median([abs(where[link.a] - where[link.b]) for link in board.links] or [1]) or 1
    extent = [at + step * corner for area, at in where.items() if area not in english for corner in (1 + 1j, -1 - 1j)]
    extent += [project(corner) for corner in FRAME if english]
    low = complex(min(at.real for at in extent), min(at.imag for at in extent))
    size = complex(max(at.real for at in extent), max(at.imag for at in extent)) - low
    scale = min(WIDTH / size.real, _TALLEST / size.imag, 250 / step)
    origin = complex(left + (WIDTH - size.real * scale) / 2, page.y) - low * scale
    spots = {area: origin + at * scale for area, at in where.items()}
    frame = Patch(complex(left + WIDTH / 2, page.y + size.imag * scale / 2), WIDTH, size.imag * scale)

    def locate(position: Position) -> complex:
        return origin + project(position) * scale

    window = svg.Rect(x=tidy(left), y=tidy(page.y), width=WIDTH, height=tidy(frame.height), rx=8)
    with page.clipped("frame", [window]):
        page.box(left, page.y, WIDTH, frame.height, _SEA, radius=0)
        _land(page, board, spots, english, step * scale, locate)
    for link in board.links:
        road(page, spots[link.a], spots[link.b], rough=link.kind == "rough")
    _areas(page, board, spots, frame)
    page.y += frame.height + 6


def _land(
    page: Page,
    board: Board,
    spots: dict[str, complex],
    english: set[str],
    step: float,
    locate: Callable[[Position], complex],
) -> None:
    coasts = [rounded([*map(locate, coast)]) for coast in COASTS if english]
    coasts += [ring(at, step * (0.4 if english else 0.95)) for area, at in spots.items() if area not in english]
    for edge, weight in (("#c3d8e2", 14), (_SHORE, 2.5)):
        for coast in coasts:
            page.shape(coast, _ABROAD, edge, weight)
    regions = [region.id for region in board.regions]
    outline = [svg.Polygon(points=[svg.Point(tidy(at.real), tidy(at.imag)) for at in coast]) for coast in coasts]
    with page.clipped("land", outline):
        for area in board.areas:
            colour = LANDS[regions.index(area.region) % len(LANDS)]
            page.shape(share(spots[area.id], spots.values(), 3 * step), colour, colour)
        if english:
            page.shape(map(locate, SCOTLAND), _ABROAD, _SHORE)


def road(page: Page, start: complex, end: complex, *, rough: bool) -> None:
    page.line(start, end, "#5d4a2c" if rough else ROAD, 2 if rough else 1.6, dashed=rough)


def marker(page: Page, at: complex, control: str | None, fortress: int, *, economic: bool = False) -> float:
    """A town or a fortress, with its holder's initial. Returns its width."""
    colour, initial = COLOURS[control], (control or " ")[0].upper().strip()
    if economic:
        page.disc(at.real, at.imag, 16 if fortress else 11.5, GOLD, WHITE)
    if fortress:
        walls = (-11 + 9j, -11 - 11j, -6 - 11j, -6 - 7j, -2.5 - 7j, -2.5 - 11j)
        corners = [*walls, *(-corner.conjugate() for corner in reversed(walls))]
        page.shape([at + corner for corner in corners], colour, WHITE if control else FAINT)
    else:
        page.disc(at.real, at.imag, 7.5, colour, WHITE if control else FAINT)
    page.centred(
        at.real, at.imag + bool(fortress), f"{initial}{fortress or ''}", Type(9.5, ink_on(colour), bold=True), 19
    )
    return (22 if fortress else 15) + 8 * economic


def siege_ring(page: Page, at: complex, radius: float) -> None:
    page.disc(at.real, at.imag, radius, "none", INK, 3)


def reach_mark(page: Page, at: complex, points: int) -> None:
    page.badge(at.real, at.imag, str(points), GREEN, 7.5)


def counter(page: Page, patch: Patch, text: str, side: str) -> None:
    corner = patch.middle - complex(patch.width, patch.height) / 2
    page.box(corner.real, corner.imag, patch.width, patch.height, COLOURS[side], INK, radius=3)
    page.centred(patch.middle.real, patch.middle.imag, text, _COUNTER, patch.width - 4)


def _army(side: str, stack: StackView) -> str:
    """The commander goes by the longest word of his id: a wider counter would hide the roads."""
    words = ["▲" if side == "royalist" else "■"]
    if stack.generals:
        words.append(max(stack.generals[0].id.split("-"), key=len).title() + ("+" if len(stack.generals) > 1 else ""))
    return " ".join(words + ([str(stack.brigades)] if stack.brigades else []))


def _areas(page: Page, board: Board, spots: dict[str, complex], frame: Patch) -> None:
    reach = board.force.reach if board.force else {}
    besieged = {siege.area for siege in board.sieges}
    markers, marks = [], []
    for area in board.areas:
        at = spots[area.id]
        if area.id in besieged:
            siege_ring(page, at, 18)
        size = marker(page, at, area.control, area.fortress, economic=area.economic)
        markers.append(Patch(at, *[38 if area.id in besieged else size] * 2))
        if area.id in reach:
            marks.append(Patch(at + (1 - 1j) * (size / 2 + 1), 13, 13))
            reach_mark(page, marks[-1].middle, reach[area.id])
    armies: dict[str, list[tuple[str, str]]] = {area.id: [] for area in board.areas}
    for side in board.sides:
        for stack in side.stacks:
            armies[stack.area].append((side.side, _army(side.side, stack)))
    labels = [
        _Label(area.name or area.id, _NAME._replace(bold=area.id == board.capital, italic=area.port), armies[area.id])
        for area in board.areas
    ]
    wanted = [(at, label.size()) for at, label in zip(markers, labels, strict=True)]
    places = place_labels(wanted, marks, [(spots[link.a], spots[link.b]) for link in board.links], frame)
    for label, patch, town in zip(labels, places, markers, strict=True):
        label.draw(page, patch, town.middle)


class _Label(NamedTuple):
    """An area's name, with its armies under it, so that nobody need wonder where they stand."""

    name: str
    type: Type
    armies: Sequence[tuple[str, str]]  # each with its side

    def widths(self) -> list[float]:
        wanted = [self.type.width(self.name), *(_COUNTER.width(text) + 4 for _, text in self.armies)]
        return [min(width, _WIDEST_LABEL) for width in wanted]

    def size(self) -> tuple[float, float]:
        return max(self.widths()), 12 + 17 * len(self.armies)

    def draw(self, page: Page, patch: Patch, area: complex) -> None:
        aside, widths = (patch.middle - area).real, self.widths()
        lean = 0 if abs(aside) < patch.width / 2 else 1 if aside > 0 else -1
        edge, top = patch.middle.real - lean * patch.width / 2, patch.middle.imag - patch.height / 2
        anchors: tuple[Anchor, ...] = ("middle", "start", "end")
        with page.haloed():
            page.text(edge, top + 9.5, self.name, self.type, widths[0], anchors[lean])
        for row, (side, text) in enumerate(self.armies, 1):
            middle = complex(edge + lean * widths[row] / 2, top + 4 + 17 * row)
            counter(page, Patch(middle, widths[row], 15), text, side)
