"""Going to the Court: which actions are open, approval, and the follow-up (sections 7 and 8)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..steps import Step
from . import building, effects, elixir
from .choices import Question
from .officials import Hire, Recruit, can_recruit, hiring_regions, transfer, transfers
from .state import REGIONS, Player

if TYPE_CHECKING:
    from .game import Zhanguo


def open_actions(game: "Zhanguo", player: Player) -> list[str]:
    """Those that can be completed now (Z7.2)."""
    actions = ["recruit", "elixir"] if can_recruit(game, player) else ["elixir"]
    if building.governor_regions(game, player):
        actions.append("governor")
    if hiring_regions(game, player):
        actions.append("hire")
    if paying := building.paying_regions(game, player):
        if building.palace_regions(game, player, paying):
            actions.append("palace")
        if building.wall_sections(game, player, paying):
            actions.append("wall")
    return actions


def action_step(game: "Zhanguo", seat: int, action: str, source: str = "") -> "Step[Zhanguo]":
    match action:
        case "elixir":
            return elixir.Sail(seat, elixir.voyage(game, game.state.players[seat - 1]))
        case "recruit":
            return Recruit(seat, source)
        case "hire":
            return Hire(seat, source)
        case "governor":
            return building.Governor(seat, source)
        case "palace":
            return building.Palace(seat, source)
    return building.Wall(seat, source)


def approves(game: "Zhanguo", card: int, action: str) -> bool:
    """Z8.2, Z8.3."""
    court = game.state.court
    return not court or (card < court[-1]) == (action in game.params.lower_actions)


def go_to_court(game: "Zhanguo", seat: int, card: int, action: str) -> None:
    approved = approves(game, card, action)
    game.state.court.append(card)
    if game.events is not None:
        text = "{who} plays {card} at Court for {action}, " + ("with approval" if approved else "without approval")
        game.tell("went-to-court", seat, "Z8.2", text, card=card, action=action)
    game.push(action_step(game, seat, action), FollowUp(seat, action, approved))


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


def awake(game: "Zhanguo", player: Player, cards: list[tuple[str, int]]) -> list[str]:
    """Z5.2."""
    return [card for card, region in cards if region < 0 or player.unrest[region] < game.params.dormant_at]


def emperor_tile(player: Player, card: str) -> str | None:
    for number, tile in player.attached:
        if str(number) == card:
            return tile
    return None


class FollowUp(Question):
    action: str
    approved: bool
    shapes = ("activate", "move KIND FROM TO", "pass")
    rule = "Z8.1"

    def prompt(self, game: "Zhanguo") -> str:
        if self._can_activate(game):
            return f"The Emperor approves: activate your {self.action} cards, move an official or pass"
        why = "No card to activate" if self.approved else "No approval"
        return f"{why}: move an official or pass"

    def forms(self, game: "Zhanguo") -> Sequence[str]:
        return self.shapes if self._can_activate(game) else self.shapes[1:]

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
        elif move != "pass":
            _, kind, start, end = move.split()
            transfer(game, seat, kind, start, end, self.rule)


class Activation(Question):
    unused: list[tuple[str, int]]
    shapes = ("use CARD", "done")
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
        game.tell("used", seat, self.rule, "{who} uses card {card}", card=card)
        if unused := [each for each in self.unused if each[0] != card]:
            game.push(Activation(seat, unused))
        if tile := emperor_tile(game.state.players[seat - 1], card):  # Z7.12: after the card's own effect
            game.push(effects.Resolve(seat, game.pack.effect[tile], f"Emperor tile {tile}"))
        game.push(effects.Resolve(seat, game.pack.ability[card].effect, f"card {card}"))
