"""How big a file may be. Each check is made before the work that it bounds."""

from pathlib import Path

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import FileRefusal

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 20_000
# The header is looked for in this many filled rows. They do not count against MAX_ROWS.
MAX_ROWS_TO_HEADER = 50
MAX_COLUMNS = 256
# Empty cells count: a few bytes of XLSX can describe billions of them.
MAX_CELLS = 5_000_000
# A little under what a cell of Excel's holds.
MAX_CELL_LENGTH = 32_000


def read_file(path: Path, most_bytes: int = MAX_BYTES) -> bytes:
    """A file's bytes, of which no more are read than it takes to refuse an oversized one."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise FileRefusal(
            _("Cannot read %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror}
        ) from error


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileRefusal(_("The file is over the limit of %(limit)d MB.") % {"limit": MAX_BYTES // MEGABYTE})


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise FileRefusal(
            _("The workbook is over the limit of %(limit)d MB unpacked.")
            % {"limit": MAX_UNPACKED_BYTES // MEGABYTE}
        )


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise FileRefusal(_("The file is over the limit of %(limit)s rows.") % {"limit": f"{MAX_ROWS:,}"})


def check_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise FileRefusal(
            _("The file is over the limit of %(limit)d filled columns.") % {"limit": MAX_COLUMNS}
        )


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise FileRefusal(
            _(
                "The workbook is over the limit of %(limit)s cells, counting empty ones. "
                "Copy the table into a new workbook, or save it as CSV."
            )
            % {"limit": f"{MAX_CELLS:,}"}
        )
