from playwright.sync_api import expect

from companion.boxes.sealed import seal
from tests.boxes.illustrated import illustrated
from tests.browser.rooms import Rooms

STATUS = "(digest) => fetch(`pictures/${digest}`).then((answer) => answer.status)"


def test_an_illustrated_story_with_rooms(tablet):
    box = illustrated()
    tablet.tap("Admin", "From a file")
    tablet.choose_file(seal(box), "laundry.asylumbox")
    tablet.tap("Preview", "Import")
    tablet.go_to("")
    tablet.page.locator("form:has([value=the-laundry])").get_by_role("button").first.click()
    tablet.tap("Start the clock", "Take card 0420")
    rooms = Rooms(tablet)
    rooms.enlarge("Drawn: sheets.")
    rooms.trace().press("Close")

    tablet.check("3140")
    tablet.tap("Take the stairs", "Take card 5006", "Linen room")
    rota = box.pictures["rota.svg"].digest
    assert tablet.page.evaluate(STATUS, rota) == 404
    rooms.unlock(2, "9031")
    expect(rooms.answer).to_contain_text("9031 is right")
    rooms.lie("Room 2", "Card 9031")
    rooms.enlarge("Drawn: rota.")
    path = tablet.path
    tablet.close()

    tablet.open(path).button("Floor plan").click()
    Rooms(tablet).lie("Floor plan", "Card 9031")
    tablet.dialog.get_by_alt_text("Drawn: plan.").evaluate("(picture) => picture.decode()")
    assert tablet.page.evaluate(STATUS, rota) == 200
    tablet.tap("Close", "Undo card 9031")
    assert (tablet.page.evaluate(STATUS, rota), tablet.errors_marked) == (404, 0)
