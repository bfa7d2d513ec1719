"""Giving a box a new revision whenever anything in it changes, so that no cache of its cards goes stale.

`save` and `delete` are noticed. Django sends no signal for `update`, `bulk_create` and `bulk_update`:
call `renew_revision` after those.
"""

import uuid
from collections.abc import Iterable
from typing import Any

from django.db.models import Model, QuerySet
from django.db.models.signals import post_save, pre_delete, pre_save

from companion.boxes.models import Box, Card, Envelope, Item, LearnedCard, Part, Picture, Story, Symbol

LOOKUP_FROM_BOX: dict[type[Model], str] = {
    Part: "parts",
    Story: "stories",
    Card: "parts__cards",
    LearnedCard: "stories__learned_cards",
    Envelope: "parts__envelopes",
    Item: "parts__envelopes__items",
    Picture: "pictures",
    Symbol: "symbols",
}
_RENEWED = "_has_renewed_its_box"


def renew_revision(box: Box, using: str | None = None) -> None:
    box.revision = uuid.uuid4()
    Box.objects.using(using).filter(pk=box.pk).update(revision=box.revision)


def watch_for_edits() -> None:
    post_save.connect(_renew_saved_box, sender=Box)
    for model in LOOKUP_FROM_BOX:
        # Before saving as well as after, since a row may be moving from one box to another.
        for signal in (pre_save, post_save):
            signal.connect(_renew_box_around, sender=model)
        pre_delete.connect(_renew_once_for_a_deletion, sender=model)


def _renew_saved_box(instance: Box, using: str, **kwargs: Any) -> None:
    renew_revision(instance, using)


def _renew_box_around(sender: type[Model], instance: Model, using: str, **kwargs: Any) -> None:
    if instance.pk is not None:
        _renew_boxes_with(sender, [instance.pk], using)


def _renew_once_for_a_deletion(origin: Model | QuerySet[Model], using: str, **kwargs: Any) -> None:
    """Django signals each row that goes, and a deck may have thousands. All are in their origin's box."""
    model = origin.model if isinstance(origin, QuerySet) else type(origin)
    if model in LOOKUP_FROM_BOX and not getattr(origin, _RENEWED, False):
        setattr(origin, _RENEWED, True)
        _renew_boxes_with(model, origin.values("pk") if isinstance(origin, QuerySet) else [origin.pk], using)


def _renew_boxes_with(model: type[Model], keys: Iterable[object], using: str) -> None:
    Box.objects.using(using).filter(**{f"{LOOKUP_FROM_BOX[model]}__in": keys}).update(revision=uuid.uuid4())
