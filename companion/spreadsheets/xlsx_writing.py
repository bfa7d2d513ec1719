"""Writing XLSX."""

import io
import re
from collections.abc import Sequence

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from companion.spreadsheets.faults import Fault, FileRefusal

# The format of cells in which a spreadsheet keeps leading zeros and makes no dates.
TEXT_FORMAT = "@"
COLUMN_WIDTH = 16
# openpyxl cuts a longer text short without a word.
LONGEST_CELL = 32_767
# What XML cannot hold is spelled _x0001_, so an underscore that begins such a spelling is spelled out too.
NEEDS_SPELLING = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    """The first row is the header. Every cell is text."""
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.freeze_panes = "A2"
    for number, row in enumerate(rows, start=1):
        for position, text in enumerate(row, start=1):
            if text:
                cell = sheet.cell(number, position, _spelled(text, number, rows[0][position - 1]))
                cell.number_format = TEXT_FORMAT
    for position in range(1, len(rows[0]) + 1):
        sheet.cell(1, position).font = Font(bold=True)
        column = sheet.column_dimensions[get_column_letter(position)]
        column.width, column.number_format = COLUMN_WIDTH, TEXT_FORMAT
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _spelled(text: str, row: int, column: str) -> str:
    spelled = NEEDS_SPELLING.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    if len(spelled) > LONGEST_CELL:
        raise FileRefusal([Fault(_("This is too long for a cell of a workbook. Use CSV."), row, column)])
    return spelled
