import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from companion.spreadsheets import FileRefusal, Layout, read_sheet

LAYOUT = Layout(("number", "full_name", "remark"), required=("number",), bare="number")
FIRST_SHEET = "xl/worksheets/sheet1.xml"


def read(data):
    sheet = read_sheet(data.encode() if isinstance(data, str) else data, LAYOUT)
    rows = [{column: sheet.read(row, column, str) for column in row.cells} for row in sheet.rows]
    sheet.refuse_if_faulty()
    return rows


def refusal(data):
    with pytest.raises(FileRefusal) as caught:
        read(data)
    return str(caught.value)


def workbook(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Sheet {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited(data, old, new):
    """A workbook with its first sheet's XML changed, as another program might have written it."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        assert old in source.read(FIRST_SHEET)
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, content.replace(old, new, 1) if name == FIRST_SHEET else content)
    return file.getvalue()
