"""Installing governors (Z7.6, Z7.7)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import listed
from ..state import OFFICIALS, REGIONS, Player
from ..words.phrases import in_full
from .choices import Task, everywhere_refusal
from .gains import score

if TYPE_CHECKING:
    from ..game import Zhanguo


def has_governor_space(game: "Zhanguo", region: int) -> bool:
    return len(game.state.sites.governors[region]) < game.governor_spaces


def governor_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    name = game.regions[region]
    if sum(player.governors) >= game.params.governors:
        return Reason("you have no governor left", "Z2.6")
    if missing := [kind for kind, held in zip(OFFICIALS, player.officials, strict=True) if not held[region]]:
        remedy = "A governor takes one official of each kind from one region."
        return Reason(f"you have no {listed(missing, 'or')} in {name}", "Z7.6", remedy)
    return None if has_governor_space(game, region) else Reason(f"{name} has no free governor space", "Z7.7")


def governor_regions(game: "Zhanguo", player: Player) -> list[int]:
    """Only a fully staffed region is worth asking about."""
    generals, architects, alchemists = player.officials
    return [
        region
        for region in REGIONS
        if generals[region] and architects[region] and alchemists[region] and not governor_refusal(game, player, region)
    ]


def governor_action_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    nearest_first = sorted(REGIONS, key=lambda region: sum(not held[region] for held in player.officials))
    return everywhere_refusal([governor_refusal(game, player, region) for region in nearest_first])


def put_governor(game: "Zhanguo", seat: int, region: int) -> None:
    game.state.sites.governors[region].append(seat)
    game.state.players[seat - 1].governors[region] += 1
    game.tell("installed", seat, "Z7.6", "{who} installs a governor in {region}", region=game.regions[region])


class Governor(Task):
    aim = "install a governor"
    all_forms = ("governor REGION", "skip")
    rule = "Z7.6"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"governor {game.regions[region]}" for region in governor_regions(game, player)]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        state, region = game.state, game.regions.index(words[0])
        for counts in player.officials:
            counts[region] -= 1
        if player.unrest[region]:
            game.cite("Z5.1")
        player.unrest[region] = 0
        put_governor(game, self.seat, region)
        if len(state.sites.governors[region]) <= game.params.governor_tile_uses:
            tile = state.layout.governor_tiles[region]
            game.cite("Z7.7", "Z15.10")
            game.resolve(self.seat, game.pack.effect[tile], f"governor tile {tile}")
        else:
            score(game, self.seat, game.params.late_governor_vp, "a later governor", "Z7.7")

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        region, params = game.regions.index(words[0]), game.params
        tile = game.state.layout.governor_tiles[region]
        early = len(game.state.sites.governors[region]) < params.governor_tile_uses
        bonus = f"tile {tile}: {in_full(game.pack.effect[tile])}" if early else f"score {params.late_governor_vp} VP"
        return f"spend an official of each kind in {words[0]}; unrest there becomes 0; {bonus}"

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        return governor_refusal(game, player, game.regions.index(words[0]))
