"""Typing in a story that was timed with a pencil."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import EnterPaperSheet, Replace
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes

BERLIN = ZoneInfo("Europe/Berlin")
CLOCKS_FORWARD, CLOCKS_BACK = date(2025, 3, 30), date(2024, 10, 27)


def entered(start, end, **fields):
    return Game(REAL).play(EnterPaperSheet(start, end, **fields))


@pytest.mark.parametrize(
    "start", ["21:10", "21.10", "2110", "21h10", " 21 10", "9:10 pm", "9.10PM", "910 p.m.", "9:10", "٢١:١٠"]
)
def test_times_come_as_people_write_them(start):
    assert entered(start, "21:55").score.played == minutes(45)


@pytest.mark.parametrize("start", ["", "dusk", "25:00", "21:60", "21:1", "13:00 am", "24:10 pm", "-1:00"])
def test_what_is_no_time_is_refused(start):
    assert Game(REAL).refusal_of(EnterPaperSheet(start, "21:55")) is Why.NOT_A_TIME


@pytest.mark.parametrize(
    ("start", "end", "played"),
    [
        ("11:40", "12:25", 45),
        ("11:40 pm", "12:25", 45),
        ("23:40", "12:25 am", 45),
        ("11:40 am", "12:25 pm", 45),
        ("23:15", "24:00", 45),
        ("8 pm", "9", 60),
        ("9:10 am", "9:55 pm", 765),
    ],
)
def test_the_reading_with_the_shortest_duration_is_taken(start, end, played):
    assert entered(start, end).score.played == minutes(played)


def test_a_story_takes_some_time():
    assert Game(REAL).refusal_of(EnterPaperSheet("19:00", "7 pm")) is Why.NO_TIME_PASSED


@pytest.mark.parametrize(
    ("day", "start", "end", "played"),
    [
        (CLOCKS_FORWARD, "1:30 am", "3:20 am", 50),
        (CLOCKS_FORWARD, "1:20 am", "2:30 am", 70),  # nobody had turned the wall clock on
        (CLOCKS_BACK, "1:50 am", "3:00 am", 130),
        (CLOCKS_BACK, "2:40 am", "2:30 am", 50),
        (CLOCKS_BACK, "2:30 am", "3:10 am", 40),
    ],
)
def test_a_change_of_the_clocks_gives_the_true_duration(day, start, end, played):
    assert entered(start, end, day=day, zone=BERLIN).score.played == minutes(played)


def test_the_day_and_the_times_are_those_of_the_devices_zone():
    game = entered("0:30", "1:10", day=date(2025, 6, 1), zone=ZoneInfo("Asia/Kolkata"))
    assert game.sheet.started_at == datetime(2025, 5, 31, 19, 0, tzinfo=UTC)


@pytest.mark.parametrize(("start", "end", "day"), [("18:00", "18:50", 14), ("20:00", "20:50", 13)])
def test_with_no_day_given_the_story_is_already_over(start, end, day):
    assert entered(start, end).sheet.started_at.date() == date(2025, 6, day)


@pytest.mark.parametrize("counts", [{"hint2": 1}, {"hint1": 1, "solutions": 1}, {"hint1": 1, "hint2": 2}])
def test_hints_cannot_be_skipped_on_paper_either(counts):
    assert Game(REAL).refusal_of(EnterPaperSheet("19:00", "19:50", **counts)) is Why.HINTS_SKIPPED


def test_the_replaced_cards_come_with_the_sheet_and_go_with_its_undo():
    game = Game(REAL).play(Replace("1111"), EnterPaperSheet("7:00", "7:50", replaced="2222, 1111 3333 2222"))
    assert game.replaced == ["1111", "2222", "3333"]
    assert game.play("undo").replaced == ["1111"]


@pytest.mark.parametrize(
    ("box", "replaced", "why"),
    [
        (REAL, "1111 22", Why.NOT_A_CARD_NUMBER),
        (REAL, "1111 2222 3333 4444 5555 6666 7777", Why.SUPPLEMENTARY_DECK_USED_UP),
        (SAMPLE, "3140", Why.NOT_IN_SUPPLEMENTARY_DECK),
    ],
    ids=["short", "too many", "lacking"],
)
def test_a_bad_replacement_refuses_the_whole_sheet(box, replaced, why):
    assert Game(box).refusal_of(EnterPaperSheet("19:00", "19:50", replaced=replaced)) is why
