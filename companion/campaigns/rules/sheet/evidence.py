"""What a finished sheet can vouch for, once slips, corrections and forgotten clocks are set aside."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise

from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.sheet.timeline import Stretch, timeline
from companion.campaigns.rules.sheet.times import LONGEST_LIKELY
from companion.campaigns.rules.state import Sheet

SHORTEST_STORY = timedelta(minutes=2)
# Anything sooner is a slip of the finger, or a group catching up with its taps.
SHORTEST_TYPED_PUZZLE = timedelta(seconds=20)
SHORTEST_TAP = timedelta(minutes=1)
# Anything longer is more likely a supper for which nobody paused.
LONGEST_PUZZLE = timedelta(minutes=45)
# Typed times lose their seconds.
ROUNDING = timedelta(minutes=1)
SOLUTION = 3


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One that was solved, in a time that can be believed."""

    number: int  # as in "Where the time went"
    seconds: int
    errors: int
    is_unaided: bool
    was_given_away: bool


def has_believable_time(score: Score) -> bool:
    return score.is_true_time and SHORTEST_STORY <= score.played <= LONGEST_LIKELY


def is_kept(sheet: Sheet) -> bool:
    """A group that tapped only Start and The End may have kept its marks in its head."""
    typed_answers = any(solve.code for solve in sheet.solves)
    return bool(sheet.on_paper or sheet.errors or sheet.ladders or typed_answers or timed_puzzles(sheet))


def deaths(sheet: Sheet) -> int:
    """A second retrace straight after the first only goes further back."""
    moments = [each.at for each in sheet.dead_ends]
    return len(moments) - sum(later - earlier < SHORTEST_TAP for earlier, later in pairwise(moments))


def timed_puzzles(sheet: Sheet) -> list[Puzzle]:
    # A pause that was typed in afterwards may belong to any puzzle.
    if not sheet.ended_at or sheet.clock_jumped or any(pause.typed_minutes for pause in sheet.pauses):
        return []
    solved = [(each, each.solve) for each in timeline(sheet, sheet.ended_at).stretches if each.solve]
    # So may a hint that was ticked afterwards.
    stray_hints = {level for ladder in sheet.ladders for level in ladder.only_ticked}
    first_death = min((each.at for each in sheet.dead_ends), default=sheet.ended_at + ROUNDING)
    slips = {number for number, (stretch, _) in enumerate(solved, 1) if _is_too_short(stretch)}
    puzzles, codes = [], set()
    began = sheet.trail[0].at
    for number, (stretch, solve) in enumerate(solved, 1):
        is_inside = sheet.started_at - ROUNDING < began and solve.at < sheet.ended_at + ROUNDING
        is_stretched = number == 1 and began - sheet.started_at > ROUNDING
        # After a death, a group may only be going over old ground.
        is_new = solve.code not in codes if solve.code else solve.at < first_death
        # The time before two quick taps may have been spent on two puzzles.
        is_one_puzzle = slips.isdisjoint((number, number + 1))
        is_likely = stretch.seconds <= LONGEST_PUZZLE.total_seconds()
        if is_inside and not is_stretched and is_new and is_one_puzzle and is_likely:
            puzzles.append(_puzzle(number, stretch, stray_hints))
        began = solve.at
        codes.add(solve.code)
    return puzzles


def _is_too_short(stretch: Stretch) -> bool:
    shortest = SHORTEST_TYPED_PUZZLE if stretch.solve and stretch.solve.code else SHORTEST_TAP
    return stretch.seconds < shortest.total_seconds()


def _puzzle(number: int, stretch: Stretch, stray_hints: set[int]) -> Puzzle:
    rungs = stray_hints | {rung for _, rung in stretch.hints}
    # An error that was added afterwards lies at the story's very end.
    errors = sum(moment < stretch.end for moment in stretch.errors)
    return Puzzle(number, stretch.seconds, errors, is_unaided=not rungs, was_given_away=SOLUTION in rungs)
