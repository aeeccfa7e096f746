"""`use all`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..referee import refusal
from ..shortcuts import Shortcut
from ..steps import Reason
from .rules.approval import Activation, FollowUp, card_effect, matching_cards
from .rules.effects import TakeToken
from .rules.elixir import Alchemy
from .rules.officials import Recruit
from .rules.unrest import Calm, awake
from .rules.workers import AddWorker

if TYPE_CHECKING:
    from .game import Zhanguo

_GIFTS = (AddWorker, Alchemy, Calm, Recruit, TakeToken)  # they cost nothing, so a lone offer is no real choice
_UNASKED = ("vp", "per", "token", "soldier", "master")


class UseAll(Shortcut["Zhanguo"]):
    form = "use all"
    meaning = "activates your cards and uses each, stopping where you have a choice to make"

    @classmethod
    def candidates(cls, game: "Zhanguo", seat: int, typed: list[str]) -> Iterable[str]:
        return [cls.form]

    def plan(self, game: "Zhanguo") -> list[str] | Reason:
        decision, player = game.decision, game.state.players[self.seat - 1]
        if isinstance(decision, FollowUp):
            cards = matching_cards(game, player, decision.action)
            return refusal(game, self.seat, "activate") or ["activate", *self._uses(game, cards)]
        moves = self.revise(game, [])
        if moves and any(isinstance(step, Activation) for step in game.steps) and game.is_listed(self.seat, moves[0]):
            return moves
        if any(isinstance(step, Activation | FollowUp) for step in game.steps):
            return Reason("a choice is waiting", "Z8.5", f"{decision.prompt(game)}.")
        return Reason("you have no activated cards", "Z8.4", "They answer a Court action that wins approval.")

    def revise(self, game: "Zhanguo", left: list[str]) -> list[str]:
        """Afresh each time, since one card can wake another, or send it to sleep (Z5.2)."""
        unused = [card for step in game.steps if isinstance(step, Activation) for card in step.unused]
        decision, offers = game.decision, [move for move in game.moves(self.seat) if move != "skip"]
        lone = isinstance(decision, _GIFTS) and decision.source and len(offers) == 1
        return (offers if lone else []) + self._uses(game, unused)

    def _uses(self, game: "Zhanguo", cards: list[tuple[str, int]]) -> list[str]:
        """Those that ask nothing come first; but those that count pieces come last, when there are most."""
        player = game.state.players[self.seat - 1]

        def order(card: str) -> tuple[bool, bool]:
            atoms = [atom.split() for atom in card_effect(game, player, card)]
            asks = any(atom[0] not in _UNASKED or "any" in atom for atom in atoms)
            return any(atom[0] == "per" for atom in atoms), asks

        return [f"use {card}" for card in sorted(awake(game, player, cards), key=order)]
