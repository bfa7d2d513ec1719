"""Moving a whole sheet in time, for a clock that was wrong."""

from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from companion.campaigns.rules.facts import Tick
from companion.campaigns.rules.state import Bookmark, DeadEnd, Error, Sheet, Solve, Step

Timed = TypeVar("Timed", Step, Error, Tick, Solve, DeadEnd, Bookmark)


def shifted(sheet: Sheet, by: timedelta) -> Sheet:
    def moved(things: tuple[Timed, ...]) -> tuple[Timed, ...]:
        return tuple(replace(each, at=each.at + by) for each in things)

    return replace(
        sheet,
        started_at=sheet.started_at + by,
        ended_at=sheet.ended_at and sheet.ended_at + by,
        pauses=tuple(
            replace(each, start=each.start + by, end=each.end and each.end + by) for each in sheet.pauses
        ),
        ladders=tuple(replace(each, ticks=moved(each.ticks)) for each in sheet.ladders),
        trail=moved(sheet.trail),
        errors=moved(sheet.errors),
        solves=moved(sheet.solves),
        dead_ends=moved(sheet.dead_ends),
        bookmarks=moved(sheet.bookmarks),
    )
