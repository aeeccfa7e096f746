"""Tiles, colours and cells in plain English."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...words import listed, whole_number
from ..options import COLOURS, DEFAULT_COLOURS, TILES, coloured_tile
from ..rules.cells import cell_name, find_cell

if TYPE_CHECKING:
    from ..game import Shahrazad


class ShahrazadGlossary(Glossary["Shahrazad", None]):
    def ids(self) -> Sequence[str]:
        return [*map(str, range(TILES)), *COLOURS.values()]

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
