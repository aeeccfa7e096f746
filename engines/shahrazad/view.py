"""What one seat may know. The fields are the JSON keys of `board`."""

from typing import TYPE_CHECKING

from msgspec import Struct

from .rules.scoring import verdict
from .rules.tableau import Spot, Tableau, spot, tableau

if TYPE_CHECKING:
    from .game import Shahrazad


class Board(Struct):
    rules: str
    colours: str
    column_limit: int
    round: int
    table: Tableau | None  # scored as it stands; None between rounds and at the end
    open_cells: list[Spot]
    finished: list[Tableau]
    removed: list[int]
    deck_size: int
    hand_sizes: list[int]
    known: list[list[int]]  # by seat, the tiles that a swap took into that hand
    owes_double: list[bool]
    hand: list[int] | None
    drawn: int | None
    unseen: list[int]  # in the deck or a partner's hand
    verdict: str | None


def build_board(game: "Shahrazad", seat: int | None) -> Board:
    state, colours, rules = game.state, game.colours, game.options.rules
    playing = bool(state.layout.cells)
    return Board(
        rules=rules,
        colours=colours,
        column_limit=game.limit,
        round=len(state.scores) + playing,
        table=tableau(state.layout.table(), colours, rules) if playing else None,
        open_cells=[spot(cell) for cell in state.open],
        finished=[tableau(layout.table(), colours, rules) for layout in state.finished],
        removed=state.removed[:],
        deck_size=len(state.deck),
        hand_sizes=[len(hand) for hand in state.hands],
        known=[[tile for tile in state.known if tile in hand] for hand in state.hands],
        owes_double=state.owes_double[:],
        hand=state.hands[seat - 1][:] if seat else None,
        drawn=state.drawn if seat in game.to_act else None,
        unseen=game.unseen(seat),
        verdict=None if game.to_act else verdict(sum(state.scores)),
    )
