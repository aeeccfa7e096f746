"""A score sheet as it is stored: its table, the options that it remembers, and the changes that can be made."""

import re
from collections.abc import Collection, Mapping, Sequence

from .....engines.errors import UsageError
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.words import quote
from .....saves.formats.spreadsheet import as_text
from .....saves.formats.text import Document
from .....saves.sheets.editing import Editor, written
from .....saves.sheets.grid import DASH, SEPARATORS, Row, is_ruling, split, used_text
from .....saves.sheets.option_lines import OptionLines
from .....saves.sheets.workbook import is_workbook, read_worksheets
from ...reading import passed_over, read_text
from . import labels
from .table import Table


class Sheet:
    """Raises `UsageError`, naming the row, for a table that cannot be made out."""

    def __init__(self, rows: list[Row], remarks: Sequence[str] = (), named: Collection[str] = ()) -> None:
        self.remembered = OptionLines(SuzieQOptions, but="sealed")
        rows = [row for row in rows if not self.remembered.take(row.source, row.line)]
        _check_quotes(rows)
        self._rulings = [row for index, row in enumerate(rows) if is_ruling(row) or _is_short_ruling(rows, index)]
        ruled = {row.line for row in self._rulings}
        self.table = Table([row for row in rows if row.line not in ruled], named)
        self._remarks = remarks

    def all_remarks(self) -> list[str]:
        """What holds numbers is named first, so that a long list never hides it."""
        passed = sorted(self.table.passed, key=lambda each: not each[0])
        return [*self._remarks, *passed_over([what for _, what in passed])]


def read_sheet(data: bytes, encoding: str | None) -> Sheet:
    return _read_workbook(data) if is_workbook(data) else TextSheet(*read_text(data, "bad-sheet", encoding))


def _read_workbook(data: bytes) -> Sheet:
    """The first worksheet that holds a round."""
    worksheets = read_worksheets(data)
    played = (name for name, rows in worksheets.items() if any(map(_may_be_round, rows)))
    chosen = next(played, next(iter(worksheets), ""))
    try:
        sheet = Sheet(worksheets.pop(chosen, []))
    except UsageError as error:
        error.message = f"{chosen}: {error.message}" if worksheets else error.message
        raise
    sheet.table.passed[:0] = [(True, name) for name in worksheets]
    return sheet


def _may_be_round(row: Row) -> bool:
    return labels.figures(row) > 1 or any(map(labels.is_three_digits, row.cells))


