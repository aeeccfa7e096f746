"""What one seat may know. The fields are the JSON keys of `board`."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from .game import Toy


class Board(Struct):
    goal: int
    hand_sizes: list[int]
    hand: list[str]


def build_board(game: "Toy", seat: int | None) -> Board:
    hands = game.state.hands
    return Board(game.options.goal, [len(hand) for hand in hands], sorted(hands[seat - 1]) if seat else [])
