"""A tap counts as of its moment."""

from datetime import timedelta

import pytest

from companion.campaigns.models import Error
from companion.campaigns.rules.sheet.timeline import timeline
from companion.tables import log
from tests.campaigns.late.evening import Evening

pytestmark = pytest.mark.usefixtures("sample_box")


def test_a_pause_keeps_its_length_though_a_card_was_taken_since(sample, clock):
    sample.offline("pause")
    clock.add(minutes=11)
    sample.offline("resume")
    sample.online("code", code="3140")
    assert sample.reconnect() == [200, 200]
    assert (sample.minutes_paused, sample.sheet["played_seconds"]) == ([12], 3 * 60)


@pytest.mark.parametrize(("action", "fields"), [("code", {"code": "3140"}), ("solved", {})])
def test_a_pause_ends_no_later_than_another_devices_next_card(sample, clock, action, fields):
    sample.offline("pause")
    clock.add(minutes=4)
    sample.online(action, **fields)
    sample.offline("resume")
    sample.reconnect()
    assert (sample.minutes_paused, sample.sheet["status"]) == ([5], "running")


def test_a_late_resume_leaves_a_later_pause_alone(clock):
    evening = Evening(clock, "sample", "pause")
    evening.offline("resume")
    for action in ("resume", "pause"):
        evening.online(action)
    assert (evening.reconnect(), evening.sheet["status"]) == ([200], "paused")
    assert evening.sheet["played_seconds"] == 2 * 60


def test_marks_go_on_the_puzzle_of_their_time_and_reveal_only_its_hints(sample, clock):
    sample.offline("code", code="1234")
    sample.offline("hint", level=3)
    sample.offline("error")
    sample.online("code", code="3140")
    sample.online("code", code="1188")
    assert sample.reconnect() == [200] * 3
    assert (sample.sheet["penalty_seconds"], sample.sheet["verdict"]["code"]) == (8 * 60, "1188")
    first = timeline(sample.recorded, clock.now).stretches[0]
    assert (len(first.errors), len(first.hints), sample.recorded.ladders[0].card) == (2, 3, "0420")
    assert "The code is 9031" not in sample.told + sample.group.get("story/1/").text


@pytest.mark.parametrize("since", [["pause"], ["end"], ["end", "start"]], ids=" ".join)
def test_marks_count_though_the_story_is_now_paused_or_over(sample, since):
    sample.offline("code", code="1234")
    sample.offline("hint", level=1)
    sample.offline("error")
    for action in since:
        sample.online(action)
    assert sample.reconnect() == [200] * 3
    assert [sheet["penalty_seconds"] for sheet in sample.group.state["sheets"]] == [180, 0][: len(since)]
    assert Error.objects.filter(sheet__story=1).count() == 2


def test_a_rung_that_two_devices_took_is_paid_once(sample):
    sample.offline("hint", level=1)
    sample.online("hint", level=2)
    sample.reconnect()
    assert (sample.sheet["penalty_seconds"], "paid once" in sample.told) == (3 * 60, True)


def test_codes_take_their_place_as_the_group_answered_them(real):
    for code, found in [("1111", "no_card"), ("2222", "yes"), ("3333", "wrong_symbol"), ("4444", "yes")]:
        real.offline("code", code=code, found=found)
    real.online("code", code="5555", found="yes")
    assert real.reconnect() == [200] * 4
    assert (real.sheet["trail"], real.sheet["errors"]) == (["0001", "2222", "4444", "5555"], 2)
    real.online("retrace", card="2222")
    assert real.sheet["trail"] == ["0001", "2222"]


def test_a_card_that_was_typed_again_on_the_phone_is_in_the_trail_once(sample):
    sample.offline("code", code="3140")
    sample.offline("code", code="1188")
    sample.online("code", code="3140")
    sample.reconnect()
    assert sample.sheet["trail"] == ["0001", "0420", "3140", "1188"]


def test_a_right_code_that_was_charged_for_want_of_a_waiting_card_is_taken_after_all(sample):
    sample.offline("code", code="3140")
    sample.online("code", code="9031")
    assert sample.sheet["errors"] == 1
    sample.reconnect()
    assert (sample.sheet["errors"], sample.sheet["status"], sample.sheet["played_seconds"]) == (
        0,
        "finished",
        120,
    )
    assert "Right after all: 9031" in sample.told


def test_a_card_that_others_have_retraced_past_stays_in_the_deck_and_is_named(real):
    real.offline("code", code="2222", found="yes")
    real.online("retrace", card="0001")
    real.reconnect()
    assert (real.sheet["trail"], "Card 2222 has gone back" in real.told) == (["0001"], True)


