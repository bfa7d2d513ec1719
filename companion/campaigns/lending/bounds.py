"""Anyone who can reach the server can open a box's file, so there is only so much room for them."""

from dataclasses import astuple, dataclass

from django.db.models import CharField, Count, Model, Sum, TextField
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from companion.boxes.models import Box, Picture
from companion.boxes.pictures.limits import MEGABYTE
from companion.boxes.revisions import LOOKUP_FROM_BOX
from companion.boxes.sealed import Limits, OverLimit
from companion.boxes.whole import WholeBox
from companion.tables.notices import Refused

ONE_FILE = Limits(
    file_bytes=32 * MEGABYTE,
    unpacked_bytes=32 * MEGABYTE,
    text_bytes=2 * MEGABYTE,
    cards=2_000,
    pictures=100,
    picture_bytes=30 * MEGABYTE,
)
LINE_BREAKS_IN_A_FILE = 20_000


@dataclass(frozen=True)
class Load:
    boxes: int
    rows: int
    characters: int
    picture_bytes: int

    def fits_in(self, most: "Load") -> bool:
        return all(own <= limit for own, limit in zip(astuple(self), astuple(most), strict=True))


ALL_TOGETHER = Load(boxes=200, rows=100_000, characters=20_000_000, picture_bytes=300 * MEGABYTE)


def check_lines(whole: WholeBox) -> None:
    """A page costs by the paragraph, and one page can show every room at once."""
    rooms = whole.rooms.values()
    texts = [
        *(text for face in whole.contents.cards.values() for text in face.values()),
        *(room.text for room in rooms),
        *(item.text for room in rooms for item in room.items),
    ]
    if sum(len(text.splitlines()[1:]) for text in texts) > LINE_BREAKS_IN_A_FILE:
        message = _("The box’s texts have too many line breaks. The limit is %(limit)s.")
        raise OverLimit(message % {"limit": f"{LINE_BREAKS_IN_A_FILE:,}"})


def check_room() -> None:
    """Call it in the transaction that has stored one more, which a refusal then undoes."""
    if not borrowed_load().fits_in(ALL_TOGETHER):
        raise Refused(
            _("There is no room for another borrowed box"),
            _(
                "Delete a campaign that was begun from a box’s file, and its box goes with it. "
                "Or ask the owner to import this file in the admin."
            ),
        )


def borrowed_load() -> Load:
    tables = [_rows_and_characters(model) for model in LOOKUP_FROM_BOX]
    pictures = Picture.objects.filter(box__is_borrowed=True).aggregate(size=Sum("size", default=0))
    return Load(
        boxes=Box.objects.filter(is_borrowed=True).count(),
        rows=sum(rows for rows, _characters in tables),
        characters=sum(characters for _rows, characters in tables),
        picture_bytes=pictures["size"],
    )


def _rows_and_characters(model: type[Model]) -> tuple[int, int]:
    texts = (field.name for field in model._meta.fields if isinstance(field, CharField | TextField))
    lengths = {f"length_of_{name}": Sum(Length(name), default=0) for name in texts}
    borrowed = model._default_manager.filter(
        pk__in=Box.objects.filter(is_borrowed=True).values(LOOKUP_FROM_BOX[model])
    )
    totals = borrowed.aggregate(rows=Count("pk"), **lengths)
    return totals.pop("rows"), sum(totals.values())
