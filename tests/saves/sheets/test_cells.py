"""Files as cells, whatever game they hold."""

import datetime
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.saves.sheets.books import Shown, ods, xls, xlsx
from turnpipe.engines.errors import FileError
from turnpipe.saves.formats.text import decode
from turnpipe.saves.sheets.cells import clean, is_date, letters
from turnpipe.saves.sheets.delimited import read_rows
from turnpipe.saves.sheets.workbook import read_worksheets


def rewritten(data, old, new):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as before, ZipFile(file, "w", ZIP_DEFLATED) as after:
        assert any(old in before.read(name) for name in before.namelist())
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize("text", ["José,ann", "José,ann\r\n", "Zoë;Björn", "é,à", "JOSÉ,Émile\n882,650\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_short_text_is_taken_for_utf_16_only_if_its_bytes_allow(text, encoding):
    assert decode(text.encode(encoding), "bad-sheet").text == text


def test_columns_have_their_letters():
    assert [letters(column) for column in (1, 26, 27, 78, 16384)] == ["A", "Z", "AA", "BZ", "XFD"]


def test_markdown_loses_its_marks_and_its_opening_bar():
    rows, _ = read_rows("| **ann** | a\\|b |\n|---|---|\n| `007` | _650_ |\n")
    assert [rows[0].cells, rows[2].cells] == [{1: "ann", 2: "a|b"}, {1: "007", 2: "650"}]
    assert read_rows("**ann**,bob\n882,650\n")[0][0].first == "**ann**"


@pytest.mark.parametrize("cell", ["1902-05-31", "1902-05-31 00:00:00", "31/05/1902", "5/31/1902", "31.05.1902"])
def test_a_number_that_was_saved_as_a_date(cell):
    assert clean(cell) == "882"


@pytest.mark.parametrize("cell", ["1900-01-07", "03/06/1901", "5/31/02", "31-May-02", "8.82", "1410", "14l"])
def test_what_may_be_a_number_in_disguise_is_neither_guessed_nor_a_date(cell):
    assert (clean(cell), is_date(cell)) == (cell, False)


@pytest.mark.parametrize("workbook", [xlsx, ods, xls])
def test_a_cell_is_its_number_whatever_its_format(workbook):
    days = [Shown(number, "yyyy-mm-dd") for number in (0, 7, 59, 60, 61, 882, 999)]
    (sheet,) = read_worksheets(workbook({"a": [[*days, Shown(0, "000"), 0, "#REF!"], [datetime.date(2026, 12, 18)]]}))
    assert sheet.rows[0].text == "0 7 59 60 61 882 999 000 0 #REF!"
    assert sheet.rows[1].first.startswith("2026-12-18")


def test_a_formula_is_its_stored_value_even_if_that_is_empty():
    data = xlsx({"a": [["=1", "=2", "=3"]]})
    data = rewritten(data, b"<f>1</f><v />", b"<f>1</f><v>882</v>")
    data = rewritten(data, b'<c r="B1">', b'<c r="B1" t="str">')
    assert read_worksheets(data)[0].rows[0].cells == {1: "882", 3: "=..."}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_the_cells_above_a_distant_one_are_never_made(workbook):
    sheets = read_worksheets(workbook({f"s{number}": {1048576: {78: "a note"}} for number in range(40)}))
    assert [[(row.at, row.cells) for row in sheet.rows] for sheet in sheets] == [[(1048576, {78: "a note"})]] * 40


def test_a_cell_repeated_a_million_times_is_too_large_and_so_is_a_file_that_swells():
    data = ods({"a": [["x"]]})
    assert (
        read_worksheets(rewritten(data, b"<t:table-row>", b'<t:table-row t:number-rows-repeated="999999999">'))[0].rows
        is None
    )
    with pytest.raises(FileError, match="too large"):
        read_worksheets(rewritten(data, b"<o:body>", b"<o:body>" + b" " * (64 << 20)))
