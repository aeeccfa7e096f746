"""`make recording`: a lesson as a real terminal shows it, as an animated SVG with no script."""

import sys
from html import escape
from itertools import accumulate, groupby
from pathlib import Path

from .player import Player

COMMAND = "turnpipe suzie-q learn"
# Keys, the text that shows that they have been answered, and the seconds for which that frame stays.
SCRIPT = [
    ("", "Type a number", 6), ("950", "me> 950", 1.5), ("\r", "taken back", 4), ("882", "me> 882", 1.5),
    ("\r", "What happened", 4), ("\r", "Block him", 6), ("677", "me> 677", 1.5), ("\r", "Press Enter", 7),
]  # fmt: skip
CELL, LINE, MARGIN = 8.4, 18, 12
INK, PAPER = "#e6edf3", "#161b22"
COLOURS = {"red": "#ff7b72", "green": "#56d364", "brown": "#e3b341", "blue": "#79c0ff", "magenta": "#d2a8ff"}
COLOURS["cyan"] = "#56d4dd"


def frame(screen):
    for row in range(screen.lines):
        cells, y = [screen.buffer[row][column] for column in range(screen.columns)], MARGIN + LINE * row
        for (colour, bold, reverse), run in groupby(enumerate(cells), lambda cell: _look(cell[1])):
            columns, same = zip(*run, strict=True)
            text, x, width = "".join(cell.data for cell in same), MARGIN + CELL * columns[0], CELL * len(columns)
            if reverse:
                yield f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{LINE}" fill="{colour}"/>'
            if text.strip():
                look = f'fill="{PAPER if reverse else colour}" font-weight="{"bold" if bold else "normal"}"'
                yield f'<text x="{x:.1f}" y="{y + 14}" textLength="{width:.1f}" {look}>{escape(text)}</text>'


def _look(cell):
    return COLOURS.get(cell.fg, INK), cell.bold, cell.reverse


def record():
    player, frames = Player(COMMAND), []
    ends = list(accumulate(seconds for *_, seconds in SCRIPT))
    for (keys, text, seconds), end in zip(SCRIPT, ends, strict=True):
        player.press(keys, text)
        times = f"0;{(end - seconds) / ends[-1]:.4f};{end / ends[-1]:.4f}"
        timing = f'calcMode="discrete" values="0;1;0" keyTimes="{times}" dur="{ends[-1]}s" repeatCount="indefinite"'
        shown = 0 if frames else 1  # in a viewer that plays no animation
        frames += [f'<g opacity="{shown}"><animate attributeName="opacity" {timing}/>', *frame(player.screen), "</g>"]
    player.leave()
    size = f"{2 * MARGIN + CELL * 80:.0f} {2 * MARGIN + LINE * 24}"
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" style="white-space: pre"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" xml:space="preserve" {font}>'
    return "\n".join([opening, f'<rect width="100%" height="100%" rx="6" fill="{PAPER}"/>', *frames, "</svg>", ""])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(record(), encoding="utf-8")
