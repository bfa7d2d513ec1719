"""A second box with all that the first one holds, for another edition or language."""

from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model

from companion.boxes.models import Box, Card, LearnedCard
from companion.boxes.revisions import renew_revision

Row = TypeVar("Row", bound=Model)


@transaction.atomic
def copy_box(box: Box, *, name: str, slug: str) -> Box:
    copy = _saved(_like(box, name=name, slug=slug))
    parts = {part.pk: _saved(_like(part, box_id=copy.pk)) for part in box.parts.all()}
    stories = {
        story.pk: _saved(_like(story, box_id=copy.pk, part_id=parts[story.part_id].pk))
        for story in box.stories.all()
    }
    cards = Card.objects.filter(part__box=box)
    Card.objects.bulk_create(_like(card, part_id=parts[card.part_id].pk) for card in cards)
    learned = LearnedCard.objects.filter(story__box=box)
    LearnedCard.objects.bulk_create(_like(card, story_id=stories[card.story_id].pk) for card in learned)
    renew_revision(copy)
    return copy


def _like(row: Row, **changes: Any) -> Row:
    fields = (field.attname for field in row._meta.fields if not field.primary_key)
    return type(row)(**{field: getattr(row, field) for field in fields} | changes)


def _saved(row: Row) -> Row:
    row.save()
    return row
