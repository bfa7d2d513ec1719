"""The conditions that several moves share. Each gives the sheet or story that the move is about."""

from companion.campaigns.rules.cards.box import Box, Story
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.state import Campaign, Sheet, Status


def latest_sheet(campaign: Campaign) -> Sheet:
    if campaign.latest is None:
        raise Refusal(Why.NOT_STARTED)
    return campaign.latest


def open_sheet(campaign: Campaign) -> Sheet:
    """The sheet of the story under way, paused or not."""
    sheet = latest_sheet(campaign)
    if sheet.status is Status.FINISHED:
        raise Refusal(Why.STORY_IS_OVER, story=sheet.story)
    return sheet


def sheet_in_play(campaign: Campaign) -> Sheet:
    """The sheet on which codes and hints count: the clock runs, and the group is alive."""
    sheet = open_sheet(campaign)
    if sheet.status is Status.PAUSED:
        raise Refusal(Why.PAUSED)
    if sheet.is_on_fatal_card:
        raise Refusal(Why.RETRACE_FIRST)
    return sheet


def sheet_of_the_living(campaign: Campaign, box: Box) -> Sheet:
    """For what a group tells us of its reading: it has cardboard, and is on no fatal card."""
    sheet = open_sheet(campaign)
    require_cardboard(box)
    if sheet.is_on_fatal_card:
        raise Refusal(Why.RETRACE_FIRST)
    return sheet


def sheet_of(campaign: Campaign, story: int) -> Sheet:
    sheet = campaign.sheet(story)
    if sheet is None:
        raise Refusal(Why.NO_SUCH_SHEET, story=story)
    return sheet


def finished_sheet(sheet: Sheet) -> Sheet:
    if sheet.status is not Status.FINISHED:
        raise Refusal(Why.STORY_STILL_RUNNING, story=sheet.story)
    return sheet


def next_story(campaign: Campaign, box: Box, asked_for: int | None = None) -> Story:
    """Stories go in order, one at a time."""
    if campaign.latest:
        finished_sheet(campaign.latest)
    story = box.stories.get(campaign.next_story)
    if story is None:
        raise Refusal(Why.NO_STORY_LEFT)
    if asked_for not in (None, story.number):
        raise Refusal(Why.STORY_OUT_OF_ORDER, story=story.number)
    return story


def story_and_part(campaign: Campaign, box: Box, asked_for: int | None = None) -> tuple[int, int]:
    """For a move that needs no running clock: by default the latest story, or else the first."""
    if asked_for is None and campaign.latest:
        return campaign.latest.story, campaign.latest.part
    if asked_for is not None and (sheet := campaign.sheet(asked_for)):
        return sheet.story, sheet.part
    story = next_story(campaign, box, asked_for)
    return story.number, story.part


def require_cardboard(box: Box) -> None:
    if box.on_screen:
        raise Refusal(Why.APP_IS_THE_BOX)
