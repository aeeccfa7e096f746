"""Shahrazad with real tiles: a layout for each round, typed in."""

from .command import score

__all__ = ["score"]
