"""Unhappy King Charles!: every area at a glance, by region and without roads."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from ....engines.king_charles.view import AreaView, Board, RegionView
from ...boards import BAD, DIM, SEAT_STYLES, STRONG, flow, hanging, marked

STYLES = {"royalist": SEAT_STYLES[0], "parliament": SEAT_STYLES[1], None: DIM}
LETTERS = {"royalist": "R", "parliament": "P", None: "·"}
FLAGS = {"royalist": "▲", "parliament": "■"}
LEGEND = "R P · control  1-3 fortress  $ economic  + recruits  ▲ ■ troops  ! siege"
NARROWEST_PANEL = 24

Rows = Sequence[Sequence[str | None]]


def tally(region: RegionView) -> str:
    return f"R{region.royalist} P{region.parliament} need {region.needed}"


def all_areas(board: Board, target: str | None, width: int) -> Iterator[Text]:
    cells = {area.id: marked(area_label(board, area), area.id == target) for area in board.areas}
    bands: list[list[tuple[str, Rows]]] = [[(panel.region, panel.rows) for panel in band] for band in board.layout]
    laid_out = [region for band in bands for region, _ in band]
    bands += [[(region.id, [])] for region in board.regions if region.id not in laid_out]
    regions = {region.id: region for region in board.regions}
    for band in bands:
        for group in [band] if width // len(band) > NARROWEST_PANEL else [[panel] for panel in band]:
            size = (width + 1) // len(group) - 1
            panels = [_panel(board, regions[region], rows, cells, size) for region, rows in group]
            for index, parts in enumerate(zip_longest(*panels, fillvalue=Text())):
                line = Text()
                for column, part in enumerate(parts):
                    line.append(("│" if index else "┬") if column else "", DIM)
                    line.append_text(part).append(" " * (size - part.cell_len))
                yield line
    yield from hanging("", LEGEND, width, DIM)


def overview(board: Board, target: str | None, width: int) -> Iterator[Text]:
    """Each region's control, with its fortresses, armies and sieges."""
    armies = {stack.area for side in board.sides for stack in side.stacks}
    for region in board.regions:
        areas = [area for area in board.areas if area.region == region.id and (area.fortress or area.id in armies)]
        title = region.id.title() + (f" {FLAGS[region.control]}" if region.control else "")
        places = [marked(place_label(board, area), area.id == target) for area in areas]
        yield from flow(Text(f"{title:<10} ", STRONG), [Text(tally(region), STRONG), *places], width, "  ")
    yield from hanging("", "R P control  1-3 fortress  $ economic  ▲ ■ brigades  * general  ! siege", width, DIM)


def place_label(board: Board, area: AreaView) -> Text:
    """An area with its troops. One that nobody holds has no mark and no style, since a map's roads are dim."""
    letter, style = (LETTERS[area.control], STYLES[area.control]) if area.control else ("", "")
    label = Text(f"{letter}{area.fortress or ''} {area.id}{'$' if area.economic else ''}".lstrip(), style)
    for side in board.sides:
        for stack in side.stacks:
            if stack.area == area.id:
                troops = f"{FLAGS[side.side]}{stack.brigades}{'*' if stack.generals else ''}"
                label.append(troops, f"{STRONG} {STYLES[side.side]}")
    if any(siege.area == area.id for siege in board.sieges):
        label.append("!", f"{STRONG} {BAD}")
    return label


def area_label(board: Board, area: AreaView) -> Text:
    troops = [side.side for side in board.sides for stack in side.stacks if stack.area == area.id]
    marks = ("$" if area.economic else "") + ("+" if area.control in area.recruit else "")
    style = STYLES[area.control]
    label = Text(f"{LETTERS[area.control]}{area.fortress or ''} {area.id}{marks}", style)
    for side in troops:
        label.append(FLAGS[side], f"{STRONG} {STYLES[side]}")
    if any(siege.area == area.id for siege in board.sieges):
        label.append("!", f"{STRONG} {BAD}")
    return label


def _panel(board: Board, region: RegionView, rows: Rows, cells: dict[str, Text], width: int) -> list[Text]:
    counts = tally(region)
    owner = f" {FLAGS[region.control]}" if region.control else ""
    title = Text.assemble(("─ " if width > 30 else "", DIM), (region.id.title() + owner, STRONG), f" {counts} ")
    title.append("─" * (width - title.cell_len), DIM)
    title.truncate(width)
    placed = {area for row in rows for area in row}
    others = [area.id for area in board.areas if area.region == region.id and area.id not in placed]
    across = max(1, width // 16)
    rows = [*rows, *(others[first : first + across] for first in range(0, len(others), across))]
    return [title, *(line for row in rows for line in _row([cells[area] if area else None for area in row], width))]


def _row(cells: Sequence[Text | None], width: int) -> Iterator[Text]:
    """Put each label at its share of the width, nudged aside by its neighbours. Too many for one line take two."""
    present = [(index, cell) for index, cell in enumerate(cells) if cell]
    needed = sum(cell.cell_len + 1 for _, cell in present) - 1
    if needed > width and len(present) > 1:
        half = present[len(present) // 2][0]
        yield from _row([*cells[:half], *[None] * (len(cells) - half)], width)
        yield from _row([*[None] * half, *cells[half:]], width)
        return
    line = Text()
    for index, cell in present:
        start = min(index * width // len(cells) + (not index), width - needed)
        line.append(" " * max(start - line.cell_len, 1 if line else 0)).append_text(cell)
        needed -= cell.cell_len + 1
    line.truncate(width)
    yield line
