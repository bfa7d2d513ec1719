"""A box's pictures, to and from the database."""

from dataclasses import fields

from companion.boxes.models import Box, Picture
from companion.boxes.pictures.reading import PictureFile


def store_picture(box: Box, picture: PictureFile) -> Picture:
    """It takes the place of one with the same name."""
    rows = Picture.objects.defer("data")
    return rows.update_or_create(box=box, name=picture.name, defaults=vars(picture))[0]


def load_pictures(box: Box) -> dict[str, PictureFile]:
    columns = [field.name for field in fields(PictureFile)]
    rows = box.pictures.order_by("name").values(*columns).iterator(chunk_size=8)
    return {row["name"]: PictureFile(**row | {"data": bytes(row["data"])}) for row in rows}
