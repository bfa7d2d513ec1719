"""A box as a file."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from django.core import serializers
from django.db import transaction
from django.utils.translation import gettext as _

from companion.boxes.files.columns import LAYOUT
from companion.boxes.files.contents import Contents, DeckKey
from companion.boxes.files.fixtures import check_fixture_size
from companion.boxes.files.storage import load_contents
from companion.boxes.models import Box, Card, Deck, Envelope, Item, LearnedCard
from companion.spreadsheets import FileFormat, FileRefusal, write_sheet

# For a program that expects the columns of release 0.2.0, and no more.
WITHOUT_PICTURES = replace(LAYOUT, columns=tuple(name for name in LAYOUT.columns if name != "picture"))


def export_box(slug: str, file_format: FileFormat = FileFormat.CSV) -> bytes:
    """A box file, sorted by part, deck and card. An unknown slug raises FileRefusal."""
    with transaction.atomic():
        box = find_box(slug)
        contents = load_contents(box)
    if box.knows_one_route:  # a sheet cannot say so, and a box that read it would charge for the other routes
        for face in contents.cards.values():
            face.pop("next", None)
    has_pictures = any("picture" in face for face in contents.cards.values())
    return write_sheet(_rows(contents), LAYOUT if has_pictures else WITHOUT_PICTURES, file_format)


def empty_template(file_format: FileFormat = FileFormat.CSV) -> bytes:
    return write_sheet([], LAYOUT, file_format)


@transaction.atomic
def dump_box(slug: str) -> bytes:
    """One box as a fixture for `loaddata`, with what a box file leaves out: names, rooms, pictures and more.

    It raises FileRefusal if its pictures make it too large to be imported.
    """
    box = find_box(slug)
    check_fixture_size(sum(box.pictures.values_list("size", flat=True)))
    box.author = ""  # elsewhere that name is nobody's business, or someone else's
    cards = Card.objects.filter(part__box=box).select_related("part__box")
    learned = LearnedCard.objects.filter(story__box=box).select_related("story__box")
    envelopes = Envelope.objects.filter(part__box=box).select_related("part__box")
    items = Item.objects.filter(envelope__part__box=box).select_related("envelope__part__box")
    symbols, pictures = box.symbols.order_by("name"), box.pictures.order_by("name")
    rows = chain(
        [box], box.parts.all(), box.stories.all(), cards, learned, envelopes, items, symbols, pictures
    )
    fixture: str = serializers.serialize(
        "json", rows, indent=2, use_natural_foreign_keys=True, use_natural_primary_keys=True
    )
    data = fixture.encode()
    if pictures:
        check_fixture_size(len(data))
    return data


def find_box(slug: str) -> Box:
    boxes = {box.slug: box for box in Box.objects.filter(is_borrowed=False).order_by("slug")}
    if slug not in boxes:
        raise FileRefusal(
            _("There is no box “%(slug)s”. The boxes are: %(boxes)s.")
            % {"slug": slug, "boxes": ", ".join(boxes)}
        )
    return boxes[slug]


def _rows(contents: Contents) -> Iterator[dict[str, str]]:
    cards = _card_rows(contents)
    for deck in contents.decks():
        rows = cards[deck]
        if deck in contents.sizes:
            rows = rows or [{}]
            rows[0]["deck_size"] = str(contents.sizes[deck])
        elif deck.deck == Deck.MAIN:
            # Even a part of which nothing is known gets a row, or it would not come back.
            rows = rows or [{}]
        yield from ({"part": str(deck.part), "deck": deck.deck, **row} for row in rows)


def _card_rows(contents: Contents) -> dict[DeckKey, list[dict[str, str]]]:
    starts = {card: str(story) for story, card in contents.stories.items()}
    rows: dict[DeckKey, list[dict[str, str]]] = {deck: [] for deck in contents.decks()}
    for card in sorted(contents.backs()):
        face = contents.cards.get(card, {})
        rows[card.deck_key].append({"card": card.number, "starts": starts.get(card, ""), **face})
    return rows
