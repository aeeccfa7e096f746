"""Rich's text as a string, with or without colours."""

import io
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Span, Text

if TYPE_CHECKING:
    from rich.console import Console, RenderableType


def make_console(columns: int, *, colour: bool, record: bool = False) -> "Console":
    """A console that draws into a string, and reads nothing into the text it is given."""
    from rich.console import Console

    return Console(
        file=io.StringIO(),
        width=columns,
        height=25,
        color_system="standard" if colour else None,
        force_terminal=colour,
        force_jupyter=False,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
        record=record,
    )


def render(parts: Iterable["RenderableType"], columns: int, *, colour: bool = False) -> str:
    console = make_console(columns, colour=colour)
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and bool(part.no_wrap))
    assert isinstance(console.file, io.StringIO)
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines())


def render_lines(lines: Iterable[Text], *, colour: bool = False) -> str:
    """Render lines that are laid out already. Loading a Rich console would add a tenth to the cost of a move."""
    return "\n".join(_coloured(line) if colour else line.plain.rstrip() for line in lines)


def _coloured(line: Text) -> str:
    text = line.plain.rstrip()
    spans = [span for span in (Span(0, len(text), line.style), *line.spans) if span.style]
    cuts = sorted({0, len(text), *(cut for span in spans for cut in span[:2] if cut < len(text))})
    pieces = []
    for start, end in pairwise(cuts):
        styles = " ".join([str(style) for first, last, style in spans if first <= start < last])
        pieces.append(Style.parse(styles).render(text[start:end]) if styles else text[start:end])
    return "".join(pieces)
