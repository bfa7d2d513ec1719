"""Contents to and from the database."""

from companion.boxes.files.columns import FACE_COLUMNS
from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.models import Box, Card, Deck, Part, Story
from companion.boxes.revisions import renew_revision
from companion.spreadsheets import tidy

SIZE_FIELDS = {Deck.MAIN.value: "main_size", Deck.SUPPLEMENTARY.value: "supplementary_size"}


def load_contents(box: Box) -> Contents:
    contents = Contents(sizes_follow_cards=box.sizes_follow_cards)
    for part in box.parts.all():
        contents.parts.add(part.number)
        for deck, field in SIZE_FIELDS.items():
            if (size := getattr(part, field)) is not None:
                contents.sizes[DeckKey(part.number, deck)] = size
    for card in Card.objects.filter(part__box=box).values("part__number", "deck", "number", *FACE_COLUMNS):
        # Tidied as a file's cells are, so that a browser's line breaks do not count as a change.
        face = {column: text for column in FACE_COLUMNS if (text := tidy(card[column]))}
        contents.cards[CardKey(card["part__number"], card["deck"], card["number"])] = face
    for story, part_number, first_card in box.stories.values_list("number", "part__number", "first_card"):
        contents.stories[story] = CardKey(part_number, Deck.MAIN.value, first_card)
    return contents.with_sizes_that_follow()


def store_changes(box: Box, before: Contents, after: Contents) -> None:
    """Rows that exist are updated in place: other rows point at them, and they hold more than a file does."""
    parts = {number: _store_part(box, number, after) for number in sorted(after.parts)}
    cards = [
        Card(part=parts[card.part], deck=card.deck, number=card.number, **face)
        for card, face in after.cards.items()
        if before.cards.get(card) != face
    ]
    Card.objects.bulk_create(
        cards, update_conflicts=True, unique_fields=["part", "deck", "number"], update_fields=FACE_COLUMNS
    )
    stories = [
        Story(box=box, number=number, part=parts[card.part], first_card=card.number)
        for number, card in after.stories.items()
        if before.stories.get(number) != card
    ]
    Story.objects.bulk_create(
        stories, update_conflicts=True, unique_fields=["box", "number"], update_fields=["part", "first_card"]
    )
    renew_revision(box)


def _store_part(box: Box, number: int, contents: Contents) -> Part:
    sizes = {field: contents.sizes.get(DeckKey(number, deck)) for deck, field in SIZE_FIELDS.items()}
    return Part.objects.update_or_create(box=box, number=number, defaults=sizes)[0]
