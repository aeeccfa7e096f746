"""Dice and shuffles. Python does not promise that `random` stays the same, and logs must replay for ever."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING or sys.implementation.name != "cpython":
    from hashlib import blake2b
else:
    from _blake2 import blake2b  # what hashlib hands out, without the 4 ms of loading OpenSSL

T = TypeVar("T")

_MULTIPLIER = 0xDA942042E4DD58B5
_MASK = (1 << 128) - 1


def digest(data: bytes, size: int) -> str:
    """BLAKE2b of `size` bytes, in hex."""
    return blake2b(data, digest_size=size).hexdigest()


class Chance:
    """A 128-bit Lehmer generator. Every method draws through `below`, so a test can script that alone."""

    __slots__ = ("state", "used")

    def __init__(self, state: int, used: int = 0) -> None:
        self.state = state
        self.used = used

    @staticmethod
    def from_seed(seed: str, stream: str = "game") -> "Chance":
        """One of a seed's independent streams. Knowing one tells nothing about the seed or another."""
        return Chance(int.from_bytes(blake2b(f"{stream}\n{seed}".encode(), digest_size=16).digest()) | 1)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        self.used += 1
        self.state = state = self.state * _MULTIPLIER & _MASK
        return state * limit >> 128

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        """Fisher-Yates, in place, from the back."""
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> "Chance":
        return Chance(self.state, self.used)

    def fork(self) -> "Chance":
        """A new, unrelated generator."""
        return Chance.from_seed(str(self.below(1 << 96)), "fork")
