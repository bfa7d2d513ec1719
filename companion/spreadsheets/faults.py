"""What can be wrong with a file, and where."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import gettext as _

QUOTED_LENGTH = 60


class BadCell(ValueError):
    """A cell's text cannot be what its column holds. The message says why, without quoting the cell."""


@dataclass(frozen=True)
class Fault:
    """One thing to mend. The value is kept apart from the message, so that a page can hide it."""

    message: str
    row: int | None = None
    column: str = ""
    value: str = ""
    # Set by a reader that knows the value to give nothing away.
    is_harmless: bool = False

    def __str__(self) -> str:
        place = []
        if self.row:
            place.append(_("Row %(row)d") % {"row": self.row})
        if self.column:
            place.append(_("column %(column)s") % {"column": self.column})
        if self.value:
            place.append(quoted(self.value))
        return f"{', '.join(place)}: {self.message}" if place else self.message


class FileRefusal(Exception):
    """A file was refused whole. `faults` has every reason, from the top of the file down."""

    def __init__(self, faults: str | Collection[Fault]) -> None:
        listed = [Fault(faults)] if isinstance(faults, str) else faults
        self.faults = tuple(sorted(listed, key=lambda fault: fault.row or 0))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def quoted(value: str) -> str:
    """A cell on one short line, with nothing in it that a terminal would obey."""
    short = Truncator(value[: QUOTED_LENGTH * 2]).chars(QUOTED_LENGTH)
    return "“{}”".format("".join(letter if letter.isprintable() else " " for letter in short))
