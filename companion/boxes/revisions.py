"""Giving a box a new revision whenever anything in it changes, so that no cache of its cards goes stale.

`save` and `delete` are noticed. Django sends no signal for `update`, `bulk_create` and `bulk_update`:
call `renew_revision` after those.
"""

import uuid
from typing import Any

from django.db.models import Model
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


def renew_revision(box: Box, using: str | None = None) -> None:
    box.revision = uuid.uuid4()
    Box.objects.using(using).filter(pk=box.pk).update(revision=box.revision)


def watch_for_edits() -> None:
    post_save.connect(_renew_saved_box, sender=Box)
    for model in LOOKUP_FROM_BOX:
        # Before saving as well as after, since a row may be moving from one box to another.
        for signal in (pre_save, post_save, pre_delete):
            signal.connect(_renew_box_around, sender=model)


def _renew_saved_box(instance: Box, using: str, **kwargs: Any) -> None:
    renew_revision(instance, using)


def _renew_box_around(sender: type[Model], instance: Model, using: str, **kwargs: Any) -> None:
    whole_box_is_going = isinstance(kwargs.get("origin"), Box)
    if instance.pk is not None and not whole_box_is_going:
        Box.objects.using(using).filter(**{LOOKUP_FROM_BOX[sender]: instance.pk}).update(
            revision=uuid.uuid4()
        )
