"""Recruiting and moving officials, and hiring workers (Z7.3 to Z7.5, Z8.1)."""

from functools import cache
from typing import TYPE_CHECKING

from ..words import counted
from .choices import Task
from .state import GENERAL, HIRED, OFFICIALS, REGIONS, Player

if TYPE_CHECKING:
    from .game import Zhanguo


@cache
def _recruit_moves(regions: tuple[str, ...]) -> list[list[str]]:
    return [[f"recruit {kind} {name}" for name in regions] for kind in OFFICIALS]


@cache
def _transfer_moves(regions: tuple[str, ...]) -> list[list[list[str]]]:
    """By kind, then by the region left (Z2.2)."""
    return [
        [
            [f"move {kind} {regions[start]} {regions[end]}" for end in (start - 1, start + 1) if end in REGIONS]
            for start in REGIONS
        ]
        for kind in OFFICIALS
    ]


def can_recruit(game: "Zhanguo", player: Player) -> bool:
    return min(map(sum, player.officials)) < game.params.officials


class Recruit(Task):
    kind: str = "any"
    aim = "recruit an official"
    shapes = ("recruit KIND REGION",)
    rule = "Z7.3"

    def prompt(self, game: "Zhanguo") -> str:
        return Task.prompt(self, game) + ("" if self.kind == "any" else f" ({self.kind})")

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        offers = []
        for kind, moves in enumerate(_recruit_moves(game.regions)):
            if self.kind in ("any", OFFICIALS[kind]) and sum(player.officials[kind]) < game.params.officials:
                offers += moves
        return offers

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        kind, name = words
        player.officials[OFFICIALS.index(kind)][game.regions.index(name)] += 1
        game.tell("recruited", self.seat, self.rule, "{who} recruits 1 {kind} in {region}", kind=kind, region=name)


def transfers(game: "Zhanguo", player: Player) -> list[str]:
    offers = []
    for kind, moves in enumerate(_transfer_moves(game.regions)):
        counts = player.officials[kind]
        for region in REGIONS:
            if counts[region]:
                offers += moves[region]
    return offers


def transfer(game: "Zhanguo", seat: int, kind: str, start: str, end: str, rule: str) -> None:
    counts = game.state.players[seat - 1].officials[OFFICIALS.index(kind)]
    counts[game.regions.index(start)] -= 1
    counts[game.regions.index(end)] += 1
    game.tell("moved", seat, rule, "{who} moves 1 {kind} from {start} to {end}", kind=kind, start=start, end=end)


class MoveOfficial(Task):
    aim = "move an official"
    shapes = ("move KIND FROM TO",)
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return transfers(game, player)

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        transfer(game, self.seat, words[0], words[1], words[2], self.rule)


def hiring_regions(game: "Zhanguo", player: Player) -> list[int]:
    if not game.state.workers:
        return []
    generals, unrest, highest = player.officials[GENERAL], player.unrest, game.hiring_unrest
    return [region for region in REGIONS if generals[region] and unrest[region] <= highest]


class Hire(Task):
    aim = "hire workers"
    shapes = ("hire REGION",)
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
