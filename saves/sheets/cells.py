"""Rows of cells, whatever file they came from, and what any cell may hold: a dash, a date or an error."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from ...engines.errors import FileError

DASH = "-"
MOST_LINES, MOST_COLUMNS, MOST_CHARACTERS = 5000, 200, 500_000
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(
    rf"(?<!\d)(\d\d?[:/]\d\d?|\d\d?[-.]\d\d?[-.]|([01]?\d|2[0-3])[.h][0-5]\d|\d\d? ?([ap]m\b|月)|^20\d{{6}}"
    rf"|^4\d{{4}}|\d\d?(st|nd|rd|th|\.)?[ -]{_MONTH}|\b{_MONTH}[ .-]+\d\d?)(?!(?<=\d)\d)|\d{{4}}([-/.]\d\d?){{2}}",
    re.IGNORECASE,
)
_SMALL_NUMBER = re.compile(r"(?<![\d:])(1899|190\d)(?!\d)|^\d\d?([-/])\w+\2(99|0[0-2])$|^0?0:00(:00)?$|^\d\W\d\W\d\W?$")
_ERROR = re.compile(r"#[A-Z/0¡¿_]+[!?]|#N/?[AVD]|#{3,}|Err:\d+")


class Row(NamedTuple):
    at: int  # its line; or its column, in a table that has been turned
    cells: dict[int, str]  # those that hold anything, in order; column A is 1
    source: str = ""  # as it is written, with its line ending
    start: int = 0  # of the source, in the text
    spans: Mapping[int, tuple[int, int]] = {}  # of every cell in the text, without the spaces round it

    def cell(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())

    @property
    def end(self) -> int:
        return self.start + len(self.source)


def gathered(cells: Iterable[tuple[int, int, str]]) -> list[Row]:
    """The rows that these cells make. Each is a line, a column and what it holds."""
    rows: dict[int, dict[int, str]] = {}
    for line, column, cell in sorted(cells):
        rows.setdefault(line, {})[column] = cell
    return [Row(line, found, ",".join(found.values())) for line, found in rows.items()]


def turned(rows: Iterable[Row]) -> list[Row]:
    return gathered((column, row.at, cell) for row in rows for column, cell in row.cells.items())


def letters(column: int) -> str:
    """A column's name in a spreadsheet: 28 is AB."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column > 0 else ""


@lru_cache(4096)
def clean(cell: str) -> str:
    """A cell without what spreadsheets and keyboards wrap round text and numbers: `'007`, `="007"`, `882.0`."""
    cell = cell.strip().removeprefix("'")
    if cell in ("\u2013", "\u2014", "\u2212", "\uff0d"):
        return DASH
    if figure := re.fullmatch(r'(?:="?)?\+?([0-9\uff10-\uff19]+)(?:[.,]0+)?"?', cell):
        return normalize("NFKC", figure[1])
    if re.fullmatch(r"[1-9]([.,][0-9]{2,15}|(?=[eE]\+0*0$))[eE]\+0?[0-2]", cell):  # the format Scientific
        return f"{float(cell.replace(',', '.')):g}"
    return _day_number(cell) if "190" in cell else cell


def _day_number(cell: str) -> str:
    """882 for 1902-05-31, which is how a date format shows it. Spreadsheets disagree about the days before 61."""
    if found := re.fullmatch(r"(190[0-2])-(\d\d)-(\d\d)([ T]00:00(:00)?)?", cell):
        days = {(found[1], found[2], found[3])}
    elif found := re.fullmatch(r"(\d\d?)[/.](\d\d?)[/.](190[0-2])", cell):
        days = {(found[3], found[1], found[2]), (found[3], found[2], found[1])}
    else:
        return cell
    firsts = [(date(int(y), int(m), 1), int(d)) for y, m, d in days if 1 <= int(m) <= 12]
    numbers = {(first - date(1899, 12, 31)).days + day for first, day in firsts}
    return str(min(numbers)) if len(numbers) == 1 and min(numbers) > 60 else cell


def is_date(cell: str) -> bool:
    """Whether a cell is a date or a time. One from about 1900, a bare midnight, or 4/3/1 is a number in disguise."""
    return bool(_DATE.search(cell)) and not _SMALL_NUMBER.search(cell)


def has_no_value(cell: str) -> bool:
    """Whether a cell is an error, or a formula whose value was not stored."""
    return cell.startswith("=") or bool(_ERROR.fullmatch(cell))


def too_large() -> FileError:
    return FileError("too-large", "it is far too large for a score sheet. Check the path.")
