"""A campaign's time sheets, as the admin shows them."""

from django.utils import timezone

from companion.campaigns.models import Campaign, TimeSheet
from companion.campaigns.rules.sheet.score import Score, score
from companion.tables import log


def scored_sheets(campaign: Campaign) -> list[tuple[TimeSheet, Score]]:
    """Scores are never stored, so the rules work them out from the state."""
    state, now = log.history_of(campaign.table).state, timezone.now()
    return [
        (sheet, score(played, now))
        for sheet in campaign.sheets.prefetch_related("ticks", "errors")
        if (played := state.sheet(sheet.story))
    ]
