"""A second box with all that the first one holds, for another edition or language."""

from dataclasses import replace
from typing import TypeVar

from django.db.models import Model

from companion.boxes.models import Box
from companion.boxes.whole import load_whole, store_whole

Row = TypeVar("Row", bound=Model)  # released with 0.2.0


def copy_box(box: Box, *, name: str, slug: str) -> Box:
    copy = Box(slug=slug, author=box.author)
    store_whole(copy, replace(load_whole(box), name=name))
    return copy
