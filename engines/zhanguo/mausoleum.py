"""The mausoleum and the soldier step (section 10)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .choices import Question
from .effects import Resolve
from .gains import free_soldier
from .state import Player

if TYPE_CHECKING:
    from .game import Zhanguo


def meets(game: "Zhanguo", player: Player, tile: str) -> bool:
    for metric, least in game.pack.needs[tile]:  # noqa: SIM110  (a generator would double the cost of a turn's end)
        if metric(player) < least:
            return False
    return True


def open_spaces(game: "Zhanguo", player: Player) -> list[int]:
    """Where a soldier could go now (Z10.1, Z10.4)."""
    soldiers = game.state.sites.soldiers
    return [
        space
        for space, tile in enumerate(game.state.layout.mausoleum_tiles)
        if meets(game, player, tile) and space not in player.placed and len(soldiers[space]) < len(game.spots)
    ]


def can_unlock(game: "Zhanguo", player: Player) -> bool:
    return player.locked > 0 and min(player.tokens) >= game.params.unlock_tokens


def unlock(game: "Zhanguo", seat: int) -> None:
    held, price = game.state.players[seat - 1].tokens, game.params.unlock_tokens
    for deck in range(len(held)):
        held[deck] -= price
        game.state.tokens[deck] += price
    free_soldier(game, seat, "tokens of all three kinds")


def place(game: "Zhanguo", seat: int, space: int) -> None:
    player, seats = game.state.players[seat - 1], game.state.sites.soldiers[space]
    points = game.spots[len(seats)]
    seats.append(seat)
    player.entrance -= 1
    player.placed.append(space)
    player.vp += points
    text = "{who} places a soldier on {tile}, for {points} VP"
    game.tell("placed-soldier", seat, "Z10.1", text, tile=game.state.layout.mausoleum_tiles[space], points=points)


class SoldierStep(Question):
    shapes = ("unlock", "place TILE", "end")
    rule = "Z10.3"

    def prompt(self, game: "Zhanguo") -> str:
        return "Soldier step: unlock or place soldiers, or end"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        player = game.state.players[seat - 1]
        moves = ["unlock"] if can_unlock(game, player) else []
        if player.entrance:
            tiles = game.state.layout.mausoleum_tiles
            moves += [f"place {tiles[space]}" for space in open_spaces(game, player)]
        moves.append("end")
        return moves

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        if move == "end":
            return
        game.push(self)
        if move == "unlock":
            unlock(game, seat)
            return
        layout = game.state.layout
        space = layout.mausoleum_tiles.index(move.split()[1])
        place(game, seat, space)
        if layout.mausoleum_tokens and len(game.state.sites.soldiers[space]) == 1:  # Z10.6
            token = layout.mausoleum_tokens[space]
            game.push(Resolve(seat, game.pack.effect[token], f"mausoleum token {token}"))
