"""Times of day as people write them: 21:10, 21.10, 2110, 21h10, 9:10 pm."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from companion.campaigns.rules.checks.digits import plain_digits
from companion.campaigns.rules.checks.refusal import Refusal, Why

_TIME = re.compile(r"(?P<hour>[0-9]{1,2}?)(?:[:.,h]?(?P<minute>[0-9]{2})|h)?(?:(?P<half>[ap])\.?(?:m\.?)?)?")
DAY = timedelta(days=1)
# The clock on the wall may be a little ahead of the server's.
CLOCK_SLACK = timedelta(minutes=15)
LONGEST_LIKELY = timedelta(hours=4)


def readings(typed: str) -> list[time]:
    """Every time that the text can mean, the later first: "9:10" is 21:10 or 09:10."""
    text = plain_digits(typed).lower()
    found = _TIME.fullmatch(text)
    if found is None:
        raise Refusal(Why.NOT_A_TIME, typed=typed)
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if minute > 59 or hour > 24 or (half == "a" and hour > 12) or (half and hour == 24):
        raise Refusal(Why.NOT_A_TIME, typed=typed)
    if half:
        hours = [hour % 12 + (12 if half == "p" else 0)]
    else:
        hours = [hour % 12 + 12, hour % 12] if 1 <= hour <= 12 else [hour % 24]
    return [time(each, minute) for each in hours]


def on_day(day: date, at: time, zone: tzinfo) -> list[datetime]:
    """When the clocks show this time: twice, in the hour that they go back.

    In UTC, so that subtracting gives the true duration over a change of the clocks.
    """
    first, second = (datetime.combine(day, at.replace(fold=fold), zone).astimezone(UTC) for fold in (0, 1))
    return [first, second] if second > first else [first]


def around(moment: datetime, times: Iterable[time], zone: tzinfo) -> list[datetime]:
    """Each of the times on the moment's local day, the day before and the day after."""
    day = moment.astimezone(zone).date()
    return [each for at in times for days in (-1, 0, 1) for each in on_day(day + days * DAY, at, zone)]


def first_from(moment: datetime, times: Iterable[time], zone: tzinfo) -> datetime:
    return min(each for each in around(moment, times, zone) if each >= moment)


def ask_if_unlikely(played: timedelta, *, is_to_come: bool) -> None:
    if played > LONGEST_LIKELY:
        raise Refusal(Why.VERY_LONG, minutes=played // timedelta(minutes=1))
    if is_to_come:
        raise Refusal(Why.NOT_YET)
