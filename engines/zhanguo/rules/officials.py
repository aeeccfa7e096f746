"""Recruiting and moving officials (Z7.3, Z8.1)."""

from functools import cache
from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import article
from ..state import OFFICIALS, REGIONS, Player
from ..words.phrases import OFFICIAL_USES
from .choices import Task

if TYPE_CHECKING:
    from ..game import Zhanguo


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


def recruit_refusal(game: "Zhanguo", player: Player, kind: int) -> Reason | None:
    if sum(player.officials[kind]) < game.params.officials:
        return None
    return Reason(f"you have no {OFFICIALS[kind]} left to recruit", "Z2.6")


def can_recruit(game: "Zhanguo", player: Player) -> bool:
    return min(map(sum, player.officials)) < game.params.officials


def recruit_action_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    return None if can_recruit(game, player) else Reason("all your officials are on your board", "Z2.6")


class Recruit(Task):
    kind: str = "any"
    aim = "recruit an official"
    all_forms = ("recruit KIND REGION", "skip")
    rule = "Z7.3"

    def prompt(self, game: "Zhanguo") -> str:
        return Task.prompt(self, game) + ("" if self.kind == "any" else f" ({self.kind})")

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        offers = []
        for kind, moves in enumerate(_recruit_moves(game.regions)):
            if self.kind in ("any", OFFICIALS[kind]) and not recruit_refusal(game, player, kind):
                offers += moves
        return offers

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        kind, name = words
        player.officials[OFFICIALS.index(kind)][game.regions.index(name)] += 1
        text = "{who} recruits " + article(kind) + " {kind} in {region}"
        game.tell("recruited", self.seat, self.rule, text, kind=kind, region=name)

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        kind, name = words
        return f"put 1 {kind} in {name}; {OFFICIAL_USES[kind]}"

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        if self.kind not in ("any", words[0]):
            return Reason(f"{self.source} gives 1 {self.kind}, and no other kind", "Z15.5")
        return recruit_refusal(game, player, OFFICIALS.index(words[0]))


def transfer_refusal(game: "Zhanguo", player: Player, words: list[str], rule: str) -> Reason | None:
    kind, start, end = words
    region = game.regions.index(start)
    if not player.officials[OFFICIALS.index(kind)][region]:
        return Reason(f"you have no {kind} in {start}", rule)
    if abs(region - game.regions.index(end)) != 1:
        return Reason(f"{end} is not adjacent to {start}", "Z2.2", f"The line is {', '.join(game.regions)}.")
    return None


def transfer_misfit(move: str) -> Reason | None:
    if move.split()[0] not in OFFICIALS:
        return None
    remedy = "On the command line the word comes twice: turnpipe zhanguo move move KIND FROM TO."
    return Reason("moving an official begins with the word move", "Z14.5", remedy)


def transfers(game: "Zhanguo", player: Player) -> list[str]:
    """The moves that `transfer_refusal` allows, found quickly since most turns ask."""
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
    text = "{who} moves " + article(kind) + " {kind} from {start} to {end}"
    game.tell("moved", seat, rule, text, kind=kind, start=start, end=end)


def explain_transfer(kind: str, start: str, end: str) -> str:
    return f"move 1 {kind} from {start} to {end}"


class MoveOfficial(Task):
    aim = "move an official"
    all_forms = ("move KIND FROM TO", "skip")
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return transfers(game, player)

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        transfer(game, self.seat, words[0], words[1], words[2], self.rule)

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        return explain_transfer(*words)

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        return transfer_refusal(game, player, words, self.rule)

    def misfit(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        return transfer_misfit(move)


def staffed_regions(player: Player, kind: int) -> list[int]:
    """Those with such an official, most workers first."""
    staffed = [region for region in REGIONS if player.officials[kind][region]]
    return sorted(staffed, key=player.workers.__getitem__, reverse=True)


def staff_refusal(player: Player, kind: int, rule: str) -> Reason | None:
    """For an action that needs such an official somewhere."""
    return None if any(player.officials[kind]) else Reason(f"you have no {OFFICIALS[kind]}", rule, "Recruit one first.")
