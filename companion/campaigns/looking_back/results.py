"""A campaign's results as CSV: a row for each story that has been begun."""

from datetime import UTC, datetime

from companion.campaigns.models import Campaign
from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.state import Sheet
from companion.campaigns.rules.view import CampaignView
from companion.spreadsheets import FileFormat, Layout, write_sheet

COUNTS = ("errors", "hint1", "hint2", "solutions")
COLUMNS = (
    *("campaign", "box", "players", "story", "part", "status", "on_paper", "started_utc", "ended_utc"),
    *COUNTS,
    *("paused_seconds", "played_seconds", "penalty_seconds", "score_seconds", "excellent"),
)
YES_OR_NO = {True: "yes", False: "no", None: ""}


def results_csv(campaign: Campaign, view: CampaignView) -> bytes:
    names = {"campaign": campaign.table.name, "box": view.box_name, "players": ", ".join(campaign.players)}
    rows = (names | _row(story.sheet, story.score) for story in view.stories if story.sheet and story.score)
    return write_sheet(rows, Layout(COLUMNS, required=()), FileFormat.CSV)


def in_utc(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S")


def _row(sheet: Sheet, score: Score) -> dict[str, str]:
    cells = {
        "story": sheet.story,
        "part": sheet.part,
        "status": sheet.status,
        "on_paper": YES_OR_NO[sheet.on_paper],
        "started_utc": in_utc(sheet.started_at),
        "ended_utc": in_utc(sheet.ended_at) if sheet.ended_at else "",
        **{column: penalty.count for column, penalty in zip(COUNTS, score.penalties, strict=True)},
        "paused_seconds": score.paused_seconds,
        "played_seconds": score.played_seconds,
        "penalty_seconds": score.penalty_seconds,
        "score_seconds": score.seconds,
        "excellent": YES_OR_NO[score.excellent],
    }
    return {column: str(cell) for column, cell in cells.items()}
