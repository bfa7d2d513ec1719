"""Putting one uploaded picture into a box."""

from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath

from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from companion import transactions
from companion.boxes.models import Box, Picture
from companion.boxes.pictures import limits
from companion.boxes.pictures.reading import PictureFile
from companion.boxes.pictures.storing import store_picture
from companion.boxes.pictures.uses import unused_pictures
from companion.spreadsheets import FileRefusal

LONGEST_STEM = 80  # leaves room for a number and an ending


def shortened(name: str) -> str:
    """For a file whose name nobody has chosen with care."""
    path = PurePosixPath(name)
    return path.stem[:LONGEST_STEM] + path.suffix[:10]


@transactions.writing()
def add_picture(box: Box, picture: PictureFile, *, keep_name: bool = False) -> Picture:
    """It replaces nothing, and gets a number if its name is taken. Sent twice, it is stored once.

    With `keep_name`, a copy under another name does not stand in for it: a box file will ask for this one.
    """
    twins = box.pictures.defer("data").filter(digest=picture.digest)
    if twin := (twins.filter(name=picture.name) if keep_name else twins).first():
        return twin
    _check_room(box, picture)
    return store_picture(box, replace(picture, name=_free_name(box, picture.name)))


def _free_name(box: Box, wanted: str) -> str:
    taken, path = set(box.pictures.values_list("name", flat=True)), PurePosixPath(wanted)
    numbered = (f"{path.stem[:LONGEST_STEM]}-{number}{path.suffix}" for number in count(2))
    return next(name for name in numbered if name not in taken) if wanted in taken else wanted


def _check_room(box: Box, picture: PictureFile) -> None:
    held = box.pictures.aggregate(count=Count("pk"), size=Sum("size", default=0))
    try:
        limits.check_totals(held["count"] + 1, held["size"] + picture.size)
    except FileRefusal as refusal:
        if not unused_pictures(box).exists():
            raise
        advice = _("To make room, delete the unused ones under “All pictures”.")
        raise FileRefusal(f"{refusal} {advice}") from refusal
