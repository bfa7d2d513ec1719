"""Whatever the clocks did, a sheet can be made to say what the paper says."""

import html

import pytest

from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db


@pytest.fixture
def group(clock):
    """Story 1 has started, at 20:00:50."""
    clock.add(seconds=50)
    return Group.begin("asylum").play("start")


def result(group):
    sheet = group.sheet
    return "{}:{:02}".format(*divmod(sheet["score_seconds"], 60)), sheet["excellent"]


def page(group):
    return html.unescape(group.get("story/1/").text)


def play(group, clock, *steps):
    """A number moves the clock by so many minutes."""
    for step in steps:
        if isinstance(step, int):
            clock.add(minutes=step)
        else:
            group.play(step)
    return group


@pytest.mark.parametrize("seconds", [13 * 3600, 3560], ids=["overnight", "ended-at-21:00:10"])
@pytest.mark.parametrize("start", ["", "20:00", "8:00"])
def test_once_a_time_is_typed_both_are_whole_minutes(group, clock, start, seconds):
    clock.add(seconds=seconds)
    group.play("end").move("times", story=1, start=start, end="21:00", sure="yes")
    assert result(group) == ("60:00", False)


@pytest.mark.parametrize("minutes_after_resuming", [0, 30, 300])
def test_a_pause_on_the_next_morning_does_not_move_the_end_to_that_day(group, clock, minutes_after_resuming):
    clock.add(hours=12)
    group.play("pause")
    clock.add(hours=11, minutes=30)
    group.play("resume")
    clock.add(minutes=minutes_after_resuming)
    group.play("end").move("times", story=1, end="20:50")
    assert result(group) == ("50:00", True)


@pytest.mark.parametrize(
    ("steps", "end", "score"),
    [
        ((60, "pause", 1350, "resume", 10, "end"), "20:50", "50:00"),
        ((150, "pause", 1260, "resume", 10, "end", 120), "20:50", "50:00"),
        ((60, "pause", 1380, "resume", 25, "end", 10), "20:30", "90:00"),
        ((20, "pause", 1420, "resume", 10, "end", 60), "20:50", "70:00"),
    ],
    ids=["paused-that-evening", "corrected-later", "ended-a-little-early", "paused-at-that-time"],
)
def test_the_day_of_a_typed_end_follows_from_when_the_clock_ran(group, clock, steps, end, score):
    play(group, clock, *steps).move("times", story=1, end=end)
    assert result(group)[0] == score


def test_marks_are_added_to_a_finished_an_earlier_and_a_paper_sheet_with_no_change_of_time(group, clock):
    clock.add(minutes=57)
    group.play("end")
    clock.add(minutes=2)
    group.move("error", story=1)
    assert result(group) == ("58:00", True)
    group.move("paper", start="19:00", end="19:50", errors=2, hint1=2)
    group.play("start").move("hint", story=1, level=3)
    for action, fields in [("error", {}), *[("hint", {"level": 2})] * 2, ("hint", {"level": 1})]:
        group.move(action, story=2, **fields)
    counts = ("played_seconds", "errors", "hint1", "hint2", "solutions")
    assert [[sheet[name] for name in counts] for sheet in group.state["sheets"]] == [
        [57 * 60, 1, 1, 1, 1],
        [50 * 60, 3, 3, 2, 0],
        [0, 0, 0, 0, 0],
    ]


def test_a_forgotten_hint_is_a_tick_and_shows_no_text(sample_box):
    group = Group.begin("sample").play("start", "3140", "1188")
    answer = group.post("hint", story=1, level=1, forgotten="yes")
    assert (group.sheet["hint1"], "café" in answer.text) == (1, False)
    assert "café" in group.post("hint", story=1, level=1).text
    assert group.sheet["hint1"] == 2


def test_a_clock_that_steps_back_takes_no_time_away_and_the_sheet_says_so(group, clock):
    clock.add(minutes=70)
    group.play("error")
    clock.add(hours=-2)
    assert result(group) == ("71:00", None)
    group.play("solved")
    clock.add(minutes=5)
    group.play("end")
    assert (result(group), "clock jumped" in page(group)) == (("76:00", False), True)

    group.move("times", story=1, start="20:00", end="21:17")
    assert (result(group), "clock jumped" in page(group)) == (("78:00", False), False)


@pytest.mark.parametrize(
    "typed",
    [{"end": "21:17"}, {"start": "20:00", "end": "21:17"}, {"start": "19:30", "end": "20:47"}],
    ids=str,
)
def test_after_a_step_back_typed_times_go_by_whichever_clock_was_right(group, clock, typed):
    play(group, clock, 5, "pause", 10, "resume", 55, "solved", -30, "error", 5, "end")
    group.move("times", story=1, **typed)
    assert result(group) == ("68:00", False)


