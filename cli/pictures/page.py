"""A picture being drawn, from the top down. All text passes through `Page.text`, which fits it and escapes it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Literal

import svg

from ...engines.seats import labels
from ...engines.words import listed, plain
from ...saves.view import View
from .look import BODY, FAINT, FONTS, INK, NIGHT, NOTE, PAPER, RULE, SEAT_COLOURS, WASH, WHITE, Type, ink_on

MARGIN, GAP = 24, 10
_BANNER = 64

Anchor = Literal["start", "middle", "end"]


def tidy(number: float) -> float:
    """Short in the file, and the same on every machine."""
    rounded = round(number, 1)
    return int(rounded) if rounded == int(rounded) else rounded


class Page:
    """A picture that is drawn from the top down. `y` is where the next part begins."""

    def __init__(self, view: View, title: str, detail: str, width: int) -> None:
        self.view, self.width, self.inner = view, width, width - 2 * MARGIN
        self.names = labels(view.players)
        self.elements: list[svg.Element] = []
        self.y: float = _BANNER + 18
        viewer = f"as {self.names[view.seat - 1] if view.seat else 'a spectator'} sees it"
        self.title = f"{title}, {viewer}"
        self.box(0, 0, width, _BANNER, NIGHT, radius=0)
        self.text(MARGIN, 31, title, Type(22, WHITE, bold=True), self.inner * 0.6)
        self.text(MARGIN, 51, detail, BODY.coloured(WASH), self.inner)
        self.text(width - MARGIN, 30, viewer, Type(13, WASH, italic=True), self.inner * 0.35, "end")

    def text(self, x: float, y: float, text: str, type: Type, width: float, anchor: Anchor = "start") -> float:
        """One line, on the baseline `y`. Returns the width that it takes."""
        text, type = type.fit(plain(text), width)
        if text:
            self.elements.append(
                svg.Text(
                    x=tidy(x),
                    y=tidy(y),
                    text=escape(text, quote=False),
                    font_size=int(type.size * 10) / 10,
                    fill=type.colour,
                    font_weight="bold" if type.bold else None,
                    font_style="italic" if type.italic else None,
                    text_anchor=None if anchor == "start" else anchor,
                )
            )
        return type.width(text)

    def centred(self, x: float, y: float, text: str, type: Type, width: float) -> None:
        self.text(x, y + type.size * 0.36, text, type, width, "middle")

    def paragraph(self, x: float, top: float, text: str, type: Type, width: float) -> float:
        """Returns its bottom."""
        for line in type.wrap(plain(text), width):
            self.text(x, top + type.size, line, type, width)
            top += type.leading
        return top

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        edge: str | None = None,
        *,
        radius: float = 6,
        weight: float = 1,
        dashed: bool = False,
    ) -> None:
        box = svg.Rect(x=tidy(x), y=tidy(y), width=tidy(width), height=tidy(height), rx=tidy(radius) or None, fill=fill)
        if edge:
            box.stroke, box.stroke_width, box.stroke_dasharray = edge, weight, [4, 4] if dashed else None
        self.elements.append(box)

    def disc(self, x: float, y: float, radius: float, fill: str, edge: str | None = None, weight: float = 1) -> None:
        self.elements.append(
            svg.Circle(
                cx=tidy(x), cy=tidy(y), r=tidy(radius), fill=fill, stroke=edge, stroke_width=(edge and weight) or None
            )
        )

    def line(self, start: complex, end: complex, colour: str, weight: float = 1, *, dashed: bool = False) -> None:
        line = svg.Line(x1=tidy(start.real), y1=tidy(start.imag), x2=tidy(end.real), y2=tidy(end.imag))
        line.stroke, line.stroke_width, line.stroke_dasharray = colour, weight, [2, 5] if dashed else None
        self.elements.append(line)

    def shape(self, corners: Iterable[complex], fill: str, edge: str | None = None, weight: float = 1) -> None:
        points = [svg.Point(tidy(each.real), tidy(each.imag)) for each in corners]
        self.elements.append(svg.Polygon(points=points, fill=fill, stroke=edge, stroke_width=weight if edge else None))

    def badge(self, x: float, y: float, text: str, colour: str, radius: float = 10) -> None:
        self.disc(x, y, radius, colour, WHITE)
        self.centred(x, y, text, Type(radius * 1.15, ink_on(colour), bold=True), radius * 1.8)

    def piece(self, x: float, y: float, seat: int, radius: float = 10) -> None:
        self.badge(x, y, str(seat), SEAT_COLOURS[seat - 1], radius)

    def player(self, x: float, y: float, seat: int, width: float) -> None:
        """A seat's piece and name, centred on `y`."""
        self.piece(x + 11, y, seat, 11)
        self.text(x + 28, y + 5, self.names[seat - 1], Type(15, SEAT_COLOURS[seat - 1], bold=True), width - 28)

    def heading(self, title: str, detail: str = "", x: float = MARGIN, width: float | None = None) -> None:
        width = width or self.inner
        used = self.text(x, self.y + 20, title, Type(15, bold=True), width) + GAP
        if detail:
            self.text(x + width, self.y + 20, detail, NOTE, width - used, "end")
        self.line(complex(x, self.y + 27), complex(x + width, self.y + 27), RULE)
        self.y += 37

    def note(self, text: str, type: Type = NOTE, x: float = MARGIN, width: float | None = None) -> None:
        self.y = self.paragraph(x, self.y, text, type, width or self.inner) + 4

    def columns(self, count: int, x: float = MARGIN, width: float | None = None) -> tuple[list[float], float]:
        """The left edges of so many equal columns, and their width."""
        size = ((width or self.inner) + GAP) / count - GAP
        return [x + index * (size + GAP) for index in range(count)], size

    @contextmanager
    def behind(self) -> Iterator[None]:
        """What is drawn inside goes under all the rest: for a ground whose size is known only afterwards."""
        above, self.elements = self.elements, []
        yield
        self.elements += above

    @contextmanager
    def clipped(self, name: str, outline: Sequence[svg.Element]) -> Iterator[None]:
        outside, self.elements = self.elements, []
        yield
        inside = svg.G(clip_path=f"url(#{name})", elements=self.elements)
        self.elements = [*outside, svg.ClipPath(id=name, elements=list(outline)), inside]

    @contextmanager
    def haloed(self) -> Iterator[None]:
        """Text drawn inside has a pale outline, which keeps it clear of the lines under it."""
        outside, self.elements = self.elements, []
        yield
        halo = {"stroke": PAPER, "stroke-width": "3", "stroke-opacity": "0.85", "paint-order": "stroke"}
        self.elements = [*outside, svg.G(extra=halo, elements=self.elements)]

    def finish(self) -> str:
        """The whole file, closed by what comes next in the game."""
        view, top = self.view, self.y + GAP
        lead = "Game over" if view.over else f"{listed(self.names[seat - 1] for seat in view.to_act)} to move"
        self.y = top + GAP
        self.note(lead, Type(15, INK, bold=True))
        self.note(view.result or view.prompt, BODY.coloured(FAINT))
        height = round(self.y + GAP)
        with self.behind():
            self.box(0, 0, self.width, height, PAPER, radius=0)
            self.box(0, top, self.width, height - top, WASH, radius=0)
        root = svg.SVG(
            width=self.width,
            height=height,
            viewBox=svg.ViewBoxSpec(0, 0, self.width, height),
            extra={"role": "img", "font-family": FONTS, "stroke-linejoin": "round", "stroke-linecap": "round"},
            elements=[svg.Title(text=escape(plain(self.title), quote=False)), *self.elements],
        )
        return root.as_str().replace("><", ">\n<") + "\n"
