"""Whether cards other than Characters are played, and whether every seat gets a Prime into the story."""

from typing import TYPE_CHECKING, ClassVar

from ..health import Counts, Health, Measure, events_of, share_of

if TYPE_CHECKING:
    from .game import Oz


class OzHealth(Health["Oz"]):
    measures: ClassVar = {
        "events_and_effects": Measure("Plays that are Events or Effects", is_share=True),
        "no_prime": Measure("Seats that never play a Prime", is_share=True),
    }
    item_kinds = ("play *", "equip *", "use *")

    def progress(self, game: "Oz") -> float:
        return game.state.round

    def halfway(self, game: "Oz") -> float:
        return game.state.round // 2 + 1

    def counts(self, game: "Oz") -> Counts:
        kinds = {each: card.kind for card in game.pack.cards for each in card.ids()}
        seats = range(1, game.player_count + 1)
        plays = [
            (event.seat, kinds[game.ids_in("card", event.facts["card"])[0]])
            for event in events_of(game, "played")
            if event.seat in seats
        ]
        return {
            "events_and_effects": share_of([kind in ("event", "effect") for _, kind in plays]),
            "no_prime": share_of([(seat, "prime") not in plays for seat in seats]),
        }