@pytest.mark.parametrize(
    "steps", [("error", -30, "undo"), ("end", -120, "undo"), ("end", -120, "reopen")], ids=str
)
def test_an_undo_or_a_reopening_after_a_step_back_loses_no_time(group, clock, steps):
    play(group, clock, 70, *steps, 1, "end")
    assert (result(group), "clock jumped" in page(group)) == (("71:00", False), True)


def test_the_true_end_is_taken_though_the_clock_stepped_back_after_the_story(group, clock):
    play(group, clock, 70, "end", -120).move("times", story=1, end="21:12")
    assert result(group) == ("72:00", False)


def test_a_time_that_no_move_proves_is_not_called_excellent(group, clock):
    clock.add(minutes=70 - 120)
    assert result(group.play("end")) == ("0:00", False)
    group.move("times", story=1, start="20:00", end="20:55")
    assert result(group) == ("55:00", True)


def test_a_clock_that_is_set_right_by_seconds_goes_unmentioned(group, clock):
    clock.add(minutes=10)
    group.move("note", text="Any move proves its time")
    clock.add(seconds=-20)
    assert result(group.play("end")) == ("10:00", True)


def test_after_a_jump_of_days_the_typed_times_count_though_they_look_the_same(group, clock):
    clock.add(days=3, minutes=40)
    group.play("end").move("times", story=1, start="20:00", end="20:40")
    assert result(group) == ("40:00", True)


@pytest.mark.parametrize(
    ("correction", "began"),
    [({"day": "2025-06-01"}, "2025-06-01T20:00"), ({"start": "17:00", "end": "17:50"}, "2025-06-14T17:00")],
)
def test_a_story_that_moves_to_another_day_or_hour_takes_its_pauses_along(group, clock, correction, began):
    for action, minutes in [("pause", 10), ("resume", 15), ("end", 25)]:
        clock.add(minutes=minutes)
        group.play(action)
    group.move("times", story=1, **correction)
    assert (result(group), began in page(group)) == (("35:00", True), True)


@pytest.mark.parametrize(("paused", "score"), [(0, "50:00"), (7, "43:00")])
def test_the_minutes_paused_can_be_typed(group, clock, paused, score):
    clock.add(minutes=20)
    group.play("pause")
    clock.add(minutes=30)
    group.play("end").move("times", story=1, paused=paused)
    assert result(group) == (score, True)


def test_typed_minutes_paused_outlast_another_correction(group, clock):
    play(group, clock, 80, "end").move("times", story=1, paused=15)
    group.move("times", story=1, end="21:10")
    assert result(group) == ("55:00", True)


def test_a_pause_of_days_can_be_typed_with_its_end(group, clock):
    play(group, clock, 30, "pause", 2880, "resume", 25, "end")
    group.move("times", story=1, end="20:55", paused=2885)
    assert result(group) == ("50:00", True)


def test_the_page_names_a_pause_that_the_typed_times_leave_out(group, clock):
    play(group, clock, 3 * 1440 + 10, "pause", 10, "resume", 30, "end")
    assert "takes nothing off" not in page(group)
    group.move("times", story=1, start="20:00", end="20:50")
    assert "takes nothing off" in page(group)


def test_a_clock_that_was_started_late_is_put_right_while_it_runs(group, clock):
    clock.add(minutes=10, seconds=10)
    group.move("times", story=1, start="19:45")
    assert (result(group), group.sheet["status"]) == (("26:00", None), "running")


@pytest.mark.parametrize(
    ("action", "fields", "question"),
    [
        ("paper", {"start": "21:10", "end": "20:15"}, "1385 min?"),
        ("paper", {"start": "20:15", "end": "21:10", "day": "2026-06-14"}, "in the future"),
        ("times", {"story": 1, "start": "14:00", "back": 1}, "390 min?"),
        ("times", {"story": 1, "end": "22:00", "back": 1}, "in the future"),
    ],
)
def test_the_page_asks_before_it_saves_unlikely_times(group, clock, action, fields, question):
    clock.add(minutes=30)
    version = group.play("end").state["version"]
    asked = group.client.post(f"{group.url}{action}/", {**fields, "sure": "no"})
    assert (asked.status_code, group.state["version"]) == (422, version)
    assert question in asked.text
    assert 'name="sure" value="yes"' in asked.text
    group.move(action, **fields, sure="yes")
    assert group.state["version"] == version + 1


@pytest.mark.parametrize(("hours", "is_asked"), [(3, False), (14, True)])
def test_a_story_that_ran_all_night_leads_to_its_times(db, clock, hours, is_asked):
    group = Group.begin("asylum").play("start")
    clock.add(hours=hours)
    assert ("Was the clock left running?" in group.post("end").text) is is_asked
