"""The boxes that come with the app. Each is a folder in fixtures/."""

from typing import Any

from companion.boxes.files.contents import Contents
from companion.boxes.models import Box
from companion.boxes.pictures.reading import PictureFile
from companion.boxes.sealed import read_folder
from companion.boxes.whole import WholeBox, load_whole, store_whole
from companion.contents.shipped import Shelf, fixtures_folder, is_fully_migrated


def _stored(slug: str) -> WholeBox | None:
    box = Box.objects.filter(slug=slug).first()
    return load_whole(box) if box else None


def _install(slug: str) -> None:
    store_whole(
        Box.objects.filter(slug=slug).first() or Box(slug=slug), read_folder(fixtures_folder() / slug)
    )


BOXES = Shelf("boxes", Box, _stored, _install)


def install_shipped_boxes() -> None:
    """Add those that are missing, even if they were deleted."""
    BOXES.add_missing()


def pictures_on_shipped_cards(contents: Contents) -> dict[str, PictureFile]:
    """By name. A card is taken for one that ships if its number, its links and its picture's name agree."""
    boxes = (read_folder(fixtures_folder() / slug) for slug in BOXES.editions())
    return {
        face["picture"]: box.pictures[face["picture"]]
        for box in boxes
        for key, face in box.contents.cards.items()
        if "picture" in face
        and all(contents.cards.get(key, {}).get(each) == face.get(each) for each in ("next", "picture"))
    }


def install_after_migrating(using: str, **kwargs: Any) -> None:
    """For programs written against 0.2.0."""
    if is_fully_migrated(using):
        install_shipped_boxes()