@pytest.mark.parametrize(("found", "errors"), [({}, 2), ({"found": "no_card"}, 3)])
def test_an_error_marked_for_a_code_with_no_verdict_is_that_codes_error(sample, found, errors):
    sample.offline("code", code="8888", **found)
    sample.offline("error")
    sample.offline("error")
    sample.reconnect()
    assert sample.sheet["errors"] == errors


def test_a_card_that_the_group_took_and_the_box_refuses_is_named(sample):
    sample.offline("code", code="5006", found="yes")
    sample.offline("note", text="Onwards")
    sample.reconnect()
    assert "It has cost a minute" in sample.told


@pytest.mark.parametrize("first", ["yes", "no_card"])
def test_two_phones_that_check_different_codes_at_once_both_count(real, first):
    real.group.move("code", code="1111", found=first, seen=real.seen, device="one")
    real.group.move("code", code="2222", found="no_card", seen=real.seen, device="two")
    assert (len(real.sheet["trail"]) + real.sheet["errors"], real.sheet["verdict"]["code"]) == (3, "2222")


def test_the_end_counts_from_the_first_device_to_tap_it(sample):
    sample.offline("end")
    sample.online("error")
    sample.online("end")
    assert sample.reconnect() == [200]
    assert sample.sheet["score_seconds"] == 60 + 60


def test_the_end_does_not_take_back_a_card_that_others_have_taken_since(sample):
    sample.offline("end")
    sample.online("code", code="3140")
    assert (sample.reconnect(), sample.sheet["status"]) == ([409], "running")


def test_the_end_after_a_code_that_turns_out_to_end_the_story_is_no_fault(clock):
    evening = Evening(clock, "sample", "3140")
    evening.offline("code", code="9031")
    evening.offline("end")
    assert (evening.reconnect(), evening.sheet["played_seconds"]) == ([200, 200], 60)


def test_an_undo_takes_back_its_own_late_tap_and_nothing_of_anothers(sample):
    sample.offline("error", request_id="slip")
    sample.offline("undo", undoes="slip")
    sample.offline("hint", level=1)
    sample.offline("undo")
    sample.online("code", code="3140")
    assert sample.reconnect() == [200, 200, 200, 409]
    assert (sample.sheet["errors"], sample.sheet["hint1"], sample.sheet["trail"][-1]) == (0, 1, "3140")


def test_a_note_and_a_replacement_belong_to_the_story_that_they_were_made_in(real):
    real.offline("note", text="The cook lies")
    real.offline("replace", card="3001")
    real.online("end")
    real.online("start")
    assert real.reconnect() == [200, 200]
    state = log.read(real.group.table).state
    assert (state.notes[0].story, state.replacements[0].story) == (1, 1)


@pytest.mark.parametrize("correction", [{"day": "2025-06-13"}, {"start": "19:00", "end": "19:55"}], ids=str)
def test_waiting_marks_follow_a_story_that_was_moved_to_another_time(sample, correction):
    sample.offline("error")
    sample.offline("hint", level=1)
    sample.online("code", code="3140")
    sample.online("end")
    sample.online("times", story=1, **correction)
    assert sample.reconnect() == [200, 200]
    sheet = sample.recorded
    assert (sample.sheet["penalty_seconds"], sheet.ladders[0].card) == (120, "0420")
    assert sheet.errors[0].at - sheet.started_at == timedelta(minutes=1)


def test_a_waiting_mark_counts_though_the_clock_stepped_back_meanwhile(sample, clock):
    sample.online("solved")
    clock.add(hours=-2)
    sample.offline("error")
    sample.online("solved")
    assert (sample.reconnect(), sample.sheet["errors"]) == ([200], 1)


def test_a_reopening_that_waited_leaves_a_later_end_alone(clock):
    evening = Evening(clock, "asylum", "end")
    evening.offline("reopen")
    evening.online("reopen")
    evening.online("end")
    assert (evening.reconnect(), evening.sheet["status"]) == ([409], "finished")


@pytest.mark.parametrize(("fields", "is_excellent"), [({}, False), ({"abandoned": "no"}, True)])
def test_an_end_on_a_card_that_turns_out_fatal_is_excellent_only_if_they_said_so(clock, fields, is_excellent):
    evening = Evening(clock, "sample", "3140")
    evening.offline("code", code="0075", found="yes")
    evening.offline("end", **fields)
    assert (evening.reconnect(), evening.sheet["excellent"]) == ([200, 200], is_excellent)
