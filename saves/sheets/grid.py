"""Rows of cells, as a spreadsheet or a person writes them, each knowing its place in the text."""

import re
from typing import NamedTuple
from unicodedata import normalize

from ...engines.errors import FileError
from ..formats.text import Document

DASH = "-"
SEPARATORS = (",", ";", "\t", "|", " ")
MOST_LINES, _LONGEST_LINE, MOST_CHARACTERS = 5000, 5000, 500_000
_DASHES = ("\u2013", "\u2014", "\u2212", "\uff0d")


class Row(NamedTuple):
    line: int
    cells: list[str]
    source: str = ""  # as it is written, with its line ending
    start: int = 0  # of the source, in the text
    spans: tuple[tuple[int, int], ...] = ()  # of each cell in the text, without the spaces round it

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def end(self) -> int:
        return self.start + len(self.source)


def clean(cell: str) -> str:
    """A cell without what spreadsheets and keyboards wrap round text and numbers: `'007`, `="007"`, `882.0`."""
    cell = cell.strip().removeprefix("'")
    if cell in _DASHES:
        return DASH
    if figure := re.fullmatch(r'(?:="?)?\+?([0-9\uff10-\uff19]+)(?:[.,]0+)?"?', cell):
        return normalize("NFKC", figure[1])
    return cell


def too_large() -> FileError:
    return FileError("too-large", "it is far too large for a score sheet. Check the path.")


def used_text(document: Document) -> str:
    """The text without the empty rows that a spreadsheet may write by the million."""
    text = document.text
    last = len(text.rstrip(" \t\r\n,;"))
    text = text[:last] + re.split(r"(?<=\n)|(?<=\r)(?!\n)", text[last : last + _LONGEST_LINE + 2], maxsplit=1)[0]
    if len(text) > MOST_CHARACTERS:
        raise too_large()
    lines = Document(text).lines()
    if len(lines) > MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise too_large()
    return text


def split(text: str, separator: str) -> list[Row]:
    """The rows that hold anything. The `csv` module reads the same cells, but does not say where they stand."""
    space = r"[ \t]" if separator == " " else " "
    mark = re.escape(separator)
    field = re.compile(rf'({space}*+)((?:"((?:[^"]|"")*+)"?)?([^{mark}\r\n]*+))({mark}|\r\n|\r|\n|\Z)')
    rows, cells, spans, line, start = [], [], [], 1, 0
    for found in field.finditer(text):
        padding, whole, quoted, bare, ending = found.groups()
        cells.append(clean((quoted or "").replace('""', '"') + bare))
        first = found.start(2) if whole else found.start() + len(padding[:1])
        spans.append((first, first + len(whole.rstrip(" "))))
        if ending != separator:
            source = text[start : found.end()]
            if any(cells):
                rows.append(Row(line, cells, source, start, tuple(spans)))
            cells, spans, line, start = [], [], line + len(re.findall(r"\r\n|\r|\n", source)), found.end()
    return rows


def is_ruling(row: Row) -> bool:
    """Whether the row is only a line drawn across, as under a Markdown heading."""
    return all(re.fullmatch(r"[-=:+_ ]{2,}", cell) for cell in row.filled)
