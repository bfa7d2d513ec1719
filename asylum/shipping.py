"""Bringing what ships to this installation. Each edition is offered once, and the owner's word stands."""

from typing import Any

from asylum.models import Delivery
from companion import transactions
from companion.boxes.shipped import BOXES
from companion.contents.shipped import Shelf, fingerprint, is_fully_migrated
from companion.irongate.packs.shipped import PACKS

SHELVES = (BOXES, PACKS)


def deliver_after_migrating(using: str, **kwargs: Any) -> None:
    if is_fully_migrated(using):
        deliver()


def deliver() -> None:
    """It runs at every start. With nothing new, that is one query."""
    offered = {(each.kind, each.slug): each.edition for each in Delivery.objects.all()}
    for shelf in SHELVES:
        for slug, editions in shelf.editions().items():
            if len(editions) > (last := offered.get((shelf.kind, slug), 0)):
                _offer(shelf, slug, editions, is_new=not last)


def _offer(shelf: Shelf, slug: str, editions: list[str], *, is_new: bool) -> None:
    with transactions.writing():
        stored = shelf.stored(slug)
        is_wanted = is_new if stored is None else fingerprint(stored) in editions[:-1]
        if is_wanted:
            shelf.install(slug)
        Delivery.objects.update_or_create(kind=shelf.kind, slug=slug, defaults={"edition": len(editions)})