class TextSheet(Sheet):
    """A sheet that can be changed. Each change gives a new one, read afresh from the changed text."""

    def __init__(self, document: Document, remarks: Sequence[str] = (), named: Collection[str] = ()) -> None:
        self.document = document
        text = used_text(document)
        tables = {separator: split(text, separator) for separator in SEPARATORS if separator in text + ","}
        self._separator = max(tables, key=lambda each: _fit(tables[each], each))
        self._rows = tables[self._separator]
        super().__init__(self._rows, remarks, named)

    @staticmethod
    def blank(document: Document, names: Sequence[str], separator: str) -> "TextSheet":
        """A new sheet, below whatever option lines the file begins with."""
        heading = separator.join(written(as_text(cell), separator) for cell in ["round", *names])
        above = document.text.rstrip() + document.newline if document.text.strip() else ""
        # The byte-order mark is what makes Excel read the names as UTF-8.
        needs_mark = not heading.isascii() and document.encode("é") == "é".encode()
        mark = "\ufeff" if needs_mark else document.before
        return TextSheet(Document(above + heading + document.newline, document.encoding, mark), named=names)

    def with_lines(self, lines: Sequence[str]) -> "TextSheet":
        """At the top, unless that would move the rows that formulas refer to."""
        first = self._rows[0]
        at = first.end if first.source.lower().startswith("sep=") else 0
        editor = self._editor()
        for line in lines:
            editor.insert_line(self._rows[-1].end if self._has_formulas() else at, line)
        return self._edited(editor)

    def with_numbers(self, index: int, numbers: Mapping[int, str]) -> "TextSheet":
        """With these seats' cells set in a round, which may be the next one."""
        table, editor = self.table, self._editor()
        cells = {table.players[seat]: number for seat, number in numbers.items()}
        rows = table.rounds + table.waiting
        if index < len(rows):
            self._set(editor, rows[index], cells)
            return self._edited(editor)
        last = rows[-1] if rows else table.heading
        for column in table.counters:
            label = last.cell(column) if rows else ""
            cells[column] = (
                re.sub(r"[0-9]+", str(index + 1), label) if re.search(r"[0-9]\W?$", label) else str(index + 1)
            )
        if table.across:
            self._insert_column(editor, last.line, {table.block[seat].line: cell for seat, cell in cells.items()})
        else:
            under = [row for row in self._rulings if row.line == last.line + 1 and not rows]
            editor.insert_row([last, *under][-1], cells)
        return self._edited(editor)

    def without_last_round(self) -> "TextSheet":
        """A row that holds more than the round, or has others waiting below it, is only emptied."""
        table, editor = self.table, self._editor()
        row = table.rounds[-1]
        if table.waiting or any(cell and c not in table.players + table.counters for c, cell in enumerate(row.cells)):
            self._set(editor, row, dict.fromkeys(table.players, ""))
        elif table.across:
            self._delete_column(editor, row.line - 1)
        else:
            editor.delete_row(row)
        return self._edited(editor)

    def with_player(self, name: str) -> "TextSheet":
        """One who has no number in the rounds so far."""
        table, editor = self.table, self._editor()
        if not table.heading.cells:
            raise UsageError("bad-sheet", f"it names no players, so {quote(name)} cannot join. Add a row of names.")
        cells = {table.heading.line: as_text(name)} | {row.line: DASH for row in table.rounds}
        if table.across:
            editor.insert_row(table.block[table.players[-1]], {line - 1: cell for line, cell in cells.items()})
        else:
            self._insert_column(editor, table.players[-1] + 1, cells)
        return self._edited(editor, name)

    def without_last_player(self) -> "TextSheet":
        table, editor = self.table, self._editor()
        if table.across:
            editor.delete_row(table.block[table.players[-1]])
        else:
            self._delete_column(editor, table.players[-1])
        return self._edited(editor)

    def _set(self, editor: Editor, row: Row, cells: Mapping[int, str]) -> None:
        if self.table.across:
            for column, cell in cells.items():
                editor.set_cells(self.table.block[column], {row.line - 1: cell})
        else:
            editor.set_cells(row, cells)

    def _insert_column(self, editor: Editor, column: int, cells: Mapping[int, str]) -> None:
        """`cells` are by line."""
        block = self.table.block
        if self._has_formulas():  # which would refer to the wrong cells if any moved
            column = max(index for row in block for index, cell in enumerate(row.cells, 1) if cell)
        for row in block:
            if row.line in cells or any(row.cells[column:]) or len(row.cells) >= len(block[0].cells):
                editor.insert_cell(row, column, cells.get(row.line, ""))
        for row in self._rulings:
            if len(row.cells) > 1:
                editor.insert_cell(row, column, row.filled[-1])

    def _delete_column(self, editor: Editor, column: int) -> None:
        for row in self.table.block + self._rulings:
            editor.delete_cell(row, column)

    def _has_formulas(self) -> bool:
        return any(cell.startswith("=") for row in self._rows for cell in row.cells if cell.strip("="))

    def _editor(self) -> Editor:
        return Editor(self.document, self._separator, self.table.block[0])

    def _edited(self, editor: Editor, *joining: str) -> "TextSheet":
        try:
            return TextSheet(editor.result(), self._remarks, [*self.table.names, *joining])
        except UsageError:
            raise would_be_misread() from None


def would_be_misread() -> UsageError:
    return UsageError("bad-sheet", "the change would be misread. Give it one row of names, and then only rounds.")


def _fit(rows: list[Row], separator: str) -> tuple[int, bool, int]:
    """How like a table a separator makes the text: by its figures or, with none yet, by its widest row."""
    rows = [row for row in rows if not re.match(r'"?# *(\w+:|\d{3})', row.source)]
    if separator == " ":
        rows = [row for row in rows if "|" not in row.cells]
    counts = [(labels.figures(row), row) for row in rows]
    figures = sum(count for count, row in counts if count > 1 or (len(row.filled) == 1 and len(row.cells) > 2))
    pairs = sum(len(row.filled) == 2 and labels.is_three_digits(row.filled[1]) for row in rows)
    return figures, pairs > 1, 0 if separator == " " else max((len(row.filled) for row in rows), default=0)


def _is_short_ruling(rows: list[Row], index: int) -> bool:
    """Markdown's `| - | - |` under the first row. Further down it is a round in which nobody wrote."""
    if not index or "|" not in rows[index].source or not all(re.fullmatch(r":?-+:?", c) for c in rows[index].filled):
        return False
    above = rows[index - 1]
    return not is_ruling(above) and (labels.could_be_name(above.filled[0]) or not labels.count_numbers(above.source))


def _check_quotes(rows: list[Row]) -> None:
    for row in rows:
        for cell in row.cells:
            if any(labels.count_numbers(line) > 1 for line in cell.splitlines()[1:]):
                message = f"line {row.line}: the quotation mark before {quote(cell, 20)} swallows a round. Close it."
                raise UsageError("bad-sheet", message)
