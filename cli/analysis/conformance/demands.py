"""What the checks share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ....engines.chance import Chance
from ....saves.view import View

T = TypeVar("T")

Draw = Callable[[View], str]  # checks a view's board, and gives it as text


class ConformanceError(Exception):
    """A game breaks the contract."""


def demand(holds: object, fault: str) -> None:
    if not holds:
        raise ConformanceError(fault)


def some(items: Iterable[T], most: int, chance: Chance) -> list[T]:
    chosen = list(items)
    chance.shuffle(chosen)
    return chosen[:most]
