"""Sums that come out the same on every Python, so that a seed gives one game."""

from collections.abc import Iterable


def added(values: Iterable[float]) -> float:
    """From left to right. The built-in `sum` of floats rounds otherwise since Python 3.12."""
    total = 0.0
    for value in values:
        total += value
    return total
