"""The boxes that come with the app: fixtures/boxes.toml lists them, and each has a box file beside it."""

import tomllib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction

from companion.boxes.files import import_box
from companion.boxes.models import Box
from companion.contents.shipped import is_fully_migrated


def install_after_migrating(using: str, **kwargs: Any) -> None:
    if is_fully_migrated(using):
        install_shipped_boxes()


def install_shipped_boxes() -> None:
    """Add those that are missing. One that is there may have been edited, and is left alone."""
    folder: Path = settings.RESOURCES / "fixtures"
    for slug, details in tomllib.loads((folder / "boxes.toml").read_text(encoding="utf-8")).items():
        with transaction.atomic():
            if not Box.objects.filter(slug=slug).exists():
                _install(slug, folder / f"{slug}.csv", **details)


def _install(slug: str, file: Path, story_titles: list[str] | None = None, **fields: Any) -> None:
    box = Box.objects.create(slug=slug, **fields)
    import_box(file.read_bytes(), slug)
    for story, title in zip(box.stories.all(), story_titles or [], strict=False):
        story.title = title
        story.save()
