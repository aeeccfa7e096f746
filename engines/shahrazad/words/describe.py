"""Tiles, colours and cells in plain English."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...words import listed, whole_number
from ..options import COLOURS, DEFAULT_COLOURS, TILES, coloured_tile
from ..rules.cells import cell_name, find_cell

if TYPE_CHECKING:
    from ..game import Shahrazad

_TERMS = {
    "win, score, if scored now": "There is no winner, only a score, of 44 at most. In each of two rounds, each "
    "colour's largest group of face-up tiles earns a point a tile (S5.6).",
    "deck, to come": "The tiles that are still to be drawn, or are in a partner's hand. Their order is hidden.",
    "open, cell, open cell, place": "`place TILE CELL` puts a tile on an open cell: one that touches a tile, in a "
    "column with room (S2.1).",
    "column": "A column holds at most 4 tiles with one player, and 3 with two (S2.2).",
    "flip, flipped, would flip, face up, face down, in order, out of order": "At scoring a tile flips face down if it "
    "is out of order, being higher than one that it touches on its right, or is on no path. It then scores nothing "
    "(S5.1).",
    "path": "A path is a line of touching face-up tiles, from the leftmost column to the rightmost (S5.3).",
    "swap, double, double turn, owes": "A swap changes a tile in your hand for one on the table. You then owe a "
    "double turn: two placements, and no swap (S4.2).",
    "gap": "A gap is an empty cell with tiles above and below it. By the osprey rules it costs a point (S5.9).",
    "basic, osprey": "The two rule sets. By basic you draw and then play. By osprey you play and then draw, lose "
    "points for flipped tiles and gaps, and keep a column for round two (S7.4).",
    "tile, colour": "The tiles are numbered 0 to 21, and each has one of four colours. `12r` is the red 12.",
    "group, point, total": "A group is face-up tiles of one colour that touch. Each colour's largest earns a point a "
    "tile, and the total adds up both rounds (S5.6).",
    "table": "The table is the tiles placed so far, in columns that are offset by half a tile.",
    "hand, holds": "Your hand is the tiles that you may place or swap. A partner sees only those that you took from "
    "the table.",
    "round, out of the game": "A round is scored when its last tile is placed. Tiles that flip in the first are out of "
    "the game, and the second is played with the rest (S6.1).",
    "keep": "By the osprey rules, `keep` and a column's letter leaves its face-up tiles on the table for round two "
    "(S6.4).",
}


class ShahrazadGlossary(Glossary["Shahrazad", None]):
    def ids(self) -> Sequence[str]:
        return [*map(str, range(TILES)), *COLOURS.values()]

    def terms(self) -> dict[str, str]:
        return _TERMS

    def card(self, name: str) -> tuple[str, str]:
        return name, ""

    def describe(self, name: str) -> str | None:
        return _describe(name, DEFAULT_COLOURS)

    def describe_in_play(self, game: "Shahrazad", name: str, seat: int | None) -> str | None:
        state, table = game.state, game.state.layout.table()
        if table and name and (cell := find_cell(name, table)) is not None:
            if cell in table:
                return f"{name} holds the {table[cell]}. {_describe(str(table[cell]), game.colours)}"
            return f"A tile {'can' if cell in state.open else 'cannot'} be placed at {name} now."
        text, tile = _describe(name, game.colours), _tile(name)
        if text is None or tile is None or not table:
            return text
        places = {each: f"at {cell_name(cell)}" for cell, each in table.items()}
        places |= {each: f"in {who}'s hand" for who, hand in zip(game.names, state.hands, strict=True) for each in hand}
        places |= dict.fromkeys(game.unseen(seat), "still to come") | dict.fromkeys(state.removed, "out of the game")
        return f"{text} It is {places[tile]}."


def _tile(name: str) -> int | None:
    return coloured_tile(name) if name[-1:] in COLOURS else whole_number(name)


def _describe(name: str, colours: str) -> str | None:
    def tiles_of(colour: str) -> list[int]:
        return [tile for tile in range(TILES) if COLOURS[colours[tile]] == colour]

    name = COLOURS.get(name, name)
    if name in COLOURS.values():
        return f"The {name} tiles are {listed(tiles_of(name))}. Their largest face-up group scores a point a tile."
    tile = _tile(name)
    if tile is None or tile >= TILES:
        return None
    colour = COLOURS[colours[tile]]
    return f"Tile {tile} is {colour}, like {listed(each for each in tiles_of(colour) if each != tile)}."
