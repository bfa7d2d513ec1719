"""From a whole box to its description, in an order that depends on nothing but its contents."""

from companion.boxes.files.contents import CardKey, DeckKey, Face
from companion.boxes.models import Deck
from companion.boxes.sealed.description import (
    CardEntry,
    Description,
    EnvelopeEntry,
    ItemEntry,
    PartEntry,
    StoryEntry,
)
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, WholeBox


def describe(whole: WholeBox) -> Description:
    contents = whole.contents
    return Description(
        name=whole.name,
        on_screen=whole.on_screen,
        sizes_follow_cards=contents.sizes_follow_cards,
        knows_one_route=whole.knows_one_route,
        envelope_count=whole.envelopes,
        parts=[_part(number, whole) for number in sorted(contents.parts)],
        stories=[
            _story(number, first, whole.stories.get(number, StoryDetails()))
            for number, first in sorted(contents.stories.items())
        ],
        cards=[_card(card, face) for card, face in sorted(contents.cards.items())],
        envelopes=[_envelope(key, room) for key, room in sorted(whole.rooms.items())],
        symbols=dict(sorted(whole.symbols.items())),
        pictures={name: picture.description for name, picture in sorted(whole.pictures.items())},
    )


def _part(number: int, whole: WholeBox) -> PartEntry:
    sizes = {} if whole.contents.sizes_follow_cards else whole.contents.sizes
    return PartEntry(
        number=number,
        main_size=sizes.get(DeckKey(number, Deck.MAIN)),
        supplementary_size=sizes.get(DeckKey(number, Deck.SUPPLEMENTARY)),
        floor_plan=whole.floor_plans.get(number, ""),
    )


def _story(number: int, first: CardKey, details: StoryDetails) -> StoryEntry:
    return StoryEntry(
        number=number,
        part=first.part,
        first_card=first.number,
        title=details.title,
        learned=sorted(details.learned),
        seconds_to_beat=details.seconds_to_beat,
    )


def _card(card: CardKey, face: Face) -> CardEntry:
    return CardEntry(part=card.part, deck=card.deck, number=card.number, **face)


def _envelope(key: EnvelopeKey, room: Room) -> EnvelopeEntry:
    items = [
        ItemEntry(
            title=it.title, text=it.text, picture=it.picture, portable=it.is_portable, dealt=it.is_dealt
        )
        for it in room.items
    ]
    return EnvelopeEntry(
        **key._asdict(), title=room.title, text=room.text, picture=room.picture, code=room.code, items=items
    )
