"""Several games, added up. Players are matched by name, in any letter case."""

import re
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from .....engines.seats import fold
from .game import Game


class Standing(Struct):
    name: str
    place: int = 0
    games: int = 0
    wins: int = 0
    total: int = 0
    average: float = 0
    best: int = 0


class Standings:
    """An unfinished game adds its points so far, and no win."""

    def __init__(self) -> None:
        self.games = 0
        self.players: dict[str, Standing] = {}  # in order of first appearance
        self._met: set[frozenset[str]] = set()

    def add(self, game: Game) -> None:
        self.games += 1
        for seat, (name, total) in enumerate(game.result, 1):
            player = self.players.setdefault(fold(name), Standing(name))
            player.games += 1
            player.wins += seat in game.winners
            player.total += total
            player.average = player.total / player.games
            player.best = max(player.best, total)
        self._met.update(map(frozenset, combinations(map(fold, game.names), 2)))

    def ranked(self) -> list[Standing]:
        """The highest total first. Equal totals share a place, as they share a win (Q5.7)."""
        ranked = sorted(self.players.values(), key=lambda each: (-each.total, -each.wins))
        places: dict[int, int] = {}
        for place, player in enumerate(ranked, 1):
            player.place = places.setdefault(player.total, place)
        return ranked

    def look_alikes(self) -> Iterator[tuple[str, str]]:
        """Pairs who never share a game, and whose names differ by one letter, or by two that have changed places."""
        fitting: dict[str, list[str]] = {}
        for name in self.players:
            changed = (f"{name[:i]}\0{name[i + gone :]}" for i in range(len(name) + 1) for gone in (0, 1))
            swapped = (f"{name[:i]}\0{sorted(name[i : i + 2])}{name[i + 2 :]}" for i in range(len(name) - 1))
            for pattern in dict.fromkeys([*changed, *swapped]):
                fitting.setdefault(pattern, []).append(name)
        for one, other in dict.fromkeys(pair for names in fitting.values() for pair in combinations(names, 2)):
            is_numbered = re.sub(r"\d+", "0", one) == re.sub(r"\d+", "0", other)  # p1 and p2 are no slip
            if frozenset((one, other)) not in self._met and not is_numbered:
                yield self.players[one].name, self.players[other].name
