"""Which of a box's pictures something in it names."""

from django.db.models import QuerySet

from companion.boxes.models import Box, Card, Envelope, Item, Picture


def names_in_use(box: Box) -> set[str]:
    named = (
        Card.objects.filter(part__box=box).values_list("picture", flat=True),
        Envelope.objects.filter(part__box=box).values_list("picture", flat=True),
        Item.objects.filter(envelope__part__box=box).values_list("picture", flat=True),
        box.symbols.values_list("picture", flat=True),
        box.parts.values_list("floor_plan", flat=True),
    )
    return {name for names in named for name in names.order_by() if name}


def unused_pictures(box: Box) -> QuerySet[Picture]:
    return box.pictures.defer("data").exclude(name__in=names_in_use(box))
