"""From a box as it is stored to a box as the rules know it."""

from collections import defaultdict
from collections.abc import Mapping

from companion.boxes.files.contents import CardKey, DeckKey
from companion.boxes.whole import Room, StoryDetails, WholeBox
from companion.campaigns.rules.cards.box import Box, Deck, Envelope, Face, Kind, Part, Picture, Piece, Story

Pictures = Mapping[str, Picture]


def for_rules(whole: WholeBox, pictures: Pictures) -> Box:
    """A name that no picture has is as good as none."""
    decks = _decks(whole, pictures)
    parts = {
        part: Part(
            decks[DeckKey(part, "main")],
            decks[DeckKey(part, "supplementary")],
            {key.number: _envelope(room, pictures) for key, room in whole.rooms.items() if key.part == part},
            pictures.get(whole.floor_plans.get(part, "")),
        )
        for part in sorted(whole.contents.parts)
    }
    stories = {
        number: _story(number, first, whole.stories.get(number, StoryDetails()))
        for number, first in whole.contents.stories.items()
    }
    symbols = {name.casefold(): pictures[it] for name, it in whole.symbols.items() if it in pictures}
    return Box(
        whole.name, parts, stories, whole.on_screen, knows_one_route=whole.knows_one_route, symbols=symbols
    )


def _decks(whole: WholeBox, pictures: Pictures) -> dict[DeckKey, Deck]:
    faces: dict[DeckKey, dict[str, Face]] = defaultdict(dict)
    for card, columns in whole.contents.cards.items():
        faces[card.deck_key][card.number] = _face(defaultdict(str, columns), pictures)
    return {deck: Deck(whole.contents.sizes.get(deck), faces[deck]) for deck in whole.contents.decks()}


def _face(columns: Mapping[str, str], pictures: Pictures) -> Face:
    return Face(
        kind=Kind(columns["kind"]) if columns["kind"] else None,
        symbol=columns["symbol"].casefold() or None,
        next=tuple(dict.fromkeys(columns["next"].split())),
        replaces=tuple(columns["replace"].split()),
        envelopes=tuple(int(number) for number in columns["envelope"].split()),
        hints=(columns["hint1"], columns["hint2"], columns["solution"]),
        text=columns["text"],
        picture=pictures.get(columns["picture"]),
    )


def _envelope(room: Room, pictures: Pictures) -> Envelope:
    contents = tuple(
        Piece(it.title, it.text, pictures.get(it.picture), it.is_portable, it.is_dealt) for it in room.items
    )
    return Envelope(Piece(room.title, room.text, pictures.get(room.picture)), contents, room.code)


def _story(number: int, first: CardKey, details: StoryDetails) -> Story:
    return Story(number, first.part, first.number, details.title, details.learned, details.seconds_to_beat)
