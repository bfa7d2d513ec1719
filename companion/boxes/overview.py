"""How far each box has been entered, in counts that spoil nothing."""

from dataclasses import dataclass

from django.urls import reverse

from companion.boxes.files.contents import Contents, DeckKey
from companion.boxes.files.decks import deck_name
from companion.boxes.files.storage import load_contents
from companion.boxes.models import Box, Deck, Part
from companion.boxes.outlook import Outlook, outlook

AS_A_STEP = "step"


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
        return self.listed if self.part.box.sizes_follow_cards else self.part.size_of(self.deck)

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
    outlook: Outlook | None = None

    @property
    def deck_to_type(self) -> DeckCount | None:
        """For programs written against 0.2.0. The pages go by the outlook's step."""
        return next((deck for deck in self.decks if not deck.is_complete), None)

    @property
    def step_url(self) -> str:
        """The page on which the next step is taken."""
        if not (step := self.outlook and self.outlook.step):
            return ""
        part = next((deck.part for deck in self.decks if deck.part.number == step.part), None)
        if part is None:
            return reverse("admin:boxes_part_add", query={"box": self.box.pk, AS_A_STEP: 1})
        match step.page:
            case "story":
                return reverse("admin:boxes_story_add", query={"part": part.pk, AS_A_STEP: 1})
            case "part":
                return reverse("admin:boxes_part_change", args=[part.pk], query={AS_A_STEP: 1})
            case "cards":
                filters = {"part__box__id__exact": self.box.pk, "part__id__exact": part.pk}
                return reverse("admin:boxes_card_changelist", query=filters)
            case deck:
                return reverse("admin:boxes_part_backs", args=[part.pk, deck])


def overviews() -> list[Overview]:
    return [overview(box) for box in Box.objects.filter(is_borrowed=False).order_by("on_screen", "pk")]


def overview(box: Box) -> Overview:
    contents = load_contents(box)
    return Overview(box, deck_counts(box, contents), outlook(box, contents))


def deck_counts(box: Box, contents: Contents) -> list[DeckCount]:
    counts = contents.counts()
    return [
        DeckCount(part, deck, counts[DeckKey(part.number, deck)])
        for part in box.parts.all()
        for deck in Deck.values
    ]
