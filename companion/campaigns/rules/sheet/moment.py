"""A finished story's best moment: the rarest thing that its sheet can vouch for. There may be none."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from statistics import median

from companion.campaigns.rules.sheet.evidence import Puzzle, deaths, has_believable_time, timed_puzzles
from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.state import Sheet

CLOSE_CALL = timedelta(minutes=2)
LONG_PUZZLE = timedelta(minutes=8)
ERRORS_FOR_A_COMEBACK = 3
PUZZLES_TO_COMPARE = 3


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
    IN_GOOD_TIME = auto()
    SAW_IT_THROUGH = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    feat: Feat
    seconds: int = 0
    puzzle: int = 0
    count: int = 0


def best_moment(sheet: Sheet, score: Score) -> Moment | None:
    if not score.is_final:
        return None
    puzzles = timed_puzzles(sheet)
    moments = [*_of_puzzles(puzzles), *_of_the_whole_story(sheet, score, has_puzzles=bool(puzzles))]
    return min(moments, key=lambda each: (each.feat.value, -each.count, -each.seconds), default=None)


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


def _of_the_whole_story(sheet: Sheet, score: Score, *, has_puzzles: bool) -> Iterator[Moment]:
    is_timed = has_believable_time(score)
    if sheet.abandoned or not (is_timed or has_puzzles):
        return
    if deaths(sheet):
        yield Moment(Feat.BACK_FROM_THE_DEAD)
    # A group that tapped only Start and The End may have kept its marks in its head.
    if has_puzzles or sheet.on_paper or sheet.errors or sheet.ladders:
        if not (sheet.errors or sheet.ladders or sheet.dead_ends):
            yield Moment(Feat.CLEAN_RUN)
        if not sheet.ladders:
            yield Moment(Feat.NO_HINTS)
        if not sheet.errors:
            yield Moment(Feat.NO_ERRORS)
    if is_timed and score.excellent:
        is_close = score.seconds_from_the_hour <= CLOSE_CALL.total_seconds()
        yield Moment(Feat.CLOSE_CALL if is_close else Feat.IN_GOOD_TIME, score.seconds_from_the_hour)
    elif is_timed:
        yield Moment(Feat.SAW_IT_THROUGH, score.played_seconds)
