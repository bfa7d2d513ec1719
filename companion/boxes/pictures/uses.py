"""Which of a box's pictures something in it names."""

from django.db.models import QuerySet

from companion.boxes.models import Box, Picture
from companion.boxes.whole import load_whole


def names_in_use(box: Box) -> set[str]:
    return load_whole(box, with_pictures=False).pictures_named()


def unused_pictures(box: Box) -> QuerySet[Picture]:
    return box.pictures.defer("data").exclude(name__in=names_in_use(box))
