"""What keeps a box whole when the admin adds a card or deletes a story."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.boxes.models import Box, Part


def check_room_for_one_more(part: Part, deck: str) -> None:
    size = part.size_of(deck)
    if size is not None and part.cards.filter(deck=deck).count() >= size:
        raise ValidationError(
            _("This deck is full: its size is %(size)d. Delete a card, or change the size under Parts.")
            % {"size": size}
        )


def gaps_left_without(box: Box, going: Collection[int]) -> list[str]:
    staying = box.stories.exclude(number__in=going).values_list("number", flat=True)
    message = _("It would leave a gap before story %(story)d. Delete stories from the last one back.")
    return [message % {"story": number} for number in staying if number - 1 in going]
