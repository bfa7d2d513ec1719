"""A room's dealt pieces are shared out among the devices, and that is no part of play."""

import pytest

from companion.boxes.checking import check_box
from companion.boxes.models import Box
from companion.boxes.whole import store_whole
from tests.boxes.drawers import DRAWERS, with_drawers
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved

pytestmark = pytest.mark.django_db


def install(words=DRAWERS):
    store_whole(box := Box(slug="drawers"), with_drawers(words))
    return box


@pytest.fixture
def group():
    return Group.begin(install().slug).play("start")


def look(group, *holders, **fields):
    for holder in holders:
        group.move("hold", **{"envelope": 1, "holder": holder, "another": 1, **fields})


def holders(group):
    return ["".join(each) for each in group.state["rooms"][0]["holders"]]


@pytest.mark.parametrize(
    ("devices", "hands"),
    [("a", ["a", "", "", ""]), ("abc", ["a", "b", "c", ""]), ("abcdef", ["ae", "bf", "c", "d"])],
)
def test_devices_that_ask_at_once_for_the_same_piece_share_one_only_when_none_is_left(group, devices, hands):
    look(group, *devices, seen=group.state["version"])
    assert holders(group) == hands


def test_another_piece_is_one_that_nobody_holds_while_there_is_one(group):
    look(group, "a", "b", "c")
    look(group, "a", pieces="1", another=2)
    assert holders(group) == ["a", "b", "c", "a"]
    look(group, "a", pieces="1 4", another=3)
    assert holders(group) == ["a", "b", "ca", "a"]


def test_a_device_takes_all_or_puts_its_own_back(group):
    look(group, "a", "b")
    look(group, "a", pieces="1 2 3 4 99")
    assert holders(group) == ["a", "ba", "a", "a"]
    look(group, "a", another="")
    assert holders(group) == ["", "b", "", ""]


def test_holding_is_free_in_a_pause_makes_no_screen_stale_and_is_passed_over_by_undo(group):
    seen = group.state["version"]
    look(group, "a")
    group.move("code", code="0420", seen=seen)
    seen = group.play("pause").state["version"]
    look(group, "b")
    assert group.sheet["status"] == "paused"
    group.move("undo", seen=seen)
    assert [face["card"] for face in group.state["faces"]] == ["0001"]
    assert (holders(group), group.sheet["errors"]) == (["a", "b", "", ""], 0)


def test_a_room_that_is_out_of_reach_or_has_nothing_to_deal_changes_nothing(group):
    version = group.play("3140", "1188").state["version"]
    for envelope in (2, 4, 77):
        look(group, "a", envelope=envelope)
    assert group.state["version"] == version


@pytest.mark.parametrize("fields", [{"holder": "a b"}, {"holder": ""}, {"pieces": "one"}])
def test_a_faulty_field_is_refused(group, fields):
    assert group.post("hold", **{"envelope": 1, "holder": "a", **fields}).status_code == 422


def test_a_saved_campaign_is_dealt_afresh_and_its_moves_can_still_be_undone(group):
    look(group.play("0420"), "a", "b")
    reopened = opened(saved(group))
    assert holders(reopened) == ["", "", "", ""]
    assert opened(saved(reopened.play("undo"))).sheet["trail"] == ["0001"]


@pytest.mark.parametrize(("words", "faults"), [(DRAWERS[:1], 1), (DRAWERS[:2], 0), ((), 0)])
def test_check_finds_a_single_dealt_item(words, faults):
    found = {finding.title: finding.count for finding in check_box(install(words)).findings}
    assert found["Envelopes with one dealt item"] == faults


@pytest.mark.parametrize(("is_offline", "face_down"), [(False, 4), (True, 0)])
def test_a_page_has_every_piece_and_the_offline_edition_lays_none_face_down(
    group, settings, is_offline, face_down
):
    settings.IS_OFFLINE_EDITION = is_offline
    page = group.get("").text
    assert [page.count(f"Drawer of {word}") for word in DRAWERS] == [1] * 4
    assert page.count("data-piece=") == face_down
