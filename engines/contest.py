"""A choice that several seats make at once, laid out for a bot that wants to mix its moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Contest(NamedTuple):
    """Built from public facts alone. Each list has an entry a seat."""

    moves: list[Sequence[str]]  # those worth considering
    obvious: list[Sequence[str]]  # those of them that a player who does not think ahead would pick from
    payoff: Callable[[list[str], int], float]  # what a move a seat is worth to the seat at this index, from 0 to 1
