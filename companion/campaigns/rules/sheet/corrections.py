"""Putting a time sheet right afterwards."""

from datetime import datetime, time, timedelta, tzinfo

from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import ErrorStruck, Fact, HintStruck, PauseStruck, TimesCorrected
from companion.campaigns.rules.moves import CorrectTimes, Strike
from companion.campaigns.rules.sheet import times
from companion.campaigns.rules.state import Campaign, Sheet

# How far past the recorded end a corrected one may lie, where a pause leaves its day in doubt.
LATE_END = timedelta(hours=2)


def correct_times(campaign: Campaign, move: CorrectTimes, now: datetime) -> list[Fact]:
    sheet = guards.sheet_of(campaign, move.story)
    if sheet.ended_at is None:
        raise Refusal(Why.STORY_STILL_RUNNING, story=sheet.story)
    started_at, ended_at = sheet.started_at, sheet.ended_at
    if starts := _changed(move.start, started_at, move.zone):
        nearest = min(times.around(started_at, starts, move.zone), key=lambda at: abs(at - sheet.started_at))
        started_at = _with_seconds_kept(nearest, started_at)
    if ends := _changed(move.end, ended_at, move.zone):
        meant = _end_meant(sheet, started_at, ends, ended_at + LATE_END, move.zone)
        ended_at = _with_seconds_kept(meant, ended_at)
    if (started_at, ended_at) == (sheet.started_at, sheet.ended_at):
        return []
    if ended_at <= started_at:
        raise Refusal(Why.NO_TIME_PASSED)
    if ended_at > max(now + times.CLOCK_SLACK, sheet.ended_at):
        raise Refusal(Why.END_IN_THE_FUTURE)
    return [TimesCorrected(sheet.story, started_at, ended_at)]


def strike(campaign: Campaign, move: Strike) -> list[Fact]:
    sheet = guards.sheet_of(campaign, move.story)
    marks: dict[int, Fact]
    if move.mark == "error":
        marks = {error.number: ErrorStruck(sheet.story, error.number) for error in sheet.errors}
    elif move.mark == "hint":
        marks = {each.number: HintStruck(sheet.story, each.number, len(each.ticks)) for each in sheet.ladders}
    else:
        pauses = guards.finished_sheet(sheet).pauses
        marks = {number: PauseStruck(sheet.story, pause.start) for number, pause in enumerate(pauses, 1)}
    if move.number not in marks:
        raise Refusal(Why.NO_SUCH_MARK)
    return [marks[move.number]]


def _changed(typed: str, recorded: datetime, zone: tzinfo) -> list[time]:
    """The readings of a new time. There are none if it is blank, or surely as recorded."""
    if not typed.strip():
        return []
    readings = times.readings(typed)
    as_recorded = recorded.astimezone(zone).time().replace(second=0, microsecond=0)
    # "9:10" for a clock stopped at 09:10 the next morning may well mean 21:10, so only a sure match counts.
    return [] if readings == [as_recorded] else readings


def _with_seconds_kept(typed: datetime, recorded: datetime) -> datetime:
    return recorded if typed == recorded.replace(second=0, microsecond=0) else typed


def _end_meant(sheet: Sheet, start: datetime, ends: list[time], latest: datetime, zone: tzinfo) -> datetime:
    """The first such time after the start, or after the last resumption that leaves room for one."""
    resumed = [pause.end for pause in sheet.pauses if pause.end and pause.end - pause.start > LATE_END]
    later_sittings = (times.first_from(moment, ends, zone) for moment in resumed if moment > start)
    return max((end for end in later_sittings if end <= latest), default=times.first_from(start, ends, zone))
