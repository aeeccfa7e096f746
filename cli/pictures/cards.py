"""Cards, and the tiles and panels that look like them: a coloured head, and text that sets the height."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engines.arithmetic import added
from ...engines.words import plain
from .look import RULE, WHITE, Type, ink_on
from .page import GAP, MARGIN, Page

PAD = 8
_TITLE = Type(12.5, bold=True)


class Card(NamedTuple):
    title: str
    colour: str
    texts: Sequence[tuple[str, Type]] = ()
    corner: str = ""  # a figure, in a disc
    foot: float = 0  # room left for the caller to draw in

    def title_lines(self, width: float) -> list[str]:
        """A long word is set smaller rather than broken."""
        title = plain(self.title)
        longest = max(map(_TITLE.width, title.split()), default=0)
        return _TITLE.wrap(title, max(self.title_room(width), min(longest, 1.33 * self.title_room(width))), 3)

    def title_room(self, width: float) -> float:
        return width - 2 * PAD - 22 * bool(self.corner)

    def head(self, width: float) -> float:
        return max(1, len(self.title_lines(width))) * _TITLE.leading + 11

    def height(self, width: float) -> float:
        texts = [len(type.wrap(plain(text), width - 2 * PAD)) * type.leading + 3 for text, type in self.texts if text]
        return self.head(width) + added(texts) + self.foot + PAD + 2

    def draw(self, page: Page, x: float, y: float, width: float, height: float | None = None) -> None:
        head = self.head(width)
        page.box(x, y, width, height or self.height(width), WHITE, RULE)
        page.box(x, y, width, head, self.colour)
        page.box(x, y + head - 6, width, 6, self.colour, radius=0)
        for index, line in enumerate(self.title_lines(width)):
            baseline = y + 18 + index * _TITLE.leading
            page.text(x + PAD, baseline, line, _TITLE.coloured(ink_on(self.colour)), self.title_room(width))
        if self.corner:
            page.badge(x + width - 15, y + 13.5, self.corner, WHITE)
        y += head + 5
        for text, type in self.texts:
            if text:
                y = page.paragraph(x + PAD, y, text, type, width - 2 * PAD) + 3


def deal(
    page: Page, cards: Sequence[Card], across: int, x: float = MARGIN, width: float | None = None
) -> list[complex]:
    """Lay cards out in even rows. Returns the top left corner of each one's foot."""
    lefts, size = page.columns(across, x, width)
    feet = []
    for first in range(0, len(cards), across):
        row = cards[first : first + across]
        height = max(card.height(size) for card in row)
        for left, card in zip(lefts, row, strict=False):
            card.draw(page, left, page.y, size, height)
            feet.append(complex(left + PAD, page.y + height - PAD - card.foot))
        page.y += height + GAP
    return feet
