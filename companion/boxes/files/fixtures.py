"""A box's fixture, as the rows of a box file and the details that such a file has no column for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from companion.boxes.files import columns
from companion.boxes.files.fixture_extras import FixtureExtras, title, truth
from companion.boxes.files.storage import SIZE_FIELDS
from companion.boxes.models import Box, Card, Deck, LearnedCard, Part, Story
from companion.boxes.revisions import renew_revision
from companion.contents.fixtures import Fixture, Record, the_one_meant
from companion.spreadsheets import FileRefusal, whole_number
from companion.spreadsheets.limits import MAX_BYTES, MEGABYTE

SECONDS = range(2**31)


def check_fixture_size(size: int) -> None:
    if size > MAX_BYTES:
        message = _("A fixture may have %(limit)d MB. Move a box as large as this in an .asylumbox file.")
        raise FileRefusal(message % {"limit": MAX_BYTES // MEGABYTE})


class BoxFixture:
    """It takes natural keys, as `dump_box` writes them, and the primary keys of a plain `dumpdata`."""

    def __init__(self, data: bytes, slug: str) -> None:
        check_fixture_size(len(data))
        self._fixture = Fixture(data)
        self.sheet = self._fixture.sheet
        self._box = self._find_box(slug)
        parts, stories = self._numbered_in_box(Part), self._numbered_in_box(Story)
        self.sizes_follow_cards = bool(self._read(self._box, "sizes_follow_cards", truth))
        self.knows_one_route = bool(self._read(self._box, "knows_one_route", truth))
        self._add_decks(parts)
        self._add_cards(stories)
        self.name = self._read(self._box, "name", title)
        self.on_screen = self._read(self._box, "on_screen", truth)
        self.envelopes = self._read(self._box, "envelopes", partial(whole_number, allowed=columns.ENVELOPES))
        self.titles = {story.text("number"): self._read(story, "title", title) for story in stories}
        seconds = partial(whole_number, allowed=SECONDS)
        self.to_beat = {
            story.text("number"): self._read(story, "seconds_to_beat", seconds) for story in stories
        }
        self.extras = FixtureExtras(self._fixture, self._box, parts)
        self.learned = [
            (story.text("number"), self._read(card, "number", columns.card))
            for card in self._fixture.of(LearnedCard)
            if (story := self._fixture.parent(card, "story", Story)) in stories
        ]
        self.sheet.notes.append(
            _("The fixture also brings the number of envelopes, the stories’ titles and learned cards.")
        )

    def new_box(self, slug: str) -> Box:
        """Unsaved. A box that is there keeps its name, and whether it is played on screen."""
        return Box(
            slug=slug,
            name=self.name or slug,
            on_screen=bool(self.on_screen),
            sizes_follow_cards=self.sizes_follow_cards,
        )

    def store_details(self, box: Box) -> None:
        if self.envelopes is not None:
            box.envelopes = self.envelopes
        # Links that one route showed must never charge an error, whichever box they go into.
        box.knows_one_route |= self.knows_one_route
        box.save()
        stories = {story.number: story for story in box.stories.all()}
        for number, its_title in self.titles.items():
            its_story = stories[columns.story(number)]
            its_story.title = its_title or its_story.title
            its_story.seconds_to_beat = self.to_beat[number] or its_story.seconds_to_beat
        Story.objects.bulk_update(stories.values(), ["title", "seconds_to_beat"])
        learned = [
            LearnedCard(story=stories[columns.story(story)], number=card)
            for story, card in self.learned
            if card
        ]
        LearnedCard.objects.bulk_create(learned, ignore_conflicts=True)
        self.extras.store(box)
        renew_revision(box)

    def _find_box(self, slug: str) -> Record:
        boxes = self._fixture.of(Box)
        for box in boxes:
            self._fixture.add_key(box, [box.text("slug")])
        return the_one_meant(boxes, slug)

    def _numbered_in_box(self, model: type[Part | Story]) -> list[Record]:
        boxes = {record: self._fixture.parent(record, "box", Box) for record in self._fixture.of(model)}
        for record, box in boxes.items():
            self._fixture.add_key(record, [box.text("slug"), record.fields.get("number")])
        return [record for record, box in boxes.items() if box is self._box]

    def _add_decks(self, parts: list[Record]) -> None:
        """Sizes that follow the cards are counted, and what a part stores may be out of date."""
        self.sheet.rows += [
            part.row(
                {
                    "part": part.required("number"),
                    "deck": deck,
                    "deck_size": "" if self.sizes_follow_cards else part.text(field),
                }
            )
            for part in parts
            for deck, field in SIZE_FIELDS.items()
        ]

    def _add_cards(self, stories: list[Record]) -> None:
        """A story goes on its first card's row, or on one of its own if that card has no record."""
        rows = {}
        for card in self._fixture.of(Card):
            if self._fixture.parent(self._fixture.parent(card, "part", Part), "box", Box) is self._box:
                back = self._back(card, card.text("deck").lower() or Deck.MAIN.value, "number")
                row = card.row(back | {column: card.text(column) for column in columns.FACE_COLUMNS})
                self.sheet.rows.append(row)
                rows[*back.values()] = row
        for story in stories:
            back = self._back(story, Deck.MAIN.value, "first_card")
            starts = {"starts": story.required("number")}
            if tuple(back.values()) in rows:
                rows.pop(tuple(back.values())).cells.update(starts)
            else:
                self.sheet.rows.append(story.row(back | starts))

    def _back(self, record: Record, deck: str, number_field: str) -> dict[str, str]:
        part = self._fixture.parent(record, "part", Part)
        return {"part": part.text("number"), "deck": deck, "card": record.required(number_field)}

    def _read(self, record: Record, field: str, parse: Callable[[str], Any]) -> Any:
        return self.sheet.read(record.row({field: record.text(field)}), field, parse)
