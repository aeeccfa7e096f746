"""The position."""

from msgspec import Struct

from .rules.scoring import Scorecard


class State(Struct):
    card: Scorecard
    pending: list[str]  # this round's secret numbers; in a sealed game, those revealed so far
    commitments: list[list[str]]  # of a sealed game, by round and seat
