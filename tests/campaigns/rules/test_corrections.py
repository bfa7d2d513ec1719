"""Putting a finished sheet right."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import CorrectTimes, EnterPaperSheet, Strike
from companion.campaigns.rules.sheet.score import score
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import EVENING, Game, minutes

ALL_NIGHT = timedelta(hours=13)


@pytest.mark.parametrize("end", ["19:55", "7:55", "7:55 pm"])
def test_a_clock_that_ran_all_night_is_set_back_to_the_evening(end):
    game = Game(REAL).play("start", ALL_NIGHT, "end", CorrectTimes(1, end=end))
    assert game.score.played == minutes(55)
    assert game.play("undo").score.played == ALL_NIGHT


def test_a_corrected_end_may_lie_past_midnight():
    assert Game(REAL).play("start", ALL_NIGHT, "end", CorrectTimes(1, end="0:10")).score.played == minutes(
        310
    )


def test_a_late_start_is_moved_in_the_devices_zone():
    move = CorrectTimes(1, start="2:50", zone=ZoneInfo("America/New_York"))
    assert Game(REAL).play("start", minutes(40), "end", move).score.played == minutes(50)


@pytest.mark.parametrize(("hour", "start", "end"), [(19, "19:00", "19:50"), (10, "10:00", "10:50")])
def test_times_sent_back_unchanged_keep_their_seconds(hour, start, end):
    game = Game(REAL, now=EVENING.replace(hour=hour, second=30)).play("start", minutes(49, 50), "end")
    before = game.history
    assert game.play(CorrectTimes(1, start, end)).history is before


def test_a_story_played_over_two_evenings_ends_on_the_second():
    game = Game(REAL).play("start", minutes(30), "pause", timedelta(hours=23, minutes=30), "resume")
    assert game.play(ALL_NIGHT, "end", CorrectTimes(1, end="19:20")).score.played == minutes(50)


def test_a_pause_after_the_corrected_end_is_not_subtracted():
    game = Game(REAL).play("start", minutes(70), "pause", minutes(30), "resume", "end")
    assert game.play(CorrectTimes(1, end="19:50")).score.played == minutes(50)


def test_a_story_reopened_after_a_correction_goes_on_from_the_corrected_time():
    game = Game(REAL).play("start", ALL_NIGHT, "end", CorrectTimes(1, end="19:50"), "reopen", minutes(1))
    assert game.score.played == minutes(51)


def test_times_are_corrected_only_on_a_finished_sheet_and_in_order():
    game = Game(REAL).play("start", minutes(40))
    assert game.refusal_of(CorrectTimes(1, end="19:30")) is Why.STORY_STILL_RUNNING
    assert game.refusal_of(CorrectTimes(2, end="19:30")) is Why.NO_SUCH_SHEET
    assert game.play("end").refusal_of(CorrectTimes(1, start="19:45")) is Why.NO_TIME_PASSED


def test_a_struck_error_is_gone_and_cannot_be_struck_twice():
    game = Game(SAMPLE).play("start", "9999", "8888", "end")
    strike = Strike(1, "error", game.sheet.errors[0].number)
    assert [error.code for error in game.play(strike).sheet.errors] == ["8888"]
    assert game.refusal_of(strike) is Why.NO_SUCH_MARK


def test_hints_are_struck_from_the_top_of_their_ladder():
    game = Game(REAL).play("start", "solution", "end")
    assert [game.play(Strike(1, "hint", 1)).ticks for _ in range(3)] == [(1, 1, 0), (1, 0, 0), (0, 0, 0)]


def test_a_struck_pause_counts_as_play():
    game = Game(REAL).play("start", minutes(10), "pause", minutes(30), "resume", "end")
    assert game.play(Strike(1, "pause", 1)).score.played == minutes(40)


def test_an_earlier_sheet_is_corrected_while_the_next_story_runs():
    game = Game(REAL).play(EnterPaperSheet("17:00", "17:50", errors=2), "start", "error")
    game.play(Strike(1, "error", 2), CorrectTimes(1, end="17:40"))
    assert [score(sheet, game.now).seconds for sheet in game.state.sheets] == [41 * 60, 60]
