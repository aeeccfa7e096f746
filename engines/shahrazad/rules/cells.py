"""The table's geometry (section 2). A cell (c, r) is one number, so that cells sort by column and then by row."""

from bisect import bisect
from collections.abc import Collection
from functools import cache

STRIDE = 128
_FIRST_COLUMN = 26 + 12  # c = 0, far enough along to keep every cell positive, and lettered m
START = _FIRST_COLUMN * STRIDE + 50  # S2.5

# Steps to the six touching cells (S2.4).
LEFT = (-STRIDE - 1, -STRIDE + 1)
RIGHT = (STRIDE - 1, STRIDE + 1)
TOUCHING = (*LEFT, -2, 2, *RIGHT)

Table = dict[int, int]  # the tile in each occupied cell


def letter(column: int) -> str:
    return "abcdefghijklmnopqrstuvwxyz"[column % 26]


@cache
def cell_name(cell: int) -> str:
    return f"{letter(cell // STRIDE)}{cell % STRIDE}"


def find_cell(name: str, near: Collection[int]) -> int | None:
    """The place with this name that is nearest to the table, whether or not a tile can stand there."""
    digits = name[1:]
    if not ("a" <= name[0] <= "z" and digits.isascii() and digits.isdigit() and len(digits) < 3):
        return None
    leftmost = min(near) // STRIDE - 2
    return (leftmost + (ord(name[0]) - ord("a") - leftmost) % 26) * STRIDE + int(digits)


def open_cells(cells: Collection[int], limit: int) -> list[int]:
    """Where a tile can be placed, in order (S2.1 to S2.3)."""
    columns = [cell // STRIDE for cell in cells]
    full = {column for column in set(columns) if columns.count(column) >= limit}
    around = {cell + step for cell in cells for step in TOUCHING}.difference(cells)
    return sorted([cell for cell in around if cell // STRIDE not in full])


def fill(cell: int, cells: list[int], empty: list[int], limit: int) -> list[int]:
    """`open_cells`, given what they were before `cell` joined the ascending `cells`."""
    around = {*empty, *[cell + step for step in TOUCHING]}.difference(cells)
    top = cell - cell % STRIDE
    for start in (top - STRIDE, top, top + STRIDE):
        if bisect(cells, start + STRIDE) - bisect(cells, start) >= limit:
            around = {each for each in around if not start < each < start + STRIDE}
    return sorted(around)


def groups(cells: Collection[int]) -> list[list[int]]:
    """The cells in wholes that touch, leftmost first."""
    found, rest = [], set(cells)
    while rest:
        group = [min(rest)]
        rest.remove(group[0])
        for cell in group:
            for step in TOUCHING:
                if cell + step in rest:
                    rest.remove(cell + step)
                    group.append(cell + step)
        found.append(group)
    return found
