"""Four drawers, dealt to a tablet in the middle and the phones around it."""

from playwright.sync_api import expect

from companion.boxes.sealed import seal
from tests.boxes.drawers import with_drawers
from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE
from tests.remote import Remote


def holds(device, count):
    """The titles of its pieces, once they are so many."""
    titles = device.page.locator(".dealt h3:visible")
    expect(titles).to_have_count(count)
    return set(titles.all_inner_texts())


def nobody_has(device, count):
    expect(device.page.locator(".dealt").get_by_role("status")).to_have_text(
        f"Pieces that nobody has yet: {count}"
    )


def test_each_device_is_dealt_a_piece_of_its_own(own_server, seat, tmp_path):
    (tmp_path / "drawers.asylumbox").write_bytes(seal(with_drawers()))
    own_server.succeed("import_box", tmp_path / "drawers.asylumbox", "--box", "drawers")
    script = Remote(own_server).begin("drawers")
    tablet, first, second = seat(script), seat(script, PHONE), seat(script, PHONE, expects=OFFLINE)

    for device in (tablet, first, second):
        device.tap("Look")
    hands = [holds(device, 1) for device in (tablet, first, second)]
    assert len(set.union(*hands)) == 3
    nobody_has(first, 1)
    assert violations(first.page) == []

    tablet.tap("Put mine back")
    nobody_has(first, 2)
    for device in (tablet, first):
        device.page.reload()
        device.tap("Wash house")
    assert holds(first, 1) == hands[1]
    first.tap("Take another")
    nobody_has(tablet, 1)
    assert holds(first, 2).isdisjoint(hands[2])
    holds(tablet, 0)

    tablet.page.locator("summary").filter(has=tablet.page.locator("[data-if=free]:visible")).click()
    assert len(holds(tablet, 1) | holds(first, 2) | hands[2]) == 4

    second.go_offline()
    second.press("Take them all")
    holds(second, 4)
    assert second.page.locator(".dealt img").evaluate_all("(all) => all.every((it) => it.naturalWidth)")
    second.reconnect()
    expect(tablet.page.locator("[data-if=shared]:visible")).to_have_count(1)
