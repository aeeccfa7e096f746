"""A score sheet: a column for each player and a row for each round, as any spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..engines.errors import FileError, UsageError
from ..engines.seats import fold, numbered
from ..engines.words import quote
from .text import decode

DASH = "-"
_SEPARATORS = (",", ";", "\t", "|", " ")
_MOST_LINES, _LONGEST_LINE = 5000, 5000
_FIGURE = re.compile(r"[0-9]+|-")
_ROUND_LABEL = re.compile(r"(?:[^\W\d_]+\.? ?|#)?([0-9]{1,2})(?:[.:)]|st|nd|rd|th)?")
_ROUND_HEADINGS = {"round", "rounds", "turn", "#", "no", "no.", "nr", "nr."}
_TOTALS = re.compile(r"(grand |sub)?(totals?|sum|score|points)\b", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def as_text(cell: str) -> str:
    """A cell that no spreadsheet will take for a formula."""
    return f"'{cell}" if cell != DASH and cell.startswith(("=", "+", "-", "@", "'")) else cell


def _clean(cell: str) -> str:
    """A cell without what spreadsheets wrap round text and numbers: `'007`, `="007"`, `882.0`."""
    cell = cell.strip().removeprefix("'")
    if cell in ("\u2013", "\u2014", "\u2212"):
        return DASH
    if figure := re.fullmatch(r'(?:="?)?\+?([0-9]+)(?:[.,]0{1,2})?"?', cell):
        return figure[1]
    return cell


def _figures(row: Row) -> int:
    return sum(bool(_FIGURE.fullmatch(cell)) for cell in row.cells)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _split(lines: list[str], separator: str) -> list[Row]:
    """The rows that hold anything."""
    if separator == " ":
        lines = [line.strip() for line in lines]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, [_clean(cell) for cell in cells]) for cells in reader]
    except csv.Error:
        return []
    # Rules drawn with dashes, as under a Markdown heading, hold nothing either.
    return [row for row in rows if any(re.sub(r"[-=:+]{2,}", "", cell) for cell in row.cells)]


class Sheet:
    """Raises `UsageError`, naming the line, for a table that cannot be made out."""

    def __init__(self, data: bytes, rounds_in_set: int) -> None:
        if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
            raise FileError("bad-sheet", "it is a workbook. Save the sheet as CSV.")
        self._document = decode(data, "bad-sheet")
        self._lines = self._document.lines()
        while self._lines and not self._lines[-1].strip(" \t\r\n,;") and len(self._lines) > _MOST_LINES:
            self._lines.pop()
        if len(self._lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in self._lines):
            raise FileError("too-large", "it is far too large for a score sheet. Check the path.")
        tables = {separator: _split(self._lines, separator) for separator in _SEPARATORS}
        self._separator = max(tables, key=lambda each: _fit(tables[each], each))
        heading, body = _find_table(tables[self._separator])
        self._width = max(len(row.cells) for row in [heading, *body])
        columns = [c for c in range(self._width) if heading.cell(c) or any(row.cell(c) for row in body)]
        first = next((c for c in columns if fold(heading.cell(c)) in ("round", "rounds")), columns[0])
        self._round_column = first if _counts_rounds(first, heading, body, rounds_in_set) else None
        self._columns = [c for c in columns if c != self._round_column and not _is_notes(c, heading, body)]
        self.names = [
            heading.cell(column) or default
            for column, default in zip(self._columns, numbered(len(self._columns)), strict=True)
        ]
        self.named = bool(heading.cells)
        played = len(body)
        while played and not any(body[played - 1].cell(column) for column in self._columns):
            played -= 1
        self._waiting = body[played] if played < len(body) else None  # a row numbered in advance
        self._last_line = body[played - 1].line if played else heading.line
        self.rounds = [Row(row.line, [row.cell(column) for column in self._columns]) for row in body[:played]]

    @staticmethod
    def blank(names: Sequence[str], separator: str, rounds_in_set: int) -> "Sheet":
        # The byte-order mark is what makes Excel read the names as UTF-8.
        heading = _line(["round", *map(as_text, names)], separator) + "\n"
        return Sheet(heading.encode("utf-8" if heading.isascii() else "utf-8-sig"), rounds_in_set)

    def with_round(self, numbers: Sequence[str]) -> bytes:
        """The file with one more row, in its own style, and every other line as it was."""
        cells = [""] * self._width
        lines, newline = list(self._lines), self._document.newline
        if self._waiting:
            cells[: len(self._waiting.cells)] = map(as_text, self._waiting.cells)
        elif self._round_column is not None:
            cells[self._round_column] = str(len(self.rounds) + 1)
        for column, number in zip(self._columns, numbers, strict=True):
            cells[column] = number
        row = _line(cells, self._separator) + newline
        if self._waiting:
            lines[self._waiting.line - 1] = row
        else:
            if not lines[self._last_line - 1].endswith(("\r", "\n")):
                row = newline + row
            lines.insert(self._last_line, row)
        return self._document.encode("".join(lines))


def _line(cells: Sequence[str], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="").writerow(cells)
    return text.getvalue()


def _fit(rows: list[Row], separator: str) -> tuple[int, int]:
    """How like a table the rows are: by their figures, or with none yet, by their headings."""
    figures = sum(_figures(row) for row in rows if _is_round(row))
    return figures, 0 if separator == " " else max(map(_filled, rows), default=0)


def _is_round(row: Row) -> bool:
    return _figures(row) >= 2 or (_figures(row) == _filled(row) == 1 and len(row.cells) > 2)


def _find_table(rows: list[Row]) -> tuple[Row, list[Row]]:
    """The heading (empty if there is none) and the rows below it, without titles, notes and totals."""
    rows = [row for row in rows if not (_TOTALS.match(next(filter(None, row.cells))) and _figures(row))]
    rows = [row for row in rows if not (row.cells[0].startswith("#") and _filled(row) == 1)]
    # A round with a slip in it has a figure too, and must not be passed over as a heading.
    first = next((index for index, row in enumerate(rows) if _figures(row) >= 2), len(rows))
    above = [row for row in rows[:first] if _filled(row) >= 2 and not _figures(row)]
    widest = max(map(_filled, above), default=0)
    heading = next((row for row in reversed(above) if _filled(row) == widest), Row(0, []))
    body = [row for row in rows if row.line > heading.line and (_filled(row) >= 2 or _is_lone_round(row))]
    if not heading.cells:
        body = [row for row in body if _figures(row)]
    while body and not any(re.search(r"[0-9]", cell) or cell == DASH for cell in body[-1].cells):
        body.pop()
    if not heading.cells and not any(_figures(row) >= 2 for row in body):
        raise UsageError("bad-sheet", "it holds no table. Give each player a column, and each round a row.")
    return heading, body


def _is_lone_round(row: Row) -> bool:
    cell = next(filter(None, row.cells))
    return bool(_FIGURE.fullmatch(cell) or _ROUND_LABEL.fullmatch(cell))


def _counts_rounds(column: int, heading: Row, body: list[Row], rounds_in_set: int) -> bool:
    declared = fold(heading.cell(column)) in _ROUND_HEADINGS
    for index, row in enumerate(body):
        label = _ROUND_LABEL.fullmatch(row.cell(column))
        if not label or int(label[1]) not in (index + 1, index % rounds_in_set + 1):
            if not declared:
                return False
            found = quote(row.cell(column))
            raise UsageError("bad-sheet", f"line {row.line}: expected round {index + 1}, not {found}. Mend the row.")
    return declared or bool(body)


def _is_notes(column: int, heading: Row, body: list[Row]) -> bool:
    if fold(heading.cell(column)) in ("note", "notes", "comment", "comments", "remarks", "date"):
        return not any(_FIGURE.fullmatch(row.cell(column)) for row in body)
    return not heading.cell(column) and not any(re.match(r"[0-9-]", row.cell(column)) for row in body)
