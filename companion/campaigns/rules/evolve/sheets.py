"""Facts that open and close time sheets, and that move their clocks."""

from dataclasses import replace
from datetime import timedelta

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply, on_latest, on_sheet, with_sheet
from companion.campaigns.rules.evolve.trail import with_replacements_of
from companion.campaigns.rules.sheet.shifting import shifted
from companion.campaigns.rules.state import Campaign, Error, Ladder, Pause, Sheet, Status, Step


@apply.register
def _campaign_opened(fact: facts.CampaignOpened, campaign: Campaign) -> Campaign:
    return replace(campaign, first_story=fact.first_story)


@apply.register
def _story_started(fact: facts.StoryStarted, campaign: Campaign) -> Campaign:
    sheet = Sheet(fact.story, fact.part, fact.at, (Step(1, fact.card, fact.at),), news=fact, stamp=fact.at)
    return with_replacements_of(sheet.trail, replace(campaign, sheets=(*campaign.sheets, sheet)))


@apply.register
def _paper_sheet_entered(fact: facts.PaperSheetEntered, campaign: Campaign) -> Campaign:
    at = fact.ended_at
    counts = {1: fact.hint1, 2: fact.hint2, 3: fact.solutions}
    sheet = Sheet(
        fact.story,
        fact.part,
        fact.started_at,
        (Step(1, facts.CardRead(fact.first_card), fact.started_at),),
        ended_at=at,
        on_paper=True,
        stamp=fact.started_at,
        errors=tuple(Error(number, 1, at) for number in range(1, fact.errors + 1)),
        ladders=tuple(
            Ladder(number, tuple(facts.Tick(level, at) for level, count in counts.items() if count >= number))
            for number in range(1, fact.hint1 + 1)
        ),
    )
    return replace(campaign, sheets=(*campaign.sheets, sheet))


@apply.register
def _story_ended(fact: facts.StoryEnded, campaign: Campaign) -> Campaign:
    return on_latest(campaign, ended_at=fact.at, abandoned=fact.abandoned, question=None)


@apply.register
def _story_reopened(fact: facts.StoryReopened, campaign: Campaign) -> Campaign:
    return on_latest(
        campaign, ended_at=None, abandoned=False, is_packed_away=False, has_current=fact.keeps_current
    )


@apply.register
def _times_corrected(fact: facts.TimesCorrected, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    if fact.first_card_at:
        sheet = shifted(sheet, fact.first_card_at - sheet.trail[0].at)
    if fact.paused_minutes is not None and fact.ended_at:
        pause = Pause(
            fact.ended_at - timedelta(minutes=fact.paused_minutes), fact.ended_at, fact.paused_minutes
        )
        sheet = replace(sheet, pauses=(pause,) if fact.paused_minutes else ())
    corrected = replace(sheet, started_at=fact.started_at, ended_at=fact.ended_at or sheet.ended_at)
    return with_sheet(campaign, replace(corrected, stepped_back=timedelta()))


@apply.register
def _clock_stepped_back(fact: facts.ClockSteppedBack, campaign: Campaign) -> Campaign:
    """The story steps back with it, and so goes on from the time that it had reached."""
    sheet = _under_way(campaign, fact.story)
    if sheet is None:
        return campaign
    step = fact.before - fact.after
    return with_sheet(campaign, replace(shifted(sheet, -step), stepped_back=sheet.stepped_back + step))


@apply.register
def _pause_struck(fact: facts.PauseStruck, campaign: Campaign) -> Campaign:
    pauses = (pause for sheet in campaign.sheets if sheet.story == fact.story for pause in sheet.pauses)
    return on_sheet(
        campaign, fact.story, pauses=tuple(pause for pause in pauses if pause.start != fact.start)
    )


@apply.register
def _paused(fact: facts.Paused, campaign: Campaign) -> Campaign:
    return _with_pause(campaign, fact.story, Pause(fact.at))


@apply.register
def _gap_excluded(fact: facts.GapExcluded, campaign: Campaign) -> Campaign:
    return _with_pause(campaign, fact.story, Pause(fact.start, fact.end))


@apply.register
def _resumed(fact: facts.Resumed, campaign: Campaign) -> Campaign:
    sheet = _under_way(campaign, fact.story)
    if sheet is None or sheet.status is not Status.PAUSED:
        return campaign
    return on_latest(campaign, pauses=(*sheet.pauses[:-1], replace(sheet.pauses[-1], end=fact.at)))


def _under_way(campaign: Campaign, story: int) -> Sheet | None:
    """Undo passes over pauses, so a pause can outlive the start or the reopening of its story."""
    sheet = campaign.latest
    return sheet if sheet and sheet.story == story and sheet.status is not Status.FINISHED else None


def _with_pause(campaign: Campaign, story: int, new: Pause) -> Campaign:
    sheet = _under_way(campaign, story)
    if sheet is None:
        return campaign
    merged: list[Pause] = []
    for pause in sorted((*sheet.pauses, new), key=lambda pause: pause.start):
        last = merged[-1] if merged else None
        if last is None or (last.end is not None and last.end <= pause.start):
            merged.append(pause)
        else:
            merged[-1] = Pause(last.start, max(last.end, pause.end) if last.end and pause.end else None)
    return on_latest(campaign, pauses=tuple(merged))
