"""What is recognised in a cell, and in a row, besides players' names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from .....engines.suzie_q.options import ROUNDS_IN_SET
from .....engines.suzie_q.rules.digits import is_number
from .....saves.sheets.cells import DASH, Row, has_no_value, is_date

_ORDINALS = (
    "one two three four five six seven eight nine ten first second third fourth fifth sixth seventh eighth ninth tenth "
    "i ii iii iv v vi vii viii ix x"
)
_SUMS = r"totals?|sum|scores?|points|pts|average|mean|avg|summe|gesamt|punkte|somme|totaal|totale|puntos|punti|punten"

numbers_in = re.compile(r"(?<!:\d\d\.)\b\d{3}\b").findall
heads_rounds = re.compile(
    r"(?i)((rounds?|turn|rd|rnd|runde|ronde|runda|rodada|manche|tour|turno)[ ._-]*(#|no\.?|nr\.?|number)?:?"
    r"|#|no\.?|nr\.?|index|id)"
).fullmatch
says_round = re.compile(r"(?i)rounds?").fullmatch  # the one heading that is never a player's name
heads_players = re.compile(r"(?i)(p|players?|names?|seat|team|spieler|joueur|jugador)[ ._-]*[0-9]?:?").fullmatch
heads_numbers = re.compile(r"(?i)(numbers?|num|no|nr|#|digits|guess|pick|zahl|nummer|nombre|n[uú]m[eé]ro)\.?").fullmatch
heads_totals = re.compile(rf"(?i)(grand |sub-?|running |final )?({_SUMS})\b").match
says_game = re.compile(r"(?i)\b(game|(re)?match|spiel|partie|partida|partita)(\b|\d)").search
is_marked_number = re.compile(r"\D{0,2}\d([ /-]?\d){2}(?![.,]?\d)\D*(\d\d?\D*)?").fullmatch  # 882*, 882/10, 8 8 2
heads_aside = re.compile(
    r"(?i)(set|games?|wins|notes?|comments?|remarks|date|time|rank|place|table|week|venue|host|dealer):?$"
    rf"|.*\b(bonus|subtotal|winner|winning|highest|lowest|crossed|{_SUMS})\b"
).match


def is_figure(cell: str) -> bool:
    """Whether a cell is a player's entry as it stands: up to three digits, or a dash."""
    return cell == DASH or (0 < len(cell) <= 3 and cell.isascii() and cell.isdigit())


@lru_cache(4096)
def is_entry(cell: str) -> bool:
    """Whether a cell was meant for a number, even if it has a slip in it."""
    nearly = re.fullmatch(r"[\W_OIl]*+\d[\d\W_]*+\w?[\d\W_]*+", cell) and not is_date(cell)
    return cell == DASH or has_no_value(cell) or bool(nearly)


@lru_cache(4096)
def round_of(cell: str) -> int | None:
    """The 2 of `2`, `Round 2`, `R2`, `2nd` or `second`. `Player 2` is a name, and `Set 2` no round."""
    if label := re.fullmatch(r"(?i)(?!set)(?:[^\W\d_]+[ ._]{0,2}#?|#)?([0-9]{1,2})(?:[.:)]|st|nd|rd|th)?", cell):
        return None if heads_players(cell) else int(label[1])
    words, word = _ORDINALS.split(), cell.lower().replace("round", "").strip()
    return words.index(word) % 10 + 1 if word in words else None


def miscount(cells: Sequence[str]) -> int | None:
    """The first cell that fails to count on: from 1 through both sets or each alone, or from 0 as pandas does."""
    start = 0 if cells and cells[0] == "0" else 1
    wrong = (i for i, cell in enumerate(cells) if round_of(cell) not in (i + start, i % ROUNDS_IN_SET + start))
    return next(wrong, None)


def counts_across(row: Row) -> bool:
    """Whether a row goes like `name, 1, 2, total` or `R1, R2`."""
    cells = [cell for cell in row.cells.values() if not heads_aside(cell)]
    while cells and round_of(cells[0]) is None and not is_entry(cells[0]):
        del cells[0]
    return bool(cells) and miscount(cells) is None


def entries(row: Row) -> int:
    return sum(map(is_entry, row.cells.values()))


def has_number(row: Row) -> bool:
    return any(map(is_number, row.cells.values()))


def holds_numbers(row: Row) -> bool:
    """Whether a row may be a round, if with a slip in it. Such a row is never a note."""
    return bool(entries(row) or numbers_in(row.text))


def is_comment(row: Row) -> bool:
    return len(row.cells) == 1 and row.first.startswith("#") and not (has_no_value(row.first) or round_of(row.first))


def is_subheading(row: Row) -> bool:
    """Whether a row only says what stands under each name, as in `number, points, number, points`."""
    cells = row.cells.values()
    return len(set(cells)) < len(cells) and all(heads_numbers(c) or heads_aside(c) or heads_rounds(c) for c in cells)
