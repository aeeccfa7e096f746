"""How bots judge a position."""

from typing import TYPE_CHECKING

from turnpipe.engines.arithmetic import added
from turnpipe.engines.strategy import Strategy

if TYPE_CHECKING:
    from .game import Toy


class ToyStrategy(Strategy["Toy"]):
    def estimate(self, game: "Toy") -> list[float]:
        """Each seat's chance of winning: the fewer points it still needs, the better."""
        nearness = [1 / max(game.options.goal - score, 1) for score in game.scores()]
        return [each / added(nearness) for each in nearness]  # `sum` rounds differently from one Python to the next
