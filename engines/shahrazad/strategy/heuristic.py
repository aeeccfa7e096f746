"""Playing to a plan: send each tile home, park one whose home is out of reach, and swap it out later."""

from typing import TYPE_CHECKING

from ..options import TILES
from ..rules.cells import START, STRIDE, TOUCHING, Table
from ..rules.rounds import Keep, survivors
from ..rules.scoring import score_table
from ..rules.turns import Turn
from .plan import ideal, lay_over, plan_for

if TYPE_CHECKING:
    from ..game import Shahrazad

# What a move is worth. These only rank moves.
_HOME = 10.0  # placing a tile where the plan wants it
_OPENS = 0.6  # for each home that a placement brings within reach
_NEARER = 1.0  # and more if that home's tile is in hand
_FAR = 0.5  # for each column between a parked tile and its home
_LATE = 3.0  # and more as the deck runs out
_WASTE = 8.0  # parking a tile that could go home
_TIED = 6.0  # parking where the owner is already down, so that no draw will free the cell
_STRAY = 20.0  # placing outside the plan
_REPAIR = 9.0  # swapping a tile into its home
_STRANDED = 5.0  # for each tile of the double turn that could then go home
_SHUFFLE = 12.0  # any other swap


def _tiles_in_round(game: "Shahrazad") -> tuple[int, ...]:
    return tuple(tile for tile in range(TILES) if tile not in game.state.removed)


def current_plan(game: "Shahrazad") -> Table:
    layout = game.state.layout
    frozen = tuple(zip(layout.cells, layout.tiles, strict=True))
    return plan_for(frozen, _tiles_in_round(game), game.colours, game.limit)


def rate_turn(game: "Shahrazad", turn: Turn, plan: Table) -> list[float]:
    """In the order of the legal moves."""
    state, options = game.state, game.options
    table, hand = state.layout.table(), state.hands[turn.seat - 1]
    empty = state.open
    if state.unplaced == 1:
        return [score_table({**table, cell: hand[0]}, game.colours, options.rules).score for cell in empty]
    homes = {tile: cell for cell, tile in plan.items()}
    unreached = plan.keys() - table.keys() - set(empty)
    opens = {cell: sum(cell + step in unreached for step in TOUCHING) if unreached else 0 for cell in empty}
    ready = {tile for tile in hand if homes[tile] in opens}
    lateness = _LATE / (1 + len(state.deck))
    ratings = []
    for tile in turn.placeable(game):
        home = homes[tile]
        for cell in empty:
            if cell not in plan:
                ratings.append(-_STRAY)
                continue
            rating = _OPENS * opens[cell]
            if cell == home:
                rating += _HOME
            else:
                apart = abs(cell // STRIDE - home // STRIDE)
                rating -= (_FAR + lateness) * apart + _WASTE * (tile in ready)
                rating -= _TIED * (plan[cell] in state.layout.tiles)
            rating += _NEARER * sum(
                homes[other] in unreached and homes[other] - cell in TOUCHING for other in hand if other != tile
            )
            ratings.append(rating)
    for tile in turn.swappable(game):
        for cell, taken in table.items():
            if cell != homes[tile]:
                ratings.append(-_SHUFFLE - _HOME * (plan.get(cell) == taken))
            else:
                placeable = len(ready - {tile}) + (homes[taken] in opens)
                ratings.append(_REPAIR + _STRANDED * (min(placeable, 2) - 1))
    return ratings


def rate_keep(game: "Shahrazad", keep: Keep) -> list[float]:
    """A column that is already as the next plan wants it, and near its middle."""
    tiles = tuple(sorted(survivors(game)))
    model = ideal(tiles, game.colours, game.limit)
    ratings = []
    for kept in keep.columns(game).values():
        agreement, plan = lay_over(model, {START + 2 * index: tile for index, tile in enumerate(kept)})
        off_centre = abs((min(plan) // STRIDE + max(plan) // STRIDE) / 2 - START // STRIDE)
        ratings.append(3 * agreement - 2 * len(kept) - off_centre)
    return ratings


def play_round_out(game: "Shahrazad") -> None:
    """To the end of this round, by the plan as it now stands."""
    rounds, plan = len(game.state.scores), None
    while game.to_act and len(game.state.scores) == rounds and isinstance(turn := game.decision, Turn):
        plan = plan or current_plan(game)
        ratings = rate_turn(game, turn, plan)
        game.apply(turn.seat, game.moves(turn.seat)[ratings.index(max(ratings))])
