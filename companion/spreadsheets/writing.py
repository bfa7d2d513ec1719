"""From rows to a file's bytes."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from companion.spreadsheets.csv_files import write_csv
from companion.spreadsheets.formulas import guard
from companion.spreadsheets.headers import Layout
from companion.spreadsheets.texts import tidy


class FileFormat(StrEnum):
    """Each value is also the file name's ending."""

    CSV = "csv"
    XLSX = "xlsx"

    @property
    def content_type(self) -> str:
        if self is FileFormat.CSV:
            return "text/csv; charset=utf-8"
        return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def write_sheet(rows: Iterable[Mapping[str, str]], layout: Layout, file_format: FileFormat) -> bytes:
    """A file that `read_sheet` reads back as these rows. With no rows it is an empty template."""
    cells = ([guard(tidy(row.get(column, ""))) for column in layout.columns] for row in rows)
    if FileFormat(file_format) is FileFormat.CSV:
        return write_csv([layout.columns, *cells])
    from companion.spreadsheets.xlsx_writing import write_xlsx  # openpyxl would slow every start

    return write_xlsx([layout.columns, *cells])
