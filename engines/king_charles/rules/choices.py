"""What the game's decisions share."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ...steps import Choice, Reason
from ...words import listed, quote, suggest

if TYPE_CHECKING:
    from ..game import KingCharles


FORGO = "forgo the rest"  # what `done` does with a card's points
SPENT_ON_NOTHING = Reason("The card must be used at least once", "K14.5")


class KingCharlesChoice(Choice["KingCharles"]):
    def skipped(self, game: "KingCharles", moves: Sequence[str]) -> bool:
        if len(moves) == 1 and moves[0] in ("done", "decline"):
            game.cite("K14.4")
            return True
        return not moves

    def word_refusal(self, game: "KingCharles", seat: int, slot: str, word: str) -> Reason | None:
        pack, hand = game.pack, game.side(seat).hand
        if slot == "CARD" and word not in hand:
            return Reason(f"You hold no card {quote(word)}", self.rule, f"You hold {listed(hand)}.")
        names: dict[str, Collection[str]] = {
            "AREA": pack.area, "GENERAL": pack.general, "NOTABLE": pack.notable, "TYPE": pack.brigade[seat]
        }  # fmt: skip
        return self.unknown(slot, word, names[slot]) if slot in names else None

    def unknown(self, slot: str, word: str, known: Collection[str]) -> Reason | None:
        if word in known:
            return None
        return Reason(f"There is no {slot.lower()} {quote(word)} here", self.rule, suggest(word, known))
