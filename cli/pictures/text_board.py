"""For a game with no picture of its own: the board that a terminal would show."""

from rich.terminal_theme import TerminalTheme

from ...engines.seats import labels
from ...saves.view import View
from ..boards.rendering import make_console
from ..boards.screen import board_lines
from ..terminal import WIDEST

_COLOURS = [
    (110, 118, 129), (255, 123, 114), (86, 211, 100), (227, 179, 65),
    (121, 192, 255), (210, 168, 255), (86, 212, 221), (230, 237, 243),
]  # fmt: skip
_THEME = TerminalTheme((22, 27, 34), (230, 237, 243), _COLOURS)

# Rich's own template fetches a font from the web.
_TEMPLATE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" xml:space="preserve">
<style>
.{unique_id}-matrix {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: {char_height}px }}
text {{ white-space: pre }}
.{unique_id}-title {{ font-family: sans-serif; font-size: 18px; font-weight: bold }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def text_picture(view: View) -> str:
    console = make_console(WIDEST, colour=True, record=True)
    for part in board_lines(view, None, commands=False):
        console.print(part)
    viewer = labels(view.players)[view.seat - 1] if view.seat else "a spectator"
    title = f"{view.game}, as {viewer} sees it"
    return console.export_svg(title=title, theme=_THEME, code_format=_TEMPLATE, font_aspect_ratio=0.602, unique_id="b")
