"""The panel's buttons. Each acts on the row that it was shown with, and says what to open next."""

from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import QueryDict

from companion.boxes.files import columns
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Card, Deck, Envelope, Item, Story
from companion.boxes.whole import EnvelopeKey
from companion.boxes.workshop import cards, envelopes
from companion.boxes.workshop.numbers import suggest_number
from companion.boxes.workshop.places import Place, TheBox, card_place, place_named
from companion.contents.admin.base import as_in_a_file


def act(story: Story, sent: QueryDict) -> Place | None:
    """With no place, the panel stays as it is. A row that has gone raises ObjectDoesNotExist."""
    if not (action := ACTIONS.get(sent.get("do", ""))):
        raise BadRequest
    return action(story, sent)


def _write(story: Story, sent: QueryDict) -> Place:
    place = place_named(story, sent)
    if isinstance(place, CardKey):
        cards.write_card(story, place.deck, place.number)
    elif isinstance(place, EnvelopeKey):
        story.part.envelopes.get_or_create(number=place.number)
    return place


def _new_card(story: Story, sent: QueryDict) -> Place:
    number = suggest_number(story.part)
    return card_place(story, cards.write_card(story, Deck.MAIN, number).number)


def _write_next(story: Story, sent: QueryDict) -> Place:
    card = _card(story, sent)
    number = card.next.split()[0] if card.next else cards.add_way(card)
    return card_place(story, cards.write_card(story, Deck.MAIN, number).number)


def _add_way(story: Story, sent: QueryDict) -> None:
    cards.add_way(_card(story, sent))


def _remove_way(story: Story, sent: QueryDict) -> None:
    cards.remove_way(_card(story, sent), sent.get("number", ""))


def _renumber(story: Story, sent: QueryDict) -> Place:
    card, number = _card(story, sent), as_in_a_file(sent.get("number", ""), columns.card)
    cards.renumber(story.part, card.number, number)
    return card_place(story, number, card.deck)


def _delete_card(story: Story, sent: QueryDict) -> Place:
    card = _card(story, sent)
    cards.delete_card(card)
    return card_place(story, story.first_card if card.deck == Deck.MAIN else card.number)


def _new_envelope(story: Story, sent: QueryDict) -> Place:
    return EnvelopeKey(story.part.number, envelopes.new_envelope(story.part).number)


def _hand_out(story: Story, sent: QueryDict) -> Place:
    return EnvelopeKey(story.part.number, envelopes.hand_out_new_envelope(_card(story, sent)).number)


def _delete_envelope(story: Story, sent: QueryDict) -> Place:
    _envelope(story, sent).delete()
    return TheBox()


def _add_item(story: Story, sent: QueryDict) -> None:
    envelopes.add_item(_envelope(story, sent))


def _delete_item(story: Story, sent: QueryDict) -> None:
    _item(story, sent).delete()


def _card(story: Story, sent: QueryDict) -> Card:
    return story.part.cards.get(pk=_row(sent))


def _envelope(story: Story, sent: QueryDict) -> Envelope:
    return story.part.envelopes.get(pk=_row(sent))


def _item(story: Story, sent: QueryDict) -> Item:
    return Item.objects.get(envelope__part=story.part, pk=_row(sent))


def _row(sent: QueryDict) -> int:
    try:
        return int(sent.get("row", ""))
    except ValueError as error:
        raise BadRequest from error


ACTIONS: dict[str, Callable[[Story, QueryDict], Place | None]] = {
    "write": _write,
    "new_card": _new_card,
    "write_next": _write_next,
    "add_way": _add_way,
    "remove_way": _remove_way,
    "renumber": _renumber,
    "delete_card": _delete_card,
    "new_envelope": _new_envelope,
    "hand_out": _hand_out,
    "delete_envelope": _delete_envelope,
    "add_item": _add_item,
    "item_up": lambda story, sent: envelopes.move_item(_item(story, sent), up=True),
    "item_down": lambda story, sent: envelopes.move_item(_item(story, sent), up=False),
    "delete_item": _delete_item,
}
