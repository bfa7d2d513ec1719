"""Where a story's time went, puzzle by puzzle, as far as the group recorded it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise

from companion.campaigns.rules.sheet.score import score
from companion.campaigns.rules.state import Sheet, Solve


@dataclass(frozen=True, slots=True)
class Stretch:
    """The time spent on one puzzle. All its moments are seconds of play since the story began."""

    start: int
    end: int
    paused: int
    solve: Solve | None  # None for the time after the last puzzle that is known to be solved
    errors: tuple[int, ...]
    hints: tuple[tuple[int, int], ...]  # a moment and a rung

    @property
    def seconds(self) -> int:
        return self.end - self.start


@dataclass(frozen=True, slots=True)
class Timeline:
    stretches: tuple[Stretch, ...]
    pauses: tuple[int, ...]

    @property
    def seconds(self) -> int:
        return self.stretches[-1].end


def timeline(sheet: Sheet, now: datetime) -> Timeline:
    clock = _Clock(sheet, max(sheet.ended_at or now, sheet.started_at))
    in_order = sorted(sheet.solves, key=lambda solve: solve.at)
    stretches = [_stretch(clock, *bounds) for bounds in pairwise([None, *in_order, None])]
    last = stretches[-1]
    if sheet.solves and not (last.seconds or last.paused or last.errors or last.hints):
        stretches.pop()
    pauses = (each.start for each in sheet.pauses if clock.paused_in(each.start, each.end or clock.until))
    return Timeline(tuple(stretches), tuple(map(clock.played_by, pauses)))


def _stretch(clock: "_Clock", after: Solve | None, until: Solve | None) -> Stretch:
    def holds(moment: datetime) -> bool:
        return (after is None or after.at < moment) and (until is None or moment <= until.at)

    start, end = after.at if after else clock.sheet.started_at, until.at if until else clock.until
    ticks = (tick for ladder in clock.sheet.ladders for tick in ladder.ticks if holds(tick.at))
    return Stretch(
        start=clock.played_by(start),
        end=clock.played_by(end),
        paused=clock.paused_in(start, end),
        solve=until,
        errors=tuple(clock.played_by(error.at) for error in clock.sheet.errors if holds(error.at)),
        hints=tuple(sorted((clock.played_by(tick.at), tick.level) for tick in ticks)),
    )


@dataclass(frozen=True, slots=True)
class _Clock:
    """The story's clock at earlier moments. Corrected times may have left a moment outside the story."""

    sheet: Sheet
    until: datetime

    def played_by(self, moment: datetime) -> int:
        return int(self._read(moment)[0].total_seconds())

    def paused_in(self, start: datetime, end: datetime) -> int:
        return max(int((self._read(end)[1] - self._read(start)[1]).total_seconds()), 0)

    def _read(self, moment: datetime) -> tuple[timedelta, timedelta]:
        stopped = replace(self.sheet, ended_at=min(moment, self.until), errors=(), ladders=())
        so_far = score(stopped, self.until)
        return so_far.played, so_far.paused
