"""All that can be printed of a box. The browser measures it and lays it out on sheets: see static/kit/."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.boxes.models import Box, Deck, Picture, Story
from companion.boxes.printing.booklets import Booklet, booklets
from companion.boxes.printing.cards import PrintedCard, printed_deck
from companion.boxes.printing.envelopes import PrintedEnvelope, printed_envelopes
from companion.boxes.printing.source import Source
from companion.boxes.whole import load_whole


@dataclass(frozen=True)
class KitPart:
    number: int
    stories: Sequence[Story]
    main: Sequence[PrintedCard] = ()
    supplementary: Sequence[PrintedCard] = ()
    booklets: Sequence[Booklet] = ()
    envelopes: Sequence[PrintedEnvelope] = ()
    floor_plan: Picture | None = None


@dataclass(frozen=True)
class Kit:
    has_texts: bool
    parts: Sequence[KitPart]

    @property
    def has_twins(self) -> bool:
        return any(part.supplementary for part in self.parts)

    @property
    def has_booklets(self) -> bool:
        return any(part.booklets for part in self.parts)

    @property
    def has_envelopes(self) -> bool:
        return any(part.envelopes for part in self.parts)

    @property
    def has_floor_plans(self) -> bool:
        return any(part.floor_plan for part in self.parts)

    @property
    def has_dealt_pieces(self) -> bool:
        return any(envelope.dealt for part in self.parts for envelope in part.envelopes)


def gather(box: Box) -> Kit:
    whole = load_whole(box, with_pictures=False)
    stories: dict[int, list[Story]] = {number: [] for number in sorted(whole.contents.parts)}
    for story in box.stories.select_related("part"):
        stories[story.part.number].append(story)
    if not any("text" in face for face in whole.contents.cards.values()):
        return Kit(False, [KitPart(number, told) for number, told in stories.items()])
    pictures = {picture.name: picture for picture in box.pictures.defer("data")}
    return Kit(True, [_part(Source(whole, pictures, number), told) for number, told in stories.items()])


def _part(source: Source, stories: Sequence[Story]) -> KitPart:
    return KitPart(
        source.part,
        stories,
        printed_deck(source, Deck.MAIN),
        printed_deck(source, Deck.SUPPLEMENTARY),
        booklets(source),
        printed_envelopes(source),
        source.floor_plan,
    )
