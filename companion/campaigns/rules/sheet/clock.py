"""Starting, pausing, ending and reopening a story."""

from dataclasses import replace
from datetime import datetime, timedelta

from companion.campaigns.rules.cards.box import Box, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.taking import read_cards, stop_clock
from companion.campaigns.rules.cards.way_on import way_on
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import (
    CardsTaken,
    ClockSteppedBack,
    Fact,
    GapExcluded,
    Paused,
    Resumed,
    StoryReopened,
    StoryStarted,
)
from companion.campaigns.rules.state import Campaign, Sheet, Status

# A story reopened this soon was ended by mistake, and the group played on meanwhile.
SHORT_GAP = timedelta(minutes=5)
# Two machines that serve one database may disagree by this much.
CLOCK_JITTER = timedelta(seconds=2)


def start(campaign: Campaign, asked_for: int | None, box: Box, now: datetime) -> list[Fact]:
    story = guards.next_story(campaign, box, asked_for)
    (card,) = read_cards([story.first_card], Knowledge.of(campaign, box, story.part), trail=())
    return [StoryStarted(story.number, story.part, card, now)]


def pause(campaign: Campaign, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    return [] if sheet.status is Status.PAUSED else [Paused(sheet.story, _not_backwards(sheet, now))]


def resume(campaign: Campaign, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    return [Resumed(sheet.story, _not_backwards(sheet, now))] if sheet.status is Status.PAUSED else []


def end(campaign: Campaign, box: Box, now: datetime, *, abandoned: bool = False) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    known = Knowledge.of(campaign, box, sheet.part)
    route = way_on(sheet, known).route_to_the_end() or ()
    cards = read_cards(route[1:], known, sheet.trail)
    # Beside cardboard, only the group knows whether it has reached an end card.
    ended = replace(stop_clock(sheet, now), abandoned=abandoned or (box.on_screen and not route))
    return [CardsTaken(cards, now, typed=False), ended] if cards else [ended]


def reopen(campaign: Campaign, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.finished_sheet(guards.latest_sheet(campaign))
    if sheet.on_paper:
        raise Refusal(Why.PAPER_SHEET_STAYS_SHUT)
    # Nothing follows an end card, so from there every code would be judged wrong.
    has_way_on = sheet.current is not None and sheet.current.kind is not Kind.END
    return reopening(sheet, now, keeps_current=has_way_on or box.on_screen)


def reopening(sheet: Sheet, now: datetime, *, keeps_current: bool) -> list[Fact]:
    return [StoryReopened(keeps_current), *gap_since_the_end(sheet, now)]


def gap_since_the_end(sheet: Sheet, now: datetime) -> list[Fact]:
    if sheet.ended_at is None or now - sheet.ended_at < SHORT_GAP:
        return []
    return [GapExcluded(sheet.story, sheet.ended_at, now)]


def step_back(before: Campaign, after: Campaign, now: datetime, last_move: datetime) -> list[Fact]:
    """If the server's clock reads earlier than a story had reached, and it is under way `after` this move."""
    sheet = before.sheet(after.latest.story) if after.latest and not after.latest.ended_at else None
    if sheet is None:
        return []
    reached = sheet.ended_at or max(last_move, sheet.last_moment)
    return [ClockSteppedBack(sheet.story, reached, now)] if reached - now > CLOCK_JITTER else []


def _not_backwards(sheet: Sheet, now: datetime) -> datetime:
    """A tap that arrives late counts from the tap, but not from before the last card, pause or resume."""
    return max(now, sheet.started_at, sheet.trail[-1].at, *(each.end or each.start for each in sheet.pauses))
