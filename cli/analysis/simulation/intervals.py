"""Figures with their 95% intervals. Games are added in whole numbers, so that their order cannot change a figure."""

from collections import Counter
from math import fsum, sqrt
from statistics import NormalDist
from typing import Any

Z = NormalDist().inv_cdf(0.975)


def wilson(rate: float, trials: float) -> list[float]:
    """The Wilson score interval of a share."""
    centre = rate + Z**2 / (2 * trials)
    reach = Z * sqrt(rate * (1 - rate) / trials + Z**2 / (4 * trials**2))
    return [round(abs(centre + side * reach) / (1 + Z**2 / trials), 4) for side in (-1, 1)]


class Ratio:
    """One sum over another. The interval takes games to be independent, but not the cases within a game."""

    def __init__(self) -> None:
        self._games = Counter[tuple[int, int]]()

    def add(self, total: int, out_of: int = 1, games: int = 1) -> None:
        if out_of and games:
            self._games[total, out_of] += games

    def figures(self, *, is_share: bool = False) -> dict[str, Any]:
        """`value` and `ci`, each of which is None if there are too few games for it."""
        if not (games := self._games.total()):
            return {"value": None, "ci": None}
        rows = self._games.items()
        cases = sum(out_of * times for (_, out_of), times in rows)
        value = sum(total * times for (total, _), times in rows) / cases
        variance = fsum((total - value * out_of) ** 2 * times for (total, out_of), times in rows) / cases**2
        if is_share:  # as many trials as would vary this much
            interval = wilson(value, value * (1 - value) / variance if variance > 1e-18 else games)
        elif games > 1:
            interval = [round(value + side * Z * sqrt(variance * games / (games - 1)), 4) for side in (-1, 1)]
        else:
            interval = None
        return {"value": round(value, 4), "ci": interval}
