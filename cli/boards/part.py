"""A part of a board: its name, and its forms, each with a priority for the decision at hand."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from rich.text import Text

from . import DIM, broken

Draw = Callable[[int], Iterable[Text | str]]  # given a width, the lines

# The lower the number, the sooner a form is given room.
MUST = 0  # in view at 80x24, whatever happens
NEEDED = 10  # to make this decision well
USEFUL = 20
SPARE = 30
ASKED = 40  # only for `show --part`


class Canvas(Struct):
    """A form that fills a box: at least so many lines, and any that are left over below it.

    It is a closer look at what other parts tell, so the whole board does without it.
    """

    lines: int
    draw: Callable[[int, int], Iterable[Text]]  # given a width and a height


class Part:
    """Forms go from the briefest to the fullest. One that draws nothing is neither shown nor missed."""

    def __init__(self, name: str, *forms: tuple[int, Draw | Canvas], wide: bool = False) -> None:
        self.name, self.forms = name, forms
        self.wide = wide  # never beside another part

    def in_full(self, width: int, height: int) -> list[Text]:
        """The lines of the fullest form. Only a canvas keeps to the height."""
        form = self.forms[-1][1]
        return lines_of(form.draw(width, height) if isinstance(form, Canvas) else form(width), width)

    def page(self, width: int, height: int) -> list[Text]:
        """The part in full, or a word that it is empty, for somebody who has asked for it."""
        return self.in_full(width, height) or [Text(f"Nothing is in {self.name} now.", DIM)]


def lines_of(drawn: Iterable[Text | str], width: int) -> list[Text]:
    """Break lines to the width. One marked `no_wrap` is left to the terminal."""
    lines: list[Text] = []
    for each in drawn:
        line = Text(each) if isinstance(each, str) else each
        for piece in line.split() if "\n" in line.plain else [line]:
            lines += [piece] if piece.cell_len <= width or line.no_wrap else broken(piece, width)
    return lines
