"""A tap that was set aside, after "Count it"."""

from datetime import timedelta

import pytest

from tests.campaigns.late.evening import Evening

pytestmark = pytest.mark.usefixtures("sample_box")


def test_a_tap_after_a_change_that_its_screen_missed_waits_for_its_sender_and_then_counts_once(sample):
    sample.online("code", code="3140")
    sample.online("code", code="1188")
    sample.offline("hint", level=1)
    assert (sample.reconnect(), sample.sheet["hint1"]) == ([409], 0)
    sample.waiting *= 2
    assert sample.reconnect(anyway="yes") == [200, 200]
    assert [(ladder.card, len(ladder.ticks)) for ladder in sample.recorded.ladders] == [("5006", 1)]


@pytest.mark.parametrize(("missed", "status"), [("pause", "paused"), ("end", "finished")])
def test_a_mark_that_is_counted_anyway_changes_no_time(sample, missed, status):
    sample.online(missed)
    sample.offline("hint", level=1)
    sample.offline("code", code="1234", found="no_card")
    assert 200 not in sample.reconnect()
    assert sample.reconnect(anyway="yes") == [200, 200]
    assert [sample.sheet[name] for name in ("status", "played_seconds", "penalty_seconds")] == [
        status,
        60,
        120,
    ]


def test_a_hint_that_had_no_puzzle_then_is_only_a_tick_when_it_is_counted_anyway(clock):
    evening = Evening(clock, "sample", "3140")
    evening.offline("hint", level=3)
    evening.online("code", code="1188")
    assert (evening.reconnect(), evening.reconnect(anyway="yes")) == ([422], [200])
    assert (evening.sheet["solutions"], "The code is" in evening.told) == (1, False)


def test_a_counted_answer_is_about_its_own_code(real):
    real.online("code", code="1111")
    real.seen += 1
    real.online("code", code="2222")
    real.offline("confirm", found="yes", code="1111")
    assert (real.reconnect(), real.reconnect(anyway="yes")) == ([409], [200])
    assert real.sheet["trail"] == ["0001", "1111"]


def test_a_counted_code_is_never_judged_in_the_next_story(clock):
    evening = Evening(clock, "sample", "3140", "1188")
    evening.online("end")
    evening.offline("code", code="9031")
    evening.online("start")
    assert (evening.reconnect(), evening.reconnect(anyway="yes")) == ([409], [422])
    assert [sheet["errors"] for sheet in evening.group.state["sheets"]] == [0, 0]


@pytest.mark.parametrize("drift_ms", [-20, 20])
def test_a_code_whose_question_was_swept_away_is_asked_about_again(real, drift_ms):
    real.offline("code", code="4172")
    action, _, at = real.waiting[0]
    real.offline("solved")
    real.reconnect()
    real.waiting = [(action, {"code": "4172"}, at + timedelta(milliseconds=drift_ms))]
    assert (real.reconnect(anyway="yes"), real.recorded.question) == ([200], "4172")


def test_an_error_that_was_marked_for_a_counted_code_is_that_codes_error(sample):
    sample.online("code", code="3140")
    sample.online("code", code="1188")
    sample.offline("code", code="8888")
    sample.offline("error")
    assert (sample.reconnect(), sample.reconnect(anyway="yes")) == ([409, 200], [200])
    assert [error.code for error in sample.recorded.errors] == ["8888"]
    assert "That error is marked once" in sample.told
