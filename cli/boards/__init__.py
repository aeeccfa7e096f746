"""One module a game, each with `parts(view, move)`; and here, the look that they share.

`parts` yields every part of the board in reading order, from the view alone, and marks the target of the move, if any.
Every game calls its scores `scores`, and the viewer's hand `hand`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.text import Text

STRONG = "bold"
DIM = "dim"
GOOD = "green"
BAD = "red"
MARK, MARKED = "►", "bold reverse"  # the target of a highlighted move
SEAT_STYLES = ("cyan", "magenta", "yellow", "green", "blue", "red")  # by seat; never the only sign


def heading(title: str, detail: str, width: int) -> Text:
    """The line that opens a board, or a part of one."""
    line = Text.assemble(("── ", DIM), (title, STRONG), f" · {detail} " if detail else " ")
    if line.cell_len > width:
        line.rstrip()
        line.truncate(width, overflow="ellipsis")
    return line.append("─" * (width - line.cell_len), DIM)


def marked(text: Text | str, is_target: bool) -> Text:
    line = Text(text) if isinstance(text, str) else text
    return Text.assemble(MARK, line, style=MARKED) if is_target else line


def fit(text: str, cells: int) -> str:
    """The text padded, or cut with an ellipsis, to exactly so many terminal cells."""
    line = Text(text)
    line.truncate(cells, overflow="ellipsis", pad=True)
    return line.plain


def padded(text: Text, cells: int) -> Text:
    """The text with unstyled spaces after it, up to so many cells."""
    return Text.assemble(text, " " * (cells - text.cell_len))


def name_width(names: Sequence[str], most: int = 14) -> int:
    return min(most, max(map(cell_len, names)))


def column_titles(*titles: str) -> list[str | Text]:
    """The first row for `columns`."""
    return [Text(title, DIM) for title in titles]


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most so many terminal cells, broken at spaces. `textwrap` would count characters."""
    lines, used = [""], 0
    for gap, word in re.findall(r"(\s*)(\S+)", text, re.ASCII):
        used += len(gap) + cell_len(word)
        if used <= width:
            lines[-1] += " " * len(gap) + word
        else:
            lines += chop_cells(word, width) if cell_len(word) > width else [word]
            used = cell_len(lines[-1])
    return lines if lines[0] else lines[1:] or lines


def hanging(lead: str, text: str, width: int, style: str = "") -> Iterator[Text]:
    """The text wrapped beside its lead."""
    indent = cell_len(lead)
    for index, line in enumerate(wrap(text, max(width - indent, 10))):
        yield Text((" " * indent if index else lead) + line, style)


def flow(lead: Text | str, items: Iterable[Text | str], width: int, between: str = " │ ") -> Iterator[Text]:
    """Items beside a lead, with lines broken between them. Nothing is drawn if there are none."""
    line, empty = Text.assemble(lead), True
    indent = line.cell_len
    for item in items:
        text = Text(item) if isinstance(item, str) else item
        if not empty and line.cell_len + len(between) + text.cell_len <= width:
            line.append(between, DIM).append_text(text)
            continue
        for piece in [text] if indent + text.cell_len <= width else broken(text, max(width - indent, 10)):
            if not empty:
                yield line
                line = Text(" " * indent)
            line.append_text(piece)
            empty = False
    if not empty:
        yield line


def broken(text: Text, width: int) -> Iterator[Text]:
    """Break the text into lines as `wrap` would, and keep its styles."""
    at = 0
    for piece in wrap(text.plain, width):
        at = max(at, text.plain.find(piece, at))
        yield Text.assemble(text[at : at + len(piece)], style=text.style)
        at += len(piece)


def columns(rows: Sequence[Sequence[str | Text]], align: str, gap: int = 2) -> Iterator[Text]:
    """Rows in aligned columns; `align` has < or > for each. Far quicker to load than a Rich table."""
    cells = [[Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [max(row[column].cell_len for row in cells) for column in range(len(align))]
    for row in cells:
        line = Text()
        for cell, side, size in zip(row, align, widths, strict=True):
            padding = " " * (size - cell.cell_len)
            line.append_text(Text.assemble(*((cell, padding) if side == "<" else (padding, cell)), " " * gap))
        line.rstrip()
        yield line
