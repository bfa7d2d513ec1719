"""How far each box has been entered, in counts that spoil nothing."""

from dataclasses import dataclass

from django.db.models import Count
from django.urls import reverse

from companion.boxes.files.contents import DeckKey
from companion.boxes.files.decks import deck_name
from companion.boxes.models import Box, Card, Deck, Part


@dataclass(frozen=True)
class DeckCount:
    part: Part
    deck: str
    listed: int

    @property
    def name(self) -> str:
        return deck_name(DeckKey(self.part.number, self.deck))

    @property
    def size(self) -> int | None:
        return self.part.size_of(self.deck)

    @property
    def is_complete(self) -> bool:
        return self.listed == self.size

    @property
    def backs_url(self) -> str:
        return reverse("admin:boxes_part_backs", args=[self.part.pk, self.deck])


@dataclass(frozen=True)
class Overview:
    box: Box
    decks: list[DeckCount]

    @property
    def deck_to_type(self) -> DeckCount | None:
        return next((deck for deck in self.decks if not deck.is_complete), None)


def overviews() -> list[Overview]:
    return [overview(box) for box in Box.objects.order_by("on_screen", "pk")]


def overview(box: Box) -> Overview:
    rows = Card.objects.filter(part__box=box).order_by().values_list("part", "deck").annotate(Count("pk"))
    counts = {(part, deck): count for part, deck, count in rows}
    decks = [(part, deck) for part in box.parts.all() for deck in Deck.values]
    return Overview(box, [DeckCount(part, deck, counts.get((part.pk, deck), 0)) for part, deck in decks])
