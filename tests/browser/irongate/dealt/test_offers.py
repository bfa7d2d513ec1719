"""Offers between two phones."""

import pytest
from playwright.sync_api import expect

# What a finger would hit in the very moment that Accept appears.
WATCH = """() => document.addEventListener("table:shown", () => {
  const accept = document.querySelector("[action$='/accept/'] button");
  if (!accept) return;
  const { x, y, width, height } = accept.getBoundingClientRect();
  window.wouldAccept ??= accept.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


@pytest.fixture
def ada(table):
    table.play("Ada", "roll", dice="AP")
    table.play("Ada", "draw", kind="puzzle")
    return table.screen_of("Ada")


def test_an_offer_that_arrives_moves_no_button_and_takes_no_stray_tap(table, ada):
    end_of_turn = ada.button("End my turn").bounding_box()
    ada.page.evaluate(WATCH)
    table.play("Kai", "offer", player="Ada", get=table.seats["Ada"].state["hand"][0])
    expect(ada.button("Accept")).to_be_in_viewport()
    assert ada.page.evaluate("wouldAccept") is False
    assert abs(ada.button("End my turn").bounding_box()["y"] - end_of_turn["y"]) < 24
    ada.tap("Accept")
    assert len(table.seats["Kai"].state["hand"]) == 4


def test_a_counter_offer_begins_from_the_offer(table, ada):
    hers, his = (table.seats[name].state["hand"][0] for name in ("Ada", "Kai"))
    table.play("Kai", "offer", player="Ada", give=his, get=hers)
    ada.tap("Counter")
    ada.dialog.locator("#pile-want [value=cake]").click()
    expect(ada.dialog.locator("#verdict")).to_contain_text("Cake")
    expect(ada.button("Offer to Noor")).to_have_count(0)
    ada.tap("Offer to Kai")
    expected = {"player": "Ada", "give": [his, "cake"], "get": [hers], "own": False}
    assert table.seats["Kai"].state["offers"] == [expected]
