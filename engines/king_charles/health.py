"""Whether the war has campaigns and great battles, or only towns that change hands."""

from collections import Counter
from typing import TYPE_CHECKING, ClassVar, cast

from ..health import Count, Counts, Health, Measure, events_of, share_of
from .rules.campaign import USES

if TYPE_CHECKING:
    from .game import KingCharles


class KingCharlesHealth(Health["KingCharles"]):
    measures: ClassVar = {
        "most_captures": Measure("Captures of a game's most-taken area"),
        "raids": Measure("Card plays that are raids", is_share=True),
        "battle_size": Measure("Brigades a side in battle"),
        "capital_besieged": Measure("Games with the capital besieged", is_share=True),
    }
    kind_slots = ("USE",)
    item_kinds = ("play * event", "combat *")  # for any other use, one card is as good as another of its value

    def first_mover(self, game: "KingCharles") -> int | None:
        return next((event.seat for event in events_of(game, "played")), None)

    def counts(self, game: "KingCharles") -> Counts:
        sizes = [cast(int, event.facts["brigades"]) for event in events_of(game, "arrayed")]
        return {
            "most_captures": Count(max(_areas(game, "control", "raided").values(), default=0)),
            "raids": share_of([event.facts["use"] == USES["raid"] for event in events_of(game, "played")]),
            "battle_size": Count(sum(sizes), len(sizes)),
            "capital_besieged": Count(game.pack.capital in _areas(game, "besieged")),
        }


def _areas(game: "KingCharles", *types: str) -> Counter[str]:
    """How many events of these types befell each area."""
    return Counter(area for event in events_of(game, *types) for area in game.ids_in("area", event.facts.get("area")))
