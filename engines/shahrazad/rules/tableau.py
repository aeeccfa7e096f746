"""A table as people see it: named cells, why each tile is face down, and how the score adds up."""

from msgspec import Struct

from ...words import counted, listed
from ..options import COLOURS, TILES
from .cells import LEFT, RIGHT, START, STRIDE, Table, cell_name
from .scoring import Score, in_order, reached, score_table


class Spot(Struct):
    cell: str
    column: int  # c of rule S2.4
    row: int
    tile: int | None = None
    colour: str | None = None
    flipped: str | None = None  # why scoring turns it face down


class Tableau(Struct):
    tiles: list[Spot]
    score: Score


def spot(cell: int) -> Spot:
    return Spot(cell_name(cell), cell // STRIDE - START // STRIDE, cell % STRIDE)


def tableau(table: Table, colours: str, rules: str) -> Tableau:
    score = score_table(table, colours, rules)
    from_left = reached(in_order(table), min(table) // STRIDE, LEFT)
    spots = []
    for cell, tile in sorted(table.items()):
        place = spot(cell)
        place.tile, place.colour = tile, COLOURS[colours[tile]]
        if tile in score.out_of_order:
            lower = [table[cell + step] for step in RIGHT if table.get(cell + step, TILES) < tile]
            place.flipped = f"is higher than the {listed(lower)} on its right"
        elif tile in score.off_path:
            place.flipped = f"has no path to the {'right' if cell in from_left else 'left'}most column"
        spots.append(place)
    return Tableau(spots, score)


def arithmetic(score: Score) -> str:
    """`black 1 + yellow 5 + blue 5 + red 7 - 4 face down = 14`."""
    text = " + ".join(f"{colour} {size}" for colour, size in score.groups.items())
    total = sum(score.groups.values())
    if score.rules == "osprey":
        text += f" - {len(score.face_down)} face down" * bool(score.face_down)
        text += f" - {counted(score.gaps, 'gap')}" * bool(score.gaps)
        total -= len(score.face_down) + score.gaps
    return f"{text} = {total}" + ", which counts as 0" * (total < 0)
