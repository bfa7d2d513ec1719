"""What each act costs a group that has the real box and no card data. The pencil takes one stroke a mark."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SHORT_PHONE, TABLET
from tests.browser.device import Device
from tests.remote import Remote

BACKS = " ".join(str(number) for number in range(1000, 2250, 10))
# A label passes its click on to its input, so the presses are counted.
COUNTING = (
    "addEventListener('pointerdown', () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1, true)"
)
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, summary, [tabindex='0']")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("#keypad, .doors"))
    .map((each) => each.innerText.trim())"""


@pytest.fixture(params=[TABLET, SHORT_PHONE], ids=["tablet", "phone"])
def counted(open_device, request):
    def counted(script):
        page = open_device(request.param)
        page.add_init_script(COUNTING)
        return Device(page, script.server, script.path)

    return counted


def taps(device, *names):
    """How many it took to press these, with any for a menu or a tab on the way."""
    device.page.evaluate("sessionStorage.taps = 0")
    device.tap(*names)
    return int(device.page.evaluate("sessionStorage.taps"))


def marks(script):
    return [script.sheet[row] for row in ("errors", "hint1", "hint2", "solutions")]


def test_with_no_data_each_act_meets_its_goal(real_box, counted):
    real_box.move("envelope", envelope=7, state="put_back")
    device = counted(real_box)
    assert [taps(device, row) for row in ("Error", "Hint 1", "Hint 2", "Solution")] == [1, 1, 1, 1]
    assert marks(real_box) == [1, 1, 1, 1]

    assert taps(device, "We’re choosing") == 1
    assert taps(device, "Room 7") == 1
    assert real_box.state["envelopes"][0]["state"] == "open"

    device.show("code")
    assert taps(device, "4172", "Same symbol") == 5
    assert real_box.sheet["trail"] == ["0001", "4172"]

    assert taps(device, "Retrace our steps") == 2
    expect(device.news).to_contain_text("Back to the card where you chose")
    expect(device.page.locator("#put-back li")).to_have_text(
        ["Put back in the deck: 4172.", "Rooms to put back: 7."]
    )


def test_with_the_backs_typed_a_code_gets_its_verdict_and_a_mark_is_still_one_tap(real_box, counted):
    real_box.move("backs", cards=BACKS)
    device = counted(real_box)
    for code, verdict in [("1011", "No card 1011"), ("1010", "Take card 1010")]:
        assert taps(device, code, "Check") == 5
        expect(device.news).to_contain_text(verdict)
    acts = "Another symbol", "Error", "Hint 1", "Hint 1", "That was the same puzzle", "We’re choosing"
    assert [taps(device, act) for act in acts] == [1] * 6
    assert (marks(real_box), real_box.sheet["trail"]) == ([3, 1, 0, 0], ["0001"])


@pytest.mark.parametrize("earlier", [[], ["start", "end"]], ids=["first", "second"])
def test_a_story_with_two_errors_three_hints_and_a_death_takes_twelve_taps_at_most(server, counted, earlier):
    script = Remote(server)
    script.path = script.post("/campaigns/", box="asylum").headers["Location"]
    for move in earlier:
        script.move(move)
    device = counted(script)
    beginning = ["Begin story 2"] * bool(earlier) + ["Start the clock"]
    story = "Error", "Hint 1", "Hint 2", "We’re choosing", "Error", "Retrace our steps", "Hint 1", "The End"
    assert taps(device, *beginning, *story) <= 12
    expect(device.page.locator("#score")).to_be_in_viewport()
    assert (marks(script), script.sheet["penalty_seconds"]) == ([2, 2, 1, 0], 6 * 60)


def test_the_tablet_shows_twelve_controls_at_most_besides_keys_and_doors(real_box, seat):
    real_box.move("backs", cards=BACKS)
    tablet = seat(real_box)
    for act in (["Hint 1", "Hint 2"], ["We’re choosing"], ["1010", "Check"], ["1011", "Check"], ["Pause"]):
        tablet.tap(*act)
        assert 11 <= len(controls := tablet.page.evaluate(CONTROLS)) <= 12, controls
