"""A box with texts is played on screen or beside its printed cards."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from companion.boxes.files import import_box
from companion.boxes.models import Box, Card
from tests.boxes.illustrated import install_illustrated
from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db


@pytest.fixture
def box():
    return install_illustrated()


def result_of(group, code):
    group.move("code", code=code)
    return group.sheet["verdict"]["result"]


def reopened(group, client):
    file = SimpleUploadedFile("saved.json", group.get("campaign.json").content)
    return Group(client.post("/c/open/", {"file": file}).url.removesuffix("campaign/"))


def test_beside_printed_cards_the_screen_shows_no_face(box):
    assert "Steam everywhere" not in Group.begin("laundry", way="printed").play("start").get().text
    assert "Steam everywhere" in Group.begin("laundry").play("start").get().text


@pytest.mark.parametrize("has_symbols", [True, False])
@pytest.mark.parametrize("typed", ["0420 3140 2264 5006 9031 9900", "3140 5006 9031", "3140 0075"])
def test_beside_printed_cards_every_code_is_judged_at_once(box, typed, has_symbols):
    if not has_symbols:
        Card.objects.update(symbol="")
        box.save()
    group = Group.begin("laundry", way="printed").play("start")
    assert result_of(group, "1234") == "no_card"
    assert {result_of(group, code) for code in typed.split()} == {"accepted"}


def test_a_cardboard_box_with_texts_can_be_played_on_screen(box, client):
    box.on_screen = False
    box.save()
    assert client.get("/").text.count('name="way" value="on_screen"') == 1
    assert "Steam everywhere" in Group.begin("laundry", way="on_screen").play("start").get().text


@pytest.mark.parametrize("way", ["printed", "on_screen", "backwards"])
def test_a_box_without_texts_has_one_way(client, way):
    answer = client.post("/campaigns/", {"box": "asylum", "way": way})
    assert answer.status_code == 422
    assert "cannot be played that way" in answer.text
    assert not Box.objects.get(slug="asylum").campaigns.exists()


def test_a_saved_campaign_keeps_its_way(box, client):
    group = reopened(Group.begin("laundry", way="printed"), client).play("start")
    assert "Steam everywhere" not in group.get().text
    assert result_of(group, "1234") == "no_card"


def test_without_its_box_a_printed_campaign_charges_for_nothing(box, client):
    group = Group.begin("laundry", way="printed").play("start")
    file = SimpleUploadedFile("saved.json", group.get("campaign.json").content)
    group.table.delete()
    box.delete()
    elsewhere = Group(client.post("/c/open/", {"file": file}).url.removesuffix("campaign/"))
    assert result_of(elsewhere, "3140") == "ask"


def test_nor_with_a_namesake_that_has_only_some_of_its_backs(box, client):
    box.on_screen = False
    box.save()
    group = Group.begin("laundry", way="printed").play("start")
    file = SimpleUploadedFile("saved.json", group.get("campaign.json").content)
    group.table.delete()
    box.delete()
    import_box(b"0001\n0420\n", "laundry")
    elsewhere = Group(client.post("/c/open/", {"file": file}).url.removesuffix("campaign/"))
    assert result_of(elsewhere, "3140") == "ask"


def test_the_page_learns_that_a_locks_code_was_judged(box):
    """Or else the device that typed it would set it aside as not counted."""
    page = Group.begin("laundry", way="printed").play("start", "2772").get().text
    assert 'data-judged="0001 2772"' in page
