"""From a description to a whole box. It refuses what could not be stored, and lets a half-written box by."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from django.utils.translation import gettext as _

from companion.boxes.files.columns import FACE_COLUMNS
from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.files.storage import SIZE_FIELDS
from companion.boxes.models import Deck
from companion.boxes.sealed.description import CardEntry, Description, EnvelopeEntry
from companion.boxes.sealed.documents import faulty
from companion.boxes.sealed.limits import Limits
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, Thing, WholeBox

Entry = TypeVar("Entry")


def assemble(described: Description, limits: Limits, listed: Contents | None = None) -> WholeBox:
    """The box, still without its pictures. `listed` is what a folder's box file holds."""
    listed = listed or Contents()
    if max(len(described.cards) + len(listed.cards), described.other_rows()) > limits.cards:
        raise limits.too_many_rows()
    if not described.name.strip():
        raise faulty("name", _("It is missing, or is the wrong kind of value."))
    contents = _contents(described, listed)
    _check_repeats(described, listed)
    _check_entries(described, contents)
    _check_stories(contents)
    details = {
        story.number: StoryDetails(story.title, frozenset(story.learned), story.seconds_to_beat)
        for story in described.stories
    }
    return WholeBox(
        described.name,
        described.on_screen,
        described.envelope_count,
        described.knows_one_route,
        contents=contents,
        stories={number: details.get(number, StoryDetails()) for number in contents.stories},
        rooms={EnvelopeKey(each.part, each.number): _room(each) for each in described.envelopes},
        floor_plans={part.number: part.floor_plan for part in described.parts if part.floor_plan},
        symbols={name: drawing for name, drawing in described.symbols.items() if drawing},
    )


def _contents(described: Description, listed: Contents) -> Contents:
    sizes = {
        DeckKey(part.number, deck): size
        for part in described.parts
        for deck, field in SIZE_FIELDS.items()
        if (size := getattr(part, field)) is not None
    }
    cards = {
        _key(card): {column: value for column in FACE_COLUMNS if (value := getattr(card, column))}
        for card in described.cards
    }
    stories = {
        story.number: CardKey(story.part, Deck.MAIN.value, story.first_card)
        for story in described.stories
        if story.first_card
    }
    return Contents(
        listed.parts | {part.number for part in described.parts},
        listed.sizes | sizes,
        listed.cards | cards,
        listed.stories | stories,
        described.sizes_follow_cards,
    ).with_sizes_that_follow()


def _key(card: CardEntry) -> CardKey:
    return CardKey(card.part, card.deck, card.number)


def _room(envelope: EnvelopeEntry) -> Room:
    items = tuple(Thing(it.title, it.text, it.picture, it.portable, it.dealt) for it in envelope.items)
    return Room(envelope.title, envelope.text, envelope.picture, envelope.code, items)


def _check_repeats(described: Description, listed: Contents) -> None:
    _refuse_repeats("parts", (part.number for part in described.parts))
    _refuse_repeats("stories", (story.number for story in described.stories))
    _refuse_repeats("cards", map(_key, described.cards), known=listed.cards)
    _refuse_repeats("envelopes", ((each.part, each.number) for each in described.envelopes))


def _refuse_repeats(field: str, keys: Iterable[Hashable], known: Iterable[Hashable] = ()) -> None:
    seen = set(known)
    for place, key in enumerate(keys, 1):
        if key in seen:
            raise faulty(f"{field} {place}", _("An earlier entry has the same number."))
        seen.add(key)


def _check_entries(described: Description, contents: Contents) -> None:
    no_part, no_number = _("The box has no such part."), _("A card’s deck or number is empty.")
    _require("cards", described.cards, lambda card: card.part in contents.parts, no_part)
    _require("cards", described.cards, lambda card: card.deck and card.number, no_number)
    _require("envelopes", described.envelopes, lambda envelope: envelope.part in contents.parts, no_part)
    stories = described.stories
    _require("stories", stories, lambda story: story.number in contents.stories, _("It has no first card."))
    _require("stories", stories, lambda story: contents.stories[story.number].part in contents.parts, no_part)
    _require("stories", stories, lambda story: all(story.learned), no_number)


def _require(field: str, entries: list[Entry], holds: Callable[[Entry], object], reason: str) -> None:
    for place, entry in enumerate(entries, 1):
        if not holds(entry):
            raise faulty(f"{field} {place}", reason)


def _check_stories(contents: Contents) -> None:
    if missing := set(range(1, len(contents.stories) + 1)) - contents.stories.keys():
        reason = _("There is a gap in the stories: no card starts story %(story)d.")
        raise faulty("stories", reason % {"story": min(missing)})
    if len(set(contents.stories.values())) < len(contents.stories):
        raise faulty("stories", _("Two stories begin with the same card."))
