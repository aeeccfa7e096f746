from collections.abc import Iterator

from ....engines.registry import GAMES, find_game
from ....saves.match import Match
from ....saves.view import View


def demo(game: str | None = None) -> Iterator[View]:
    """A spectator's view after each move of a short game between bots."""
    game_type = find_game(game or next(iter(GAMES)))
    count = max(count for count in game_type.player_counts if count <= 3)
    match = Match.new(game_type.name, ["ann", "bob", "cy"][:count], seed="demo")
    while match.to_act:
        match.auto()
        yield match.view()
