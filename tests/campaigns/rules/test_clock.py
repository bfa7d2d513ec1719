"""Played time, pauses, the end and reopening."""

from datetime import timedelta

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import CheckCode, End, TakeHint
from tests.campaigns.rules.boxes import PRACTICE, REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes

reopening = pytest.mark.parametrize("reopen", ["reopen", "undo"])


def test_the_clock_runs_from_the_start_to_the_end_and_keeps_seconds():
    game = Game(REAL).play(minutes(9), "start", minutes(12, 34))
    assert (game.score.seconds, game.score.excellent) == (754, None)
    assert game.play("end", minutes(30)).score.seconds == 754


def test_an_end_card_stops_the_clock():
    game = Game(SAMPLE).play("start", "3140", minutes(40), "9031", minutes(30))
    assert (game.sheet.status, game.score.played) == ("finished", minutes(40))


@pytest.mark.parametrize(("played", "excellent"), [(minutes(52, 59), True), (minutes(53), False)])
def test_excellent_is_under_the_hour_with_penalties(played, excellent):
    assert Game(REAL).play("start", "error", "solution", played, "end").score.excellent is excellent


def test_a_pause_is_left_out_and_shown():
    game = Game(REAL).play("start", minutes(10), "pause", timedelta(days=1))
    assert (game.sheet.status, game.score.played) == ("paused", minutes(10))
    game.play("resume", minutes(5))
    assert (game.score.played, game.score.paused) == (minutes(15), timedelta(days=1))


def test_pausing_or_resuming_twice_is_harmless():
    game = Game(REAL).play("start", "pause", minutes(1), "pause", minutes(2), "resume", minutes(4), "resume")
    assert (len(game.sheet.pauses), game.score.played) == (1, minutes(4))


@pytest.mark.parametrize("step", ["3140", "9999", "hint1"])
def test_codes_and_hints_wait_for_the_clock(step):
    assert Game(SAMPLE).play("start", "pause").refusal_of(step) is Why.PAUSED


@pytest.mark.parametrize("move", [CheckCode("9999", resume=True), TakeHint(1, resume=True)])
def test_one_tap_resumes_and_makes_the_move_and_undo_takes_back_only_the_move(move):
    game = Game(SAMPLE).play("start", "pause", minutes(10), move, minutes(2))
    assert (game.sheet.status, game.penalty) == ("running", 1)
    game.play("undo")
    assert (game.sheet.status, game.penalty, game.score.played) == ("running", 0, minutes(2))


def test_a_story_ended_while_paused_stops_at_the_pause():
    game = Game(REAL).play("start", minutes(40), "pause", minutes(90), "end", minutes(9))
    assert (game.sheet.status, game.score.played) == ("finished", minutes(40))


def test_undo_passes_over_pauses():
    game = Game(REAL).play("start", "error", "pause", minutes(10), "resume", minutes(1), "pause", "undo")
    assert (game.errors, game.sheet.status, game.score.played) == (0, "paused", minutes(1))


def test_an_undone_start_leaves_no_pause_for_the_next():
    game = Game(REAL).play("start", "pause", "undo", minutes(3), "start", minutes(2))
    assert (game.sheet.pauses, game.score.played) == ((), minutes(2))


@reopening
def test_a_gap_under_five_minutes_was_play(reopen):
    game = Game(REAL).play("start", minutes(20), "end", minutes(4, 59), reopen)
    assert (game.sheet.status, game.score.played) == ("running", minutes(24, 59))


@reopening
def test_a_gap_of_five_minutes_was_a_pause(reopen):
    game = Game(REAL).play("start", minutes(20), "end", minutes(5), reopen, minutes(1))
    assert (game.sheet.status, game.score.played, game.score.paused) == ("running", minutes(21), minutes(5))


@reopening
def test_a_gap_inside_a_pause_is_left_out_once(reopen):
    game = Game(REAL).play("start", minutes(20), "pause", minutes(3), "end", minutes(10), reopen, "resume")
    assert (game.play(minutes(1)).score.played, game.score.paused) == (minutes(21), minutes(13))


def test_undoing_an_end_card_leaves_out_a_long_gap_too():
    game = Game(SAMPLE).play("start", "3140", minutes(20), "9031", minutes(60), "undo")
    assert (game.trail, game.score.played) == ("0001 0420 3140", minutes(20))


def test_undoing_a_reopening_restores_the_score_and_the_gap_is_not_counted_twice():
    game = Game(REAL).play("start", minutes(20), "end", minutes(10), "reopen", minutes(7), "undo")
    assert (game.sheet.status, game.score.played) == ("finished", minutes(20))
    game.play(minutes(3), "undo")
    assert (game.score.played, game.score.paused) == (minutes(20), minutes(20))


def test_a_story_reopened_after_its_end_card_holds_nothing_against_the_next_code():
    assert Game(SAMPLE).play("start", "solved", "9031", "reopen").verdict_on("5006") == "accepted"


def test_only_a_finished_story_that_was_timed_here_reopens():
    assert Game(REAL).play("start").refusal_of("reopen") is Why.STORY_STILL_RUNNING
    assert Game(REAL).play("paper").refusal_of("reopen") is Why.PAPER_SHEET_STAYS_SHUT


def test_a_tap_that_arrives_late_never_runs_the_clock_backwards():
    game = Game(REAL).play("start", minutes(10), "pause", minutes(-5), "resume", minutes(6))
    assert game.score.played == minutes(11)
    assert game.play(minutes(-60), "end").score.played == minutes(0)


@pytest.mark.parametrize(("box", "end"), [(PRACTICE, End()), (REAL, End(abandoned=True))])
def test_an_abandoned_story_is_never_excellent_unless_it_is_taken_up_again(box, end):
    game = Game(box).play("start", minutes(5), end)
    assert (game.score.seconds, game.score.excellent) == (300, False)
    assert not game.play("reopen").sheet.abandoned
