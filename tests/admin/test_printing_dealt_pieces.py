"""The kit says which pieces are dealt, and what to do with them."""

from companion.boxes.models import Box
from companion.boxes.whole import store_whole
from tests.admin.test_printing import ask
from tests.boxes.drawers import DRAWERS, with_drawers


def kit(admin_client, slug, words):
    store_whole(box := Box(slug=slug), with_drawers(words))
    return ask(admin_client, box, spoilers="show").text


def test_a_dealt_piece_is_marked_on_both_sides_and_only_then_does_the_guide_speak_of_dealing(admin_client):
    page = kit(admin_client, "drawers", DRAWERS)
    assert [page.count(f"Piece {number} of 4") for number in range(6)] == [0, 2, 2, 2, 2, 0]
    assert "Deal the pieces with a fan" in page
    assert "face down" not in kit(admin_client, "no-drawers", ())


def test_the_guide_leaves_rooms_and_the_floor_plan_in_reach_as_the_screen_does(admin_client):
    page = kit(admin_client, "drawers", DRAWERS)
    assert "you may look at both again later" in page
    assert "Lay the floor plan" in page
