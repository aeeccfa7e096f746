"""Approval and the follow-up (section 8)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import listed, quote
from ..state import REGIONS, Player
from ..words.phrases import in_brief, in_full
from .choices import ZhanguoChoice
from .officials import explain_transfer, transfer, transfer_misfit, transfer_refusal, transfers
from .unrest import awake
from .walls import emperor_tile

if TYPE_CHECKING:
    from ..game import Zhanguo


def approves(game: "Zhanguo", card: int, action: str) -> bool:
    """Z8.2, Z8.3."""
    court = game.state.court
    return not court or (card < court[-1]) == (action in game.params.lower_actions)


def matching_cards(game: "Zhanguo", player: Player, action: str) -> list[tuple[str, int]]:
    """The cards that this action triggers, each with its region, or -1 for the Master (Z8.4, Z9.5)."""
    pack, triggers, found = game.pack, (action, "any"), []
    numbered = pack.card
    for region in REGIONS:
        for card in player.cards[region]:
            if numbered[card].trigger in triggers:
                found.append((str(card), region))
        name = player.alchemist_cards[region]
        if name and pack.ability[name].trigger in triggers:
            found.append((name, region))
    if player.master and pack.master.trigger in triggers:
        found.append((pack.master.id, -1))
    return found


def card_effect(game: "Zhanguo", player: Player, card: str) -> list[str]:
    tile = emperor_tile(player, card)
    return game.pack.ability[card].effect + (game.pack.effect[tile] if tile else [])


def explain_cards(game: "Zhanguo", player: Player, action: str) -> str:
    """Those that approval for the action would let the player use."""
    cards = awake(game, player, matching_cards(game, player, action))
    return listed(f"{card} ({in_brief(card_effect(game, player, card))})" for card in cards)


class FollowUp(ZhanguoChoice):
    action: str
    approved: bool
    all_forms = ("activate", "move KIND FROM TO", "pass")
    rule = "Z8.1"

    def prompt(self, game: "Zhanguo") -> str:
        if self._can_activate(game):
            return f"The Emperor approves: activate your {self.action} cards, move an official or pass"
        why = "No card to activate" if self.approved else "No approval"
        return f"{why}: move an official or pass"

    def forms(self, game: "Zhanguo") -> Sequence[str]:
        return self.all_forms if self._can_activate(game) else self.all_forms[1:]

    def _can_activate(self, game: "Zhanguo") -> bool:
        player = game.state.players[self.seat - 1]
        return self.approved and bool(awake(game, player, matching_cards(game, player, self.action)))

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        moves = transfers(game, game.state.players[seat - 1])
        return ["activate", *moves, "pass"] if self._can_activate(game) else [*moves, "pass"]

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        if move == "activate":
            game.tell("activated", seat, "Z8.4", "{who} activates the {action} cards", action=self.action)
            game.push(Activation(seat, matching_cards(game, game.state.players[seat - 1], self.action)))
            return
        if game.cited is not None and self._can_activate(game):
            game.cite("Z8.6")
        if move != "pass":
            _, kind, start, end = move.split()
            transfer(game, seat, kind, start, end, self.rule)

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        if move == "activate":
            return f"use any of {explain_cards(game, game.state.players[seat - 1], self.action)}"
        return "do nothing more at Court" if move == "pass" else explain_transfer(*move.split()[1:])

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        player, action = game.state.players[seat - 1], self.action
        if move != "activate":
            return None if move == "pass" else transfer_refusal(game, player, move.split()[1:], self.rule)
        if self._can_activate(game):
            return None
        if not self.approved:
            side = "lower" if action in game.params.lower_actions else "higher"
            previous, card = game.state.court[-2:]
            return Reason(f"you have no approval: {action} needs a card {side} than {previous}, not {card}", "Z8.2")
        if not matching_cards(game, player, action):
            return Reason(f"you have no card that {action} triggers", "Z8.4")
        return Reason(f"all your {action} cards are dormant", "Z5.2")

    def misfit(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        return transfer_misfit(move)


class Activation(ZhanguoChoice):
    unused: list[tuple[str, int]]
    all_forms = ("use CARD", "done")
    rule = "Z8.5"

    def prompt(self, game: "Zhanguo") -> str:
        return "Use your activated cards, in any order"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        return [*[f"use {card}" for card in awake(game, game.state.players[seat - 1], self.unused)], "done"]

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        if move == "done":
            return
        card = move.split()[1]
        name = "the {card} card" if card == game.pack.master.id else "card {card}"
        game.tell("used", seat, self.rule, "{who} uses " + name, card=card)
        game.cite("Z2.3", "Z15.7" if card.isdigit() else "Z15.8")
        if unused := [each for each in self.unused if each[0] != card]:
            game.push(Activation(seat, unused))
        if tile := emperor_tile(game.state.players[seat - 1], card):  # it comes after the card's own effect
            game.cite("Z7.12", "Z15.12")
            game.resolve(seat, game.pack.effect[tile], f"Emperor tile {tile}")
        game.resolve(seat, game.pack.ability[card].effect, name.format(card=card))

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        if move == "done":
            return "use no more cards"
        return in_full(card_effect(game, game.state.players[seat - 1], move.split()[1]))

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        if move == "done":
            return None
        player, card = game.state.players[seat - 1], move.split()[1]
        region = dict(self.unused).get(card)
        if region is None:
            return Reason(f"{quote(card)} is not among the activated cards still unused", self.rule)
        if card not in awake(game, player, self.unused):
            return Reason(
                f"card {card} is dormant: {game.regions[region]} is at unrest {player.unrest[region]}", "Z5.2"
            )
        return None
