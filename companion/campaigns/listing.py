"""Campaigns and boxes as the home page lists them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Max, QuerySet

from companion.boxes.models import Box
from companion.boxes.outlook import Outlook
from companion.campaigns.cards import box_for_rules
from companion.campaigns.models import Campaign, TimeSheet
from companion.campaigns.rules.cards.outlook import outlook
from companion.campaigns.wording.outlook import in_words
from companion.tables.models import Table


@dataclass(frozen=True)
class CampaignRow:
    table: Table
    box_name: str
    under_way: TimeSheet | None
    next_story: int | None  # None once the last story is over
    stories_done: list[bool]


def campaign_rows(tables: Iterable[Table]) -> list[CampaignRow]:
    campaigns = (
        Campaign.objects.filter(table__in=tables, is_trial=False)
        .select_related("table", "box")
        .prefetch_related("sheets")
        .annotate(last_story=Max("box__stories__number", default=0))
        .order_by("-table__played_at", "-pk")
    )
    return [_row(campaign, campaign.last_story) for campaign in campaigns]


def playable_boxes() -> QuerySet[Box]:
    stand_ins = Campaign.objects.exclude(missing_box="").values("box")
    boxes = Box.objects.filter(stories__isnull=False, is_borrowed=False).exclude(pk__in=stand_ins)
    return boxes.distinct().prefetch_related("stories").order_by("pk")


def boxes_on_offer() -> list[tuple[Box, Outlook]]:
    return [(box, in_words(outlook(box_for_rules(box)))) for box in playable_boxes()]


def _row(campaign: Campaign, last_story: int) -> CampaignRow:
    sheets = campaign.sheets.all()
    done = {sheet.story for sheet in sheets if sheet.ended_at}
    next_story = max(done, default=campaign.first_story - 1) + 1
    return CampaignRow(
        campaign.table,
        campaign.box.name,
        under_way=next((sheet for sheet in sheets if not sheet.ended_at), None),
        next_story=next_story if next_story <= last_story else None,
        stories_done=[story in done for story in range(campaign.first_story, last_story + 1)],
    )
