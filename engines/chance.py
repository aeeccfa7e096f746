"""Dice and shuffles. Python does not promise that `random` stays the same, and logs must replay for ever."""

import sys
from collections.abc import Callable, Sequence
from os import urandom
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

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


def unguessable(size: int = 16) -> str:
    """`size` bytes of the system's randomness, in hex: the only luck that comes from no seed."""
    return urandom(size).hex()


class Luck(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Cards and die faces, by name."""

    draw: tuple[str, ...] = ()
    roll: tuple[int, ...] = ()


class Chance:
    """A 128-bit Lehmer generator. What `roll`, `face`, `draw` and `take` give can be staged (staging.py)."""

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

    def face(self, faces: Sequence[int]) -> int:
        """Roll a die that has these faces."""
        return faces[self.below(len(faces))]

    def draw(self, pile: list[T], top: int = -1, name: Callable[[T], str] = str) -> T:
        """Take a card off a shuffled pile."""
        return pile.pop(top)

    def take(self, cards: Sequence[T]) -> T:
        """One of these cards at random."""
        return cards[self.below(len(cards))]

    def favour(self, pile: list[Any]) -> None:
        """Before the front of a shuffled pile is kept and the rest left out: staged cards must be among those kept."""

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        """Fisher-Yates, in place, from the back."""
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]

    @property
    def waiting(self) -> Luck | None:
        """What is staged and not yet used; None in a game that is not staged."""
        return None

    def copy(self) -> "Chance":
        return Chance(self.state, self.used)

    def fork(self) -> "Chance":
        """A new, unrelated generator."""
        return Chance.from_seed(str(self.below(1 << 96)), "fork")
