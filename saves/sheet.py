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
_ASIDE = re.compile(r"(set|game|notes?|comments?|remarks|date)$|.*\b(bonus|totals?|sum|scores?|points|pts|winner)\b")
_NUMBER = re.compile(r"(?<![0-9])[0-9]{3}(?![0-9])")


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

    def __init__(self, data: bytes, rounds_in_set: int, *, only_players: bool = False) -> None:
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
        _check_quotes(tables[self._separator])
        heading, body = _find_table(tables[self._separator])
        self._width = max(len(row.cells) for row in [heading, *body])
        columns = [c for c in range(self._width) if heading.cell(c) or any(row.cell(c) for row in body)]
        first = next((c for c in columns if fold(heading.cell(c)) in ("round", "rounds")), columns[0])
        self._round_column = first if _counts_rounds(first, heading, body, rounds_in_set) else None
        columns = [c for c in columns if c != self._round_column]
        self._columns = [c for c in columns if only_players or not _is_aside(c, heading, body)]
        _check_heading(self._columns, heading, body)
        self.names = [
            heading.cell(column) or default
            for column, default in zip(self._columns, numbered(len(self._columns)), strict=True)
        ]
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
        return Sheet(heading.encode("utf-8" if heading.isascii() else "utf-8-sig"), rounds_in_set, only_players=True)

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


def _holds_numbers(row: Row) -> bool:
    """Whether a row may be a round with a slip in it, which must be reported and never passed over."""
    text = " ".join(row.cells).strip()
    return bool(_figures(row) or _NUMBER.match(text) or len(_NUMBER.findall(text)) > 1)


def _check_quotes(rows: list[Row]) -> None:
    for row in rows:
        for cell in row.cells:
            if any(len(_NUMBER.findall(line)) > 1 for line in cell.splitlines()[1:]):
                raise UsageError(
                    "bad-sheet", f"the quotation mark before {quote(cell, 20)} swallows a round. Close it."
                )


def _find_heading(rows: list[Row]) -> Row:
    first = next((index for index, row in enumerate(rows) if _figures(row) >= 2), len(rows))
    above = [row for row in reversed(rows[:first]) if _filled(row) >= 2 and not _figures(row)]
    above = [row for row in above if sum(bool(re.match(r"[0-9]{2}", cell)) for cell in row.cells) < 2]
    if first < len(rows):  # a title may be wider than the names, which stand over the first round
        columns = [c for c, cell in enumerate(rows[first].cells) if _FIGURE.fullmatch(cell)]
        columns = columns[rows[first].cell(columns[0]) == "1" :]
        above = [row for row in above if all(map(row.cell, columns))][:1] or above
    return max(above, key=_filled, default=Row(0, []))


def _find_table(rows: list[Row]) -> tuple[Row, list[Row]]:
    """The heading (empty if there is none) and the rows below it, without titles, notes and totals."""
    rows = [row for row in rows if not (_TOTALS.match(next(filter(None, row.cells))) and _figures(row))]
    rows = [row for row in rows if not (row.cells[0].startswith("#") and _filled(row) == 1)]
    heading = _find_heading(rows)
    body = [row for row in rows if row.line > heading.line and (_filled(row) >= 2 or _is_lone_round(row))]
    if not heading.cells:
        body = [row for row in body if _holds_numbers(row)]
    while body and not any(re.search(r"[0-9]", cell) or cell == DASH for cell in body[-1].cells):
        body.pop()
    if not heading.cells and not any(_figures(row) >= 2 for row in body):
        raise UsageError("bad-sheet", "it holds no table. Give each player a column, and each round a row.")
    return heading, body


def _is_lone_round(row: Row) -> bool:
    cell = next(filter(None, row.cells))
    return _holds_numbers(row) or bool(_ROUND_LABEL.fullmatch(cell) and not fold(cell).startswith("set"))


def _counts_rounds(column: int, heading: Row, body: list[Row], rounds_in_set: int) -> bool:
    declared = fold(heading.cell(column)) in _ROUND_HEADINGS
    cells = [row.cell(column) for row in body]
    # Nobody writes 001 and then 003, whose 0 is crossed out by then: these are rounds, miscounted.
    small = sum(bool(re.fullmatch(r"[0-9]", cell)) and int(cell) <= len(body) + 2 for cell in cells)
    miscounted = small > 1 and not any(map(_NUMBER.fullmatch, cells)) and not _is_aside(column, heading, body)
    for index, row in enumerate(body):
        label = _ROUND_LABEL.fullmatch(row.cell(column))
        if not label or int(label[1]) not in (index + 1, index % rounds_in_set + 1):
            if not (declared or miscounted):
                return False
            found = quote(row.cell(column))
            advice = "Mend the row." if declared else "Mend the row or, if this column is a player's, write 007 for 7."
            raise UsageError("bad-sheet", f"line {row.line}: expected round {index + 1}, not {found}. {advice}")
    return declared or bool(body)


def _check_heading(columns: list[int], heading: Row, body: list[Row]) -> None:
    """Refuse a table whose players could be read in two ways."""
    if not heading.cells:
        figures = [cell for cell in body[0].cells if _FIGURE.fullmatch(cell)]
        if len(figures) > 1 and figures == [str(seat) for seat in range(1, len(figures) + 1)]:
            message = f"line {body[0].line} could be a heading or a round. Name the players there, or write 001 for 1."
            raise UsageError("bad-sheet", message)
    elif sum(bool(re.fullmatch(r"(r|rd|round|turn)\W*[0-9]+", fold(cell))) for cell in heading.cells) > 1 and any(
        not _FIGURE.fullmatch(row.cell(0)) for row in body
    ):
        raise UsageError(
            "bad-sheet", "it has a column for each round. Give each player a column, and each round a row."
        )
    elif nameless := [column + 1 for column in columns if not heading.cell(column)]:
        raise UsageError("bad-sheet", f"line {heading.line}: column {nameless[0]} has numbers but no name. Add one.")


def _is_aside(column: int, heading: Row, body: list[Row]) -> bool:
    """Notes, or the scorekeeper's own sums. A player of such a name is known by writing three digits."""
    if _ASIDE.match(fold(heading.cell(column))):
        return 2 * sum(bool(_NUMBER.fullmatch(row.cell(column))) for row in body) < max(len(body), 1)
    return not heading.cell(column) and not any(re.match(r"[0-9-]", row.cell(column)) for row in body)
