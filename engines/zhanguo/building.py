"""Governors, palaces and the Great Wall (Z7.6 to Z7.12)."""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from . import effects
from .choices import Question, Task
from .gains import score
from .state import ARCHITECT, PALACE_WORKERS, REGIONS, Player
from .wording import in_brief

if TYPE_CHECKING:
    from .game import Zhanguo


def has_governor_space(game: "Zhanguo", region: int) -> bool:
    return len(game.state.sites.governors[region]) < game.governor_spaces


def governor_regions(game: "Zhanguo", player: Player) -> list[int]:
    generals, architects, alchemists = player.officials
    staffed = [region for region in REGIONS if generals[region] and architects[region] and alchemists[region]]
    if not staffed or sum(player.governors) >= game.params.governors:
        return []
    return [region for region in staffed if has_governor_space(game, region)]


def put_governor(game: "Zhanguo", seat: int, region: int) -> None:
    game.state.sites.governors[region].append(seat)
    game.state.players[seat - 1].governors[region] += 1
    game.tell("installed", seat, "Z7.6", "{who} installs a governor in {region}", region=game.regions[region])


class Governor(Task):
    aim = "install a governor"
    shapes = ("governor REGION",)
    rule = "Z7.6"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"governor {game.regions[region]}" for region in governor_regions(game, player)]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        state, region = game.state, game.regions.index(words[0])
        for counts in player.officials:
            counts[region] -= 1
        player.unrest[region] = 0
        put_governor(game, self.seat, region)
        if len(state.sites.governors[region]) <= game.params.governor_tile_uses:
            tile = state.layout.governor_tiles[region]
            game.push(effects.Resolve(self.seat, game.pack.effect[tile], f"governor tile {tile}"))
        else:
            score(game, self.seat, game.params.late_governor_vp, "a later governor", "Z7.7")


def paying_regions(game: "Zhanguo", player: Player) -> list[int]:
    """Those that a worker can be spent from (Z5.3)."""
    workers, unrest, revolt = player.workers, player.unrest, game.params.revolt_at
    return [region for region in REGIONS if workers[region] and unrest[region] < revolt]


def palace_regions(game: "Zhanguo", player: Player, paying: list[int]) -> list[int]:
    if len(paying) < 2 or sum(player.palaces) >= game.params.palaces:
        return []
    architects, workers, owners = player.officials[ARCHITECT], player.workers, game.state.sites.palaces
    return [r for r in paying if architects[r] and workers[r] >= PALACE_WORKERS and 0 in owners[r]]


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
    shapes = ("palace REGION SPACE OTHER-REGION",)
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
        game.push(effects.Resolve(self.seat, game.pack.effect[tile], f"palace tile {tile}"))


def open_sections(game: "Zhanguo", player: Player) -> list[int]:
    if len(player.walls) >= game.params.walls:
        return []
    walls, room = game.state.sites.walls, game.wall_room
    return [section for section, seats in enumerate(walls) if len(seats) < room and section not in player.walls]


def wall_sections(game: "Zhanguo", player: Player, paying: list[int]) -> list[int]:
    """Those that the player can pay for."""
    if not any(map(player.officials[ARCHITECT].__getitem__, paying)):
        return []
    return [section for section in open_sections(game, player) if game.params.wall_costs[section] <= len(paying)]


def put_wall(game: "Zhanguo", seat: int, section: int) -> None:
    game.state.sites.walls[section].append(seat)
    game.state.players[seat - 1].walls.append(section)
    game.tell("built-wall", seat, "Z7.10", "{who} builds on wall section {section}", section=section + 1)


class Wall(Task):
    aim = "build a wall"
    shapes = ("wall SECTION REGION...",)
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
        if len(state.sites.walls[section]) > 1:
            return
        tile = state.layout.emperor_tiles[section]
        if bare_cards(player):
            game.push(Attach(self.seat, tile))
        else:
            source = f"Emperor tile {tile}, with no card to take it"
            score(game, self.seat, game.params.spare_emperor_vp, source, "Z7.12")


def bare_cards(player: Player) -> list[int]:
    taken = dict(player.attached)
    return sorted(card for cards in player.cards for card in cards if card not in taken)


class Attach(Question):
    tile: str
    shapes = ("attach CARD",)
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
