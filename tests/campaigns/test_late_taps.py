"""Taps that waited for the network, over HTTP. The tablet is offline, and the group's phone is not."""

import html
from datetime import timedelta

import pytest

from companion.campaigns.models import Error
from companion.campaigns.rules.sheet.timeline import timeline
from companion.tables import log
from tests.campaigns.group import Group

pytestmark = pytest.mark.usefixtures("sample_box")


class Evening:
    """Each tap comes a minute after the one before."""

    def __init__(self, clock, box, *steps):
        self.clock, self.group = clock, Group.begin(box).play("start", *steps)
        self.seen, self.waiting = self.group.state["version"], []

    def offline(self, action, **fields):
        self.clock.add(minutes=1)
        self.waiting.append((action, {"request_id": f"tap-{self.clock.now}", **fields}, self.clock.now))

    def online(self, action, **fields):
        self.clock.add(minutes=1)
        self.group.move(action, device="phone", **fields)

    def reconnect(self, **more):
        """Gives the statuses. What was not made goes on waiting."""
        self.clock.add(minutes=1)
        taps, self.waiting, self.answers = self.waiting, [], []
        for action, fields, at in taps:
            ago = (self.clock.now - at) // timedelta(milliseconds=1)
            self.answers.append(
                self.group.post(action, seen=self.seen, device="tablet", ago=ago, **fields, **more)
            )
            self.waiting += [] if self.answers[-1].status_code == 200 else [(action, fields, at)]
        return [answer.status_code for answer in self.answers]

    @property
    def told(self):
        return html.unescape("".join(answer.text for answer in self.answers))

    @property
    def sheet(self):
        return self.group.sheet

    @property
    def recorded(self):
        return log.read(self.group.table).state.sheets[0]

    @property
    def minutes_paused(self):
        return [(pause.end - pause.start) // timedelta(minutes=1) for pause in self.recorded.pauses]


@pytest.fixture
def sample(clock):
    return Evening(clock, "sample")


@pytest.fixture
def real(clock):
    return Evening(clock, "asylum")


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
