"""A finished story's best moment: the rarest thing that its sheet can vouch for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from itertools import takewhile
from statistics import median

from companion.campaigns.rules.sheet.evidence import (
    Puzzle,
    deaths,
    has_believable_time,
    is_kept,
    timed_puzzles,
)
from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.state import Sheet

CLOSE_CALL = timedelta(minutes=2)
LONG_PUZZLE = timedelta(minutes=8)
ERRORS_FOR_A_COMEBACK = 3
PUZZLES_TO_COMPARE = 3
NOTABLE_SECONDS = 5 * 60


class Feat(Enum):
    """The best comes first."""

    CLOSE_CALL = auto()
    COMEBACK = auto()
    CLEAN_RUN = auto()
    HELD_OUT = auto()
    BACK_FROM_THE_DEAD = auto()
    QUICK_SOLVE = auto()
    NO_HINTS = auto()
    NO_ERRORS = auto()
    UNAIDED = auto()
    BREAKTHROUGH = auto()
    LEAP = auto()
    STREAK = auto()
    IN_GOOD_TIME = auto()
    SAW_IT_THROUGH = auto()
    GOT_OUT = auto()
    CALLED_IT_A_NIGHT = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    feat: Feat
    seconds: int = 0
    puzzle: int = 0
    count: int = 0


def best_moment(sheet: Sheet, score: Score, earlier: Sequence[Score] = ()) -> Moment | None:
    """None until the story is over. `earlier` has the scores of the stories before it, in order."""
    if not score.is_final:
        return None
    moments = [*_of_puzzles(timed_puzzles(sheet)), *_of_the_whole_story(sheet)]
    if has_believable_time(score):
        moments += _of_the_score(score, earlier)
    return min(moments, key=lambda each: (each.feat.value, -each.count, -each.seconds))


def _of_puzzles(puzzles: list[Puzzle]) -> Iterator[Moment]:
    earned = [each for each in puzzles if not each.was_given_away]
    for each in earned:
        if each.errors >= ERRORS_FOR_A_COMEBACK:
            yield Moment(Feat.COMEBACK, each.seconds, each.number, each.errors)
        if not each.is_unaided:
            feat = Feat.BREAKTHROUGH
        else:
            feat = Feat.HELD_OUT if each.seconds >= LONG_PUZZLE.total_seconds() else Feat.UNAIDED
        yield Moment(feat, each.seconds, each.number)
    if len(puzzles) >= PUZZLES_TO_COMPARE:
        quickest = min(puzzles, key=lambda each: each.seconds)
        if quickest.is_unaided and quickest.seconds * 2 <= median(each.seconds for each in puzzles):
            yield Moment(Feat.QUICK_SOLVE, quickest.seconds, quickest.number)


def _of_the_whole_story(sheet: Sheet) -> Iterator[Moment]:
    if sheet.abandoned:
        yield Moment(Feat.CALLED_IT_A_NIGHT)
        return
    yield Moment(Feat.BACK_FROM_THE_DEAD if deaths(sheet) else Feat.GOT_OUT)
    if is_kept(sheet):
        if not (sheet.errors or sheet.ladders or sheet.dead_ends):
            yield Moment(Feat.CLEAN_RUN)
        if not sheet.ladders:
            yield Moment(Feat.NO_HINTS)
        if not sheet.errors:
            yield Moment(Feat.NO_ERRORS)


def _of_the_score(score: Score, earlier: Sequence[Score]) -> Iterator[Moment]:
    comparable = list(takewhile(has_believable_time, reversed(earlier)))
    if comparable and (gain := comparable[0].seconds - score.seconds) >= NOTABLE_SECONDS:
        yield Moment(Feat.LEAP, gain)
    if not score.excellent:
        yield Moment(Feat.SAW_IT_THROUGH, score.played_seconds)
        return
    is_close = score.seconds_from_the_hour <= CLOSE_CALL.total_seconds()
    yield Moment(Feat.CLOSE_CALL if is_close else Feat.IN_GOOD_TIME, score.seconds_from_the_hour)
    if run := list(takewhile(lambda each: each.excellent, comparable)):
        yield Moment(Feat.STREAK, count=len(run) + 1)
