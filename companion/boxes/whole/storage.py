"""A whole box, to and from the database."""

from django.db import transaction

from companion.boxes.files.contents import Contents
from companion.boxes.files.storage import load_contents, store_changes
from companion.boxes.models import Box, Card, Envelope, Item, LearnedCard, Part, Story, Symbol
from companion.boxes.pictures.storing import load_pictures, store_picture
from companion.boxes.revisions import renew_revision
from companion.boxes.whole.values import EnvelopeKey, Room, StoryDetails, Thing, WholeBox


@transaction.atomic
def load_whole(box: Box, *, with_pictures: bool = True) -> WholeBox:
    return WholeBox(
        box.name,
        box.on_screen,
        box.envelopes,
        box.knows_one_route,
        contents=load_contents(box),
        stories={story.number: _details(story) for story in box.stories.prefetch_related("learned_cards")},
        rooms=load_rooms(box),
        floor_plans=dict(box.parts.exclude(floor_plan="").values_list("number", "floor_plan")),
        symbols=dict(box.symbols.exclude(picture="").values_list("name", "picture")),
        pictures=load_pictures(box) if with_pictures else {},
    )


def load_rooms(box: Box) -> dict[EnvelopeKey, Room]:
    envelopes = Envelope.objects.filter(part__box=box).select_related("part").prefetch_related("items")
    return {EnvelopeKey(each.part.number, each.number): _room(each) for each in envelopes}


@transaction.atomic
def store_whole(box: Box, whole: WholeBox) -> None:
    """Afterwards the box, which may be unsaved, holds this and nothing else. Its stories keep their rows."""
    box.name, box.on_screen, box.envelopes = whole.name, whole.on_screen, whole.envelopes
    box.knows_one_route, box.sizes_follow_cards = whole.knows_one_route, whole.contents.sizes_follow_cards
    box.save()
    _drop_what_has_gone(box, whole.contents)
    store_changes(box, load_contents(box), whole.contents)
    parts = {part.number: part for part in box.parts.all()}
    for part in parts.values():
        part.floor_plan = whole.floor_plans.get(part.number, "")
    Part.objects.bulk_update(parts.values(), ["floor_plan"])
    _store_stories(box, whole.stories)
    _store_rooms(parts, whole.rooms)
    box.symbols.all().delete()
    Symbol.objects.bulk_create(Symbol(box=box, name=name, picture=it) for name, it in whole.symbols.items())
    box.pictures.defer("data").exclude(name__in=whole.pictures).delete()
    for picture in whole.pictures.values():
        store_picture(box, picture)
    renew_revision(box)


def _details(story: Story) -> StoryDetails:
    learned = frozenset(card.number for card in story.learned_cards.all())
    return StoryDetails(story.title, learned, story.seconds_to_beat)


def _room(envelope: Envelope) -> Room:
    items = tuple(
        Thing(it.title, it.text, it.picture, it.is_portable, it.is_dealt) for it in envelope.items.all()
    )
    return Room(envelope.title, envelope.text, envelope.picture, envelope.code, items)


def _drop_what_has_gone(box: Box, contents: Contents) -> None:
    """Also a story that has moved, since another may be about to take its first card."""
    for story in box.stories.select_related("part"):
        first = contents.stories.get(story.number)
        if first is None or (first.part, first.number) != (story.part.number, story.first_card):
            story.delete()
    box.parts.exclude(number__in=contents.parts).delete()
    listed = Card.objects.filter(part__box=box).values_list("pk", "part__number", "deck", "number")
    Card.objects.filter(pk__in=[row[0] for row in listed if row[1:] not in contents.cards]).delete()


def _store_stories(box: Box, details: dict[int, StoryDetails]) -> None:
    stories = {story: details.get(story.number, StoryDetails()) for story in box.stories.all()}
    for story, new in stories.items():
        story.title, story.seconds_to_beat = new.title, new.seconds_to_beat
    Story.objects.bulk_update(stories, ["title", "seconds_to_beat"])
    LearnedCard.objects.filter(story__box=box).delete()
    LearnedCard.objects.bulk_create(
        LearnedCard(story=story, number=number) for story, new in stories.items() for number in new.learned
    )


def _store_rooms(parts: dict[int, Part], rooms: dict[EnvelopeKey, Room]) -> None:
    Envelope.objects.filter(part__in=parts.values()).delete()
    envelopes = Envelope.objects.bulk_create(
        Envelope(
            part=parts[part], number=number, title=it.title, text=it.text, picture=it.picture, code=it.code
        )
        for (part, number), it in rooms.items()
    )
    Item.objects.bulk_create(
        Item(envelope=envelope, number=number, **vars(thing))
        for envelope, room in zip(envelopes, rooms.values(), strict=True)
        for number, thing in enumerate(room.items, 1)
    )
