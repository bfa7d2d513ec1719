"""Box files: one row a card, as CSV or XLSX. docs/box-files.md has the format."""

from companion.boxes.files.columns import FACE_COLUMNS
from companion.boxes.files.exporting import dump_box, empty_template, export_box
from companion.boxes.files.importing import import_box
from companion.boxes.files.report import ImportReport
from companion.spreadsheets import FileFormat, FileRefusal

__all__ = [
    "FACE_COLUMNS",
    "FileFormat",
    "FileRefusal",
    "ImportReport",
    "dump_box",
    "empty_template",
    "export_box",
    "import_box",
]
