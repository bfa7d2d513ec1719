"""CSV and XLSX as people save them, in and out. What the columns mean is the caller's business."""

from companion.spreadsheets.faults import BadCell, Fault, FileRefusal
from companion.spreadsheets.headers import Layout
from companion.spreadsheets.limits import read_file
from companion.spreadsheets.numbers import whole_number, whole_numbers
from companion.spreadsheets.reading import read_sheet
from companion.spreadsheets.sheet import Row, Sheet
from companion.spreadsheets.texts import no_longer_than, one_of, tidy
from companion.spreadsheets.writing import FileFormat, write_sheet

__all__ = [
    "BadCell",
    "Fault",
    "FileFormat",
    "FileRefusal",
    "Layout",
    "Row",
    "Sheet",
    "no_longer_than",
    "one_of",
    "read_file",
    "read_sheet",
    "tidy",
    "whole_number",
    "whole_numbers",
    "write_sheet",
]
