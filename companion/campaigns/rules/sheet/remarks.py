"""The doctor's remarks on a finished campaign or part: what stands out most in how it was played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from itertools import pairwise

from companion.campaigns.rules.sheet.evidence import (
    SHORTEST_STORY,
    SHORTEST_TAP,
    SOLUTION,
    deaths,
    has_believable_time,
    is_kept,
)
from companion.campaigns.rules.sheet.moment import CLOSE_CALL, NOTABLE_SECONDS
from companion.campaigns.rules.sheet.score import Score, pause_length
from companion.campaigns.rules.sheet.times import LONGEST_LIKELY
from companion.campaigns.rules.state import Sheet
from companion.campaigns.rules.view import CampaignView

MOST_REMARKS = 4
MANY_MARKS_A_STORY = 3
STORIES_FOR_A_HABIT = 3
SAME_SITTING = timedelta(hours=1)
LONG_STAY_DAYS = 14


class Finding(Enum):
    NO_MARKS = auto()
    NO_HINTS = auto()
    NO_SOLUTIONS = auto()
    SOME_HINTS = auto()
    MANY_HINTS = auto()
    NO_ERRORS = auto()
    SOME_ERRORS = auto()
    MANY_ERRORS = auto()
    ONE_DEATH = auto()
    DEATHS = auto()
    NO_BREAKS = auto()
    BREAKS = auto()
    IMPROVED = auto()
    STEADY = auto()
    BEST_SCORE = auto()
    CLOSE_CALL = auto()
    ALWAYS_IN_TIME = auto()
    SOMETIMES_IN_TIME = auto()
    UNHURRIED = auto()
    ONE_SITTING = auto()
    LONG_STAY = auto()
    GAVE_UP = auto()
    PAPER = auto()
    NOTES = auto()
    STORIES = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    finding: Finding
    figure: int | timedelta
    weight: float  # how much it stands out: 0 is true of anyone, and 10 is rare


def is_discharged(view: CampaignView) -> bool:
    """After the last story of any part, since a group may own only one."""
    if view.latest is None or view.play is not None:
        return False
    return view.upcoming is None or view.upcoming.part != view.latest.part


def remarks(view: CampaignView) -> list[Remark]:
    """Up to four, the most striking first. No two are about the same thing."""
    sheets = [story.sheet for story in view.stories if story.sheet]
    scores = [story.score for story in view.stories if story.score]
    timed = list(filter(has_believable_time, scores))
    found = [
        *_on_marks(sheets),
        *_on_deaths(sheets),
        *_on_breaks(sheets, all_timed=len(timed) == len(scores)),
        *_on_progress(scores),
        *_on_the_hour(scores, timed),
        *_on_the_calendar(sheets),
        *_on_habits(sheets, notes=len(view.notes)),
    ]
    return sorted(found, key=lambda each: -each.weight)[:MOST_REMARKS]


def _on_marks(sheets: Sequence[Sheet]) -> Iterator[Remark]:
    rungs = [tick.level for sheet in sheets for ladder in sheet.ladders for tick in ladder.ticks]
    hints, errors = len(rungs), sum(len(sheet.errors) for sheet in sheets)
    if 2 * sum(map(is_kept, sheets)) < len(sheets):
        yield Remark(Finding.NO_MARKS, hints + errors, 3)
        return
    many = MANY_MARKS_A_STORY * len(sheets)
    if not hints:
        yield Remark(Finding.NO_HINTS, 0, 9)
    elif SOLUTION not in rungs:
        yield Remark(Finding.NO_SOLUTIONS, hints, 5)
    else:
        yield Remark(Finding.MANY_HINTS if hints > many else Finding.SOME_HINTS, hints, 2 + 3 * hints / many)
    if not errors:
        yield Remark(Finding.NO_ERRORS, 0, 9)
    else:
        finding = Finding.MANY_ERRORS if errors > many else Finding.SOME_ERRORS
        yield Remark(finding, errors, 2 + 3 * errors / many)


def _on_deaths(sheets: Sequence[Sheet]) -> Iterator[Remark]:
    if count := sum(map(deaths, sheets)):
        yield Remark(Finding.ONE_DEATH if count == 1 else Finding.DEATHS, count, 5 + count)


def _on_breaks(sheets: Sequence[Sheet], *, all_timed: bool) -> Iterator[Remark]:
    breaks = sum(
        pause_length(pause, sheet, sheet.ended_at) >= SHORTEST_TAP
        for sheet in sheets
        if sheet.ended_at
        for pause in sheet.pauses
    )
    if breaks:
        yield Remark(Finding.BREAKS, breaks, 2 + 3 * breaks / len(sheets))
    elif all_timed and not any(sheet.on_paper for sheet in sheets):
        yield Remark(Finding.NO_BREAKS, 0, 1)


def _on_progress(scores: Sequence[Score]) -> Iterator[Remark]:
    timed = [score.seconds for score in scores if has_believable_time(score)]
    if len(timed) < 2:
        return
    gain, spread = timed[0] - timed[-1], max(timed) - min(timed)
    if gain >= NOTABLE_SECONDS and has_believable_time(scores[0]) and has_believable_time(scores[-1]):
        yield Remark(Finding.IMPROVED, timedelta(seconds=gain), 4 + gain / NOTABLE_SECONDS)
    elif spread <= NOTABLE_SECONDS and len(timed) == len(scores) >= STORIES_FOR_A_HABIT:
        yield Remark(Finding.STEADY, timedelta(seconds=spread), 8)
    else:
        yield Remark(Finding.BEST_SCORE, timedelta(seconds=min(timed)), 2)


def _on_the_hour(scores: Sequence[Score], timed: Sequence[Score]) -> Iterator[Remark]:
    stories, starred = len(scores), sum(bool(score.excellent) for score in scores)
    spare = [timedelta(seconds=score.seconds_from_the_hour) for score in timed if score.excellent]
    if len(spare) == stories > 1:
        yield Remark(Finding.ALWAYS_IN_TIME, stories, 4 + stories / 2)
    elif spare and min(spare) <= CLOSE_CALL:
        yield Remark(Finding.CLOSE_CALL, min(spare), 7 - 2 * min(spare) / CLOSE_CALL)
    elif spare:
        yield Remark(Finding.SOMETIMES_IN_TIME, starred, 2 + 3 * len(spare) / stories)
    elif timed:
        yield Remark(Finding.UNHURRIED, max(score.played for score in timed), 4)


def _on_the_calendar(sheets: Sequence[Sheet]) -> Iterator[Remark]:
    """A sheet from paper may have been given the day on which it was typed."""
    spans = [(each.started_at, each.ended_at) for each in sheets if each.ended_at and not each.on_paper]
    longest = sitting = 1
    # A clock that ran on, or a story tapped through to catch up, says nothing of when the group sat down.
    evenings = [(start, end) for start, end in spans if SHORTEST_STORY <= end - start <= LONGEST_LIKELY]
    for (_, ended), (started, _) in pairwise(evenings):
        sitting = sitting + 1 if timedelta() <= started - ended <= SAME_SITTING else 1
        longest = max(longest, sitting)
    if longest > 1:
        yield Remark(Finding.ONE_SITTING, longest, 1.5 * longest)
    elif len(spans) == len(sheets) and (days := (spans[-1][1] - spans[0][0]).days) >= LONG_STAY_DAYS:
        yield Remark(Finding.LONG_STAY, days, min(2 + days / 40, 8))


def _on_habits(sheets: Sequence[Sheet], notes: int) -> Iterator[Remark]:
    if given_up := sum(sheet.abandoned for sheet in sheets):
        yield Remark(Finding.GAVE_UP, given_up, 4.5)
    if on_paper := sum(sheet.on_paper for sheet in sheets):
        yield Remark(Finding.PAPER, on_paper, 2 + 4 * on_paper / len(sheets))
    if notes >= STORIES_FOR_A_HABIT:
        yield Remark(Finding.NOTES, notes, min(2 + 2 * notes / len(sheets), 8))
    yield Remark(Finding.STORIES, len(sheets), 0)
