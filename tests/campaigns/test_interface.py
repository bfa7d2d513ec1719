"""What people script against: state.json, the fields of moves, repeats and stale screens."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.campaigns.models import TimeSheet
from tests.campaigns.group import Group

pytestmark = pytest.mark.usefixtures("sample_box")


def test_state_json_keeps_its_public_names(time_machine):
    time_machine.move_to(datetime(2025, 6, 14, 19, tzinfo=UTC), tick=False)
    group = Group.begin("sample").play("start", "9999")
    group.move("hint", level=1)
    group.play("3140", "1188")
    time_machine.shift(timedelta(seconds=754))
    sheet = {
        "story": 1,
        "part": 1,
        "status": "running",
        "trail": ["0001", "0420", "3140", "1188"],
        "verdict": {"code": "1188", "result": "accepted"},
        "errors": 1,
        "hint1": 1,
        "hint2": 0,
        "solutions": 0,
        "played_seconds": 754,
        "penalty_seconds": 120,
        "score_seconds": 874,
        "excellent": None,
    }
    assert group.sheet.items() >= sheet.items()
    assert (group.state["version"], group.state["replacements"]) == (5, [{"part": 1, "card": "2210"}])


def test_a_campaign_begins_with_no_sheet_at_the_story_asked_for():
    group = Group.begin("asylum", first_story=6)
    assert group.state["sheets"] == []
    sheet = group.play("start").sheet
    assert (sheet["story"], sheet["part"], sheet["verdict"]) == (6, 2, None)


def test_a_free_verdict_leaves_the_last_one_in_state_json():
    group = Group.begin("sample").play("start", "9999", "6502", "9999", "0001", "error")
    assert group.sheet["verdict"] == {"code": "6502", "result": "wrong_symbol"}


@pytest.mark.parametrize(
    ("action", "fields"),
    [("error", {}), ("hint", {"level": 1, "puzzle": "new"}), ("replace", {"card": "4172"}), ("undo", {})],
)
def test_a_double_tap_counts_once(action, fields):
    group = Group.begin("asylum").play("start", "error")
    for _ in range(2):
        group.move(action, request_id="tap", seen=2, **fields)
    assert group.state["version"] == 3


@pytest.mark.parametrize(("code", "errors", "cards"), [("9999", 1, 1), ("3140", 0, 3)])
def test_three_phones_that_send_one_code_count_once(code, errors, cards):
    group = Group.begin("sample").play("start")
    for phone in "abc":
        Group(group.url).move("code", code=code, request_id=phone, seen=1)
    assert (group.sheet["errors"], len(group.sheet["trail"])) == (errors, cards)


@pytest.mark.parametrize(("action", "fields"), [("hint", {"level": 1}), ("code", {"code": "9999"})])
def test_a_tap_from_a_puzzle_behind_costs_nothing(action, fields):
    group = Group.begin("sample").play("start", "3140", "1188")
    assert group.post(action, seen=1, **fields).status_code == 409
    assert group.sheet["penalty_seconds"] == 0


def test_undo_of_the_end_leaves_out_a_long_gap(time_machine):
    time_machine.move_to(datetime(2025, 6, 14, 23, 50, tzinfo=UTC), tick=False)
    group = Group.begin("asylum").play("start")
    for move in ("end", "undo"):
        time_machine.shift(timedelta(minutes=20))
        group.move(move)
    assert (group.sheet["status"], group.sheet["played_seconds"]) == ("running", 20 * 60)


def test_resume_and_check_is_one_move():
    group = Group.begin("sample").play("start", "pause")
    group.move("code", code="3140", resume="on")
    assert (group.state["version"], group.sheet["status"], group.sheet["trail"][-1]) == (3, "running", "3140")


@pytest.mark.parametrize(
    ("fields", "kept"),
    [({}, []), ({"swap_back": ""}, ["1111", "2222"]), ({"swap_back": ["", "2222"]}, ["1111"])],
)
def test_a_retrace_swaps_back_what_is_named_or_else_all_since(fields, kept):
    group = Group.begin("asylum").play("start")
    for card in ("1111", "2222"):
        group.move("replace", card=card)
    group.move("retrace", card="0001", **fields)
    assert [each["card"] for each in group.state["replacements"]] == kept


def test_paper_and_corrected_times_are_read_in_the_zone_that_is_sent():
    group = Group.begin("asylum")
    group.move("paper", start="21:10", end="21:55", day="2025-01-10", zone="Asia/Tokyo", replaced="4172")
    group.move("times", story=1, end="22:00", zone="Asia/Tokyo")
    assert TimeSheet.objects.get().ended_at == datetime(2025, 1, 10, 13, tzinfo=UTC)
    assert group.state["replacements"] == [{"part": 1, "card": "4172"}]
