"""The cells of an .xlsx or .ods workbook."""

import io

from ...engines.errors import FileError
from ...engines.words import quote
from .grid import MOST_CHARACTERS, MOST_LINES, Row, clean, too_large


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def read_worksheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each worksheet that holds anything, by its name as a message gives it."""
    from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

    def rows(sheet: CalamineSheet) -> list[Row]:
        bottom, right = sheet.end or (0, 0)
        if bottom >= MOST_LINES or bottom * right > MOST_CHARACTERS:
            raise too_large()
        table = [[clean(str(value)) for value in values] for values in sheet.to_python(skip_empty_area=False)]
        return [Row(line, cells, ",".join(cells)) for line, cells in enumerate(table, 1) if any(cells)]

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {f"worksheet {quote(name)}": rows(book.get_sheet_by_name(name)) for name in book.sheet_names}
    except CalamineError:
        message = "it is a workbook that is damaged, locked or of an unknown kind. Save the sheet as CSV."
        raise FileError("bad-sheet", message) from None
    return {name: found for name, found in sheets.items() if found}
