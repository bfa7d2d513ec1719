"""From a file's bytes to its rows."""

from django.utils.translation import gettext as _

from companion.spreadsheets.csv_files import read_csv
from companion.spreadsheets.faults import Fault, FileRefusal, quoted
from companion.spreadsheets.formulas import unguard
from companion.spreadsheets.headers import Header, Layout, find_header, header_faults, no_header_message
from companion.spreadsheets.limits import MAX_CELL_LENGTH, check_rows, check_size
from companion.spreadsheets.lines import Line
from companion.spreadsheets.sheet import Row, Sheet
from companion.spreadsheets.texts import no_longer_than, storable
from companion.spreadsheets.xlsx_reading import read_xlsx

ZIP_MARK = b"PK\x03\x04"
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"


def read_sheet(data: bytes, layout: Layout) -> Sheet:
    """Read CSV or XLSX, whichever the bytes are.

    A file with no table in it raises FileRefusal at once. Faults in the table wait in the sheet: read the
    cells with `Sheet.read`, add your own faults, then call `Sheet.refuse_if_faulty`.
    """
    lines = _lines(data, layout)
    if not lines:
        raise FileRefusal(_("The file is empty."))
    header = find_header(lines, layout)
    if not header:
        raise FileRefusal(no_header_message(layout))
    # Files that were joined end to end repeat their header.
    body = [line for line in lines if line.number > header.row and line.cells != header.headings]
    check_rows(len(body))
    sheet = Sheet(faults=header_faults(header, layout), notes=_notes(header))
    for line in body:
        _check_for_strays(sheet, line, header)
        _add_row(sheet, line, header)
    return sheet


def _lines(data: bytes, layout: Layout) -> list[Line]:
    check_size(len(data))
    if data.startswith(OLD_OFFICE_MARK):
        raise FileRefusal(
            _("This is an old XLS workbook, or one with a password. Save it as CSV, or as XLSX without one.")
        )
    return read_xlsx(data, layout) if data.startswith(ZIP_MARK) else read_csv(data, layout)


def _notes(header: Header) -> list[str]:
    if not header.unknown_headings:
        return []
    columns = ", ".join(map(quoted, header.unknown_headings))
    return [_("Columns with unknown names were left out: %(columns)s.") % {"columns": columns}]


def _check_for_strays(sheet: Sheet, line: Line, header: Header) -> None:
    """A value under no heading often means that a comma split a cell. Left of the table is only a margin."""
    margin = min(header.columns)
    for position, text in line.cells.items():
        if position > margin and position not in header.columns and position not in header.headings:
            message = _(
                "This column has no name. Name it, or put quotes around a cell with a separator in it."
            )
            sheet.faults.append(Fault(message, line.number, str(position + 1), text))
            return


def _add_row(sheet: Sheet, line: Line, header: Header) -> None:
    saved = Row(
        line.number, {header.columns[at]: text for at, text in line.cells.items() if at in header.columns}
    )
    cells = {column: text for column in saved.cells if (text := sheet.read(saved, column, _as_typed))}
    if cells:
        sheet.rows.append(Row(line.number, cells))


def _as_typed(cell: str) -> str:
    return storable(no_longer_than(unguard(cell), MAX_CELL_LENGTH))
