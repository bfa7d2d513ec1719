"""Putting a time sheet right afterwards."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import ErrorStruck, Fact, HintStruck, PauseStruck, TimesCorrected
from companion.campaigns.rules.moves import CorrectTimes, Strike
from companion.campaigns.rules.sheet import times
from companion.campaigns.rules.sheet.clock import SHORT_GAP
from companion.campaigns.rules.sheet.score import score
from companion.campaigns.rules.sheet.shifting import shifted
from companion.campaigns.rules.state import Campaign, Sheet

# How far past the recorded end a corrected one may lie, where a pause leaves its day in doubt.
LATE_END = timedelta(hours=2)


def correct_times(campaign: Campaign, move: CorrectTimes, now: datetime) -> list[Fact]:
    recorded = guards.sheet_of(campaign, move.story)
    if recorded.ended_at is None and (move.end.strip() or move.paused is not None):
        raise Refusal(Why.STORY_STILL_RUNNING, story=recorded.story)
    sheet = _with_times(_on_the_day(_by_the_true_clock(recorded, move), move), move)
    if sheet == recorded and move.paused is None and not (recorded.clock_jumped and move.start + move.end):
        return []
    if move.paused is None and sheet.ended_at and len(sheet.pauses) == 1:
        move = replace(move, paused=sheet.pauses[0].typed_minutes)
    _check(sheet, recorded, move, now)
    # A story under way keeps its moments, since its next ones will come from the same clock.
    has_moved = sheet.ended_at is not None and sheet.trail[0].at != recorded.trail[0].at
    first_card_at = sheet.trail[0].at if has_moved else None
    return [TimesCorrected(sheet.story, sheet.started_at, sheet.ended_at, first_card_at, move.paused)]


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


def _by_the_true_clock(sheet: Sheet, move: CorrectTimes) -> Sheet:
    """The server's clock was right either before its step back or after it. A typed time tells which."""
    typed, recorded = (move.start, sheet.started_at) if move.start.strip() else (move.end, sheet.ended_at)
    if not (sheet.clock_jumped and sheet.ended_at and recorded and typed.strip()):
        return sheet

    def distance(by: timedelta) -> timedelta:
        moment = recorded + by
        return min(abs(each - moment) for each in times.around(moment, times.readings(typed), move.zone))

    return shifted(sheet, min(timedelta(), sheet.stepped_back, key=distance))


def _on_the_day(sheet: Sheet, move: CorrectTimes) -> Sheet:
    if move.day is None:
        return sheet
    start = sheet.started_at.astimezone(move.zone)
    if start.date() == move.day:
        return sheet
    return shifted(sheet, times.on_day(move.day, start.time(), move.zone)[0] - sheet.started_at)


def _with_times(sheet: Sheet, move: CorrectTimes) -> Sheet:
    """Typed times are whole minutes: once either is typed, both lose their seconds."""
    if not (move.start + move.end).strip():
        return sheet
    was_start, was_end = _whole(sheet.started_at), sheet.ended_at and _whole(sheet.ended_at)
    ends = times.readings(move.end) if move.end.strip() else []
    start = _start_meant(was_start, ends, move) if move.start.strip() else was_start
    end = _end_meant(replace(sheet, started_at=start), ends, move) if ends else was_end
    # A program may send both back as they were. The page's fields start empty, and it always says `sure`.
    if (start, end) == (was_start, was_end) and move.sure is None:
        return sheet
    # The clock was wrong all evening, so the pauses and marks are out by as much as the start.
    if (
        ends
        and end
        and was_end
        and (end - start == was_end - was_start or start >= was_end or end <= was_start)
    ):
        sheet = shifted(sheet, start - was_start)
    return replace(sheet, started_at=start, ended_at=end)


def _start_meant(recorded: datetime, ends: list[time], move: CorrectTimes) -> datetime:
    """Of "9:10" as 21:10 or 09:10, the one that gives the shorter story, or else the nearer."""

    def distance(start: datetime) -> timedelta:
        return abs(start - recorded)

    def nearest(at: time) -> datetime:
        days = times.on_day(move.day, at, move.zone) if move.day else times.around(recorded, [at], move.zone)
        return min(days, key=distance)

    def length(start: datetime) -> timedelta:
        return times.first_from(start, ends, move.zone) - start if ends else timedelta()

    return min(map(nearest, times.readings(move.start)), key=lambda start: (length(start), distance(start)))


def _end_meant(sheet: Sheet, ends: list[time], move: CorrectTimes) -> datetime:
    """The first such time after the start, unless the group came back on another day and played on."""
    first = times.first_from(sheet.started_at, ends, move.zone)
    recorded = sheet.ended_at
    if recorded is None:
        return first
    resumed = (pause.end for pause in sheet.pauses if pause.end and pause.end - pause.start > LATE_END)
    later = (
        times.first_from(_whole(at), ends, move.zone)
        for at in resumed
        if sheet.started_at < at < recorded - SHORT_GAP
    )
    if move.paused is not None:
        pause_over = sheet.started_at + timedelta(minutes=move.paused)
        return next((end for end in (first, *later) if end > pause_over), first)
    # A clock that was running at the first may only have been stopped too late.
    was_paused = any(pause.holds(first) for pause in sheet.pauses)
    latest = recorded + (LATE_END if was_paused else times.CLOCK_SLACK)

    def is_likely(end: datetime) -> bool:
        played = score(replace(sheet, ended_at=end), end).played
        return end <= latest and (played <= times.LONGEST_LIKELY or end == _whole(recorded))

    return max(filter(is_likely, later), default=first)


def _check(sheet: Sheet, recorded: Sheet, move: CorrectTimes, now: datetime) -> None:
    last = sheet.ended_at or sheet.started_at
    if sheet.ended_at is None:
        if last > now:
            raise Refusal(Why.NO_TIME_PASSED)
        played = score(replace(sheet, pauses=recorded.pauses), now).played
    elif last <= sheet.started_at:
        raise Refusal(Why.NO_TIME_PASSED)
    elif move.paused is None:
        played = score(sheet, now).played
    elif (played := last - sheet.started_at - timedelta(minutes=move.paused)) <= timedelta():
        raise Refusal(Why.PAUSED_THROUGHOUT)
    # After a jump, the server's clock is no judge of what has come yet.
    is_to_come = last > max(now, recorded.ended_at or now) + times.CLOCK_SLACK and not recorded.clock_jumped
    if is_to_come and move.sure is None:
        raise Refusal(Why.END_IN_THE_FUTURE)
    if move.sure is False:
        times.ask_if_unlikely(played, is_to_come=is_to_come)


def _whole(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)
