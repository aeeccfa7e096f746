"""`suzie-q score` on .xlsx and .ods files, written here with the fewest parts that a reader needs."""

from pathlib import Path
from zipfile import ZipFile

import pytest

GAME = [["# mode: same"], [], ["round", "ann", "Zoë"], [1, 120, 7], [2, "345", "-"]]
CSV = "\n".join(",".join(map(str, row)) for row in GAME)


def xlsx(sheets):
    def cell(value, place):
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'

    def row(values, line):
        return f'<row r="{line}">{"".join(cell(v, f"{c}{line}") for c, v in zip("ABCDE", values, strict=False))}</row>'

    def link(name, kind, target):
        kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        return f'<Relationship Id="{name}" Type="{kinds}/{kind}" Target="{target}"/>'

    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(link(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
    parts = {
        "_rels/.rels": f"<Relationships>{link('book', 'officeDocument', 'xl/workbook.xml')}</Relationships>",
        "xl/workbook.xml": f"<workbook><sheets>{names}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, rows in sheets.items():
        body = "".join(row(values, line) for line, values in enumerate(rows, 1))
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    return packed("s.xlsx", parts)


def ods(sheets):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    def table(name, rows):
        body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{body}</table:table>'

    tables = "".join(table(*each) for each in sheets.items())
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{tables}</office:document-content>",
    }
    return packed("s.ods", parts)


def packed(path, parts):
    with ZipFile(path, "w") as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return path


pytestmark = pytest.mark.parametrize("workbook", [xlsx, ods])


def test_a_workbook_reads_like_its_csv(sh, workbook):
    result = sh(f"suzie-q score --json --sheet {workbook({'About': [['Fridays']], 'Game': GAME, 'Old': GAME})}")
    assert result.json == sh("suzie-q score --json --sheet -", CSV).json
    assert result.json["totals"] == [9, 0]
    assert "passed over worksheet 'About' and worksheet 'Old'" in result.err


def test_a_slip_names_its_row(sh, workbook):
    path = workbook({"Game": [*GAME, [3, "x", 999]]})
    message = sh(f"suzie-q score --sheet {path}", code=2).err
    assert "line 6: ann's 'x'" in message
    assert "--round" not in message


@pytest.mark.parametrize("words", ["888 999", "--undo", "--round 1 ann=121"])
def test_a_workbook_is_never_written(sh, workbook, words):
    path = Path(workbook({"Game": GAME}))
    data = path.read_bytes()
    assert "save the sheet as CSV" in sh(f"suzie-q score --sheet {path} {words}", code=2).err
    assert path.read_bytes() == data


def test_one_that_is_empty_or_cut_short(sh, workbook):
    assert "no table" in sh(f"suzie-q score --sheet {workbook({'Game': []})}", code=2).err
    assert "damaged" in sh("suzie-q score --sheet -", Path(workbook({"Game": GAME})).read_bytes()[:-40], code=3).err
