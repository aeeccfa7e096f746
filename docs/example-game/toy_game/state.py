"""The position."""

from msgspec import Struct


class State(Struct):
    scores: list[int]
    hands: list[list[str]]
    deck: list[str]  # top last
    used: list[str]
    turn: int = 0
