"""Workbooks for tests. Each writer takes rows by worksheet; one whose name begins with _ is hidden.

A cell is text, a number, a date, `Shown(number, format)`, an error such as `#REF!`, or a formula with no stored value.
Rows may be a dict by line, and a row a dict by column.
"""

import datetime
import io
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import xlwt


class Shown(NamedTuple):
    value: int
    format: str


def numbered(items):
    return items.items() if isinstance(items, dict) else enumerate(items, 1)


def cells(rows):
    return [(line, c, cell) for line, row in numbered(rows) for c, cell in numbered(row) if cell != ""]


def xlsx(sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
        for line, column, cell in cells(rows):
            made = sheet.cell(line, column, cell.value if isinstance(cell, Shown) else cell)
            if isinstance(cell, Shown):
                made.number_format = cell.format
    book.save(file)
    return file.getvalue()


def xls(sheets):
    book, file = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name.startswith("_"))
        for line, column, cell in cells(rows):
            value, shown = cell if isinstance(cell, Shown) else (cell, "General")
            if cell == "#REF!":
                sheet.row(line - 1).set_cell_error(column - 1, cell)
            else:
                shown = "yyyy-mm-dd" if isinstance(cell, datetime.date) else shown
                sheet.write(line - 1, column - 1, value, xlwt.easyxf(num_format_str=shown))
    book.save(file)
    return file.getvalue()


def _ods_cell(cell):
    if isinstance(cell, Shown) and cell.format != "000":
        cell = datetime.date(1899, 12, 30) + datetime.timedelta(cell.value)
    if isinstance(cell, datetime.date):
        kind, text = f'o:value-type="date" o:date-value="{cell.isoformat()}"', f"{cell:%d/%m/%y}"
    elif isinstance(cell, Shown):
        kind, text = f'o:value-type="float" o:value="{cell.value}"', f"{cell.value:03}"
    elif isinstance(cell, int):
        kind, text = f'o:value-type="float" o:value="{cell}"', cell
    elif cell.startswith("="):
        return f'<t:table-cell t:formula="of:{cell}"/>'
    else:
        kind, text = 'o:value-type="string"', escape(cell)
    return f"<t:table-cell {kind}><x:p>{text}</x:p></t:table-cell>"


def _spaced(items, gap, write):
    parts, done = [], 0
    for place, item in numbered(items):
        parts += [gap.format(place - done - 1) if place > done + 1 else "", write(item)]
        done = place
    return "".join(parts)


def ods(sheets):
    def row(cells):
        blanks = '<t:table-cell t:number-columns-repeated="{}"/>'
        return f"<t:table-row>{_spaced(cells, blanks, _ods_cell)}</t:table-row>"

    gap = '<t:table-row t:number-rows-repeated="{}"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>'
    tables = "".join(
        f'<t:table t:name="{name}" t:style-name="{name[0]}">{_spaced(rows, gap, row)}</t:table>'
        for name, rows in sheets.items()
    )
    kinds = {"o": "office", "t": "table", "x": "text", "s": "style"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{kind}:1.0"' for key, kind in kinds.items())
    styles = '<s:style s:name="_"><s:table-properties t:display="false"/></s:style>'
    body = f"<o:automatic-styles>{styles}</o:automatic-styles><o:body><o:spreadsheet>{tables}</o:spreadsheet></o:body>"
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("content.xml", f"<o:document-content {spaces}>{body}</o:document-content>")
    return file.getvalue()
