"""Unhappy King Charles!: a part of the map, with its roads, in a window of any size."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from math import inf

from rich.text import Text

from ....engines.king_charles.view import AreaView, Board
from ...boards import DIM, GOOD, STRONG, fit, wrap
from ...boards.diagram import Diagram, Line, draw_diagram
from .areas import place_label
from .geography import Neighbours, hops, neighbours, points

LEGEND = "R P control  1-3 fortress  $ economic  ▲ ■ brigades  * general  ! siege  ┄┄ rough  (2) in reach"
_MOST_AREAS = 30


def draw_map(board: Board, place: str, width: int, height: int, highlight: str | None = None) -> list[Text]:
    """A region, or the neighbourhood of an area, in at most so many lines.

    The last lines say which links are not drawn. Of a region too large for the window, the part round the
    highlighted area, or the force, or else its middle, is shown.
    """
    links, where = neighbours(board), points(board)
    wanted, fewest = _wanted(board, links, where, place, highlight)
    areas = {area.id: area for area in board.areas}
    labels = {id: _label(board, areas[id], id == highlight) for id in wanted}
    for count in [*range(len(wanted), max(fewest, 12), -3), *range(min(len(wanted), max(fewest, 12)), 0, -1)]:
        whole = place not in links and count == len(wanted)
        shown = {id: labels[id] for id in wanted[:count]}
        sizes = {id: label.cell_len for id, label in shown.items()}
        lead = f"Part of {place}. " if place not in links and not whole else ""
        notes = wrap(lead + _notes(links, shown, []), width)
        # Fewer areas are better than a tangle, though a region is worth a few crossings.
        most_faults = inf if count <= fewest else count // (6 if place in links else 2 if whole else 3)
        for _ in range(2):  # again, if links that could not be drawn need another line of words
            # For the last few areas, the words give way to the drawing.
            room = height - (min(len(notes), height // 3) if count <= fewest else len(notes))
            diagram = draw_diagram(sizes, where, _lines(board, shown), width, room, most_faults)
            if diagram is None:
                break
            notes = wrap(lead + _notes(links, shown, diagram.missed), width)
            if diagram.height + len(notes) <= height or count <= fewest:
                return [*diagram.rows(shown), *_cut(notes, width, height - diagram.height)]
    return [Text(fit("No room for the map.", width).rstrip(), DIM)][:height]


def draw_country(board: Board, width: int, height: int, highlight: str | None) -> list[Text]:
    """Every area, or nothing if they do not fit. The last line says which links are not drawn."""
    labels, where = {area.id: _label(board, area, False) for area in board.areas}, points(board)
    places = tuple((id, label.cell_len, where[id]) for id, label in labels.items())
    diagram = _country(places, tuple(_lines(board, labels)), width, height - 1)
    if diagram is None:
        return []
    if highlight:  # in capitals, since brackets would shift the roads
        labels[highlight] = Text(labels[highlight].plain.upper(), "reverse")
    notes = wrap(_notes(neighbours(board), labels, diagram.missed), width)
    return [*diagram.rows(labels), *_cut(notes, width, height - diagram.height)]


@lru_cache(maxsize=2)  # finding the roads is slow, and `play` draws the board for every key
def _country(
    places: Sequence[tuple[str, int, complex]], lines: Sequence[Line], width: int, height: int
) -> Diagram | None:
    sizes, where = {id: size for id, size, _ in places}, {id: point for id, _, point in places}
    return draw_diagram(sizes, where, lines, width, height, len(sizes) // 3)


def _wanted(
    board: Board, links: Neighbours, where: dict[str, complex], place: str, highlight: str | None
) -> tuple[list[str], int]:
    """The areas to draw, the most wanted first, and how many of them matter more than the words below."""
    if place in links:
        centre, among = place, list(links)
    else:
        among = [area.id for area in board.areas if area.region == place]
        middle = sum(where[id] for id in among) / len(among)
        likely = (highlight, board.force and board.force.area, min(among, key=lambda id: abs(where[id] - middle)))
        centre = next(id for id in likely if id in among)
    away = hops(links, centre)
    first = {centre, *links[centre]}
    if highlight in among:  # with a way to it
        back = hops(links, highlight)
        step = centre
        while step != highlight:
            step = min(links[step], key=back.__getitem__)
            first.add(step)
    reach = board.force.reach if board.force and board.force.area == centre else {}
    among.sort(key=lambda id: (away[id], abs(where[id] - where[centre])))
    among.sort(key=lambda id: (id not in (centre, highlight), id not in first, id not in reach))
    if place in links:
        among = [id for id in among if id in first or id in reach or away[id] <= 3][:_MOST_AREAS]
    return among[: 2 * _MOST_AREAS], len(first.intersection(among))


def _label(board: Board, area: AreaView, highlighted: bool) -> Text:
    label = place_label(board, area)
    if board.force and area.id in board.force.reach:
        label.append(f"({board.force.reach[area.id]})", f"{STRONG} {GOOD}")
    return Text.assemble("[", label, "]", style="reverse") if highlighted else label


def _lines(board: Board, shown: Container[str]) -> list[Line]:
    reach = {board.force.area, *board.force.reach} if board.force else set()
    return [
        Line(link.a, link.b, link.kind == "rough", GOOD if {link.a, link.b} <= reach else DIM)
        for link in board.links
        if link.a in shown and link.b in shown
    ]


def _notes(links: Neighbours, shown: dict[str, Text], missed: Iterable[Line]) -> str:
    def named(a: str, b: str) -> str:
        return b + (" (rough)" if links[a][b] else "")

    undrawn = [f"{line.a} to {named(line.a, line.b)}" for line in missed]
    leaving = [
        f"{id} to {', '.join(beyond)}"
        for id in shown
        if (beyond := [named(id, b) for b in links[id] if b not in shown])
    ]
    return f"Not drawn: {'; '.join(undrawn + leaving)}." if undrawn or leaving else ""


def _cut(notes: Sequence[str], width: int, height: int) -> list[Text]:
    lines = [line for line in notes if line]
    if len(lines) > height > 0:
        more = "; more: describe AREA"
        last = lines[height - 1][: max(0, width - len(more))].rpartition(" ")[0].removesuffix(" to").rstrip(",;")
        lines[height - 1] = (last + more).lstrip("; ")[:width]
    return [Text(line, DIM) for line in lines[:height]]
