"""All that the discharge papers say. They are for showing around, so their page is given nothing else."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from companion.campaigns.looking_back.remark_words import WordedRemark, remark_in_words
from companion.campaigns.models import Campaign
from companion.campaigns.rules.sheet.remarks import remarks
from companion.campaigns.rules.sheet.totals import Totals, totals
from companion.campaigns.rules.view import CampaignView

# Past any of these, the type is set smaller, so that the papers still print on one page.
ROOMY_STORIES = 10
ROOMY_NAME = 30
ROOMY_PLAYERS = 120


@dataclass(frozen=True, slots=True)
class Result:
    story: int
    seconds: int
    is_excellent: bool
    is_abandoned: bool


@dataclass(frozen=True, slots=True)
class Papers:
    box: str
    part: int | None  # if the box has others, which were not played
    group: str
    players: tuple[str, ...]
    results: tuple[Result, ...]
    totals: Totals
    remarks: tuple[WordedRemark, ...]
    discharged_at: datetime

    @property
    def is_crowded(self) -> bool:
        return (
            len(self.results) > ROOMY_STORIES
            or len(self.group) > ROOMY_NAME
            or len(", ".join(self.players)) > ROOMY_PLAYERS
        )


def papers(campaign: Campaign, view: CampaignView) -> Papers:
    """For a campaign that is over, or is between two parts."""
    played = [(story.sheet, story.score) for story in view.stories if story.sheet and story.score]
    last, _score = played[-1]
    parts = {story.part for story in view.played}
    return Papers(
        box=view.box_name,
        part=min(parts) if len(parts) == 1 < len({story.part for story in view.stories}) else None,
        group=campaign.table.name or _("Our group"),
        players=tuple(campaign.players),
        results=tuple(
            Result(sheet.story, score.seconds, bool(score.excellent), sheet.abandoned)
            for sheet, score in played
        ),
        totals=totals(view.stories),
        remarks=tuple(map(remark_in_words, remarks(view))),
        discharged_at=last.ended_at or last.started_at,
    )
