"""Each elephant's chance of winning."""

from math import exp, sqrt
from typing import TYPE_CHECKING

from ...arithmetic import added
from ...strategy import weighed
from ..pack import GREEN
from ..rules.course import AHEAD
from .heuristic import rate
from .road import road
from .weights import A_TURN, COLUMNS

if TYPE_CHECKING:
    from ..game import ElephantRally


def standing(game: "ElephantRally", seat: int, *, moving: bool) -> tuple[float, dict[str, float]]:
    """The columns that a seat can count on, and the features that add to them. If it is `moving`, its turn is rated."""
    state, count = game.state, game.player_count
    space, hand = state.pieces.elephants[seat - 1], state.hands[seat - 1]
    progress, _, gained, _ = road(game.course, state.pieces, space)
    columns = progress - A_TURN * ((seat - game.active_seat()) % count / count)
    features = {"detour": space // AHEAD - progress, "cobra": state.chips[seat - 1] == 0}
    if not moving:
        return columns, features | {"stuck": not gained, "no_cards": not hand}
    features["par"] = 1
    for card in map(game.pack.cards.__getitem__, hand):
        value = 1 if card.effect else card.points - (3.5 if card.colour == GREEN else 5.3)
        name = card.effect or "points_in_hand"
        features[name] = features.get(name, 0) + value
    return columns + max(rate(game, seat)), features


def chances(game: "ElephantRally", mover: int | None = None) -> list[float]:
    """Each seat's chance of winning. If `mover` is beginning a turn, that turn and that hand are weighed too."""
    state, course, count = game.state, game.course, game.player_count
    if not all(state.pieces.elephants):
        return [1 / count] * count
    standings = [standing(game, seat, moving=seat == mover) for seat in range(1, count + 1)]
    fronts = [columns + weighed(COLUMNS, features) for columns, features in standings]
    best = max(fronts)
    spread = 0.75 * sqrt(max(course.length - best, 0) + 6)  # a lead is safer near the line
    weights = [exp((front - best) / spread) for front in fronts]
    return [weight / added(weights) for weight in weights]
