"""The score: played time, plus a minute an error, plus 1, 2 and 3 minutes for the three rungs of hints."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from companion.campaigns.rules.state import Pause, Sheet

ERROR_MINUTES = 1
HINT_MINUTES = {1: 1, 2: 2, 3: 3}
EXCELLENT_UNDER_SECONDS = 60 * 60


@dataclass(frozen=True, slots=True)
class Penalty:
    """One row of the time sheet: the errors (level 0), or the ticks of one rung."""

    level: int
    count: int
    minutes: int

    @property
    def seconds(self) -> int:
        return self.minutes * 60


@dataclass(frozen=True, slots=True)
class Score:
    played: timedelta
    paused: timedelta
    penalties: tuple[Penalty, ...]
    is_final: bool
    is_true_time: bool = True

    @property
    def played_seconds(self) -> int:
        return int(self.played.total_seconds())

    @property
    def paused_seconds(self) -> int:
        return int(self.paused.total_seconds())

    @property
    def penalty_seconds(self) -> int:
        return sum(penalty.seconds for penalty in self.penalties)

    @property
    def seconds(self) -> int:
        return self.played_seconds + self.penalty_seconds

    @property
    def excellent(self) -> bool | None:
        return self.is_true_time and self.seconds < EXCELLENT_UNDER_SECONDS if self.is_final else None

    @property
    def seconds_from_the_hour(self) -> int:
        return abs(self.seconds - EXCELLENT_UNDER_SECONDS)


def score(sheet: Sheet, now: datetime) -> Score:
    until = max(sheet.ended_at, sheet.started_at) if sheet.ended_at else max(now, sheet.last_moment)
    paused = sum((pause_length(pause, sheet, until) for pause in sheet.pauses), timedelta())
    penalties = [Penalty(0, len(sheet.errors), len(sheet.errors) * ERROR_MINUTES)]
    for level, minutes in HINT_MINUTES.items():
        count = sum(len(ladder.ticks) >= level for ladder in sheet.ladders)
        penalties.append(Penalty(level, count, count * minutes))
    # After a jump of the clock, the played time is only the least that it can have been.
    is_true_time = not sheet.abandoned and not sheet.clock_jumped
    played = until - sheet.started_at - paused
    return Score(played, paused, tuple(penalties), sheet.ended_at is not None, is_true_time)


def pause_length(pause: Pause, sheet: Sheet, until: datetime) -> timedelta:
    """The part of a pause that lies inside the story: corrected times may have left some of it outside."""
    return max(min(pause.end or until, until) - max(pause.start, sheet.started_at), timedelta())
