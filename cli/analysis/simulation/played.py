"""What a worker is asked to play, and what it sends back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....engines.errors import RefusalError
from ....engines.health import Counts
from ....saves.header import Header

WHOLE_WIN = 720  # divides among any number of seats up to six


class Order(NamedTuple):
    """Some games to play: all that a worker needs."""

    base: Header
    line_up: list[str]  # as typed. In `base`, a program has a person's name, so that its logs replay without it.
    numbers: range
    logs: bool = False
    by_card: bool = False
    against: Header | None = None
    programs: Mapping[str, list[str]] = {}  # by name in the line-up
    move_time: float = 0
    health: bool = False
    without: Sequence[str] = ()  # patterns for the moves that the first of the line-up must avoid


class CardUse(NamedTuple):
    held: set[str]
    played: set[str]


class OptionUse(NamedTuple):
    """For one seat in one game: at how many decisions each option could be taken or left, and was taken."""

    offered: Counter[str]
    taken: Counter[str]


class Played(NamedTuple):
    number: int
    moves: int
    scores: list[int]
    winners: list[int]
    ending: str
    log: str | None = None
    cards: list[CardUse] | None = None  # by seat
    against: "Played | None" = None  # the same game with the other pack
    health: Counts | None = None
    options: Sequence[OptionUse] = ()  # by seat
    forbidden: Mapping[str, int] = {}  # at how many decisions each pattern ruled a move out


class Crash(NamedTuple):
    number: int
    fault: str
    log: str
    by_program: bool = False


class Batch(NamedTuple):
    games: list[Played]
    crash: Crash | RefusalError | None  # why the next game has no result
    seconds: float


def share(winners: Sequence[int], seat: int) -> int:
    """The seat's part of `WHOLE_WIN`."""
    return WHOLE_WIN // len(winners) if seat in winners else 0


def place_in_line_up(index: int, number: int, count: int) -> int:
    """Who has the seat at this index in game `number`, counted from 1: the line-up moves one seat down each game."""
    return (index - number + 1) % count


def seating(players: list[str], number: int) -> list[str]:
    """The line-up by seat in game `number`."""
    return [players[place_in_line_up(index, number, len(players))] for index in range(len(players))]
