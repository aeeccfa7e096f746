"""All that a sheet may hold besides players' names: what is recognised in a cell, and in a row."""

import re

from .....engines.seats import fold
from .....engines.suzie_q.options import ROUNDS_IN_SET
from .....saves.sheets.grid import DASH, Row

_NUMBER = re.compile(r"(?<!\d)\d{3}(?!\d)")
_ROUND_LABEL = re.compile(r"(?:[^\W\d_]+\.? ?|#)?([0-9]{1,2})(?:[.:)]|st|nd|rd|th)?")
_ROUND_HEADING = re.compile(
    r"(rounds?|turn|rd|rnd|runde|ronde|runda|rodada|manche|tour|turno)[ ._-]*(#|no\.?|nr\.?|number)?:?|#|no\.?|nr\.?"
)
_PLAYER = re.compile(r"(p|players?|names?|seat|team|spieler|joueur|jugador)[ ._-]*[0-9]?:?")
_TOTALS = re.compile(r"(grand |sub|running |final )?(totals?|sum|score|points|summe|gesamt|punkte)\b")
_ASIDE = re.compile(
    r"(set|game|notes?|comments?|remarks|date|time|rank|place)$"
    r"|.*\b(bonus|totals?|sum|scores?|points|pts|winner|summe|gesamt|punkte)\b"
)


def is_figure(cell: str) -> bool:
    return cell == DASH or (cell.isascii() and cell.isdigit())


def is_three_digits(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def count_numbers(text: str) -> int:
    return len(_NUMBER.findall(text))


def round_of(cell: str) -> int | None:
    """The 2 of `2`, `Round 2`, `R2` or `2nd`. `Player 2` is a name."""
    label = _ROUND_LABEL.fullmatch(cell)
    return int(label[1]) if label and not heads_players(cell) else None


def is_round(cell: str, index: int) -> bool:
    """Rounds count on through both sets, or start again."""
    return round_of(cell) in (index + 1, index % ROUNDS_IN_SET + 1)


def says_round(cell: str) -> bool:
    """The one heading that is never taken for a player's name."""
    return fold(cell) in ("round", "rounds")


def heads_rounds(cell: str) -> bool:
    return bool(_ROUND_HEADING.fullmatch(fold(cell)))


def heads_players(cell: str) -> bool:
    return bool(_PLAYER.fullmatch(fold(cell)))


def heads_totals(cell: str) -> bool:
    return bool(_TOTALS.match(fold(cell)))


def heads_aside(cell: str) -> bool:
    """Notes, or the scorekeeper's own sums."""
    return bool(_ASIDE.match(fold(cell)))


def could_be_name(cell: str) -> bool:
    return bool(cell) and not cell[0].isdigit() and cell != DASH and round_of(cell) is None and not count_numbers(cell)


def figures(row: Row) -> int:
    return sum(map(is_figure, row.cells))


def is_comment(row: Row) -> bool:
    return len(row.filled) == 1 and row.filled[0].startswith("#") and round_of(row.filled[0]) is None


def is_waiting(row: Row) -> bool:
    """Whether a row begins like a round that was numbered in advance."""
    return round_of(row.filled[0]) is not None and not fold(row.filled[0]).startswith("set")


def holds_numbers(row: Row) -> bool:
    """Whether a row may be a round, if with a slip in it."""
    text = " ".join(row.filled)
    return bool(figures(row) or _NUMBER.match(text) or count_numbers(text) > 1)
