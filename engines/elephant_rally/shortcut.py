"""`discard g1 g2 charmer`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..referee import refusal
from ..shortcuts import Shortcut
from ..steps import Reason
from ..words import counted, spaced
from .rules.turn import Cobra

if TYPE_CHECKING:
    from .game import ElephantRally


class DiscardSeveral(Shortcut["ElephantRally"]):
    form = "discard CARD CARD..."
    meaning = "discards each of them; add `, done` to end the turn too"

    @classmethod
    def candidates(cls, game: "ElephantRally", seat: int, typed: list[str]) -> Iterable[str]:
        texts = (spaced([*typed, card]) for card in dict.fromkeys(game.state.hands[seat - 1]))
        return filter(cls.reads, texts)

    @classmethod
    def reads(cls, text: str) -> bool:
        return text.startswith("discard ") and len(text.split()) > 2

    def plan(self, game: "ElephantRally") -> list[str] | Reason:
        cards, hand, decision = self.words[1:], game.state.hands[self.seat - 1], game.decision
        for card in cards:
            if reason := refusal(game, self.seat, f"discard {card}"):
                return reason
            if cards.count(card) > hand.count(card):
                return Reason(f"You hold only {hand.count(card)} of {card}", "E3.1", f"Your hand: {spaced(hand)}")
        if isinstance(decision, Cobra) and len(cards) > len(hand) - decision.keep:
            return Reason(f"The cobra takes only {counted(len(hand) - decision.keep, 'card')}", "E7.6")
        return [f"discard {card}" for card in cards]
