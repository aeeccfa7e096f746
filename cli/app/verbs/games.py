from msgspec import Struct

from ....engines.errors import FileError
from ....engines.registry import every_game


class Listing(Struct):
    name: str
    title: str
    players: list[int]
    summary: str


def games() -> tuple[list[Listing], list[FileError]]:
    """The games that load, and why each of the others does not."""
    game_types, broken = every_game()
    return [Listing(each.name, each.title, list(each.player_counts), each.summary) for each in game_types], broken
