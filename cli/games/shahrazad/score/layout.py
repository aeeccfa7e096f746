"""A real table, typed in a column at a time (section 8)."""

import re

from .....engines.errors import UsageError
from .....engines.shahrazad.options import TILES
from .....engines.shahrazad.rules.cells import START, STRIDE, Table, groups
from .....engines.words import quote, whole_number

_TILE = re.compile(r"([0-9]{1,9})([kybr]?)")
_EMPTY_CELL = re.compile(r'([,;])[\s"]*+\1|\t[ "]*+\t')
_TALLEST = 2 * TILES  # in half-rows, of any table that touches


def _fault(column: int | None, text: str, remedy: str = "") -> UsageError:
    where = f"Column {column}" if column else "The layout"
    return UsageError("bad-layout", f"{where} {text} (rule S8.4). {remedy}".rstrip(), "S8.4")


def read_layout(text: str, colours: str, limit: int) -> tuple[Table, str]:
    """The table, and the colours with its overrides (S8.2). Raises `UsageError`, naming the column."""
    painted = list(colours)
    places: dict[int, tuple[int, int]] = {}  # each tile's column and half-row
    tops: list[int] = []
    for column, line in enumerate(filter(None, map(str.strip, re.split(r"[/\n]", text.lower()))), 1):
        head, colon, rest = line.partition(":")
        top = whole_number(head.strip())
        if not colon or not top:
            wanted = f"must begin with its top tile's half-row, from 1 up, as in '2: 0 1', not {quote(line)}"
            raise _fault(column, wanted, "If that is a note, put # before it." if line[0].isalpha() else "")
        if tops and (top - tops[-1]) % 2 == 0:
            raise _fault(column, f"starts at {top} and the one before at {tops[-1]}: they must differ by an odd number")
        tops.append(top)
        if _EMPTY_CELL.search(rest):
            raise _fault(column, "has an empty cell", "Write . there for a hole, or take the cell out.")
        tokens = re.findall(r'[^\s,;"]+', rest)
        for index, token in enumerate(tokens):
            if token != ".":
                tile, colour = _read_tile(column, token)
                if tile in places:
                    raise _fault(column, f"has tile {tile}, which was already given in column {places[tile][0]}")
                places[tile] = column, top + 2 * index
                painted[tile] = colour or painted[tile]
        _check_column(column, tokens, limit)
    if not places:
        raise _fault(None, "has no columns", "Type a line for each, such as '2: 0 1 / 1: 2 4 3'.")
    return _as_table(places), "".join(painted)


def _read_tile(column: int, token: str) -> tuple[int, str]:
    found = _TILE.fullmatch(token)
    if not found:
        remedy = "Write 9, or 9k for a colour (k, y, b, r), or . for a hole."
        raise _fault(column, f"has {quote(token)}, which is no tile", remedy)
    if int(found[1]) >= TILES:
        raise _fault(column, f"has tile {found[1]}, but the tiles are 0 to {TILES - 1}")
    return int(found[1]), found[2]


def _check_column(column: int, tokens: list[str], limit: int) -> None:
    tiles = len(tokens) - tokens.count(".")
    if not tiles:
        raise _fault(column, "is empty")
    if "." in (tokens[0], tokens[-1]):
        raise _fault(column, f"{'starts' if tokens[0] == '.' else 'ends'} with a hole: . belongs only between tiles")
    if tiles > limit:
        raise _fault(column, f"has {tiles} tiles, and the limit for this many players is {limit}")


def _as_table(places: dict[int, tuple[int, int]]) -> Table:
    """Only relative heights matter (S8.3), so the first tile goes where a round starts."""
    first_row = next(iter(places.values()))[1]
    table = {}
    for tile, (column, row) in places.items():
        if abs(row - first_row) > _TALLEST:
            raise _apart(column, tile)
        table[START + (column - 1) * STRIDE + row - first_row] = tile
    wholes = sorted(groups(table), key=len, reverse=True)
    if len(wholes) > 1:
        tile = table[wholes[1][0]]
        raise _apart(places[tile][0], tile)
    return table


def _apart(column: int, tile: int) -> UsageError:
    return _fault(column, f"has tile {tile}, which does not touch the rest of the table", "Check the half-rows.")
