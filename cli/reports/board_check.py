"""What `verify` asks of a board."""

import orjson
from msgspec import to_builtins
from rich.cells import cell_len

from ...saves.view import View
from ..analysis.conformance.demands import demand
from ..boards.rendering import render_lines
from ..boards.screen import board_lines, fits, parts_of
from ..terminal import WIDEST, encode

_WINDOW = 24


def check_board(view: View) -> str:
    """Returns it as it is printed."""
    names = [part.name for part in parts_of(view)]
    demand(len(set(names)) == len(names), "two parts of the board have one name")
    demand(fits(view, WIDEST, _WINDOW - 1), f"the parts that MUST be seen do not fit a window of {WIDEST}x{_WINDOW}")
    text = render_lines(board_lines(view, None))
    demand(max(map(cell_len, text.splitlines())) <= WIDEST, f"the board is wider than {WIDEST} columns")
    data = orjson.dumps(to_builtins(view)).decode()
    ours = set(text) - set(data) - {"?"}  # names and pack text are the users' own
    demand(b"?" not in encode("".join(ours), None), "the board draws with a character that has no ASCII form")
    return text
