"""Going to the Court, and which of its actions are open (section 7)."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...steps import Reason, Step
from ..state import Player
from ..words.phrases import action_words
from .approval import FollowUp, approves, explain_cards
from .elixir import Sail, explain_voyage, voyage
from .governors import Governor, governor_action_refusal, governor_regions
from .officials import Recruit, can_recruit, recruit_action_refusal
from .palaces import Palace, palace_action_refusal, palace_regions
from .walls import Wall, wall_action_refusal, wall_sections
from .workers import Hire, hire_action_refusal, hiring_regions, paying_regions

if TYPE_CHECKING:
    from ..game import Zhanguo


_ACTION_REFUSALS = {
    "recruit": recruit_action_refusal,
    "governor": governor_action_refusal,
    "hire": hire_action_refusal,
    "palace": palace_action_refusal,
    "wall": wall_action_refusal,
}


def action_refusal(game: "Zhanguo", player: Player, action: str) -> Reason | None:
    """Why an action can be completed nowhere (Z7.2), told of the region that comes nearest."""
    reason = None if action == "elixir" else _ACTION_REFUSALS[action](game, player)  # Z7.14
    return reason and replace(reason, cause=f"you cannot take the {action} action: {reason.cause}")


def open_actions(game: "Zhanguo", player: Player) -> list[str]:
    """Those that `action_refusal` allows, found quickly since every turn asks."""
    actions = ["recruit", "elixir"] if can_recruit(game, player) else ["elixir"]
    if governor_regions(game, player):
        actions.append("governor")
    if hiring_regions(game, player):
        actions.append("hire")
    if paying := paying_regions(game, player):
        if palace_regions(game, player, paying):
            actions.append("palace")
        if wall_sections(game, player, paying):
            actions.append("wall")
    return actions


def action_step(game: "Zhanguo", seat: int, action: str, source: str = "") -> "Step[Zhanguo]":
    match action:
        case "elixir":
            game.cite("Z7.13", "Z7.14")
            return Sail(seat, voyage(game, game.state.players[seat - 1]))
        case "recruit":
            return Recruit(seat, source)
        case "hire":
            return Hire(seat, source)
        case "governor":
            return Governor(seat, source)
        case "palace":
            return Palace(seat, source)
    return Wall(seat, source)


def go_to_court(game: "Zhanguo", seat: int, card: int, action: str) -> None:
    approved = approves(game, card, action)
    game.state.court.append(card)
    if game.events is not None:
        game.cite("Z7.1", "Z8.3")
        text = "{who} plays {card} at Court for {action}, " + ("with approval" if approved else "without approval")
        game.tell("went-to-court", seat, "Z8.2", text, card=card, action=action)
    game.push(action_step(game, seat, action), FollowUp(seat, action, approved))


def explain_court(game: "Zhanguo", player: Player, card: int, action: str) -> str:
    what = explain_voyage(game, player) if action == "elixir" else action_words(game.params, action)
    if not approves(game, card, action):
        side = "below" if action in game.params.lower_actions else "above"
        return f"{what}; no approval (needs a card {side} {game.state.court[-1]})"
    usable = explain_cards(game, player, action)
    return f"{what}; approved, " + (f"so you may use {usable}" if usable else f"but you have no {action} card awake")
