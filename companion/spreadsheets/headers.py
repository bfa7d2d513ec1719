"""Finding the header row, under any title and however its names are written."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import Fault
from companion.spreadsheets.limits import MAX_ROWS_TO_HEADER
from companion.spreadsheets.lines import Line
from companion.spreadsheets.numbers import PLAIN

WORD = re.compile(r"[^\W\d]{3}")
LONGEST_HEADING = 100
MISSPELLING_LIKENESS = 0.8


@dataclass(frozen=True)
class Layout:
    """The columns that a kind of file may have."""

    columns: tuple[str, ...]
    required: tuple[str, ...]
    # What a bare column of numbers with no header holds, if such a file makes sense.
    bare: str | None = None


@dataclass(frozen=True)
class Header:
    """`row` is the last row above the data. Both mappings are by position."""

    row: int
    columns: dict[int, str]
    headings: dict[int, str]

    @property
    def known_headings(self) -> int:
        return len(self.columns.keys() & self.headings.keys())

    @property
    def unknown_headings(self) -> list[str]:
        return [heading for position, heading in self.headings.items() if position not in self.columns]


def find_header(lines: Sequence[Line], layout: Layout) -> Header | None:
    top = lines[:MAX_ROWS_TO_HEADER]
    candidates = (_as_header(line, layout) for line in top)
    headers = [header for header in candidates if set(layout.required) <= set(header.columns.values())]
    return max(headers, key=lambda header: header.known_headings, default=None) or _bare_column(top, layout)


def header_faults(header: Header, layout: Layout) -> list[Fault]:
    """Columns named twice, and names so near a missing column's that ignoring them would lose data."""
    faults, seen = [], set()
    for position, column in header.columns.items():
        if column in seen:
            message = _("Two columns have this name. Keep one.")
            faults.append(Fault(message, header.row, column, header.headings[position]))
        seen.add(column)
    missing = {_plain(column): column for column in layout.columns if column not in seen}
    for heading in header.unknown_headings:
        for near in get_close_matches(_plain(heading), missing, n=1, cutoff=MISSPELLING_LIKENESS):
            message = _("No column has this name. Is it “%(column)s”?") % {"column": missing[near]}
            faults.append(Fault(message, header.row, value=heading))
    return faults


def no_header_message(layout: Layout) -> str:
    return _(
        "No header row was found. One of the first %(rows)d rows must name the columns, "
        "among them: %(required)s. The columns are: %(columns)s."
    ) % {
        "rows": MAX_ROWS_TO_HEADER,
        "required": ", ".join(layout.required),
        "columns": ", ".join(layout.columns),
    }


def _as_header(line: Line, layout: Layout) -> Header:
    known = {_plain(column): column for column in layout.columns}
    names = {position: _plain(heading) for position, heading in line.cells.items()}
    columns = {position: known[name] for position, name in names.items() if name in known}
    return Header(line.number, columns, line.cells)


def _bare_column(top: Sequence[Line], layout: Layout) -> Header | None:
    """One column of numbers, perhaps under a title. A title has a word in it; a mistyped number has not."""
    data = [line for line in top if not any(map(WORD.search, line.cells.values()))]
    positions = {position for line in data for position in line.cells}
    if not layout.bare or len(positions) != 1:
        return None
    (position,) = positions
    numbers = sum(1 for line in data if PLAIN.fullmatch(line.cells[position]))
    below = [line for line in top if line.number >= data[0].number]
    if numbers * 2 < len(data) or any(line.cells.keys() != positions for line in below):
        return None
    return Header(data[0].number - 1, {position: layout.bare}, {})


def _plain(heading: str) -> str:
    """Makes “Deck size”, “DECK_SIZE” and “deck-size:” the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading[:LONGEST_HEADING]).casefold()))
