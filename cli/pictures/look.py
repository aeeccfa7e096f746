"""The colours and the type that every picture shares."""

from typing import NamedTuple
from unicodedata import normalize

from rich.cells import cell_len

from ...engines.arithmetic import added

PAPER, WHITE, WASH, RULE = "#f8f4ea", "#fffefb", "#ece5d3", "#d3c9b1"
INK, FAINT, NIGHT = "#27231d", "#6d6555", "#2c3442"
RED, BLUE, GREEN, GOLD, PURPLE, TEAL = "#b8352b", "#285ea6", "#2d7742", "#dca621", "#7a469c", "#15777e"
SEAT_COLOURS = (TEAL, "#ad3571", "#b35c0e", GREEN, BLUE, RED)  # as at the terminal, and never the only sign
FONTS = "Helvetica Neue, Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif"

# The reader's font is unknown, so text is measured as the widest of those above would set it: in ems, at most.
_EMS = {
    letter: ems
    for letters, ems in (
        ("ijl'", 0.28), (" .,:;fI|·/", 0.34), ("rt()[]-!\"J", 0.41), ("cszkvxy?*", 0.58),
        ("abdeghnopqu0123456789$FLPTYES_", 0.64), ("ABCKRVXZ", 0.7), ("DGHNOQU&", 0.79), ("w#+<=>^~×", 0.84),
    )
    for letter in letters
}  # fmt: skip
_WIDEST, _BOLDER = 1.05, 1.15


class Type(NamedTuple):
    size: float = 13
    colour: str = INK
    bold: bool = False
    italic: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def coloured(self, colour: str) -> "Type":
        return self._replace(colour=colour)

    def width(self, text: str) -> float:
        ems = added(_EMS.get(letter) or _WIDEST * bool(cell_len(letter)) for letter in normalize("NFD", text))
        return ems * self.size * (_BOLDER if self.bold else 1)

    def fitting(self, text: str, width: float) -> int:
        """How many of the text's characters fit."""
        used = 0.0
        for index, letter in enumerate(text):
            used += self.width(letter)
            if used > width + 0.01:
                return index
        return len(text)

    def fit(self, text: str, width: float) -> tuple[str, "Type"]:
        """A little smaller if that is enough, or else cut short as well."""
        if self.width(text) <= width:
            return text, self
        smaller = self._replace(size=self.size * max(0.75, width / self.width(text)))
        if smaller.fitting(text, width) == len(text):
            return text, smaller
        return text[: smaller.fitting(text, width - smaller.width("…"))].rstrip() + "…", smaller

    def wrap(self, text: str, width: float, most: int = 12) -> list[str]:
        """The last of `most` lines takes all that is left, for `fit` to cut."""
        lines: list[str] = []
        while text := text.strip():
            end = max(1, self.fitting(text, width)) if len(lines) < most - 1 else len(text)
            if end < len(text) and " " in text[: end + 1]:
                end = text.rindex(" ", 0, end + 1)
            lines.append(text[:end])
            text = text[end:]
        return lines


BODY, STRONG = Type(), Type(bold=True)
SMALL, NOTE = Type(11.5), Type(11.5, FAINT)
LARGE = Type(17, bold=True)


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white."""
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in bytes.fromhex(colour[1:]))


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE
