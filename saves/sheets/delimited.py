"""Text as rows of cells, each knowing its place in the text."""

import re

from .cells import MOST_CHARACTERS, MOST_LINES, Row, clean, too_large

_LONGEST_LINE = 5000
_NEWLINE = re.compile(r"\r\n|\r|\n")
_ONE_NUMBER = re.compile(r"(\W*\d\d?\W+|\W*)\d{3}(?!\d|.*\d{3})")  # alone in its cell, or with its points: 882 (10)


def read_rows(text: str) -> tuple[list[Row], str]:
    """The rows that hold anything, and the separator that makes the text most like a table."""
    last = len(text.rstrip(" \t\r\n,;"))  # a spreadsheet may write empty rows by the million
    ending = _NEWLINE.search(text, last)
    text = text[: ending.end()] if ending else text
    lines = _NEWLINE.split(text) if len(text) <= MOST_CHARACTERS else []
    if not lines or sum(map(bool, lines)) > MOST_LINES or max(map(len, lines)) > _LONGEST_LINE:
        raise too_large()
    splits = [(_split(text, separator), separator) for separator in ",;\t| " if separator in text + ","]
    return max(splits, key=lambda each: _fit(*each))


def _fit(rows: list[Row], separator: str) -> tuple[bool, bool, int, int, int]:
    wide = [row for row in rows if len(row.spans) > 1 and not re.match(r'"?# *\w+:', row.source)]
    numbers = sum(bool(_ONE_NUMBER.match(cell)) for row in wide for cell in row.cells.values())
    return numbers > 0, separator != " ", numbers, len(wide), sum(len(row.cells) for row in wide)


def _split(text: str, separator: str) -> list[Row]:
    """The `csv` module reads the same cells, but does not say where they stand."""
    mark, space = re.escape(separator), r"[ \t]" if separator == " " else " "
    bare = r"(?:\\\||[^|\r\n])" if separator == "|" else rf"[^{mark}\r\n]"
    field = re.compile(rf'({space}*+)((?:"((?:[^"]|"")*+)"?)?({bare}*+))({mark}|\r\n|\r|\n|\Z)')
    is_markdown = separator == "|" and re.search(r"\| *:?--|--:? *\|", text)
    rows, cells, spans, line, start, column = [], {}, {}, 1, 0, 1
    for found in field.finditer(text):
        padding, whole, quoted, rest, ending = found.groups()
        if is_markdown and not whole and found.start() == start:
            column = 0  # before the opening bar
        if separator == "|":
            rest = re.sub(r"^(\*{1,3}|_{1,3}|`)(.+)\1 *$", r"\2", rest).replace("\\|", "|")
        if cell := whole and clean((quoted or "").replace('""', '"') + rest):
            cells[column] = cell
        first = found.start(2) if whole else found.start() + len(padding[:1])
        spans[column], column = (first, first + len(whole.rstrip(" "))), column + 1
        if ending != separator:
            source = text[start : found.end()]
            if cells:
                rows.append(Row(line, cells, source, start, spans))
            cells, spans, line, start, column = {}, {}, line + len(_NEWLINE.findall(source)), found.end(), 1
    return rows


def is_ruling(row: Row, above: Row | None) -> bool:
    """Whether the row is only a line drawn across. Markdown's may be single dashes, straight under the first row."""
    opens_table = above and "|" in row.source and not re.search(r"\d\d\d|--", above.source)
    return all(re.fullmatch(r":?-+:?" if opens_table else r"[-=:+_ ]{2,}", cell) for cell in row.cells.values())
