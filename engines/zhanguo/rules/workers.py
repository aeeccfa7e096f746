"""Hiring, adding and spending workers (Z7.4, Z7.5, Z5.3)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import counted
from ..state import GENERAL, HIRED, REGIONS, Player
from .choices import Task, everywhere_refusal
from .officials import staff_refusal, staffed_regions
from .unrest import explain_unrest, revolt_refusal

if TYPE_CHECKING:
    from ..game import Zhanguo


NO_WORKER_LEFT = Reason("the supply has no worker left", "Z7.5")


def hire_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    if not player.officials[GENERAL][region]:
        return Reason(f"you have no general in {game.regions[region]}", "Z7.4")
    if not game.state.workers:
        return NO_WORKER_LEFT
    if reason := revolt_refusal(game, player, region):
        return reason
    if player.unrest[region] + game.params.hire_unrest > game.params.unrest_limit:
        return Reason(f"{game.regions[region]} has no room for more unrest", "Z7.5")
    return None


def hiring_regions(game: "Zhanguo", player: Player) -> list[int]:
    """Those that `hire_refusal` allows, found quickly since every turn asks."""
    if not game.state.workers:
        return []
    generals, unrest, highest = player.officials[GENERAL], player.unrest, game.hiring_unrest
    return [region for region in REGIONS if generals[region] and unrest[region] <= highest]


def hire_action_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    reasons = [hire_refusal(game, player, region) for region in staffed_regions(player, GENERAL)]
    return staff_refusal(player, GENERAL, "Z7.4") or everywhere_refusal(reasons)


class Hire(Task):
    aim = "hire workers"
    all_forms = ("hire REGION", "skip")
    rule = "Z7.4"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"hire {game.regions[region]}" for region in hiring_regions(game, player)]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        region, count = game.regions.index(words[0]), min(HIRED, game.state.workers)
        game.state.workers -= count
        player.workers[region] += count
        player.unrest[region] += game.params.hire_unrest
        if game.events is not None:
            text = "{who} hires {workers} in {region}, where unrest is now {unrest}"
            workers, unrest = counted(count, "worker"), player.unrest[region]
            game.tell("hired", self.seat, self.rule, text, workers=workers, region=words[0], unrest=unrest)
            game.cite("Z5.1", "Z7.5")

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        unrest = explain_unrest(game, player, game.regions.index(words[0]), game.params.hire_unrest)
        return f"add {counted(min(HIRED, game.state.workers), 'worker')} in {words[0]}; {unrest}"

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        return hire_refusal(game, player, game.regions.index(words[0]))


class AddWorker(Task):
    aim = "add a worker"
    all_forms = ("worker REGION", "skip")
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"worker {name}" for name in game.regions] if game.state.workers else []

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        game.state.workers -= 1
        player.workers[game.regions.index(words[0])] += 1
        game.tell("added-worker", self.seat, self.rule, "{who} adds a worker in {region}", region=words[0])

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        return f"add a worker in {words[0]}, making {player.workers[game.regions.index(words[0])] + 1}"

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        return None if game.state.workers else NO_WORKER_LEFT


def payment_refusal(game: "Zhanguo", player: Player, region: int, rule: str) -> Reason | None:
    """For spending a worker from the region."""
    if not player.workers[region]:
        return Reason(f"you have no worker in {game.regions[region]}", rule)
    return revolt_refusal(game, player, region)


def paying_regions(game: "Zhanguo", player: Player) -> list[int]:
    """Those that `payment_refusal` allows, found quickly since every turn asks."""
    workers, unrest, revolt = player.workers, player.unrest, game.params.revolt_at
    return [region for region in REGIONS if workers[region] and unrest[region] < revolt]
