"""What an author does to an envelope besides typing in it."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.boxes.files import columns
from companion.boxes.models import Card, Envelope, Item, Part
from companion.boxes.workshop.numbers import check_is_made_up_here
from companion.contents.admin.base import as_in_a_file

MOST_ITEMS = 50


def new_envelope(part: Part) -> Envelope:
    check_is_made_up_here(part.box)
    named = " ".join(part.cards.values_list("envelope", flat=True)).split()
    used = {*map(int, named), *part.envelopes.values_list("number", flat=True)}
    if not (free := set(columns.ENVELOPES[1:]) - used):
        raise ValidationError(_("Every number is in use."))
    return part.envelopes.create(number=min(free))


def hand_out_new_envelope(card: Card) -> Envelope:
    envelope = new_envelope(card.part)
    card.envelope = as_in_a_file(f"{card.envelope} {envelope.number}", columns.envelopes)
    card.save()
    return envelope


def add_item(envelope: Envelope) -> Item:
    numbers = list(envelope.items.values_list("number", flat=True))
    if len(numbers) >= MOST_ITEMS:
        raise ValidationError(_("An envelope holds at most %(most)d items.") % {"most": MOST_ITEMS})
    return envelope.items.create(number=max(numbers, default=0) + 1)


def move_item(item: Item, *, up: bool) -> None:
    others = item.envelope.items
    neighbour = (
        others.filter(number__lt=item.number).last() if up else others.filter(number__gt=item.number).first()
    )
    if neighbour is None:
        return
    here, there = item.number, neighbour.number
    # No two may share a number, even for a moment.
    spare = max(others.values_list("number", flat=True)) + 1
    for moved, number in ((item, spare), (neighbour, here), (item, there)):
        moved.number = number
        moved.save(update_fields=["number"])
