"""Sealed moves: a save holds only a commitment to a secret move until everybody has made one."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct


class Commitment(Struct, frozen=True, array_like=True):
    round: int
    seat: int
    hash: str


class Sealable(Protocol):
    """What a game adds if it can be sealed. It accepts `commit HASH`, `reveal MOVE SALT` and `forfeit`.

    Its lists of legal moves hold what a person types: the secret moves themselves, then `reveal` and `forfeit`.
    """

    @property
    def round(self) -> int: ...

    def commitments(self) -> Sequence[Commitment]:
        """Every one so far."""


def seal(round_number: int, seat: int, move: str, salt: str) -> str:
    from hashlib import sha256

    return sha256(f"{round_number}:{seat}:{move}:{salt}".encode()).hexdigest()


def is_hex(text: str, length: int) -> bool:
    return len(text) == length and not text.strip("0123456789abcdef")
