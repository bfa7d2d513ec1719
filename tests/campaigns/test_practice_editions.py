"""A campaign that began on the Practice Ward's first edition, which had only words, plays on."""

from pathlib import Path

import pytest

from asylum.models import Delivery
from asylum.shipping import deliver
from companion.boxes.models import Box
from companion.boxes.sealed import read_folder
from companion.boxes.whole import store_whole
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved

pytestmark = pytest.mark.django_db

FIRST_EDITION = Path(__file__).parents[1] / "data" / "practice-first-edition"
SAVED_BY_0_2_0 = FIRST_EDITION.with_name("practice-half-way")
STORY_1 = ["start", "3861", "7482", "9326", "1035", "7913", "6329", "2586", "5902"]
STORY_2 = ["start", "9640", "3178", "6054", "7193", "1876", "4322", "9581"]
SWEPT = STORY_1 + STORY_2
MUDDY = [{"2586": "8743", "6054": "2759"}.get(step, step) for step in SWEPT]


def half_way(steps):
    """A group that played these steps, and whose installation was then upgraded."""
    store_whole(Box.objects.get(slug="practice"), read_folder(FIRST_EDITION))
    Delivery.objects.all().delete()
    group = Group.begin("practice").play(*steps)
    deliver()
    assert Box.objects.get(slug="practice").pictures.exists()
    return group


@pytest.mark.parametrize(
    ("route", "stop"), [(SWEPT, "7913"), (SWEPT, "6329"), (SWEPT, "2586"), (SWEPT, "1876"), (MUDDY, "3178")]
)
def test_it_reaches_the_end_with_no_charge_and_from_its_saved_file_too(route, stop):
    played = route.index(stop) + 1
    group = half_way(route[:played])
    for each in (opened(saved(group)), group):
        state = each.play(*route[played:]).state
        assert [(sheet["status"], sheet["errors"]) for sheet in state["sheets"]] == [("finished", 0)] * 2


@pytest.mark.parametrize(("stop", "needed"), [("7913", "One lamp on every table"), ("1876", "W, A, L, T")])
def test_it_holds_the_room_that_its_puzzle_now_needs(stop, needed):
    group = half_way(SWEPT[: SWEPT.index(stop) + 1])
    assert needed in str(group.state["rooms"])


@pytest.mark.parametrize(
    ("name", "route", "stop", "rooms"),
    [("story-1.json", SWEPT, "7913", [1, 2]), ("story-2.json", MUDDY, "3178", [1, 2, 3])],
)
def test_a_file_that_release_0_2_0_saved_plays_on_with_its_rooms(name, route, stop, rooms):
    deliver()
    group = opened((SAVED_BY_0_2_0 / name).read_bytes())
    assert [room["number"] for room in group.state["rooms"]] == rooms
    state = group.play(*route[route.index(stop) + 1 :]).state
    assert [(sheet["status"], sheet["errors"]) for sheet in state["sheets"]] == [("finished", 0)] * 2
