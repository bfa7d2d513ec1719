"""Handing a stored box to the rules. Boxes are kept in memory until their revision changes."""

from dataclasses import replace
from functools import lru_cache
from uuid import UUID

from django.db import connection

from companion.boxes import models
from companion.boxes.files.contents import Contents
from companion.boxes.outlook import Outlook
from companion.boxes.whole import WholeBox, load_whole
from companion.campaigns.conversion import for_rules
from companion.campaigns.rules.cards.box import Box, Picture
from companion.campaigns.rules.cards.outlook import outlook
from companion.campaigns.rules.cards.ways_of_play import Way, played
from companion.campaigns.wording.outlook import in_words
from companion.tables.models import Table

# Every move runs this: see `tables.prepared` for why it is not left to the ORM.
BOX_AND_REVISION = """
    SELECT box.id, box.revision, campaign.way_of_play, campaign.missing_box FROM boxes_box box
    JOIN campaigns_campaign campaign ON campaign.box_id = box.id WHERE campaign.table_id = %s
"""


def box_played_at(table: Table) -> Box:
    with connection.cursor() as cursor:
        cursor.execute(BOX_AND_REVISION, [table.pk])
        found = cursor.fetchone()
    if found is None:  # deleted a moment ago
        raise Table.DoesNotExist
    box_id, revision, way, missing_box = found
    # A stand-in has no cards to show or to trust.
    return _played(box_id, UUID(str(revision)), "" if missing_box else way)


def box_for_rules(box: models.Box) -> Box:
    return _load(box.pk, box.revision)


def outlook_of(box: models.Box, contents: Contents) -> Outlook:
    unsaved = WholeBox(box.name, box.on_screen, knows_one_route=box.knows_one_route)
    whole = load_whole(box, with_pictures=False) if box.pk else unsaved
    return in_words(outlook(for_rules(replace(whole, contents=contents), {})))


@lru_cache(maxsize=32)
def _played(box_id: int, revision: UUID, way: str) -> Box:
    box = _load(box_id, revision)
    return played(box, Way(way)) if way else box


@lru_cache(maxsize=32)
def _load(box_id: int, _revision: UUID) -> Box:
    box = models.Box.objects.get(pk=box_id)
    rows = box.pictures.values_list("name", "digest", "description", "width", "height")
    return for_rules(load_whole(box, with_pictures=False), {row[0]: Picture(*row[1:]) for row in rows})
