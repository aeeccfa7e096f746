"""Where every tile is."""

from msgspec import Struct

from .rules.cells import Table


class Layout(Struct):
    """The tiles on a table, in the order of their cells."""

    cells: list[int]
    tiles: list[int]

    def table(self) -> Table:
        return dict(zip(self.cells, self.tiles, strict=True))


class State(Struct, omit_defaults=True):
    layout: Layout
    open: list[int]  # the cells where a tile can go, kept up move by move since finding them is slow
    deck: list[int]  # drawn from the front
    hands: list[list[int]]  # each ascending
    owes_double: list[bool]
    known: list[int]  # tiles that all saw a swap take into a hand (S7.3)
    drawn: int | None  # in basic, the tile that a placement must use (S4.4)
    removed: list[int]
    finished: list[Layout]  # the rounds that have been scored
    scores: list[int]
    colours: str = ""  # only where they were shuffled (S1.5)

    @property
    def unplaced(self) -> int:
        return len(self.deck) + sum(map(len, self.hands))
