"""A sheet in a text file, and the changes that can be made to it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from .....engines.errors import UsageError
from .....engines.words import quote
from .....saves.formats.spreadsheet import as_text
from .....saves.formats.text import Document
from .....saves.sheets.cells import DASH, Row
from .....saves.sheets.delimited import is_ruling, read_rows
from .....saves.sheets.editing import Editor, written
from .sheet import Request, Sheet
from .table import Table


class TextSheet(Sheet):
    """Each change gives a new sheet, read afresh from the changed text. `named` are known to be players."""

    def __init__(self, document: Document, request: Request, named: Collection[str] = ()) -> None:
        self.document, self._request = document, request
        rows, self._separator = read_rows(document.text)
        self._rows = {row.at: row for row in rows}
        super().__init__(rows, request, named, has_gaps=self._separator != " ")
        table = self.table
        used = {column if table.across else row.at for row in [table.heading, *table.body] for column in row.cells}
        others = {row.at for row in rows if row.at > min(used) and len(row.cells) > 1 and row.first[0] != "#"}
        self._block = [self._rows[line] for line in sorted(used | others)]  # the rows that a new column crosses

    @staticmethod
    def blank(document: Document, request: Request, names: Sequence[str], separator: str) -> "TextSheet":
        """A new sheet, below whatever option lines the file begins with."""
        heading = separator.join(written(as_text(cell), separator) for cell in ["round", *names])
        above = document.text.rstrip() + document.newline if document.text.strip() else ""
        # The byte-order mark is what makes Excel read the names as UTF-8.
        needs_mark = not heading.isascii() and document.encode("é") == "é".encode()
        mark = "\ufeff" if needs_mark else document.before
        return TextSheet(Document(above + heading + document.newline, document.encoding, mark), request, names)

    def with_lines(self, lines: Iterable[str]) -> "TextSheet":
        """Adds lines at the top, unless that would move the rows that formulas refer to."""
        rows, editor = list(self._rows.values()), self._editor()
        at = rows[0].end if rows[0].source.lower().startswith("sep=") else 0
        for line in lines:
            editor.insert_line(rows[-1].end if self._has_formulas() else at, line)
        return self._edited(editor)

    def without_lines(self, rows: Iterable[Row]) -> "TextSheet":
        editor = self._editor()
        for row in rows:
            editor.delete_row(row)
        return self._edited(editor)

    def with_numbers(self, index: int, numbers: Mapping[int, str]) -> "TextSheet":
        """Sets these seats' cells in a round, which may be the next one."""
        table, editor = self.table, self._editor()
        cells = {table.players[seat]: number for seat, number in numbers.items()}
        if index < len(table.body):
            self._set(editor, table.body[index], cells)
            return self._edited(editor)
        last = table.body[-1] if table.body else table.heading
        for column in table.counters:
            label = last.cell(column) if table.body else ""
            count = str(index if label and table.body[0].cell(column) == "0" else index + 1)
            cells[column] = re.sub(r"[0-9]+", count, label) if re.search(r"[0-9]\W?$", label) else count
        if table.across:
            self._insert_column(editor, last.at + 1, cells)
        else:
            above = self._rows[last.at]
            for row in [] if table.body else self._rows.values():
                if row.at == above.at + 1 and (is_ruling(row, above) or row.at == table.subheading.at):
                    above = row
            editor.insert_row(above, cells)
        return self._edited(editor)

    def without_last_round(self) -> "TextSheet":
        """A row is only emptied if it holds more than the round, or if the table needs its label."""
        table, editor = self.table, self._editor()
        row = table.rounds[-1]
        if (
            row is not table.body[-1]
            or (table.across and row is table.body[0])
            or row.cells.keys() - {*table.players, *table.counters}
        ):
            self._set(editor, row, dict.fromkeys(table.players, ""))
        elif table.across:
            self._delete_column(editor, row.at)
        else:
            editor.delete_row(self._rows[row.at])
        return self._edited(editor)

    def with_player(self, name: str) -> "TextSheet":
        """Adds a player who has no number in the rounds so far."""
        table, editor = self._named_table(name), self._editor()
        cells = {table.heading.at: as_text(name)} | {row.at: DASH for row in table.rounds}
        last = table.players[-1]
        if table.across:
            editor.insert_row(self._rows[last], cells)
        else:
            is_merged = not table.heading.cell(last + 1) and any(row.cell(last + 1) for row in table.rounds)
            self._insert_column(editor, last + 2 if is_merged else last + 1, cells)
        return self._edited(editor, [*table.names, name])

    def without_last_player(self) -> "TextSheet":
        table, editor = self.table, self._editor()
        if table.across:
            editor.delete_row(self._rows[table.players[-1]])
        else:
            self._delete_column(editor, table.players[-1])
        return self._edited(editor, table.names[:-1])

    def with_names(self, names: Sequence[str]) -> "TextSheet":
        table, editor = self._named_table(names[0]), self._editor()
        cells = {
            table.columns.name_column(column): as_text(new)
            for column, old, new in zip(table.players, table.heads, names, strict=True)
            if old != new
        }
        if cells:
            self._set(editor, table.heading, cells)
        return self._edited(editor, names)

    def _named_table(self, name: str) -> Table:
        if not self.table.heading.cells:
            raise UsageError(
                "bad-sheet", f"it names no players, so it has no place for {quote(name)}. Add a row of names."
            )
        return self.table

    def _set(self, editor: Editor, row: Row, cells: Mapping[int, str]) -> None:
        if self.table.across:
            for line, cell in cells.items():
                editor.set_cells(self._rows[line], {row.at: cell})
        else:
            editor.set_cells(self._rows[row.at], cells)

    def _insert_column(self, editor: Editor, column: int, cells: Mapping[int, str]) -> None:
        """`cells` are by line."""
        if self._has_formulas():  # which would refer to the wrong cells if any moved
            column = max(max(row.cells) for row in self._block) + 1
        for row in self._block:
            if row.at not in cells and is_ruling(row, self._block[0]):
                editor.insert_cell(row, column, row.first)
            elif row.at in cells or max(row.cells) >= column or len(row.spans) >= len(self._block[0].spans):
                editor.insert_cell(row, column, cells.get(row.at, ""))

    def _delete_column(self, editor: Editor, column: int) -> None:
        for row in self._block:
            editor.delete_cell(row, column)

    def _has_formulas(self) -> bool:
        return any(cell[0] == "=" and cell.strip("=") for row in self._rows.values() for cell in row.cells.values())

    def _editor(self) -> Editor:
        return Editor(self.document, self._separator, self._block[0])

    def _edited(self, editor: Editor, names: Collection[str] = ()) -> "TextSheet":
        try:
            return TextSheet(editor.result(), self._request, names or self.table.names)
        except UsageError:
            raise would_be_misread() from None


def would_be_misread() -> UsageError:
    return UsageError("bad-sheet", "the change would be misread. Give it one row of names, and then only rounds.")
