"""Tiles and options (section 1)."""

from typing import Annotated, Literal

from msgspec import Meta

from ..errors import UsageError
from ..options import Options
from ..words import whole_number

TILES = 22
TOP_SCORE = 2 * TILES  # S6.6
COLOURS = {"k": "black", "y": "yellow", "b": "blue", "r": "red"}
_COUNTS = {"k": 4, "y": 5, "b": 6, "r": 7}  # S1.1
DEFAULT_COLOURS = "brbrbkrbbkrbrkyrkryyyy"  # S1.3
SHUFFLED = "shuffled"  # S1.5


class ShahrazadOptions(Options, frozen=True):
    rules: Annotated[
        Literal["basic", "osprey"], Meta(description="The rule set. Owners of the boxed game want osprey.")
    ] = "basic"
    start: Annotated[
        Literal["random", "10"], Meta(description="The first tile of round one; 10 makes the game easier.")
    ] = "random"
    colours: Annotated[
        str, Meta(description="The colours of tiles 0 to 21: k is black, y yellow, b blue and r red. Or shuffled.")
    ] = DEFAULT_COLOURS

    def check(self) -> None:
        """That the colours are known, as a real table's must be."""
        if len(self.colours) != TILES or any(self.colours.count(each) != n for each, n in _COUNTS.items()):
            raise UsageError(
                "bad-option",
                "colours takes a letter for each of tiles 0 to 21: 4 k, 5 y, 6 b and 7 r (rule S1.4).",
                "S1.4",
                remedy=f"The default is {DEFAULT_COLOURS}. A new game also takes {SHUFFLED}.",
            )


def coloured_tile(word: str) -> int | None:
    """The number of a tile written as the board shows it, such as `12r`."""
    return whole_number(word[:-1]) if word[-1:] in COLOURS else None


def column_limit(players: int) -> int:
    """S2.2."""
    return 4 if players == 1 else 3
