"""All of a box but its pictures' bytes, as `box.json` and `box.toml` spell it.

These names are the file format. A text's annotation is its reader, and a number's is its range.
"""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from companion.boxes.files import columns
from companion.boxes.models import Deck
from companion.boxes.pictures.reading import picture_name
from companion.contents.fixtures import LONGEST_NAME
from companion.spreadsheets import no_longer_than, tidy

LONGEST_LIST = 200  # in characters, as the models have it. It is checked before the slower reading.

PartNumber = Annotated[int, columns.PARTS]
DeckSize = Annotated[int, columns.DECK_SIZES]
CardNumber = Annotated[str, columns.card]
CardNumbers = Annotated[str, lambda text: columns.cards(no_longer_than(text, LONGEST_LIST))]
EnvelopeNumbers = Annotated[str, lambda text: columns.envelopes(no_longer_than(text, LONGEST_LIST))]
SymbolName = Annotated[str, columns.symbol]
PictureName = Annotated[str, picture_name]
Title = Annotated[str, partial(no_longer_than, length=LONGEST_NAME)]
CardText = Annotated[str, tidy]
# What PostgreSQL's columns hold.
SmallNumber = Annotated[int, range(2**15)]
Seconds = Annotated[int, range(2**31)]


@dataclass(kw_only=True)
class PartEntry:
    number: PartNumber
    main_size: DeckSize | None = None
    supplementary_size: DeckSize | None = None
    floor_plan: PictureName = ""


@dataclass(kw_only=True)
class StoryEntry:
    number: Annotated[int, columns.STORIES]
    part: PartNumber = 1
    first_card: CardNumber = ""  # a folder may leave it to the `starts` column
    title: Title = ""
    learned: list[CardNumber] = field(default_factory=list)
    seconds_to_beat: Seconds | None = None


@dataclass(kw_only=True)
class CardEntry:
    part: PartNumber = 1
    deck: Annotated[str, columns.deck] = Deck.MAIN.value
    number: CardNumber
    symbol: SymbolName = ""
    kind: Annotated[str, columns.kind] = ""
    next: CardNumbers = ""
    replace: CardNumbers = ""
    envelope: EnvelopeNumbers = ""
    hint1: CardText = ""
    hint2: CardText = ""
    solution: CardText = ""
    text: CardText = ""
    picture: PictureName = ""


@dataclass(kw_only=True)
class ItemEntry:
    title: Title = ""
    text: str = ""
    picture: PictureName = ""
    portable: bool = False
    dealt: bool = False


@dataclass(kw_only=True)
class EnvelopeEntry:
    part: PartNumber = 1
    number: Annotated[int, columns.ENVELOPES]
    title: Title = ""
    text: str = ""
    picture: PictureName = ""
    code: CardNumber = ""
    items: list[ItemEntry] = field(default_factory=list)


@dataclass(kw_only=True)
class Description:
    name: Title
    on_screen: bool = False
    sizes_follow_cards: bool = False
    knows_one_route: bool = False
    envelope_count: SmallNumber | None = None
    parts: list[PartEntry] = field(default_factory=list)
    stories: list[StoryEntry] = field(default_factory=list)
    cards: list[CardEntry] = field(default_factory=list)
    envelopes: list[EnvelopeEntry] = field(default_factory=list)
    symbols: dict[SymbolName, PictureName] = field(default_factory=dict)  # each one's drawing
    pictures: dict[PictureName, str] = field(default_factory=dict)  # each one's description

    def other_rows(self) -> int:
        """How many rows it takes in the database, besides its parts, cards and pictures."""
        stories = sum(1 + len(story.learned) for story in self.stories)
        return stories + sum(1 + len(envelope.items) for envelope in self.envelopes) + len(self.symbols)
