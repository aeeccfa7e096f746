"""Changes to a table's text that touch the cells they name, and leave every other character alone."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from ..formats.text import Document
from .cells import Row


def written(cell: str, separator: str) -> str:
    """The cell, in quotes if it needs them. Between bars, a bar is escaped as in Markdown."""
    if separator == "|" and not cell.startswith('"'):
        return cell.replace("|", "\\|")
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="").writerow([cell] if cell else [])
    return text.getvalue()


class Editor:
    """Gathers changes to rows that were split from one document. New cells are spaced like the `model` row's."""

    def __init__(self, document: Document, separator: str, model: Row) -> None:
        self._document, self._separator, self._model = document, separator, model
        gaps = re.findall(rf"\S( ?{re.escape(separator)} ?) *\S", model.source)
        self._gap = gaps[-1] if gaps and separator != " " else separator
        self._changes: list[tuple[int, int, str]] = []

    def set_cells(self, row: Row, cells: Mapping[int, str]) -> None:
        for column in cells.keys() & row.spans.keys():
            self._changes.append((*row.spans[column], written(cells[column], self._separator)))
        last = max(row.spans)
        if any(beyond := [cells.get(column, "") for column in range(last + 1, max(cells) + 1)]):
            self._insert(row.spans[last][1], self._gap + self._joined(beyond))

    def insert_cell(self, row: Row, column: int, cell: str) -> None:
        if column - 1 in row.spans:
            self._insert(row.spans[column - 1][1], self._gap + written(cell, self._separator))
        else:
            self.set_cells(row, {column: cell})

    def delete_cell(self, row: Row, column: int) -> None:
        if column in row.spans and column - 1 in row.spans:
            self._changes.append((row.spans[column - 1][1], row.spans[column][1], ""))

    def insert_row(self, above: Row, cells: Mapping[int, str]) -> None:
        last = max(*cells, max(self._model.spans) if self._separator != " " else 0)
        columns = range(min(self._model.spans), last + 1)
        self.insert_line(above.end, self._joined(cells.get(column, "") for column in columns).strip(" "))

    def insert_line(self, at: int, line: str) -> None:
        newline = self._document.newline
        self._insert(at, line + newline if at == 0 or self._document.text[at - 1] in "\r\n" else newline + line)

    def delete_row(self, row: Row) -> None:
        start = row.start
        if not row.source.endswith(("\r", "\n")):  # a file with no last line ending keeps having none
            start = len(self._document.text[:start].removesuffix("\n").removesuffix("\r"))
        self._changes.append((start, row.end, ""))

    def result(self) -> Document:
        old = self._document
        parts, done = [], 0
        for start, end, text in sorted(self._changes, key=lambda change: change[:2]):
            parts += [old.text[done:start], text]
            done = end
        return Document("".join([*parts, old.text[done:]]), old.encoding, old.before, old.after)

    def _insert(self, at: int, text: str) -> None:
        self._changes.append((at, at, text))

    def _joined(self, cells: Iterable[str]) -> str:
        return self._gap.join(written(cell, self._separator) for cell in cells)
