"""The Great Wall and its Emperor tiles (Z7.10 to Z7.12)."""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...steps import Reason
from ...words import counted, listed, quote, spaced
from ..state import ARCHITECT, Player
from ..words.phrases import ability_words, in_brief, metric_words
from .choices import Task, ZhanguoChoice, everywhere_refusal, unknown_refusal
from .gains import score
from .officials import staff_refusal, staffed_regions
from .scoring import wall_points
from .workers import paying_regions, payment_refusal

if TYPE_CHECKING:
    from ..game import Zhanguo


def supply_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    return Reason("you have no wall left", "Z2.6") if len(player.walls) >= game.params.walls else None


def section_refusal(game: "Zhanguo", player: Player, section: int) -> Reason | None:
    if section in player.walls:
        return Reason(f"you already have a wall on section {section + 1}", "Z7.11")
    if len(game.state.sites.walls[section]) >= game.wall_room:
        return Reason(f"section {section + 1} has no free space", "Z7.11")
    return supply_refusal(game, player)


def open_sections(game: "Zhanguo", player: Player) -> list[int]:
    """Those that `section_refusal` allows, found quickly since many turns ask."""
    if supply_refusal(game, player):
        return []
    walls, room = game.state.sites.walls, game.wall_room
    return [section for section, seats in enumerate(walls) if len(seats) < room and section not in player.walls]


def wall_sections(game: "Zhanguo", player: Player, paying: list[int]) -> list[int]:
    """Those that the player can pay for."""
    if not any(map(player.officials[ARCHITECT].__getitem__, paying)):
        return []
    return [section for section in open_sections(game, player) if game.params.wall_costs[section] <= len(paying)]


def wall_action_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    if reason := staff_refusal(player, ARCHITECT, "Z7.11") or supply_refusal(game, player):
        return reason
    sections = open_sections(game, player)
    if not sections:
        return Reason("every section is full or has your wall", "Z7.11")
    reasons = [payment_refusal(game, player, region, "Z7.11") for region in staffed_regions(player, ARCHITECT)]
    if reason := everywhere_refusal(reasons):
        return reason
    cost, paying = min(game.params.wall_costs[section] for section in sections), paying_regions(game, player)
    if cost > len(paying):
        cause = f"the cheapest open section needs workers from {cost} regions, and you have them in {len(paying)}"
        return Reason(cause, "Z7.11")
    return None


def put_wall(game: "Zhanguo", seat: int, section: int) -> None:
    game.state.sites.walls[section].append(seat)
    game.state.players[seat - 1].walls.append(section)
    game.tell("built-wall", seat, "Z7.10", "{who} builds on wall section {section}", section=section + 1)


class Wall(Task):
    aim = "build a wall"
    all_forms = ("wall SECTION REGION...", "skip")
    rule = "Z7.11"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        paying, architects = paying_regions(game, player), player.officials[ARCHITECT]
        return [
            f"wall {section + 1} {' '.join(map(game.regions.__getitem__, regions))}"
            for section in wall_sections(game, player, paying)
            for regions in combinations(paying, game.params.wall_costs[section])
            if any(map(architects.__getitem__, regions))
        ]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        state, section = game.state, int(words[0]) - 1
        for name in words[1:]:
            player.workers[game.regions.index(name)] -= 1
            state.workers += 1
        put_wall(game, self.seat, section)
        game.cite("Z7.11")
        if len(state.sites.walls[section]) > 1:
            return
        tile = state.layout.emperor_tiles[section]
        if bare_cards(player):
            game.push(Attach(self.seat, tile))
        else:
            source = f"Emperor tile {tile}, with no card to take it"
            score(game, self.seat, game.params.spare_emperor_vp, source, "Z7.12")

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        params, layout, section = game.params, game.state.layout, int(words[0]) - 1
        points = wall_points(game, self.seat, section, replace(player, walls=[*player.walls, section]))
        text = (
            f"spend a worker from {listed(words[1:])}; scores {params.wall_costs[section] + params.wall_bonus} VP per "
            f"{metric_words(layout.wall_metrics[section])[0]} at the end, counting up to {params.wall_metric_cap} "
            f"({points} VP as you stand)"
        )
        if game.state.sites.walls[section]:
            return text
        tile = layout.emperor_tiles[section]
        if bare_cards(player):
            return f"{text}; attach Emperor tile {tile} ({in_brief(game.pack.effect[tile])}) to a card"
        return f"{text}; {params.spare_emperor_vp} VP for the Emperor tile, which no card can take"

    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        if slot == "SECTION":
            return unknown_refusal(word, range(1, len(game.state.sites.walls) + 1), "a wall section", "Z3.5")
        return super().word_refusal(game, seat, slot, word)

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        number, *names = words
        section, regions = int(number) - 1, list(map(game.regions.index, names))
        if reason := section_refusal(game, player, section):
            return reason
        cost = game.params.wall_costs[section]
        if len(regions) != cost or len(set(regions)) != cost:
            cause = f"section {number} costs {counted(cost, 'worker')}" + ", each from a different region" * (cost > 1)
            return Reason(cause, self.rule, f"Name {counted(cost, 'region')}.")
        for region in regions:
            if reason := payment_refusal(game, player, region, self.rule):
                return reason
        if not any(player.officials[ARCHITECT][region] for region in regions):
            return Reason(f"you have no architect in {listed(names, 'or')}", self.rule)
        if regions != sorted(regions):
            ordered = spaced(game.regions[region] for region in sorted(regions))
            return Reason("the regions go in region order", "Z14.5", f"Write wall {number} {ordered}.")
        return None


def emperor_tile(player: Player, card: str) -> str | None:
    for number, tile in player.attached:
        if str(number) == card:
            return tile
    return None


def bare_cards(player: Player) -> list[int]:
    taken = dict(player.attached)
    return sorted(card for cards in player.cards for card in cards if card not in taken)


class Attach(ZhanguoChoice):
    tile: str
    all_forms = ("attach CARD",)
    rule = "Z7.12"

    def prompt(self, game: "Zhanguo") -> str:
        return f"Attach Emperor tile {self.tile} ({in_brief(game.pack.effect[self.tile])}) to a card"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        return [f"attach {card}" for card in bare_cards(game.state.players[seat - 1])]

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        card = int(move.split()[1])
        game.state.players[seat - 1].attached.append((card, self.tile))
        text = "{who} attaches Emperor tile {tile} to card {card}"
        game.tell("attached", seat, self.rule, text, tile=self.tile, card=card)

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        card = move.split()[1]
        ability = game.pack.ability[card]
        return f"card {card} becomes: {ability_words(ability.trigger, ability.effect + game.pack.effect[self.tile])}"

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        player, card = game.state.players[seat - 1], move.split()[1]
        if card in map(str, bare_cards(player)):
            return None
        if emperor_tile(player, card):
            return Reason(f"card {card} already has an Emperor tile", self.rule)
        return Reason(f"{quote(card)} is not a unification card on your board", self.rule)
