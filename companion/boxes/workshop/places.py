"""What is open in the panel, as an address says it."""

import re
from dataclasses import dataclass

from django.core.exceptions import BadRequest, ValidationError
from django.http import QueryDict

from companion.boxes.files import columns
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck, Story
from companion.boxes.whole import EnvelopeKey
from companion.contents.admin.base import as_in_a_file
from companion.spreadsheets import whole_number


@dataclass(frozen=True)
class TheBox:
    """The names, the stories and the drawings."""


Place = CardKey | EnvelopeKey | TheBox


def card_place(story: Story, number: str, deck: str = Deck.MAIN.value) -> CardKey:
    return CardKey(story.part.number, deck, number)


def envelope_number(cell: str) -> int:
    return whole_number(cell, columns.ENVELOPES)


def place_named(story: Story, query: QueryDict) -> Place:
    try:
        if "box" in query:
            return TheBox()
        if "envelope" in query:
            return EnvelopeKey(story.part.number, as_in_a_file(query["envelope"], envelope_number))
        number = as_in_a_file(query.get("card") or story.first_card, columns.card)
        return card_place(story, number, as_in_a_file(query.get("deck") or Deck.MAIN, columns.deck))
    except ValidationError as error:
        raise BadRequest(error.messages[0]) from error


def place_in_hand(story: Story, query: QueryDict) -> Place:
    """An open card is known by its row too, since another tab may give it a new number."""
    row = query.get("row", "")
    card = story.part.cards.filter(pk=row).first() if re.fullmatch("[0-9]{1,18}", row) else None
    return card_place(story, card.number, card.deck) if card else place_named(story, query)


def query_for(place: Place) -> dict[str, str]:
    if isinstance(place, CardKey):
        return {"card": place.number} | ({} if place.deck == Deck.MAIN else {"deck": place.deck})
    return {"envelope": str(place.number)} if isinstance(place, EnvelopeKey) else {"box": "1"}
