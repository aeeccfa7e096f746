"""Whether the voyage is a choice, and whether every action is worth taking."""

from collections import Counter
from typing import TYPE_CHECKING, ClassVar

from ..health import Count, Counts, Health, Measure, events_of, share_of
from .state import ACTIONS

if TYPE_CHECKING:
    from .game import Zhanguo


class ZhanguoHealth(Health["Zhanguo"]):
    measures: ClassVar = {
        "elixir_finished": Measure("Seats that finish the elixir track", is_share=True),
        "sailed_in_round_1": Measure("Share of the track sailed in round 1", is_share=True),
        "commonest_opening": Measure("Commonest play of round 1", is_share=True),
        "rarest_action": Measure("Rarest Court action", is_share=True, pick=min),
    }
    kind_slots = ("ACTION",)
    item_kinds = ("start *", "place *", "alchemy *", "unify *")

    def __init__(self, game: "Zhanguo") -> None:
        super().__init__(game)
        self._early_ships: list[int] = []
        self._early_plays = Counter[str]()

    def watch(self, game: "Zhanguo") -> None:
        if game.state.round > 1 and not self._early_ships:
            self._early_ships, self._early_plays = _ships(game), _plays(game)

    def first_mover(self, game: "Zhanguo") -> int | None:
        return next(events_of(game, "began-round")).seat

    def counts(self, game: "Zhanguo") -> Counts:
        end, plays = len(game.pack.track) - 1, _plays(game)
        return {
            "elixir_finished": share_of([ship == end for ship in _ships(game)]),
            "sailed_in_round_1": Count(sum(self._early_ships), end * game.player_count),
            "commonest_opening": self._early_plays,
            "rarest_action": {action: plays[action] for action in ACTIONS},
        }


def _ships(game: "Zhanguo") -> list[int]:
    return [player.ship for player in game.state.players[: game.player_count]]


def _plays(game: "Zhanguo") -> Counter[str]:
    """How often the families, and not Li Si, have unified and taken each Court action."""
    plays = (event for event in events_of(game, "went-to-court", "unified") if (event.seat or 0) <= game.player_count)
    return Counter(str(event.facts.get("action", "unify")) for event in plays)
