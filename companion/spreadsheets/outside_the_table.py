"""Values that lie outside the table, and would be lost without a word."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import Fault
from companion.spreadsheets.headers import Header, Layout
from companion.spreadsheets.lines import Line
from companion.spreadsheets.numbers import PLAIN


def stray_faults(lines: Sequence[Line], header: Header, layout: Layout) -> Iterator[Fault]:
    for line in lines:
        if line.number > header.row:
            yield from _under_no_heading(line, header)
        else:
            yield from _above_the_header(line, header, layout)


def _under_no_heading(line: Line, header: Header) -> Iterator[Fault]:
    """Often a comma has split a cell. What is left of the table is only a margin, such as row numbers."""
    margin = min(header.columns)
    for position, text in line.cells.items():
        if position > margin and position not in header.headings:
            message = _(
                "This column has no name. Name it, or put quotes around a cell that holds a separator."
            )
            yield Fault(message, line.number, str(position + 1), text)
            return


def _above_the_header(line: Line, header: Header, layout: Layout) -> Iterator[Fault]:
    """Sorting a sheet can move its header down among the rows."""
    for position, column in header.columns.items():
        if column in layout.required and PLAIN.fullmatch(line.cells.get(position, "")):
            message = _("This is above the header, which is row %(row)d. Move the header to the top.")
            yield Fault(message % {"row": header.row}, line.number, column, line.cells[position])
