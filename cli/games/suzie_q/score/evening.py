"""Several games, added up."""

from collections.abc import Sequence

from msgspec import Struct

from .....engines.seats import fold
from .game import Game


class Standing(Struct):
    name: str
    games: int = 0
    total: int = 0
    wins: int = 0


def standings(games: Sequence[Game]) -> list[Standing]:
    """In order of first appearance. An unfinished game adds its points so far, and no win."""
    found: dict[str, Standing] = {}
    for game in games:
        for seat, (name, total) in enumerate(zip(game.names, game.card.totals, strict=True), 1):
            standing = found.setdefault(fold(name), Standing(name))
            standing.games += 1
            standing.total += total
            standing.wins += seat in game.winners
    return list(found.values())
