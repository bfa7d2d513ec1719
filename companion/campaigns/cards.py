"""Handing a stored box to the rules. Boxes are kept in memory until their revision changes."""

from collections import defaultdict
from functools import lru_cache
from uuid import UUID

from django.db import connection

from companion.boxes import models
from companion.campaigns.rules.cards.box import Box, Deck, Face, Kind, Part, Story
from companion.tables.models import Table

# Every move runs this: see `tables.prepared` for why it is not left to the ORM.
BOX_AND_REVISION = """
    SELECT box.id, box.revision FROM boxes_box box
    JOIN campaigns_campaign campaign ON campaign.box_id = box.id WHERE campaign.table_id = %s
"""


def box_played_at(table: Table) -> Box:
    with connection.cursor() as cursor:
        cursor.execute(BOX_AND_REVISION, [table.pk])
        found = cursor.fetchone()
    if found is None:  # deleted a moment ago
        raise Table.DoesNotExist
    return _load(found[0], UUID(str(found[1])))


def box_for_rules(box: models.Box) -> Box:
    return _load(box.pk, box.revision)


@lru_cache(maxsize=32)
def _load(box_id: int, _revision: UUID) -> Box:
    box = models.Box.objects.get(pk=box_id)
    faces: dict[tuple[int, str], dict[str, Face]] = defaultdict(dict)
    for card in models.Card.objects.filter(part__box=box).order_by():
        faces[card.part_id, card.deck][card.number] = _face(card)
    parts = {
        part.number: Part(
            Deck(part.main_size, faces[part.pk, models.Deck.MAIN]),
            Deck(part.supplementary_size, faces[part.pk, models.Deck.SUPPLEMENTARY]),
        )
        for part in box.parts.all()
    }
    stories = box.stories.select_related("part").prefetch_related("learned_cards")
    return Box(box.name, parts, {story.number: _story(story) for story in stories}, box.on_screen)


def _face(card: models.Card) -> Face:
    return Face(
        kind=Kind(card.kind) if card.kind else None,
        symbol=card.symbol.strip().casefold() or None,
        next=tuple(dict.fromkeys(card.next.split())),
        replaces=tuple(card.replace.split()),
        envelopes=tuple(int(number) for number in card.envelope.split()),
        hints=(card.hint1, card.hint2, card.solution),
        text=card.text,
    )


def _story(story: models.Story) -> Story:
    learned = frozenset(card.number for card in story.learned_cards.all())
    return Story(story.number, story.part.number, story.first_card, story.title, learned)
