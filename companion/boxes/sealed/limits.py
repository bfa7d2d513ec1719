"""How much a sealed file may hold. Each check is made before the work that it bounds."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.pictures.limits import MEGABYTE, MOST_BYTES_IN_A_BOX, MOST_IN_A_BOX
from companion.spreadsheets import FileRefusal
from companion.spreadsheets.limits import MAX_ROWS

# A card with every column filled is 14 values of JSON, and any other row is at most 8.
VALUES_FOR_A_CARD = 25


class OverLimit(FileRefusal):
    """The file may be sound, and fit larger limits."""


@dataclass(frozen=True)
class Limits:
    file_bytes: int
    unpacked_bytes: int
    text_bytes: int  # of the description, as JSON, in which a letter outside ASCII takes six
    cards: int  # and as many other rows: stories, learned cards, envelopes, items and symbols together
    pictures: int
    picture_bytes: int  # of all together

    def check_file(self, size: int) -> None:
        _check_bytes(size, self.file_bytes, _("The file is over the limit of %(limit)s MB."))

    def check_unpacked(self, size: int) -> None:
        _check_bytes(size, self.unpacked_bytes, _("The box is over the limit of %(limit)s MB unpacked."))

    def check_text(self, size: int) -> None:
        _check_bytes(size, self.text_bytes, _("The box’s texts are over the limit of %(limit)s MB."))

    def check_pictures(self, sizes: list[int]) -> None:
        if len(sizes) > self.pictures:
            message = _("The box has too many pictures. The limit is %(limit)s.")
            raise OverLimit(message % {"limit": self.pictures})
        message = _("The box’s pictures are over the limit of %(limit)s MB.")
        _check_bytes(sum(sizes), self.picture_bytes, message)

    def too_many_rows(self) -> OverLimit:
        message = _("The box has too many cards, or too many other entries. The limit is %(limit)s of each.")
        return OverLimit(message % {"limit": f"{self.cards:,}"})


FOR_THE_ADMIN = Limits(
    file_bytes=80 * MEGABYTE,
    unpacked_bytes=80 * MEGABYTE,
    text_bytes=16 * MEGABYTE,
    cards=MAX_ROWS,
    pictures=MOST_IN_A_BOX,
    picture_bytes=MOST_BYTES_IN_A_BOX,
)


def _check_bytes(size: int, most: int, message: str) -> None:
    if size > most:
        raise OverLimit(message % {"limit": f"{most / MEGABYTE:.3g}"})
