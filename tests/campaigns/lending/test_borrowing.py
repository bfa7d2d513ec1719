"""Opening a box's file from the home page."""

import base64
import json
from dataclasses import replace

import pytest
from django.db import connection

from companion.boxes.models import Box, Card
from companion.boxes.pictures.reading import read_picture
from companion.boxes.sealed import seal, unseal
from companion.boxes.whole import EnvelopeKey, Room, Thing, WholeBox
from companion.campaigns.lending import borrowing, bounds
from companion.campaigns.models import Campaign
from tests.boxes.illustrated import illustrated, install_illustrated, photo
from tests.campaigns.group import Group
from tests.campaigns.lending.files import lent_by, opened, send

pytestmark = pytest.mark.django_db
BORROWED = Box.objects.filter(is_borrowed=True)


@pytest.fixture
def lenders(clock):
    group = Group.begin("asylum").play("start")
    group.move("code", code="4711", found="yes")
    clock.add(minutes=52)
    return group.play("end")


def knows_the_lenders_code(group):
    return group.play("start", "4711").sheet["trail"] == ["0001", "4711"]


def test_borrowers_know_the_codes_and_nobody_else_does(lenders):
    assert knows_the_lenders_code(opened(lent_by(lenders)))
    assert not knows_the_lenders_code(Group.begin("asylum"))


@pytest.mark.parametrize("page", ["", "campaign/"])
def test_borrowers_see_the_score_to_beat_only_if_the_lenders_wish(lenders, page):
    assert "52:00" not in opened(lent_by(lenders)).get(page).text
    assert "52:00" in opened(lent_by(lenders, "?scores=yes")).get(page).text


def test_the_score_to_beat_is_there_at_the_end(lenders):
    borrowers = opened(lent_by(lenders, "?scores=yes")).play("start", "end")
    assert all("52:00" in borrowers.get(page).text for page in ("", "campaign/"))


def test_a_borrowed_box_is_offered_to_nobody_else(client, admin_client):
    opened(seal(illustrated()))
    slug = BORROWED.get().slug
    assert client.post("/campaigns/", {"box": slug}).status_code == 422
    assert "The Laundry" not in client.get("/").text
    for page in ("", "boxes/box/", "boxes/box/import/"):
        assert "The Laundry" not in admin_client.get(f"/admin/{page}").text


def test_a_saved_campaign_does_not_find_a_borrowed_box_by_its_name():
    saved = json.loads(opened(seal(illustrated())).get("campaign.json").content)
    saved["box"]["slug"] = "laundry"
    assert opened(json.dumps(saved).encode(), name="saved.json").table.campaign.missing_box == "laundry"


def test_a_file_is_stored_once_and_goes_with_its_last_campaign(lenders):
    cards, file = Card.objects.count(), lent_by(lenders)
    first, second = opened(file), opened(file)
    first.table.delete()
    assert BORROWED.count() == 1
    second.table.delete()
    lenders.table.delete()
    assert (BORROWED.count(), Card.objects.count()) == (0, cards)


def test_what_was_lent_travels_in_the_borrowers_saved_campaign(lenders):
    borrowers = opened(lent_by(lenders, "?scores=yes"))
    saved = borrowers.get("campaign.json").content
    borrowers.table.delete()
    elsewhere = opened(saved, name="saved.json")
    opened(saved, name="saved.json")
    assert BORROWED.count() == 1
    assert "52:00" in elsewhere.get("campaign/").text
    assert knows_the_lenders_code(elsewhere)


@pytest.mark.parametrize("lent", ["not base64 ✂", "UEsDBA=="])
def test_a_saved_campaign_with_a_damaged_lent_box_is_refused(lenders, lent):
    saved = json.loads(lenders.get("campaign.json").content)
    saved["box"]["lent"] = lent
    assert send(json.dumps(saved).encode(), "saved.json").status_code == 422


def test_a_saved_campaign_cannot_bring_a_box_with_no_story(lenders):
    saved = json.loads(lenders.get("campaign.json").content)
    saved["box"]["lent"] = base64.b64encode(seal(WholeBox("Bare"))).decode()
    assert "no story" in send(json.dumps(saved).encode(), "saved.json").text
    assert not BORROWED.exists()


