"""How large a picture may be, and how many a box may have."""

from collections.abc import Iterable
from typing import Protocol

from django.utils.translation import gettext as _

from companion.spreadsheets import FileRefusal

MEGABYTE = 1024 * 1024
MOST_BYTES = 2 * MEGABYTE
LONGEST_SIDE = 4096  # in pixels: a browser needs four bytes for each
LONGEST_DESCRIPTION = 2000
MOST_IN_A_BOX = 500
MOST_BYTES_IN_A_BOX = 60 * MEGABYTE


class HasSize(Protocol):
    @property
    def size(self) -> int:
        """In bytes."""


def check_room(pictures: Iterable[HasSize]) -> None:
    """Raises FileRefusal unless all fit into one box. It takes no more of them than it needs to tell."""
    total = 0
    for count, picture in enumerate(pictures, start=1):
        total += picture.size
        check_totals(count, total)


def check_totals(count: int, size: int) -> None:
    if count > MOST_IN_A_BOX:
        raise FileRefusal(_("A box may have %(limit)d pictures, and no more.") % {"limit": MOST_IN_A_BOX})
    if size > MOST_BYTES_IN_A_BOX:
        message = _("A box’s pictures may have %(limit)d MB in all, and no more.")
        raise FileRefusal(message % {"limit": MOST_BYTES_IN_A_BOX // MEGABYTE})


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        message = _("The picture is over the limit of %(limit)d MB.")
        raise FileRefusal(message % {"limit": MOST_BYTES // MEGABYTE})


def check_pixels(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        message = _("The picture has %(width)d × %(height)d pixels. The limit is %(limit)d on each side.")
        raise FileRefusal(message % {"width": width, "height": height, "limit": LONGEST_SIDE})
