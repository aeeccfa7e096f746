"""Suzie-Q at a real table: numbers as they are called out, and the sheet that keeps them."""

from .command import score

__all__ = ["score"]
