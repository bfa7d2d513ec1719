"""A tap that is not counted stays on its device until someone decides."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import OFFLINE, REFUSED
from tests.remote import Remote


def tapped_on_an_old_screen(script, seat, *names):
    """The taps come after another device's card, which their screen has not shown."""
    tablet = seat(script, expects=f"{OFFLINE}|{REFUSED}")
    tablet.go_offline()
    script.move("code", code="3140")
    script.move("code", code="1188")
    tablet.press(*names)
    tablet.reconnect()
    return tablet


def test_a_stale_tap_outlasts_later_taps_and_a_reload_and_is_counted_or_dropped(script, seat):
    tablet = tapped_on_an_old_screen(script, seat, "Hint 1", "Take it", "Puzzle solved", "Error")
    assert script.sheet["penalty_seconds"] == 60
    expect(tablet.notices).to_be_empty()
    tablet.check("9999")
    tablet.page.reload()
    for words in ("Not counted: Hint 1", "The game had moved on", "Also not counted: Puzzle solved"):
        expect(tablet.set_aside).to_contain_text(words)

    tablet.tap("Count it")
    assert (script.sheet["errors"], script.sheet["hint1"]) == (2, 1)
    version = script.state["version"]
    expect(tablet.set_aside).to_contain_text("Not counted: Puzzle solved")
    tablet.tap("Drop it")
    tablet.page.reload()
    tablet.settle()
    expect(tablet.set_aside).to_be_hidden()
    assert script.state["version"] == version


def test_codes_and_hints_that_build_on_a_stale_tap_wait_with_it(script, seat):
    tablet = seat(script, expects=f"{OFFLINE}|{REFUSED}")
    tablet.go_offline()
    script.move("code", code="3140")
    tablet.press("Hint 1", "Take it", "9999", "No such card", "Error")
    sent = []
    tablet.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    tablet.reconnect()
    expect(tablet.set_aside).to_contain_text("Also not counted: No card 9999")
    assert [url.split("/")[-2] for url in sent] == ["hint", "error"]

    tablet.tap("Drop it")
    expect(tablet.set_aside).to_contain_text("It followed a tap that was not counted")
    tablet.tap("Count it")
    assert (script.sheet["errors"], script.sheet["hint1"]) == (2, 0)


def test_a_replacement_waits_with_the_card_that_it_was_made_on(real_box, seat):
    tablet = seat(real_box, expects=f"{OFFLINE}|{REFUSED}")
    tablet.go_offline()
    real_box.move("code", code="1111", found="yes")
    tablet.press("Hint 1", "3333", "Same symbol", "4444", "Same symbol", "Replace a card")
    tablet.dialog.get_by_label("The number").fill("3002")
    tablet.press("Replace it", "Retrace our steps")
    tablet.dialog.get_by_label("3333").check()
    tablet.press("Go back")
    tablet.reconnect()
    assert real_box.state["replacements"] == []
    tablet.tap(*["Count it"] * 5)
    assert (real_box.sheet["trail"][-1], real_box.state["replacements"]) == ("3333", [])
    expect(tablet.page.locator("#put-back")).to_contain_text("3002")


def test_an_undo_can_only_be_dropped(script, seat):
    script.move("error")
    tablet = tapped_on_an_old_screen(script, seat, "Undo error")
    expect(tablet.set_aside.get_by_role("button")).to_have_text(["Drop it"])


@pytest.mark.parametrize(("status", "why"), [(None, "not four digits"), (500, "could not take it")])
def test_a_tap_that_waited_and_is_refused_or_fails_is_set_aside(script, seat, status, why):
    tablet = seat(script, expects=f"{OFFLINE}|{REFUSED}|status of 500")
    tablet.go_offline()
    tablet.press("314", "Check", "The End")
    if status:
        tablet.page.route("**/code/", lambda route: route.fulfill(status=status))
    tablet.reconnect()
    expect(tablet.page.locator("#score")).to_be_visible()
    expect(tablet.set_aside).to_contain_text("Not counted: Check 314")
    expect(tablet.set_aside).to_contain_text(why)
    expect(tablet.notices).to_be_empty()


@pytest.fixture(scope="module")
def box_that_asks(server):
    """It knows one card. So it has Check, and asks about every other code."""
    file = server.folder / "one-card.csv"
    file.write_text("part,deck,deck_size,card,starts,symbol\n1,main,11,0001,1,moth\n")
    server.succeed("import_box", file, "--box", "one-card")
    return "one-card"


@pytest.fixture
def asking(server, box_that_asks):
    return Remote(server).begin(box_that_asks)


def test_a_code_whose_question_its_next_waiting_tap_sweeps_away_is_set_aside(asking, seat):
    tablet = seat(asking, expects=OFFLINE)
    tablet.go_offline()
    tablet.press("4172", "Check", "Puzzle solved")
    tablet.reconnect()
    expect(tablet.set_aside).to_contain_text("Not counted: Check 4172")
    tablet.tap("Count it", "No such card")
    assert asking.sheet["errors"] == 1
    expect(tablet.set_aside).to_be_hidden()


@pytest.mark.parametrize(
    ("action", "fields", "is_set_aside"),
    [("code", {"code": "9999"}, True), ("confirm", {"found": "yes"}, False), ("mistyped", {}, False)],
    ids=["another-code", "answered", "withdrawn"],
)
def test_so_is_one_that_another_phone_sweeps_away(asking, seat, action, fields, is_set_aside):
    tablet = seat(asking)
    tablet.check("4172")
    tablet.page.reload()
    expect(tablet.page.locator("#question")).to_be_visible()
    asking.move("error")
    tablet.shows_version(asking.state["version"])
    asking.move(action, **fields)
    tablet.shows_version(asking.state["version"])
    expect(tablet.set_aside).to_be_visible(visible=is_set_aside)


def test_taps_that_wait_for_a_deleted_table_are_named(script, seat):
    tablet = seat(script, expects=f"{OFFLINE}|status of 404")
    tablet.go_offline()
    tablet.press("Error", "8888", "No such card", "Pause")
    script.post(f"{script.path}delete/", confirm="yes")
    tablet.page.context.set_offline(False)
    expect(tablet.page.locator("#lost-taps li")).to_have_text(["Error", "No card 8888", "Pause"])
    expect(tablet.page.locator("#lost-taps")).to_be_visible()
