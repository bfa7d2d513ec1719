"""Listing a deck's cards by the numbers on their backs."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from companion.boxes.files import FACE_COLUMNS
from companion.boxes.models import Card, Deck, Part
from companion.boxes.revisions import renew_revision

# As static/boxes/changes.js writes them.
CHANGE = re.compile(r"[+=-][0-9]{4}|\+[0-9]{4}<[0-9]{4}")
# A guess, for reading a back, typing it and moving the card aside.
SECONDS_A_CARD = 4


class Change(NamedTuple):
    number: str
    listed: bool  # False takes the card back


class Backs:
    """One deck's numbers. Making the same changes twice is harmless, so a sender in doubt can repeat them."""

    def __init__(self, part: Part, deck: str) -> None:
        self.part, self.deck = part, deck
        self.cards = part.cards.filter(deck=deck)
        self.size = part.size_of(deck)
        self.numbers = set(self.cards.values_list("number", flat=True))
        stories = part.stories.all() if deck == Deck.MAIN else []
        self.stories = {story.first_card: story.number for story in stories}
        with_faces = self.cards.exclude(**dict.fromkeys(FACE_COLUMNS, ""))
        self.with_faces = set(with_faces.values_list("number", flat=True))

    @transaction.atomic
    def change(self, changes: Iterable[Change]) -> dict[str, str]:
        """Make the changes in order. Gives the reason for each card whose last change was refused."""
        before, refusals = set(self.numbers), {}
        for number, listed in changes:
            refusals[number] = self._add(number) if listed else self._take_back(number)
        self.cards.filter(number__in=before - self.numbers).delete()
        added = sorted(self.numbers - before)
        Card.objects.bulk_create(Card(part=self.part, deck=self.deck, number=number) for number in added)
        renew_revision(self.part.box)
        return {number: reason for number, reason in refusals.items() if reason}

    def _add(self, number: str) -> str:
        if number not in self.numbers and self.size is not None and len(self.numbers) >= self.size:
            return _("%(card)s was not added: the deck is full.") % {"card": number}
        self.numbers.add(number)
        return ""

    def _take_back(self, number: str) -> str:
        if number in self.stories:
            return _("%(card)s stays: it begins a story.") % {"card": number}
        if number in self.with_faces:
            return _("%(card)s stays: its face has been entered. Delete it under Cards.") % {"card": number}
        self.numbers.discard(number)
        return ""