def test_nobodys_move_waits_while_a_saved_campaigns_lent_box_is_read(lenders, monkeypatch):
    saved, depths = opened(lent_by(lenders)).get("campaign.json").content, []

    def watched(*arguments):
        depths.append(len(connection.atomic_blocks))
        return unseal(*arguments)

    monkeypatch.setattr(borrowing, "unseal", watched)
    opened(saved, name="saved.json")
    assert depths == [len(connection.atomic_blocks)]


def test_a_saved_campaign_asks_for_a_whole_box_and_finds_it_again():
    file = seal(illustrated())
    borrowers = opened(file)
    saved = borrowers.get("campaign.json").content
    borrowers.table.delete()
    without = opened(saved, name="saved.json")
    assert "Open the box’s own .asylumbox file" in without.get("campaign/").text
    opened(file)
    assert opened(without.get("campaign.json").content, name="saved.json").table.campaign.box.is_borrowed


@pytest.mark.parametrize(("fields", "is_shown"), [({}, True), ({"way": "printed"}, False)])
def test_a_whole_box_is_played_on_screen_or_beside_its_cards(fields, is_shown):
    assert ("Steam everywhere" in opened(seal(illustrated()), **fields).play("start").get().text) is is_shown


def test_saying_that_a_lent_box_has_printed_cards_does_not_complete_its_decks(lenders):
    assert opened(lent_by(lenders), way="printed").play("start", "0815").sheet["errors"] == 0


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file[: len(file) // 2], "cut short"),
        (lambda file: b"", "empty"),
        (lambda file: photo("cat"), "not a sealed box"),
        (lambda file: seal(WholeBox("Bare")), "no story"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(spoil, reason):
    answer = send(spoil(seal(illustrated())))
    assert (answer.status_code, reason in answer.text) == (422, True)
    assert not BORROWED.exists()
    assert not Campaign.objects.exists()


def test_a_file_over_the_limits_names_the_way_out():
    whole, picture = illustrated(), read_picture("a.png", photo("a", size=(4, 4)), "")
    whole.pictures |= {f"{n}.png": replace(picture, name=f"{n}.png") for n in range(bounds.ONE_FILE.pictures)}
    answer = send(seal(whole))
    assert (answer.status_code, "import a larger box in the admin" in answer.text) == (422, True)


@pytest.mark.parametrize("line_break", ["\n", "\u2028"])
def test_a_small_file_cannot_ask_for_a_page_of_countless_paragraphs(line_break):
    whole, item = illustrated(), Thing(text=f"a{line_break}" * 1000)
    whole.rooms[EnvelopeKey(1, 1)] = Room(items=(item,) * 21)
    assert "too many line breaks" in send(seal(whole)).text


@pytest.mark.parametrize("measure", ["boxes", "rows", "characters", "picture_bytes"])
def test_borrowed_boxes_together_have_a_bound(monkeypatch, measure):
    first, second = seal(illustrated()), seal(replace(illustrated(), name="Another"))
    borrowers = opened(first)
    full = replace(bounds.ALL_TOGETHER, **{measure: getattr(bounds.borrowed_load(), measure)})
    monkeypatch.setattr(bounds, "ALL_TOGETHER", full)
    answer = send(second)
    assert (answer.status_code, "Delete a campaign" in answer.text, BORROWED.count()) == (422, True, 1)
    opened(first).table.delete()
    borrowers.table.delete()
    opened(second)


def test_a_borrowed_box_that_came_in_a_fixture_without_its_campaigns_makes_way():
    install_illustrated("borrowed-elsewhere", is_borrowed=True)
    borrowers = opened(seal(illustrated()))
    assert list(BORROWED) == [borrowers.table.campaign.box]


def test_every_kind_of_row_in_a_box_counts_towards_the_bound():
    assert set(bounds.LOOKUP_FROM_BOX) == set(Box._meta.app_config.get_models()) - {Box}
