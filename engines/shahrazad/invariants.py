"""What holds after every move."""

from typing import TYPE_CHECKING

from ..errors import ensure
from .options import DEFAULT_COLOURS, TILES, TOP_SCORE
from .rules.cells import STRIDE, groups, open_cells

if TYPE_CHECKING:
    from .game import Shahrazad


def check_invariants(game: "Shahrazad") -> None:
    state, cells = game.state, game.state.layout.cells
    held = [tile for hand in state.hands for tile in hand]
    ensure(set(state.known) <= set(held), "S7.3", "a tile is known to be in a hand, and is not")
    ensure(0 <= sum(state.scores) <= TOP_SCORE, "S6.6", "the total is out of range")
    ensure(sorted(game.colours) == sorted(DEFAULT_COLOURS), "S1.1", "the colours are not those of the box")
    if not cells:
        ensure(not state.unplaced, "S4.8", "the round ended with tiles left")
        return
    everywhere = state.deck + held + state.layout.tiles + state.removed
    ensure(sorted(everywhere) == list(range(TILES)), "S9.1", "a tile appeared or vanished")
    ensure(cells == sorted(set(cells)) and len(groups(cells)) == 1, "S9.1", "the table is not one whole")
    ensure(state.open == open_cells(cells, game.limit), "S2.1", "the open cells are out of date")
    columns = [cell // STRIDE for cell in cells]
    ensure(max(map(columns.count, columns)) <= game.limit, "S2.2", "a column is over its limit")
    ensure(not any((cell // STRIDE + cell) % 2 for cell in cells), "S2.4", "a tile is off the grid")
    for seat, (hand, owes) in enumerate(zip(state.hands, state.owes_double, strict=True), 1):
        if seat not in game.to_act:
            ensure(not state.deck or len(hand) == 2 + owes, "S9.2", "a hand is the wrong size")
            ensure(not owes or len(hand) >= 2, "S9.2", "a double turn cannot be played")
