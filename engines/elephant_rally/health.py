"""Whether the elephants push, and whether the race is still open at halfway."""

from typing import TYPE_CHECKING, ClassVar

from ..health import Count, Counts, Health, Measure, events_of

if TYPE_CHECKING:
    from .game import ElephantRally


class ElephantRallyHealth(Health["ElephantRally"]):
    measures: ClassVar = {
        "pushes": Measure("Pushes a player"),
        "no_push": Measure("Races without a push", is_share=True),
    }
    item_kinds = ("play *",)

    def progress(self, game: "ElephantRally") -> float:
        return max(game.scores())

    def halfway(self, game: "ElephantRally") -> float:
        return game.course.length / 2

    def first_mover(self, game: "ElephantRally") -> int | None:
        return game.state.first

    def counts(self, game: "ElephantRally") -> Counts:
        pushes = sum(bool(event.facts["pushed"]) for event in events_of(game, "moved"))
        return {"pushes": Count(pushes, game.player_count), "no_push": Count(not pushes)}
