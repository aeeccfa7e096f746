"""Unrest (section 5)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ..state import Player
from .choices import Task

if TYPE_CHECKING:
    from ..game import Zhanguo


def revolt_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    if player.unrest[region] < game.params.revolt_at:
        return None
    cause = f"{game.regions[region]} is in revolt, at unrest {player.unrest[region]}"
    return Reason(cause, "Z5.3", "Calm it, or install a governor there.")


def awake(game: "Zhanguo", player: Player, cards: list[tuple[str, int]]) -> list[str]:
    """Those that are not dormant (Z5.2). Each card comes with its region, or -1 for the Master."""
    return [card for card, region in cards if region < 0 or player.unrest[region] < game.params.dormant_at]


def explain_unrest(game: "Zhanguo", player: Player, region: int, rise: int) -> str:
    after, params = player.unrest[region] + rise, game.params
    note = " (revolt)" if after >= params.revolt_at else " (cards dormant)" if after >= params.dormant_at else ""
    return f"unrest {'rises to' if rise > 0 else 'falls to' if rise else 'stays'} {after}{note}"


class Calm(Task):
    aim = "calm a region"
    all_forms = ("calm REGION", "skip")
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"calm {game.regions[region]}" for region, unrest in enumerate(player.unrest) if unrest]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        region = game.regions.index(words[0])
        player.unrest[region] -= 1
        text = "{who} calms {region} to unrest {unrest}"
        game.tell("calmed", self.seat, self.rule, text, region=words[0], unrest=player.unrest[region])

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        return f"in {words[0]}, {explain_unrest(game, player, game.regions.index(words[0]), -1)}"

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        return None if player.unrest[game.regions.index(words[0])] else Reason(f"{words[0]} has no unrest", self.rule)
