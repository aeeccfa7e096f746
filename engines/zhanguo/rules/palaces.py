"""Building palaces (Z7.8, Z7.9)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ..state import ARCHITECT, PALACE_WORKERS, Player
from ..words.phrases import in_full
from .choices import Task, everywhere_refusal, unknown_refusal
from .officials import staff_refusal, staffed_regions
from .unrest import revolt_refusal
from .workers import paying_regions, payment_refusal

if TYPE_CHECKING:
    from ..game import Zhanguo


def site_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    """All that a palace asks of its own region."""
    name, workers = game.regions[region], player.workers[region]
    if sum(player.palaces) >= game.params.palaces:
        return Reason("you have no palace left", "Z2.6")
    if not player.officials[ARCHITECT][region]:
        return Reason(f"you have no architect in {name}", "Z7.8")
    if 0 not in game.state.sites.palaces[region]:
        return Reason(f"{name} has no free palace space", "Z7.9")
    if workers < PALACE_WORKERS:
        return Reason(f"a palace needs {PALACE_WORKERS} workers in {name}, and you have {workers}", "Z7.8")
    return revolt_refusal(game, player, region)


def palace_regions(game: "Zhanguo", player: Player, paying: list[int]) -> list[int]:
    """Only a region with an architect and the workers is worth asking about."""
    if len(paying) < 2:
        return []
    architects, workers = player.officials[ARCHITECT], player.workers
    return [
        region
        for region in paying
        if architects[region] and workers[region] >= PALACE_WORKERS and not site_refusal(game, player, region)
    ]


def palace_action_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    sites, paying = staffed_regions(player, ARCHITECT), paying_regions(game, player)
    reasons = [site_refusal(game, player, region) for region in sites]
    if reason := staff_refusal(player, ARCHITECT, "Z7.8") or everywhere_refusal(reasons):
        return reason
    if len(paying) < 2:
        return Reason(f"no region but {game.regions[paying[0]]} has a worker that you can spend", "Z7.8")
    return None


def cards_in(player: Player, region: int) -> int:
    """As a palace counts them (Z7.9)."""
    return len(player.cards[region]) + bool(player.alchemist_cards[region])


def put_palace(game: "Zhanguo", seat: int, region: int, space: int) -> None:
    player = game.state.players[seat - 1]
    game.state.sites.palaces[region][space] = seat
    player.palaces[region] += 1
    points = game.params.palace_vp * cards_in(player, region)
    player.vp += points
    text = "{who} builds a palace on {region} {space}, for {points} VP"
    game.tell("built-palace", seat, "Z7.9", text, region=game.regions[region], space=space + 1, points=points)


class Palace(Task):
    aim = "build a palace"
    all_forms = ("palace REGION SPACE OTHER-REGION", "skip")
    rule = "Z7.8"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        names, paying = game.regions, paying_regions(game, player)
        return [
            f"palace {names[region]} {space} {names[other]}"
            for region in palace_regions(game, player, paying)
            for space, owner in enumerate(game.state.sites.palaces[region], 1)
            if not owner
            for other in paying
            if other != region
        ]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        region, space = game.regions.index(words[0]), int(words[1]) - 1
        player.workers[region] -= PALACE_WORKERS
        player.workers[game.regions.index(words[2])] -= 1
        game.state.workers += PALACE_WORKERS + 1
        put_palace(game, self.seat, region, space)
        tile = game.state.layout.palace_tiles[region][space]
        game.cite("Z7.8", "Z15.9")
        game.resolve(self.seat, game.pack.effect[tile], f"palace tile {tile}")

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        name, space, other = words
        region = game.regions.index(name)
        tile = game.state.layout.palace_tiles[region][int(space) - 1]
        return (
            f"spend {PALACE_WORKERS} workers from {name} and 1 from {other}; score "
            f"{game.params.palace_vp * cards_in(player, region)} VP for your cards in {name}; "
            f"then tile {tile}: {in_full(game.pack.effect[tile])}"
        )

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        name, space, other = words
        region = game.regions.index(name)
        owners = game.state.sites.palaces[region]
        if reason := unknown_refusal(space, range(1, len(owners) + 1), f"a palace space of {name}", "Z3.5"):
            return reason
        if reason := site_refusal(game, player, region):
            return reason
        if owners[int(space) - 1]:
            return Reason(f"space {space} of {name} already has a palace", "Z7.9")
        if other == name:
            return Reason(f"the third worker must come from outside {name}", self.rule)
        return payment_refusal(game, player, game.regions.index(other), self.rule)
