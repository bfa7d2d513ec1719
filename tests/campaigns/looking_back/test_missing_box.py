import pytest

from companion.boxes.files import import_box
from companion.boxes.models import Box
from companion.campaigns.listing import playable_boxes
from tests.campaigns.conftest import SAMPLE_FILE
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved


def leave_installation(group):
    """Gives the campaign's file, and removes the campaign and its box."""
    document, box = saved(group), group.table.campaign.box
    group.move("delete", confirm="yes")
    box.delete()
    return document


@pytest.fixture
def document(group):
    return leave_installation(group)


def test_play_goes_on_into_a_later_story_and_part_with_no_card_data(document):
    copy = opened(document).play("start", "2210")
    assert (copy.sheet["story"], copy.sheet["part"], copy.sheet["trail"]) == (3, 2, ["0003"])
    assert copy.sheet["verdict"]["result"] == "ask"
    assert "are not here" in copy.get("campaign/").text


def test_saving_it_again_still_names_the_real_box(document):
    assert saved(opened(document)) == document


def test_the_box_is_found_once_it_has_been_imported(document):
    copy = opened(document)
    import_box(SAMPLE_FILE.read_bytes(), "sample")
    assert opened(saved(copy)).table.campaign.box.slug == "sample"


def test_the_box_is_found_by_its_full_name_too(group, sample_box):
    document = saved(group)
    Box.objects.filter(pk=sample_box.pk).update(slug="mine")
    assert opened(document).table.campaign.box == sample_box


@pytest.mark.parametrize(
    "other_box",
    [
        "part,card,starts\n1,0001,1\n1,0002,2\n1,0003,3",
        "part,deck_size,card,starts\n1,3,0001,1\n1,,0002,2\n1,,4444,\n2,,0003,3",
    ],
    ids=["other parts", "other cards"],
)
def test_a_namesake_that_is_another_box_is_not_used(document, other_box):
    import_box(other_box.encode(), "sample")
    assert opened(document).table.campaign.missing_box == "sample"


@pytest.mark.parametrize(
    "steps",
    [
        ["9999", "overrule"],
        ["9999", "overrule", "8888", "overrule", "4444", "overrule", "end"],
        ["9999", "overrule", "overrule", "overrule"],
        ["3140", "overrule", "9999", "overrule"],
    ],
    ids=["one card", "every card", "back and forth", "instead of the box's answer"],
)
def test_cards_taken_against_the_boxs_data_do_not_make_it_another_box(sample_box, steps):
    assert opened(saved(Group.begin("sample").play("start", *steps))).table.campaign.box == sample_box


def test_nor_does_an_answer_that_the_box_accepts_and_has_no_card_for(db):
    import_box(b"deck,deck_size,card,starts,kind,next\nmain,1,0001,1,puzzle,3140\nsupplementary,0", "short")
    group = Group.begin("short").play("start", "3140")
    assert group.sheet["trail"] == ["0001", "3140"]
    assert opened(saved(group)).table.campaign.box.slug == "short"


def test_an_overrule_excuses_no_other_card_and_an_undone_one_none(db):
    import_box(b"card,starts\n0001,1", "mine")
    group = Group.begin("mine").play("start", "3140")
    group.move("confirm", found="no_card")
    group.play("overrule", "undo", "undo").move("confirm", found="yes")
    group.play("4444").move("confirm", found="no_card")
    document = leave_installation(group.play("overrule"))
    import_box(b"deck_size,card,starts\n2,0001,1\n,4444,", "mine")
    assert opened(document).table.campaign.missing_box == "mine"


def test_without_a_box_played_on_screen_the_sheet_still_works(db, wait):
    document = leave_installation(Group.begin("practice").play("start"))
    copy = opened(document)
    assert saved(copy) == document
    assert "no new card can be shown" in copy.get("campaign/").text
    assert copy.play("error", "end", "start").sheet["story"] == 2


def test_the_stand_in_is_offered_to_nobody_and_goes_with_its_campaign(document):
    boxes = list(Box.objects.all())
    copy = opened(document)
    assert set(playable_boxes()) == set(boxes)
    copy.move("delete", confirm="yes")
    assert list(Box.objects.all()) == boxes


def test_the_home_page_and_the_admin_show_it(document, admin_client):
    copy = opened(document)
    assert "Story 3 is next" in copy.client.get("/").text
    for page in ("", f"{copy.table.pk}/change/", f"{copy.table.pk}/learn/"):
        assert "Friday Club" in admin_client.get(f"/admin/campaigns/campaign/{page}").text
    assert admin_client.get("/admin/").status_code == 200
