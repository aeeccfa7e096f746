"""The worksheets of an .xlsx, .xls or .ods workbook. Only cells that hold something cost time or memory."""

import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ...engines.errors import FileError
from .cells import MOST_LINES, Row, clean, gathered, too_large

ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
_ZIP, _XLS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_MOST_CELLS, _MOST_XML = 4 * MOST_LINES, 64 << 20
_NO_VALUE = "=..."  # a formula that no spreadsheet has worked out

_Cells = Iterator[tuple[int, int, str]]
_Book = Iterator[tuple[str, bool, _Cells]]


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row] | None  # None if it is far too large for a score sheet


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def read_worksheets(data: bytes) -> list[Worksheet]:
    """The worksheets that hold anything. Raises `FileError`."""
    found = []
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that a reader has no use for
            for name, hidden, cells in _xls(data) if data.startswith(_XLS) else _zipped(data):
                filled = ((line, column, cell) for line, column, text in cells if (cell := clean(text)))
                if kept := list(islice(filled, _MOST_CELLS + 1)):
                    found.append(Worksheet(name, hidden, gathered(kept) if len(kept) <= _MOST_CELLS else None))
    except FileError:
        raise
    except Exception:  # the libraries raise errors of every kind on a damaged file
        message = "it is a workbook that is damaged, locked or of an unknown kind. Save it as .xlsx or CSV."
        raise FileError("bad-sheet", message) from None
    return found


def _zipped(data: bytes) -> _Book:
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as book:
        if sum(part.file_size for part in book.infolist()) > _MOST_XML:
            raise too_large()
        return _ods(book.read("content.xml")) if "content.xml" in book.namelist() else _xlsx(data)


def _shown(value: object, number_format: str) -> str:
    """A stored value as text. A small whole number stays a number even in a date's format."""
    if not isinstance(value, int | float) or isinstance(value, bool):
        return str(value)
    if value % 1 == 0 and 0 <= value < 1000:
        return f"{value:03.0f}" if re.match(r"[^.0]*000", number_format) else f"{value:.0f}"
    from openpyxl.styles.numbers import is_date_format
    from openpyxl.utils.datetime import from_excel

    return str(from_excel(value) if is_date_format(number_format) and 0 < value < 10**6 else value)


def _xlsx(data: bytes) -> _Book:
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    # `iter_rows` makes up every empty row above a distant cell, and shows a formula or its value but never both.
    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell = super().parse_cell(element)
            if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
                cell["value"] = _NO_VALUE
            return cell

    def cells(sheet: Any) -> _Cells:
        for _, row in Parser(sheet._get_source(), sheet._shared_strings, data_only=True).parse():
            for cell in (ReadOnlyCell(sheet, **each) for each in row if each["value"] is not None):
                yield cell.row, cell.column, _shown(cell.value, cell.number_format or "")

    for sheet in load_workbook(io.BytesIO(data), read_only=True, keep_links=False).worksheets:
        yield sheet.title, sheet.sheet_state != "visible", cells(sheet)


def _xls(data: bytes) -> _Book:
    import xlrd

    def cells(sheet: Any) -> _Cells:
        for line in filter(sheet.row_len, range(sheet.nrows)):
            for column, cell in enumerate(sheet.row(line), 1):
                value = xlrd.error_text_from_code[cell.value] if cell.ctype == xlrd.XL_CELL_ERROR else cell.value
                yield (
                    line + 1,
                    column,
                    _shown(value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str),
                )

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return ((sheet.name, bool(sheet.visibility), cells(sheet)) for sheet in book.sheets())


def _ods(content: bytes) -> _Book:
    """The libraries for this format either lay out every repeated cell, or hide errors and formulas."""
    from xml.etree.ElementTree import Element, fromstring

    def get(element: Element, name: str) -> str:
        return next((value for key, value in element.items() if key.endswith("}" + name)), "")

    def text(cell: Element) -> str:
        shown = "\n".join("".join(each.itertext()) for each in cell.findall("{*}p"))
        if get(cell, "formula") and not get(cell, "value-type") and cell.find("{*}p") is None:
            return _NO_VALUE
        if day := re.fullmatch(r"(1899-12|1900-0[12])-(\d\d)(T00:00:00)?", get(cell, "date-value")):
            return str(int(day[2]) + {"1899-12": -30, "1900-01": 1, "1900-02": 32}[day[1]])
        if time := re.fullmatch(r"PT(\d{1,9})H0+M0+S", get(cell, "time-value")):
            return shown if int(time[1]) % 24 else str(int(time[1]) // 24)
        stored = get(cell, "value") or get(cell, "date-value") or shown
        return shown if shown.startswith(("#", "Err:")) or shown == stored.zfill(3) else stored

    def cells(table: Element) -> _Cells:
        line = 1
        for row in table.iterfind(".//{*}table-row"):
            lines, column = range(line, line := line + int(get(row, "number-rows-repeated") or 1)), 1
            for cell in row:
                columns = range(column, column := column + int(get(cell, "number-columns-repeated") or 1))
                if (value := text(cell)) and clean(value) and columns:
                    yield from ((each, other, value) for each in lines for other in columns)

    root = fromstring(content)
    styles = root.iterfind(".//{*}style")
    hidden = {get(style, "name") for style in styles if any(get(each, "display") == "false" for each in style)}
    for table in root.iterfind(".//{*}spreadsheet/{*}table"):
        yield get(table, "name"), get(table, "style-name") in hidden, cells(table)
