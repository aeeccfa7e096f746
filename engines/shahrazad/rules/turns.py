"""Turns: placing, swapping, the double turn and the draw (section 4)."""

from bisect import bisect, insort
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ...steps import Choice, Reason
from ...words import counted, listed, quote, spaced, whole_number
from ..options import COLOURS, coloured_tile
from .cells import LEFT, RIGHT, STRIDE, TOUCHING, cell_name, fill, find_cell, letter

if TYPE_CHECKING:
    from ..game import Shahrazad


@cache
def _spellings(verb: str, tile: int) -> dict[int, str]:
    """Moves by cell, spelt once each: listing them is most of a playout's cost."""

    class Spellings(dict[int, str]):
        def __missing__(self, cell: int) -> str:
            return self.setdefault(cell, f"{verb} {tile} {cell_name(cell)}")

    return Spellings()


class Turn(Choice["Shahrazad"]):
    all_forms = ("place TILE CELL", "swap TILE CELL")

    owed: int  # placements left in a double turn; 0 in an ordinary one

    def prompt(self, game: "Shahrazad") -> str:
        if self.owed and game.state.drawn is not None:
            return "Double turn: place the tile just drawn, and then any other"
        if self.owed:
            return f"Double turn: place the {'first' if self.owed == 2 else 'second'} of two tiles"
        tile = "a tile" if game.state.drawn is None else "the tile just drawn"
        return f"Place {tile}, or swap" if self.swappable(game) else "Place the last tile in hand"

    def forms(self, game: "Shahrazad") -> Sequence[str]:
        return self.all_forms if self.swappable(game) else self.all_forms[:1]

    def placeable(self, game: "Shahrazad") -> list[int]:
        state = game.state
        return state.hands[self.seat - 1] if state.drawn is None else [state.drawn]  # S4.3 to S4.5

    def swappable(self, game: "Shahrazad") -> list[int]:
        hand = game.state.hands[self.seat - 1]
        return hand if not self.owed and len(hand) >= 2 else []  # S4.7

    def moves(self, game: "Shahrazad", seat: int) -> Sequence[str]:
        cells, empty = game.state.layout.cells, game.state.open
        moves: list[str] = []
        for tile in self.placeable(game):
            moves += map(_spellings("place", tile).__getitem__, empty)
        for tile in self.swappable(game):
            moves += map(_spellings("swap", tile).__getitem__, cells)
        return moves

    def apply(self, game: "Shahrazad", seat: int, move: str) -> None:
        state = game.state
        layout, hand = state.layout, state.hands[seat - 1]
        verb, tile, cell = parse(game, move)
        if game.cited is not None:
            self._cite(game, verb, cell)
        hand.remove(tile)
        if tile in state.known:
            state.known.remove(tile)
        state.drawn = None
        index = bisect(layout.cells, cell)
        if verb == "swap":
            taken, layout.tiles[index - 1] = layout.tiles[index - 1], tile
            insort(hand, taken)
            insort(state.known, taken)
            text = "{who} swaps the {tile} for the {taken} at {cell}, and owes a double turn"
            game.tell("swapped", seat, "S4.2", text, tile=tile, taken=taken, cell=cell_name(cell))
        else:
            layout.cells.insert(index, cell)
            layout.tiles.insert(index, tile)
            state.open = fill(cell, layout.cells, state.open, game.limit)
            game.tell("placed", seat, "S4.1", "{who} places the {tile} at {cell}", tile=tile, cell=cell_name(cell))
        if self.owed == 2:
            game.cite("S4.6")
            game.push(Turn(seat, 1))
            return
        state.owes_double[seat - 1] = verb == "swap"
        if game.options.rules == "osprey":
            draw(game, seat, "S4.3")
        pass_turn(game, seat)

    def _cite(self, game: "Shahrazad", verb: str, cell: int) -> None:
        column = [each for each in game.state.layout.cells if each // STRIDE == cell // STRIDE]
        if verb == "swap":
            game.cite("S7.3")
        elif column and column[0] < cell < column[-1]:
            game.cite("S2.3")
        if game.options.rules == "basic" and (verb == "swap" or game.state.drawn is None):
            game.cite("S4.5")

    def explain(self, game: "Shahrazad", seat: int, move: str) -> str:
        verb, tile, cell = parse(game, move)
        table, colours = game.state.layout.table(), game.colours
        lower = [table[cell + step] for step in RIGHT if table.get(cell + step, tile) < tile]
        higher = [table[cell + step] for step in LEFT if table.get(cell + step, tile) > tile]
        kin = sorted(
            table[cell + s] for s in TOUCHING if cell + s in table and colours[table[cell + s]] == colours[tile]
        )
        notes = [f"takes the {table[cell]} into your hand and owes a double turn"] if verb == "swap" else []
        notes += [f"would flip, being higher than the {listed(lower)} on its right"] if lower else []
        notes += [f"would flip the {listed(higher)} on its left"] if higher else []
        notes += [] if lower or higher else ["in order"]
        notes += [f"touches the {COLOURS[colours[tile]]} {listed(kin)}"] if kin else []
        return "; ".join(notes)

    def misfit(self, game: "Shahrazad", seat: int, move: str) -> Reason:
        if move.split()[0] == "keep":
            return Reason("A column is kept only between the rounds of an osprey game", "S6.3", "Place a tile.")
        example = game.moves(seat)[0]
        return Reason(f"{quote(move)} is not a move", "S4.9", f"Name a tile and then a cell, as in: {example}")

    def refusal(self, game: "Shahrazad", seat: int, move: str) -> Reason | None:
        verb, word, name = move.split()
        tile, cell = whole_number(word), find_cell(name, game.state.layout.cells)
        if verb == "swap" and self.owed:
            return Reason("A swap is followed by a double turn of two placements", "S4.2", "Place a tile.")
        if verb == "swap" and not self.swappable(game):
            return Reason("A last tile cannot be swapped", "S4.7", "Place it.")
        if cell is not None and (number := coloured_tile(word)) is not None:
            return Reason("A move names a tile without its colour", "S4.9", f"Write {verb} {number} {name}")
        if tile is None or cell is None:
            return self.misfit(game, seat, move)
        if reason := self._tile_refusal(game, verb, tile) or _cell_refusal(game, verb, cell):
            return reason
        if move != _spellings(verb, tile)[cell]:
            return Reason("Numbers are written without leading zeros", "S4.9")
        return None

    def _tile_refusal(self, game: "Shahrazad", verb: str, tile: int) -> Reason | None:
        hand = game.state.hands[self.seat - 1]
        if tile not in hand:
            return Reason(f"The {tile} is not in your hand", "S4.1", f"You hold: {spaced(hand)}")
        if verb == "place" and tile not in self.placeable(game):
            remedy = f"Place the {game.state.drawn}" + (f", or swap the {tile}." if self.swappable(game) else " first.")
            if self.owed:
                return Reason("Under the basic rules a double turn begins with the tile just drawn", "S4.5", remedy)
            return Reason("Under the basic rules a placement uses the tile just drawn", "S4.4", remedy)
        return None


def _cell_refusal(game: "Shahrazad", verb: str, cell: int) -> Reason | None:
    """`State.open` keeps the cells that this allows for a placement."""
    cells, name, column = game.state.layout.cells, cell_name(cell), cell // STRIDE
    remedy = f"Open cells: {spaced(map(cell_name, game.state.open))}"
    if verb == "swap":
        remedy = f"Tiles stand at: {spaced(map(cell_name, cells))}"
    if (column + cell) % 2:
        parity = "odd" if column % 2 else "even"
        return Reason(f"There is no cell {name}: the rows of column {letter(column)} are {parity}", "S2.4", remedy)
    if verb == "swap":
        return None if cell in cells else Reason(f"There is no tile at {name} to swap with", "S4.1", remedy)
    if cell in cells:
        return Reason(f"{name} already holds a tile", "S4.1", remedy)
    if sum(each // STRIDE == column for each in cells) >= game.limit:
        return Reason(f"Column {letter(column)} is full, with {counted(game.limit, 'tile')}", "S2.2", remedy)
    if not any(cell + step in cells for step in TOUCHING):
        return Reason(f"{name} touches no tile", "S2.1", remedy)
    return None


def parse(game: "Shahrazad", move: str) -> tuple[str, int, int]:
    """A legal move's verb, tile and cell."""
    return _parse(move, game.state.layout.cells[0] // STRIDE)


@lru_cache(maxsize=1 << 14)
def _parse(move: str, leftmost: int) -> tuple[str, int, int]:
    verb, tile, name = move.split()
    cell = find_cell(name, [leftmost * STRIDE])
    assert cell is not None
    return verb, int(tile), cell


def draw(game: "Shahrazad", seat: int, rule: str) -> int | None:
    state = game.state
    if not state.deck:
        return None
    tile = game.chance.draw(state.deck, 0)
    insort(state.hands[seat - 1], tile)
    game.tell("drew", seat, rule, "{who} draws a tile", private="{who} draws the {tile}", reveals=True, tile=tile)
    return tile


def begin_turn(game: "Shahrazad", seat: int) -> None:
    if game.options.rules == "basic":
        game.state.drawn = draw(game, seat, "S4.4")
    game.push(Turn(seat, 2 * game.state.owes_double[seat - 1]))


def pass_turn(game: "Shahrazad", seat: int) -> None:
    """To the next seat with a tile to play; with none, the round is over."""
    state, partner = game.state, seat % game.player_count + 1
    if state.deck or state.hands[partner - 1]:
        begin_turn(game, partner)
    elif state.hands[seat - 1]:
        game.cite("S4.7")
        begin_turn(game, seat)
    else:
        game.cite("S4.8")
        game.end_round(partner)
